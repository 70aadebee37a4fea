"""Small cards, and moves written in them."""

from ofc.engine.board import Row
from ofc.engine.cards import Card, Cards, rank_of, suit_of
from ofc.engine.moves import Place
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.hand_names import rank_index
from ofc.ui.theme import Style
from ofc.ui.widgets.board import in_reading_order

_WIDE_CHIP = 34
_UNLIT = theme.tinted(theme.TEXT, 70)
_SIGN_WIDTH, _CROSS_WIDTH, _GROUP_GAP = 20, 14, 8


def chip(ui: Ui, box: Box, card: Card, discarded: bool = False) -> None:
    """A card as its rank and suit alone, which stays legible where a face would not."""
    ui.fill(box, theme.DIALOG if discarded else theme.PAPER, 5)
    if box.w >= _WIDE_CHIP - 1:
        sign, rank = box.inset(1, 0).cut_right(13)
    else:
        sign, rank = box.inset(0, 1).cut_bottom(12)
    inks = theme.SUITS_ON_FELT if discarded else theme.SUITS_ON_PAPER
    ink = inks[ui.settings.four_colour][suit_of(card)]
    ui.text(rank_index(rank_of(card)), rank, Style(14, "Bold"), ink, "centre")
    ui.suit(suit_of(card), sign.centred(11, 11), on_paper=not discarded)


def placement(ui: Ui, box: Box, move: Place, discards: Cards) -> None:
    """Each row's cards after its sign, then the discards after a cross."""
    rows = [row for row in Row if move.rows[row]]
    sign = 0 if move.is_full else _SIGN_WIDTH  # three full rows need no names
    room = box.w + _GROUP_GAP - len(rows) * (sign + _GROUP_GAP)
    room -= (_CROSS_WIDTH + _GROUP_GAP) * bool(discards)
    pitch = min(_WIDE_CHIP + 2, room / (len(move.cards) + len(discards)))

    def run(cards: Cards, x: float, discarded: bool = False) -> float:
        for index, card in enumerate(in_reading_order(cards)):
            chip(ui, Box(x + index * pitch, box.y, pitch - 2, box.h), card, discarded)
        return x + len(cards) * pitch + _GROUP_GAP

    x = box.x
    for row in rows:
        if sign:
            row_sign(ui, Box(x, box.y, sign - 5, box.h), row)
        x = run(move.rows[row], x + sign)
    if discards:
        ui.cross(Box(x, box.centre[1] - 4.5, 9, 9), theme.MUTED)
        run(discards, x + _CROSS_WIDTH, discarded=True)


def row_sign(ui: Ui, box: Box, lit: Row) -> None:
    """A board in three strokes."""
    for row, stroke in zip(Row, box.centred(box.w, 20).rows(1, 1, 1, gap=2.5), strict=True):
        width = stroke.w * (0.6 if row is Row.TOP else 1)
        ui.fill(stroke.centred(width, stroke.h), theme.ACCENT if row is lit else _UNLIT, 1.5)
