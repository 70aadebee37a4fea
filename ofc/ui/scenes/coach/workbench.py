"""The analysis board's position: its edits, their undoing, and the ranking of its moves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from ofc.coach import editing
from ofc.coach.editing import RowOf, Spot
from ofc.coach.hints import hints
from ofc.coach.positions import Position
from ofc.engine.board import Row
from ofc.engine.cards import Card
from ofc.engine.errors import OfcError
from ofc.engine.moves import Move, Place
from ofc.engine.rules import MIN_SEATS, Rules
from ofc.engine.scoring import Entry
from ofc.engine.view import View
from ofc.ui.scenes.coach.jobs import Job

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

Ranking = tuple[View, "list[Advice]"]


class Workbench:
    def __init__(self, position: Position, wake: Callable[[], None]) -> None:
        self.position = position
        self._aimed: Spot = "cards"
        self.job: Job[Ranking | OfcError] | None = None
        self.earlier: list[Position] = []
        self._chosen: Move | None = None
        self._wake = wake
        self._take_up(position)

    @property
    def spot(self) -> Spot:
        """Where the next card goes. It is always a place that the position has."""
        aimed, position = self._aimed, self.position
        if isinstance(aimed, RowOf) and aimed.seat < len(position.entries):
            return aimed
        if position.is_showdown:  # it has no piles
            return RowOf(0, Row.TOP)
        return "cards" if isinstance(aimed, RowOf) else aimed

    @property
    def shown(self) -> Move | None:
        """The ranked move on the board. It makes way while a row is being edited."""
        found = self.job.result if self.job else None
        if self.spot != "cards" or not isinstance(found, tuple):
            return None
        return self._chosen or found[1][0].move

    def close(self) -> None:
        if self.job:
            self.job.cancel()

    def load(self, position: Position) -> None:
        self._aimed = "cards"
        self._change(position)

    def undo(self) -> None:
        self._take_up(self.earlier.pop())

    def clear(self) -> None:
        """The names stay, so that a real table can score hand after hand."""
        position = self.position
        self._aimed = RowOf(0, Row.TOP) if position.is_showdown else "cards"
        self._change(Position(position.rules, (Entry(),) * len(position.names), position.names))

    def aim(self, spot: Spot) -> None:
        self._aimed = spot

    def add(self, card: Card) -> None:
        self._change(editing.with_card(self.position, self.spot, card))
        self._aimed = editing.next_spot(self.position, self.spot)

    def remove(self, card: Card) -> None:
        self._aimed = editing.spot_of(self.position, card)
        self._change(editing.without_card(self.position, card))

    def show(self, move: Move) -> None:
        self._chosen, self._aimed = move, "cards"

    def play(self, move: Place) -> None:
        self.load(editing.after_move(self.position, move))

    def set_rules(self, rules: Rules) -> None:
        seats = min(len(self.position.entries), rules.max_seats)
        self._change(editing.with_seats(editing.with_rules(self.position, rules), seats))

    def set_entry(self, seat: int, entry: Entry) -> None:
        self._change(editing.with_entry(self.position, seat, entry))

    def next_seat_count(self) -> None:
        seats = len(self.position.entries) + 1
        most = self.position.rules.max_seats
        self._change(editing.with_seats(self.position, seats if seats <= most else MIN_SEATS))

    def _change(self, position: Position) -> None:
        if position != self.position:
            self.earlier.append(self.position)
            self._take_up(position)

    def _take_up(self, position: Position) -> None:
        self.close()
        self.position, self._chosen, self.job = position, None, None
        if position.cards and not position.is_showdown:
            self.job = Job(partial(_rankings, position), self._wake)


def _rankings(position: Position) -> Iterator[Ranking | OfcError]:
    try:
        view = position.view()
    except OfcError as error:
        yield error
    else:
        yield from ((view, options) for options in hints(view))
