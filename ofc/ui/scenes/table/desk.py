"""The panel under the boards: its words, and the viewer's discards."""

from ofc.engine.cards import Cards
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.widgets.board import card_strip


def desk_title(ui: Ui, box: Box, title: str) -> tuple[Box, Box]:
    """Returns the room for two lines under it, and the room for cards."""
    heading, rest = box.inset(0, -8).cut_top(28)
    ui.text(title, heading, theme.HEADING, elide=True)
    return rest.cut_top(44, 5)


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
