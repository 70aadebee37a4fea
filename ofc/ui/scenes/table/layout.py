"""Where everything on the table goes: a pure function of the window and the seats."""

from functools import lru_cache
from typing import NamedTuple

from ofc.ui.geometry import Box
from ofc.ui.widgets.board import RowLayout, board_layout
from ofc.ui.widgets.page import BAR_HEIGHT, GUTTER, MARGIN

_DESK_HEIGHT = 196
_SIDE_WIDTH = 500
_WIDEST = 1800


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

    @property
    def panels(self) -> list[Box]:
        below = [self.desk, self.side] if self.side else [self.desk]
        return [*(seat.panel for seat in self.seats), *below]


@lru_cache(maxsize=16)
def table_layout(window: Box, seats: int, enlarged: int | None, with_side: bool) -> TableLayout:
    """Four boards can't all have full-size cards, so one seat may be `enlarged`."""
    bar, body = window.cut_top(BAR_HEIGHT)
    body = body.centred(min(body.w - 2 * MARGIN, _WIDEST), min(body.h - 28, 820))
    desk, above = body.cut_bottom(_DESK_HEIGHT, GUTTER)
    side = None
    if with_side:
        side, desk = desk.cut_right(_SIDE_WIDTH, GUTTER)
    weights = [1.36 if seat == enlarged and seats == 4 else 1 for seat in range(seats)]
    layouts = []
    for panel in above.columns(*weights, gap=GUTTER):
        header, board = panel.inset(16 if panel.w > 340 else 12, 4).cut_top(56, 2)
        layouts.append(SeatLayout(panel, header.cut_bottom(49)[0], board_layout(board)))
    return TableLayout(bar, tuple(layouts), desk, side)
