"""Where everything on the table goes: a pure function of the window and the seats."""

from functools import lru_cache
from typing import NamedTuple

from ofc.engine.rules import MAX_SEATS
from ofc.ui.geometry import Box
from ofc.ui.widgets.board import RowLayout, board_layout
from ofc.ui.widgets.page import BAR_HEIGHT, GUTTER, MARGIN

_DESK_HEIGHT = 196
_SIDE_WIDTH = 500
_WIDEST = 1800
_ENLARGED = 1.36


class SeatLayout(NamedTuple):
    panel: Box
    header: Box
    rows: tuple[RowLayout, ...]


class TableLayout(NamedTuple):
    bar: Box
    seats: tuple[SeatLayout, ...]
    desk: Box
    """The panel under the boards: this turn's cards, or the showdown's points."""
    side: Box | None
    strip: Box | None
    """Room across the table, between the boards and the desk."""

    @property
    def panels(self) -> list[Box]:
        below = [self.desk, self.side] if self.side else [self.desk]
        return [*(seat.panel for seat in self.seats), *below]


@lru_cache(maxsize=16)
def table_layout(
    window: Box,
    seats: int,
    with_side: bool = False,
    *,
    first: int = 0,
    acting: int | None = None,
    enlarged: int | None = None,
    strip_height: float = 0,
) -> TableLayout:
    """The seats go round from `first`, whose board is over the desk's cards.

    Four boards can't all have full-size cards, so then the `acting` one is `enlarged`.
    """
    bar, body = window.cut_top(BAR_HEIGHT)
    body = body.centred(min(body.w - 2 * MARGIN, _WIDEST), min(body.h - 28, 820))
    desk, above = body.cut_bottom(_DESK_HEIGHT, GUTTER)
    side = strip = None
    if with_side:
        side, desk = desk.cut_right(_SIDE_WIDTH, GUTTER)
    if strip_height:
        strip, above = above.cut_bottom(strip_height, GUTTER)
    if seats == MAX_SEATS:
        enlarged = acting
    order = [(first + step) % seats for step in range(seats)]
    panels = above.columns(*(_ENLARGED if seat == enlarged else 1 for seat in order), gap=GUTTER)
    layouts = tuple(_seat_layout(panels[order.index(seat)]) for seat in range(seats))
    return TableLayout(bar, layouts, desk, side, strip)


def _seat_layout(panel: Box) -> SeatLayout:
    header, board = panel.inset(16 if panel.w > 340 else 12, 4).cut_top(56, 2)
    return SeatLayout(panel, header.cut_bottom(49)[0], board_layout(board))
