"""Marks the cards that each opponent placed last."""

from collections.abc import Sequence

from ofc.engine.cards import Cards
from ofc.engine.moves import without
from ofc.engine.view import View
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.scenes.table.layout import SeatLayout
from ofc.ui.widgets.board import ring


class LatestCards:
    """A view holds no history, so this compares each with the one before."""

    def __init__(self) -> None:
        self.cards: dict[int, Cards] = {}
        self._boards: dict[int, Cards] = {}

    def follow(self, view: View) -> bool:
        """Returns whether an opponent has placed cards."""
        placed = False
        for seat, shown in enumerate(view.seats):
            before, self._boards[seat] = self._boards.get(seat, ()), shown.board.cards
            if len(shown.board.cards) > len(before):
                placed |= seat != view.seat
                self.cards[seat] = without(shown.board.cards, before) if before else ()
        return placed

    def draw(self, ui: Ui, view: View, layouts: Sequence[SeatLayout]) -> None:
        for seat, latest in self.cards.items():
            for cards, row in zip(view.seats[seat].board.rows, layouts[seat].rows, strict=True):
                for card, slot in zip(cards, row.slots, strict=False):
                    if card in latest and seat != view.seat:
                        ring(ui, slot, theme.ACCENT, 2)
