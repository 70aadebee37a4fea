"""Finds text that is clipped, overlapping, off the window, too faint or shrunken."""

import re
from importlib import import_module
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame

from ofc.ui import theme
from ofc.ui.hand_names import rank_index

TOURS = sorted(path.stem for path in (Path(__file__).parent / "tours").glob("[a-z]*.py"))
WCAG_AA = 4.5
_LEAST_ENLARGEMENT = 1.08  # one pixel more on the smallest text in the smallest window
_CARD_INDEXES = set(map(rank_index, range(13)))
_USERS_WORDS = re.compile("Wolf|Алекс|Őrsné|Wednesday")  # the tours' long names


def tour(name, window):
    for stop in import_module(f"tests.ui.tours.{name}").tour(window):
        window.wait(30)  # a passing notice lies over the screen on purpose
        yield stop


def faults(window):
    ui = window.app.ui
    for drawn in ui.texts:
        box = drawn.box
        if drawn.clipped:
            yield f"clipped: {drawn.text}"
        if box.x < 0 or box.y < 0 or box.right > ui.box.w + 1 or box.bottom > ui.box.h + 1:
            yield f"off the window: {drawn.text}"
        elif drawn.colour != theme.DISABLED and (ratio := _contrast(ui, drawn)) < WCAG_AA:
            yield f"contrast {ratio:.1f}: {drawn.text}"
    for one, other in combinations(ui.texts, 2):
        # Lines carry some space above and below their letters.
        if ui.to_pixels(one.box.inset(1, 3.5)).colliderect(ui.to_pixels(other.box.inset(1, 3.5))):
            yield f"overlap: {one.text} | {other.text}"


def _contrast(ui, drawn):
    """Against the usual colour along the edges of the text's own box."""
    area = ui.to_pixels(drawn.box).clip(ui.surface.get_rect())
    pixels = pygame.surfarray.array3d(ui.surface.subsurface(area))
    behind = np.median(np.concatenate([pixels[:, 1], pixels[:, -2], pixels[0], pixels[-1]]), axis=0)
    darker, lighter = sorted((_luminance(behind), _luminance(drawn.colour[:3])))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    channels = np.array(colour) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def shrunken(window):
    """At the largest text size, the game's own words that are no larger for it."""
    for drawn in window.app.ui.texts:
        fixed = drawn.text in _CARD_INDEXES or _USERS_WORDS.search(drawn.text)
        if drawn.enlargement < _LEAST_ENLARGEMENT and not fixed:
            yield f"shrunk to {drawn.enlargement:.2f}: {drawn.text}"
