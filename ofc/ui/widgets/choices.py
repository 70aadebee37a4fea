"""Widgets that choose: on or off, or one of several."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from ofc.ui import theme
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box

Value = TypeVar("Value")


def toggle(ui: Ui, box: Box, label: str, on: bool, change: Callable[[bool], object] | None) -> None:
    """A tick box with its label. No `change` disables it."""
    if change and ui.hovers(box):
        ui.fill(box, theme.FAINT, 8)
    place, rest = box.inset(6, 0).cut_left(22, 10)
    mark = place.centred(22, 22)
    if on:
        ui.fill(mark, theme.ACCENT if change else theme.DISABLED, 6)
        tick = [(mark.x + 5, mark.y + 11), (mark.x + 9, mark.y + 15), (mark.x + 17, mark.y + 6)]
        ui.polyline(tick, theme.INK, 2.6)
    else:
        ui.outline(mark, theme.MUTED if change else theme.DISABLED, 6, 1.5)
    ui.text(label, rest, theme.BODY, theme.TEXT if change else theme.DISABLED, wrap=True)
    if change:
        ui.add(Control(label, box, partial(change, not on), label), 8)


def segmented(
    ui: Ui,
    box: Box,
    name: Hashable,
    options: Mapping[Value, str],
    chosen: Value | None,
    choose: Callable[[Value], object],
) -> None:
    """All the options side by side."""
    ui.fill(box, theme.WELL, box.h / 2)
    widths = (ui.text_width(label, theme.LABEL) + 24 for label in options.values())
    for place, (value, label) in zip(box.inset(3).columns(*widths), options.items(), strict=True):
        if value == chosen:
            ui.fill(place, theme.TEXT, place.h / 2)
        elif ui.hovers(place):
            ui.fill(place, theme.RAISED, place.h / 2)
        colour = theme.INK if value == chosen else theme.MUTED
        ui.text(label, place.inset(7, 0), theme.LABEL, colour, "centre")
        ui.add(
            Control((name, value), place, partial(choose, value), label, chosen=value == chosen),
            place.h / 2,
        )


def stepper(
    ui: Ui,
    box: Box,
    name: Hashable,
    options: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
    wraps: bool = True,
) -> None:
    """One option at a time, between arrows that go round the rest."""
    values = list(options)
    index = values.index(chosen) if chosen in options else 0

    def step(by: int) -> None:
        if wraps or 0 <= index + by < len(values):
            choose(values[(index + by) % len(values)])

    def on_key(key: str) -> bool:
        if key in ("left", "right"):
            step(1 if key == "right" else -1)
        return key in ("left", "right")

    ui.fill(box, theme.RAISED)
    before, rest = box.cut_left(30)
    after, middle = rest.cut_right(30)
    label = options[values[index]]
    ui.text(label, middle, theme.LABEL, align="centre")
    ui.add(Control(name, box, partial(step, 1), label, on_key=on_key))
    for place, by in ((before, -1), (after, 1)):
        if ui.hovers(place):
            ui.fill(place, theme.RAISED)
        x, y = place.centre
        ui.polyline([(x - 3 * by, y - 6), (x + 3 * by, y), (x - 3 * by, y + 6)], theme.MUTED)
        ui.add(Control((name, by), place, partial(step, by), focusable=False))
