"""What a screen can see of a table and ask of it, whether the table is here or far away."""

from decimal import Decimal
from typing import Protocol, Self

from msgspec import Struct

from ofc.engine.errors import OfcError
from ofc.engine.match import Match, SheetLine
from ofc.engine.moves import Move
from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.engine.rules import Rules
from ofc.engine.view import View
from ofc.store.options import Assists
from ofc.table.listeners import Listeners


class TableView(Struct, frozen=True):
    """The match as one player may know it. The fields mean what they do in `Match`."""

    rules: Rules
    next_rules: Rules | None
    players: tuple[Player, ...]
    owed: tuple[int, ...]
    totals: dict[str, int]
    hands_played: int
    hand_limit: int | None
    stake: Decimal | None
    ending: bool
    is_over: bool
    hand: View | None
    dealt_to: tuple[Player, ...]
    assists: Assists
    away: tuple[str, ...] = ()
    """Guests whose connection has dropped."""
    waiting_for: tuple[str, ...] = ()
    """At a table with guests, the people who have yet to ask for the next hand."""

    @classmethod
    def of(
        cls, match: Match, name: str | None, assists: Assists, away: tuple[str, ...] = ()
    ) -> Self:
        return cls(
            match.rules,
            match.next_rules,
            match.players,
            match.owed,
            match.totals,
            len(match.sheet),
            match.hand_limit,
            match.stake,
            match.ending,
            match.is_over,
            match.hand.view(seat_of(match.dealt_to, name)) if match.hand else None,
            match.dealt_to,
            assists,
            away,
        )

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and self.hand.showdown is None

    @property
    def hand_number(self) -> int:
        """Of the hand in play, or of the last one."""
        return self.hands_played + self.in_hand


def seat_of(players: tuple[Player, ...], name: str | None) -> int | None:
    return next((seat for seat, player in enumerate(players) if player.name == name), None)


class TableHandle(Protocol):
    """Players are known by name, since seats can change between hands."""

    listeners: Listeners

    @property
    def people_here(self) -> tuple[str, ...]:
        """The people who play at this screen."""

    @property
    def sheet(self) -> tuple[SheetLine, ...]: ...

    @property
    def warning(self) -> OfcError | None:
        """A trouble that lasts, such as a full disk or a lost connection."""

    def view(self, name: str | None) -> TableView:
        """For one of `people_here`, or for an onlooker."""

    def play(self, name: str, move: Move) -> None: ...

    def next_hand(self) -> None: ...

    def last_record(self) -> HandRecord | None:
        """The hand just finished, as far as this screen may know it."""

    def close(self) -> None: ...
