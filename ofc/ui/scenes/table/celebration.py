"""The moment that a player earns Fantasyland."""

from math import cos, sin, tau

from ofc.engine.board import Row
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scenes.table.layout import SeatLayout
from ofc.ui.scenes.table.seats import light_up

_SECONDS = 2.4
_STARS = 28
_GOLDEN_TURN = 0.381966  # successive stars never line up
_BANNER = (62, 34, 120)


def celebrate_fantasyland(ui: Ui, layout: SeatLayout, seconds: float, staying: bool) -> None:
    light_up(ui, layout, theme.FANTASY)
    progress = seconds / (_SECONDS * ui.slowness) if ui.slowness else 1
    if progress >= 1:
        return
    ui.redraw_in()
    middle = layout.rows[Row.MIDDLE].band
    x, y = middle.centre
    spread = 1 - (1 - progress) ** 3
    for star in range(_STARS):
        angle = tau * _GOLDEN_TURN * star
        reach = spread * (90 + 150 * (star % 7) / 6)
        size = round((14 + 6 * (star % 4)) * min(1, 3 * (1 - progress)) / 2) * 2
        place = Box(x + reach * cos(angle), y + reach * sin(angle) + 50 * progress**2, 0, 0)
        if size:
            ui.sprite(
                "star", place.centred(size, size), theme.ACCENT if star % 2 else theme.FANTASY
            )
    banner = middle.centred(min(middle.w + 12, 340), 62)
    ui.fill(banner, _BANNER, 14)
    ui.outline(banner, theme.FANTASY, 14)
    text = _("Fantasyland again!") if staying else _("Fantasyland!")
    ui.text(text, banner.inset(12, 4), theme.TITLE, align="centre")
