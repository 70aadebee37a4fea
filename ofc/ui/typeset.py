"""Fitting text into a box: wrap it, then shrink it, and only then cut it short."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

import pygame

from ofc.ui.assets import font
from ofc.ui.theme import Weight

LINE_HEIGHT = 1.3
_LETTER_HEIGHT = 1.1
_LEAST_SHRINK = 0.78


class Setting(NamedTuple):
    pixels: int
    lines: tuple[str, ...]
    cut_short: bool = False


@lru_cache(maxsize=1024)
def typeset(
    text: str, weight: Weight, pixels: int, normal_pixels: int, size: tuple[int, int], wrap: bool
) -> Setting:
    """`pixels` is the wanted size. Text never shrinks far below `normal_pixels`."""
    width, height = size
    least = max(1, min(pixels, round(normal_pixels * _LEAST_SHRINK)))
    for tried in range(pixels, least - 1, -1):
        face = font(weight, tried)
        lines = _wrapped(face, text, width) if wrap else [text]
        room = int((height - tried * _LETTER_HEIGHT) // (tried * LINE_HEIGHT)) + 1
        if len(lines) <= room and all(face.size(line)[0] <= width for line in lines):
            return Setting(tried, tuple(lines))
    kept = lines[: max(room, 1)]
    if len(kept) < len(lines):
        kept[-1] += "…"
    return Setting(least, tuple(_shortened(face, line, width) for line in kept), cut_short=True)


def _wrapped(face: pygame.Font, text: str, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and face.size(f"{line} {word}")[0] <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            # A path or a long name has no spaces to break at.
            while (fitting := _fitting_length(face, word, width)) < len(word):
                lines.append(word[:fitting])
                word = word[fitting:]
            line = word
        lines.append(line)
    return lines


def _fitting_length(face: pygame.Font, text: str, width: float) -> int:
    """How many characters fit; at least one."""
    if face.size(text)[0] <= width:
        return len(text)
    lengths = range(1, len(text) + 1)
    return max(1, bisect_right(lengths, width, key=lambda length: face.size(text[:length])[0]))


def _shortened(face: pygame.Font, line: str, width: int) -> str:
    if face.size(line)[0] <= width:
        return line
    return line[: _fitting_length(face, line, width - face.size("…")[0] - 1)].rstrip() + "…"
