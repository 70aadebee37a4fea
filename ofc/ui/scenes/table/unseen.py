"""The cards that the viewer has not seen."""

from ofc.engine.cards import Cards
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.painter import steady
from ofc.ui.widgets.deck import draw_deck

UNSEEN_STRIP_HEIGHT = 56


@steady
def draw_unseen(ui: Ui, panel: Box, unseen: Cards) -> None:
    """In the side panel, or in a strip across the table."""
    title = _("Unseen cards")
    if panel.h > UNSEEN_STRIP_HEIGHT + 1:
        heading, grid = panel.inset(18, 12).cut_top(26, 6)
    else:
        heading, grid = panel.inset(20, 5).cut_left(ui.text_width(title, theme.LABEL) + 40, 24)
    ui.text(title, heading, theme.LABEL)
    ui.text(str(len(unseen)), heading, theme.LABEL, theme.MUTED, "right")
    draw_deck(ui, grid, set(unseen))
