"""The frames that screens and dialogs are drawn in, and small pieces that they share."""

from collections.abc import Sequence

from ofc.ui import theme
from ofc.ui.canvas import PANEL_RADIUS
from ofc.ui.controls import Action
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.theme import Colour
from ofc.ui.widgets.buttons import Button, button_row

BAR_HEIGHT = 52
MARGIN = 20
GUTTER = 12


def page(
    ui: Ui,
    title: str,
    back: Action,
    *,
    columns: Sequence[float] = (1,),
    buttons: Sequence[Button] = (),
    width: float = 1240,
) -> list[Box]:
    """A whole screen: a bar with Back, panels side by side, and buttons under them.

    Returns the inside of each panel and, last, the room left of the buttons.
    """
    bar, body = ui.box.cut_top(BAR_HEIGHT)
    body = body.centred(min(width, body.w - 2 * MARGIN), body.h - 28)
    footer = Box(body.x, body.bottom, body.w, 0)
    if buttons:
        footer, body = body.cut_bottom(48, GUTTER)
    panels = body.columns(*columns, gap=GUTTER)
    ui.backdrop(panels, bar)
    ui.text(title, bar.centred(760, 40), theme.HEADING, align="centre", elide=True)
    back_link(ui, bar, back)
    if buttons:
        footer = button_row(ui, footer, buttons)
    for control in ui.controls.listed:
        control.around = True
    return [*(panel.inset(MARGIN, 16) for panel in panels), footer]


def back_link(ui: Ui, bar: Box, back: Action) -> Box:
    """At the left of a bar. Returns the rest of its inside."""
    return button_row(ui, bar.inset(12, 8), [Button(_("Back"), back, "escape", "link")], left=True)


def mid_window(ui: Ui, box: Box) -> Box:
    """The widest part of a box that is centred on the window."""
    middle = ui.box.w / 2
    reach = min(middle - box.x, box.right - middle)
    return Box(middle - reach, box.y, 2 * reach, box.h)


def banner(ui: Ui, text: str, colour: Colour) -> None:
    """A lasting notice, in the gap under the bar."""
    strip = Box(0, BAR_HEIGHT - 8, ui.box.w, 21)
    ui.fill(strip, colour, 0)
    ui.text(text, strip.inset(20, 0), theme.SMALL, align="centre", elide=True)


def dialog(
    ui: Ui,
    title: str,
    width: float,
    height: float,
    buttons: Sequence[Button] = (),
    low: bool = False,
) -> Box:
    """A box in the middle of the window, or `low` in it. Returns the room inside, as asked for."""
    footer_height = 66 if buttons else 0
    box = ui.box.centred(width + 56, height + 96 + footer_height)
    if low:
        box = box._replace(y=ui.box.h - box.h - 12)
    ui.fill(box, theme.DIALOG, PANEL_RADIUS)
    ui.outline(box, theme.EDGE, PANEL_RADIUS, 1)
    heading, body = box.inset(28, 24).cut_top(34, 14)
    ui.text(title, heading, theme.HEADING, elide=True)
    if buttons:
        footer, body = body.cut_bottom(46, footer_height - 46)
        button_row(ui, footer, buttons)
        for control in ui.controls.listed:
            control.around = True
    return body


def heading(ui: Ui, box: Box, text: str) -> Box:
    """Draws at the top of the box and returns the rest."""
    line, rest = box.cut_top(28, 8)
    ui.text(text, line, theme.HEADING)
    return rest


def pill(ui: Ui, box: Box, text: str, colour: Colour) -> Box:
    """A small tag at the right of the box. Returns the room left of it."""
    place, rest = box.cut_right(ui.text_width(text, theme.TAG) + 14, 5)
    place = place.centred(place.w, min(box.h, 21))
    ui.fill(place, theme.tinted(colour, 30), 11)
    ui.text(text, place, theme.TAG, colour, "centre")
    return rest


def meter(ui: Ui, track: Box, share: float, colour: Colour) -> None:
    ui.fill(track, theme.RAISED, track.h / 2)
    if share:
        ui.fill(track.cut_left(max(track.h, track.w * min(share, 1)))[0], colour, track.h / 2)


def column_titles(ui: Ui, box: Box, titles: Sequence[str], weights: Sequence[float]) -> list[float]:
    """Head a table of numbers, and return its columns' widths.

    The first column holds names and has no title. It gives up what a long title needs.
    """
    widths = [
        max(cell.w, ui.text_width(title, theme.SMALL) + 12)
        for title, cell in zip(titles, box.columns(*weights)[1:], strict=True)
    ]
    widths.insert(0, box.w - sum(widths))
    for title, cell in zip(titles, box.columns(*widths)[1:], strict=True):
        ui.text(title, cell.cut_left(6)[1], theme.SMALL, theme.MUTED, "right")
    return widths
