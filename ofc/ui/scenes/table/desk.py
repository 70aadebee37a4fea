"""The panel under the boards, when it holds words, and the unseen cards beside it."""

from ofc.engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Cards
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.hand_names import rank_index
from ofc.ui.i18n import _
from ofc.ui.painter import steady
from ofc.ui.theme import Colour, Style
from ofc.ui.widgets.board import card_strip


@steady
def desk_text(ui: Ui, box: Box, title: str, line: str, colour: Colour = theme.MUTED) -> Box:
    """A title and a line under it. Returns the room for cards."""
    heading, rest = box.inset(0, -8).cut_top(28)
    below, rest = rest.cut_top(34, 4)
    ui.text(title, heading, theme.HEADING, elide=True)
    ui.text(line, below, theme.SMALL, colour, wrap=True, top=True, elide=True)
    return rest.cut_top(100)[0]


def draw_discards(ui: Ui, box: Box, discards: Cards, in_hand: int = 0) -> Box:
    """The viewer's own, at the right. Returns the room left, in which `in_hand` cards must fit."""
    if not discards:
        return box
    corner, rest = box.cut_right(min(max(box.w - 72 * in_hand, 100), 190), 12)
    label, strip = corner.cut_bottom(80)[0].cut_top(20, 2)
    ui.text(_("Your discards"), label, theme.SMALL, theme.MUTED, elide=corner.w < 150)
    for card, place in zip(discards, card_strip(strip, len(discards)), strict=False):
        ui.card(card, place)
    return rest


@steady
def draw_unseen(ui: Ui, panel: Box, unseen: Cards) -> None:
    heading, grid = panel.inset(18, 12).cut_top(26, 6)
    ui.text(_("Unseen cards"), heading, theme.LABEL)
    ui.text(str(len(unseen)), heading, theme.LABEL, theme.MUTED, "right")
    inks, style = theme.SUITS_ON_PAPER[ui.settings.four_colour], Style(15, "Bold")
    left = set(unseen)
    for suit, line in zip(
        (SPADES, HEARTS, DIAMONDS, CLUBS), grid.rows(1, 1, 1, 1, gap=4), strict=True
    ):
        sign, cells = line.cut_left(18, 8)
        ui.suit(suit, sign.centred(18, 18))
        for rank, cell in zip(range(12, -1, -1), cells.columns(*[1] * 13, gap=3), strict=True):
            if rank * 4 + suit in left:
                ui.fill(cell, theme.PAPER, 6)
                ui.text(rank_index(rank), cell, style, inks[suit], "centre")
            else:
                ui.fill(cell, theme.FAINT, 6)
                ui.text(rank_index(rank), cell, theme.SMALL, theme.DISABLED, "centre")
