"""The table that holds the deck: it checks every change, saves it, then tells its listeners."""

import threading
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Self

from msgspec.structs import replace

from ofc.bots.levels import check_level
from ofc.engine.cards import random_source, shuffled_deck
from ofc.engine.errors import N_, MatchError, OfcError
from ofc.engine.match import Match, SheetLine
from ofc.engine.moves import Move
from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.engine.rules import Rules
from ofc.store.database import Database
from ofc.store.folder import StoreError
from ofc.store.matches import MatchSaver, now
from ofc.store.options import TableOptions
from ofc.table.handle import TableView, seat_of
from ofc.table.listeners import Listeners


class Table:
    """Safe to call from any thread. Hold `lock` to make several calls as one."""

    def __init__(self, match: Match, options: TableOptions, saver: MatchSaver | None) -> None:
        self.match = match
        self.options = options
        self.saver = saver
        self.lock = threading.RLock()
        self.listeners = Listeners()
        self.warning: OfcError | None = None
        self.away: tuple[str, ...] = ()
        self.closed = False

    @classmethod
    def start(
        cls,
        rules: Rules,
        players: Sequence[Player],
        *,
        hand_limit: int | None = None,
        stake: Decimal | None = None,
        options: TableOptions | None = None,
        database: Database | None = None,
    ) -> Self:
        """A new match with its first hand dealt. Without a database, nothing is saved."""
        options = options or TableOptions()
        rules.check_seats(len(players))
        for player in players:
            _check_bot(player.bot)
        button = random_source(options.seed).randrange(len(players))
        match = Match.start(rules, players, button=button, hand_limit=hand_limit, stake=stake)
        table = cls(match, options, MatchSaver(database) if database else None)
        table.next_hand()
        return table

    @property
    def people_here(self) -> tuple[str, ...]:
        people = (player.name for player in self.match.players if player.bot is None)
        return tuple(name for name in people if name not in self.options.guests)

    @property
    def sheet(self) -> tuple[SheetLine, ...]:
        return self.match.sheet

    def view(self, name: str | None) -> TableView:
        return TableView.of(self.match, name, self.options.assists, self.away)

    def last_record(self) -> HandRecord | None:
        match = self.match
        if match.hand is None or match.in_hand:
            return None
        return HandRecord.of(match.hand, match.dealt_to)

    def play(self, name: str, move: Move) -> None:
        self._apply(lambda match: match.play(_seat(match, name), move))

    def next_hand(self) -> None:
        def deal(match: Match) -> Match:
            seed = self.options.seed
            return match.deal(shuffled_deck(None if seed is None else f"{seed}/{len(match.sheet)}"))

        self._apply(deal)

    def switch_rules(self, rules: Rules) -> None:
        self._apply(lambda match: match.switch_rules(rules))

    def end(self) -> None:
        self._apply(Match.end)

    def join(self, player: Player) -> None:
        _check_bot(player.bot)
        self._apply(lambda match: match.join(player))

    def leave(self, name: str) -> None:
        self._apply(lambda match: match.leave(_seat(match, name)))

    def hand_over(self, name: str, bot: str | None) -> None:
        _check_bot(bot)
        self._apply(lambda match: match.hand_over(_seat(match, name), bot))

    def substitute(self, name: str, player: Player) -> None:
        _check_bot(player.bot)
        self._apply(lambda match: match.substitute(_seat(match, name), player))

    def set_options(self, options: TableOptions) -> None:
        with self.lock:
            self.options = options
            self._apply(lambda match: match)

    def rematch(self) -> None:
        """Start again with the same seats and terms. The finished match stays in the history."""
        with self.lock:
            old = self.match
            if not old.is_over:
                raise MatchError(N_("end this match first"))
            seed = None if self.options.seed is None else self.options.seed + 1
            self.options = replace(self.options, seed=seed)
            self.match = Match.start(
                old.next_rules or old.rules,
                old.players,
                button=random_source(seed).randrange(len(old.players)),
                hand_limit=old.hand_limit,
                stake=old.stake,
            )
            self.saver = MatchSaver(self.saver.database) if self.saver else None
            self.next_hand()

    def close(self) -> None:
        with self.lock:
            if self.warning:
                self._save(self.match)  # the disk may have room by now
            self.closed = True
        self.listeners.announce()

    def _apply(self, change: Callable[[Match], Match]) -> None:
        with self.lock:
            before = self.match
            match = change(before)
            finished = None
            if match.hand and len(match.sheet) > len(before.sheet):
                finished = HandRecord.of(match.hand, match.dealt_to, played_at=now())
            # On disk first, so that nobody sees a move that a crash could lose.
            self._save(match, finished)
            self.match = match
        self.listeners.announce()

    def _save(self, match: Match, finished: HandRecord | None = None) -> None:
        try:
            if self.saver:
                self.saver.save(match, self.options, finished)
        except StoreError as error:
            self.warning = StoreError(N_("this match is not being saved: {reason}"), reason=error)
        else:
            self.warning = None


def _seat(match: Match, name: str) -> int:
    seat = seat_of(match.players, name)
    if seat is None:
        raise MatchError(N_("{name} is not at the table"), name=name)
    return seat


def _check_bot(level: str | None) -> None:
    if level is not None:
        check_level(level)
