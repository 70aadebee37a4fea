"""A line chart that reads out the point under the pointer, or one chosen by the arrow keys."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, floor, log10
from typing import NamedTuple

import pygame

from ofc.ui import theme
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box, Point
from ofc.ui.theme import Colour

_GRID = (255, 255, 255, 22)
_ZERO = (255, 255, 255, 90)


class Sample(NamedTuple):
    x: float
    y: float
    caption: str
    """What is said when the pointer is over it."""


def ticks(low: float, high: float, least_step: float) -> list[float]:
    """A few round numbers that reach from `low` to `high`."""
    rough = max((high - low) / 5, least_step)
    power = 10.0 ** floor(log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough * 0.999)
    first = floor(low / step)
    return [index * step for index in range(first, max(ceil(high / step), first + 1) + 1)]


class Readout:
    """Where the keys have put the reading. Keep one for as long as its chart is shown."""

    def __init__(self) -> None:
        self.from_end = 0

    def on_key(self, count: int, key: str) -> bool:
        steps = {"left": 1, "right": -1, "home": count, "end": -count}
        self.from_end = min(max(self.from_end + steps.get(key, 0), 0), count - 1)
        return key in steps


def line_chart(
    ui: Ui,
    box: Box,
    samples: Sequence[Sample],
    label: Callable[[float], str],
    least_step: float,
    ends: tuple[str, str],
    readout: Readout,
) -> None:
    """`label` words a height, `least_step` is the finest that it tells apart, and `ends` go
    under the two ends. Zero is always in sight, so that a small change looks small.
    """
    heights = [0, *(sample.y for sample in samples)]
    marks = ticks(min(heights), max(heights), least_step)
    margin = max(ui.text_width(label(mark), theme.SMALL) for mark in marks)
    axis, plot = box.inset(0, 10).moved(0, 6).cut_left(margin, 10)
    under, plot = plot.cut_bottom(22, 6)
    first, span = samples[0].x, samples[-1].x - samples[0].x

    def level(height: float) -> float:
        return plot.bottom - plot.h * (height - marks[0]) / (marks[-1] - marks[0])

    def place(sample: Sample) -> Point:
        return plot.x + plot.w * ((sample.x - first) / span if span else 0.5), level(sample.y)

    for mark in marks:
        y = level(mark)
        ui.fill(Box(plot.x, y, plot.w, 1), _GRID if mark else _ZERO, 0)
        ui.text(label(mark), Box(axis.x, y - 11, axis.w, 22), theme.SMALL, theme.MUTED, "right")
    ui.text(ends[0], under, theme.SMALL, theme.MUTED)
    ui.text(ends[1], under, theme.SMALL, theme.MUTED, "right")

    points = [place(sample) for sample in samples]
    _shade(ui, plot, points, level(0))
    ui.polyline(points, theme.ACCENT, 2.4)
    for point in points if len(points) <= 25 else points[-1:]:
        _dot(ui, point, 7, theme.ACCENT)
    ui.add(Control(readout, box, on_key=partial(readout.on_key, len(points))))
    if ui.is_focused(readout):
        index = max(len(points) - 1 - readout.from_end, 0)
        _read_out(ui, plot, points[index], samples[index].caption)
    elif ui.hovers(plot.inset(-10)):
        index = min(range(len(points)), key=lambda i: abs(points[i][0] - ui.controls.pointer[0]))
        _read_out(ui, plot, points[index], samples[index].caption)


def _dot(ui: Ui, point: Point, size: float, colour: Colour) -> None:
    ui.fill(Box(*point, 0, 0).centred(size, size), colour, size / 2)


def _read_out(ui: Ui, plot: Box, point: Point, caption: str) -> None:
    ui.fill(Box(point[0], plot.y, 1, plot.h), _ZERO, 0)
    _dot(ui, point, 12, theme.TEXT)
    width = min(ui.text_width(caption, theme.SMALL) + 20, plot.w)
    x = min(max(point[0] - width / 2, plot.x), plot.right - width)
    note = Box(x, point[1] + (16 if point[1] - 46 < plot.y else -46), width, 30)
    ui.fill(note, theme.PAPER, 8)
    ui.text(caption, note.inset(8, 0), theme.SMALL, theme.INK, "centre")


def _shade(ui: Ui, plot: Box, points: Sequence[Point], zero: float) -> None:
    """Tint what lies between the line and zero."""
    rect = ui.to_pixels(plot)
    outline = [(points[0][0], zero), *points, (points[-1][0], zero)]
    corners = tuple((x * ui.scale - rect.x, y * ui.scale - rect.y) for x, y in outline)
    ui.stamp(ui.picture(_area, rect.size, corners), rect.topleft)


def _area(size: tuple[int, int], corners: tuple[Point, ...]) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(surface, theme.tinted(theme.ACCENT, 38), corners)
    return surface
