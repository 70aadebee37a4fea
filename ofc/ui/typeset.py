"""Fitting text into a box: wrap it, then shrink it, and only then cut it short."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

import pygame

from ofc.ui.assets import font
from ofc.ui.theme import Colour, Weight

LINE_HEIGHT = 1.3
_LETTER_HEIGHT = 1.1
# At small sizes the font's narrow spaces run words together, and its kerning hides the point
# of a decimal, so both are set apart from the letters.
_SEPARATOR = re.compile("([ \u00a0.,])")
_WORD_SPACE = 0.27
_JOINTS = "/\\\u00a0"

Measure: TypeAlias = Callable[[str], int]


class Setting(NamedTuple):
    pixels: int
    lines: tuple[str, ...]
    cut_short: bool = False


def _pieces(line: str, weight: Weight, pixels: int) -> list[tuple[str, int]]:
    """Each run of letters or separator, with its width."""
    face, space = font(weight, pixels), round(pixels * _WORD_SPACE)
    pieces = filter(None, _SEPARATOR.split(line))
    return [(piece, space if piece.isspace() else face.size(piece)[0]) for piece in pieces]


@lru_cache(maxsize=2048)
def line_width(line: str, weight: Weight, pixels: int) -> int:
    return sum(width for _piece, width in _pieces(line, weight, pixels))


def render_line(line: str, weight: Weight, pixels: int, colour: Colour) -> pygame.Surface:
    face = font(weight, pixels)
    size = (line_width(line, weight, pixels), face.get_height())
    surface, x = pygame.Surface(size, pygame.SRCALPHA), 0
    for piece, width in _pieces(line, weight, pixels):
        if width and not piece.isspace():
            surface.blit(face.render(piece, True, colour), (x, 0))
        x += width
    return surface


@lru_cache(maxsize=1024)
def typeset(
    text: str, weight: Weight, pixels: int, least_pixels: int, size: tuple[int, int], wrap: bool
) -> Setting:
    """`pixels` is the wanted size."""
    width, height = size
    least = max(1, min(pixels, least_pixels))
    for tried in range(pixels, least - 1, -1):
        measure = partial(line_width, weight=weight, pixels=tried)
        lines = _wrapped(measure, text, width) if wrap else [text]
        room = int((height - tried * _LETTER_HEIGHT) // (tried * LINE_HEIGHT)) + 1
        if len(lines) <= room and all(measure(line) <= width for line in lines):
            return Setting(tried, tuple(lines))
    kept = lines[: max(room, 1)]
    if len(kept) < len(lines):
        kept[-1] += "…"
    return Setting(least, tuple(_shortened(measure, line, width) for line in kept), cut_short=True)


def _wrapped(measure: Measure, text: str, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and measure(f"{line} {word}") <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            # A path or a long name has no spaces to break at.
            while (fitting := _fitting_length(measure, word, width)) < len(word):
                fitting = max(map(word[:fitting].rfind, _JOINTS)) + 1 or fitting
                lines.append(word[:fitting])
                word = word[fitting:]
            line = word
        lines.append(line)
    return lines


def _fitting_length(measure: Measure, text: str, width: float) -> int:
    """How many characters fit; at least one."""
    if measure(text) <= width:
        return len(text)
    lengths = range(1, len(text) + 1)
    return max(1, bisect_right(lengths, width, key=lambda length: measure(text[:length])))


def _shortened(measure: Measure, line: str, width: int) -> str:
    if measure(line) <= width:
        return line
    return line[: _fitting_length(measure, line, width - measure("…") - 1)].rstrip() + "…"
