"""A match as an immutable value: seats, the button, the score sheet and the hand in play."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from ofc.engine.cards import Cards
from ofc.engine.errors import N_, MatchError
from ofc.engine.hand import Hand
from ofc.engine.money import Payment, settle
from ofc.engine.moves import Move
from ofc.engine.players import Player, clean_players
from ofc.engine.rules import Rules

MAX_HANDS = 1_000_000


class SheetLine(Struct, frozen=True):
    """One finished hand on the score sheet."""

    title: str
    names: tuple[str, ...]
    points: tuple[int, ...]


class Match(Struct, frozen=True):
    rules: Rules
    """The rules of the hand in play, or of the last one."""
    players: tuple[Player, ...]
    button: int
    """The button of the hand in play or, between hands, of the next one."""
    owed: tuple[int, ...]
    """The Fantasyland cards of each seat, in the hand in play or the next one."""
    totals: dict[str, int]
    """Points by name, for all who have sat at the table. Never changed in place."""
    hand_limit: int | None = None
    stake: Decimal | None = None
    next_rules: Rules | None = None
    ending: bool = False
    sheet: tuple[SheetLine, ...] = ()
    hand: Hand | None = None
    """The hand in play, or the last one until the next deal."""
    dealt_to: tuple[Player, ...] = ()
    """Who played `hand`; seats may have changed since."""

    @classmethod
    def start(
        cls,
        rules: Rules,
        players: Sequence[Player],
        *,
        button: int,
        hand_limit: int | None = None,
        stake: Decimal | None = None,
    ) -> Self:
        rules.check_seats(len(players))
        seated = clean_players(players)
        if hand_limit is not None and not 1 <= hand_limit <= MAX_HANDS:
            raise MatchError(N_("a match has 1 to {limit} hands"), limit=MAX_HANDS)
        if stake is not None and not (stake.is_finite() and stake > 0):
            raise MatchError(N_("the value per point must be a number such as 5 or 0.25"))
        totals = {player.name: 0 for player in seated}
        match = cls(rules, seated, button, (0,) * len(seated), totals, hand_limit, stake)
        match._check_seat(button)
        return match

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and self.hand.showdown is None

    @property
    def is_over(self) -> bool:
        """An owed Fantasyland hand is played first, even past the agreed number of hands."""
        played_out = self.hand_limit is not None and len(self.sheet) >= self.hand_limit
        return (self.ending or played_out) and not self.in_hand and not any(self.owed)

    @property
    def payments(self) -> tuple[Payment, ...]:
        return settle(self.totals, self.stake)

    def deal(self, deck: Cards) -> Self:
        self._check_between_hands()
        match = self
        if self.next_rules and not any(self.owed):
            match = replace(self, rules=self.next_rules, next_rules=None)
        seats = len(self.players)
        hand = Hand.deal(match.rules, seats, button=self.button, deck=deck, fantasyland=self.owed)
        return replace(match, hand=hand, dealt_to=self.players)

    def play(self, seat: int, move: Move) -> Self:
        if self.hand is None:
            raise MatchError(N_("no hand is in play"))
        hand = self.hand.play(seat, move)
        if hand.showdown is None:
            return replace(self, hand=hand)
        names = tuple(player.name for player in self.players)
        line = SheetLine(self.rules.title, names, hand.showdown.totals)
        totals = self.totals | {
            name: self.totals[name] + points
            for name, points in zip(names, line.points, strict=True)
        }
        owed = tuple(player.next_fantasyland for player in hand.showdown.players)
        match = replace(self, hand=hand, sheet=(*self.sheet, line), totals=totals, owed=owed)
        return match if match._button_holds else match._move_button()

    def switch_rules(self, rules: Rules) -> Self:
        """Play other rules from the next deal on which no Fantasyland is owed."""
        self._check_not_over()
        rules.check_seats(len(self.players))
        return replace(self, next_rules=None if rules == self.rules else rules)

    def end(self) -> Self:
        """End now, dropping an unfinished hand, unless Fantasyland must be played first."""
        if self.in_hand and not any(self.owed):
            return replace(self, ending=True, hand=None, dealt_to=())
        return replace(self, ending=True)

    def join(self, player: Player) -> Self:
        """Seat one more. Someone who left earlier takes up their old score."""
        self._check_between_hands()
        if any(self.owed):
            self.rules.check_seats(len(self.players) + 1)
        (self.next_rules or self.rules).check_seats(len(self.players) + 1)
        player = self._newcomer(self.players, player)
        return replace(
            self,
            players=(*self.players, player),
            owed=(*self.owed, 0),
            totals=self.totals | {player.name: self.totals.get(player.name, 0)},
        )

    def leave(self, seat: int) -> Self:
        """Free a seat. Its score stays on the sheet; its Fantasyland is given up."""
        self._check_between_hands()
        self._check_seat(seat)
        (self.next_rules or self.rules).check_seats(len(self.players) - 1)
        match = replace(self, owed=(*self.owed[:seat], 0, *self.owed[seat + 1 :]))
        if self._button_holds and not match._button_holds:
            match = match._move_button()
        if match.button == seat:
            match = match._move_button()
        return replace(
            match,
            players=self.players[:seat] + self.players[seat + 1 :],
            owed=self.owed[:seat] + self.owed[seat + 1 :],
            button=match.button - (match.button > seat),
        )

    def hand_over(self, seat: int, bot: str | None) -> Self:
        """Let a computer play a seat under the same name, or give it back to a person."""
        self._check_not_over()
        self._check_seat(seat)
        player = Player(self.players[seat].name, bot)
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        return replace(self, players=players, dealt_to=players if self.in_hand else self.dealt_to)

    def substitute(self, seat: int, player: Player) -> Self:
        """Give a seat, with its cards and its Fantasyland, to someone with a score of their own."""
        self._check_not_over()
        self._check_seat(seat)
        leaver = self.players[seat].name
        others = (*self.players[:seat], *self.players[seat + 1 :])
        player = self._newcomer(others, player)
        players = (*others[:seat], player, *others[seat:])
        played = any(leaver in line.names for line in self.sheet)
        totals = {name: points for name, points in self.totals.items() if played or name != leaver}
        totals.setdefault(player.name, 0)
        dealt_to = players if self.in_hand else self.dealt_to
        return replace(self, players=players, totals=totals, dealt_to=dealt_to)

    def _newcomer(self, seated: Sequence[Player], player: Player) -> Player:
        """Spelt as on the score sheet, if they are on it."""
        typed = clean_players([*seated, player])[-1].name
        name = next((old for old in self.totals if old.casefold() == typed.casefold()), typed)
        return Player(name, player.bot)

    @property
    def _button_holds(self) -> bool:
        return any(self.owed) and self.rules.button.holds_for_fantasyland

    def _move_button(self) -> Self:
        step = 1 if self.rules.button.direction == "left" else -1
        return replace(self, button=(self.button + step) % len(self.players))

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.players):
            raise MatchError(N_("there is no seat {seat}"), seat=seat)

    def _check_not_over(self) -> None:
        if self.is_over:
            raise MatchError(N_("the match is over"))

    def _check_between_hands(self) -> None:
        self._check_not_over()
        if self.in_hand:
            raise MatchError(N_("finish this hand first"))
