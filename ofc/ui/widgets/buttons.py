"""Buttons. Each shows its key."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from ofc.ui import theme
from ofc.ui.controls import Action, Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.keys import key_label
from ofc.ui.theme import Colour

GAP = 10


class Button(NamedTuple):
    label: str
    action: Action | None
    """None disables the button."""
    key: str = ""
    look: Literal["primary", "plain", "link", "notice"] = "plain"
    """A notice stands where a button will, and is read rather than pressed."""
    detail: str = ""
    """A second, smaller line. It may hold a user's own words."""
    id: Hashable = None
    """Needed only where two buttons share a label, or a label changes."""
    meaning: str = ""
    """For the list of keys, where the label alone would say nothing."""


def button(ui: Ui, box: Box, spec: Button) -> None:
    enabled = spec.action is not None
    hovered = enabled and ui.hovers(box)
    bright = enabled or spec.look == "notice"
    ink: Colour = theme.TEXT if bright else theme.DISABLED
    soft: Colour = theme.MUTED if bright else theme.DISABLED
    if spec.look == "primary" and enabled:
        ui.fill(box, theme.ACCENT_HOVER if hovered else theme.ACCENT)
        ink, soft = theme.INK, theme.ACCENT_INK
    elif spec.look != "link" or hovered:
        resting = theme.RAISED if enabled else theme.FAINT
        ui.fill(box, theme.HOVER if hovered else resting)

    tight = spec.look == "link" or box.w < min(150, button_width(ui, spec) - 1)
    inner = box.inset(10 if tight else 16, 2)
    if spec.key:
        key = key_label(spec.key)
        key_box, inner = inner.cut_right(ui.text_width(key, theme.SMALL), 6)
        ui.text(key, key_box, theme.SMALL, soft, "right")
    if spec.detail:
        inner, below = inner.centred(inner.w, min(inner.h, 48)).rows(1.15, 1)
        ui.text(spec.detail, below, theme.SMALL, soft, elide=True)
    align: Literal["left", "centre"] = "left" if spec.key or spec.detail else "centre"
    ui.text(spec.label, inner, theme.LABEL, ink, align, wrap=" " in spec.label)
    keys = (spec.key,) if spec.key else ()
    ui.add(Control(spec.id or spec.label, box, spec.action, spec.meaning or spec.label, keys))


def button_width(ui: Ui, spec: Button) -> float:
    key = ui.text_width(key_label(spec.key), theme.SMALL) + 8 if spec.key else 0
    return ui.text_width(spec.label, theme.LABEL) + key + (22 if spec.look == "link" else 44)


def button_row(
    ui: Ui, box: Box, specs: Sequence[Button], gap: float = GAP, *, left: bool = False
) -> Box:
    """Buttons as wide as their labels, flush right unless `left`. Returns the room beside them."""
    widths = [button_width(ui, spec) for spec in specs]
    cut = box.cut_left if left else box.cut_right
    row, rest = cut(min(box.w, sum(widths) + gap * (len(specs) - 1)), gap)
    for place, spec in zip(row.columns(*widths, gap=gap), specs, strict=True):
        button(ui, place, spec)
    return rest


def as_main(ui: Ui, spec: Button) -> Button:
    """The button, made the one that Enter presses. Its own key goes on working."""
    if spec.action:
        ui.controls.bind(spec.label, spec.action, spec.key)
    return spec._replace(key="enter", look="primary")


def button_stack(ui: Ui, box: Box, specs: Sequence[Button]) -> Box:
    """Up to six buttons at the right of a low panel, the first largest. Returns the room left."""
    column, rest = box.cut_right(96 + 140 * ui.text_factor, 18)
    places = column.rows(1.24, 1, 1, gap=GAP)
    if len(specs) == 4:
        widths = (button_width(ui, spec) for spec in specs[2:])
        places[2:] = places[2].columns(*widths, gap=GAP)
    elif len(specs) > 4:
        column, rest = rest.cut_right(180, 18)
        places += column.moved(18 - GAP, 0).rows(1.24, 1, 1, gap=GAP)
    for place, spec in zip(places, specs, strict=False):
        button(ui, place, spec)
    return rest
