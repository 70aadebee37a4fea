"""What one seat may know. Nothing else leaves the table."""

from collections.abc import Iterator

from msgspec import Struct

from ofc.engine.board import Board
from ofc.engine.cards import DECK, Cards
from ofc.engine.moves import Place, placements
from ofc.engine.rules import Rules
from ofc.engine.scoring import Showdown


class SeatView(Struct, frozen=True):
    board: Board = Board()
    """Empty while `hidden`, and after a surrender."""
    hidden: bool = False
    done: bool = False
    fantasyland: int = 0


class View(Struct, frozen=True):
    rules: Rules
    seat: int | None
    """Whose view this is; None is an onlooker's."""
    button: int
    seats: tuple[SeatView, ...]
    to_act: tuple[int, ...] = ()
    """Several seats can act at once when they set face down."""
    cards: Cards = ()
    """This turn's cards; empty unless the seat is to act."""
    to_place: int = 0
    """How many of `cards` go on the board."""
    discards: Cards = ()
    showdown: Showdown | None = None

    @property
    def board(self) -> Board:
        return Board() if self.seat is None else self.seats[self.seat].board

    @property
    def opponents(self) -> tuple[SeatView, ...]:
        """In seat order from the player's left."""
        if self.seat is None:
            return self.seats
        return self.seats[self.seat + 1 :] + self.seats[: self.seat]

    @property
    def unseen(self) -> Cards:
        seen = {card for seat in self.seats for card in seat.board.cards}
        seen.update(self.cards, self.discards)
        return tuple(card for card in DECK if card not in seen)

    def sets_face_down(self, seat: int) -> bool:
        return self.rules.deal.face_down or self.seats[seat].fantasyland > 0

    def placements(self) -> Iterator[Place]:
        """Every legal way to place this turn's cards."""
        return placements(self.board, self.cards, self.to_place) if self.cards else iter(())
