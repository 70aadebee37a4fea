"""Makes drawing a whole scene every frame cheap.

A frame only lists its pictures. Those that differ from the last frame's mark the areas to
repaint, and a `steady` function whose arguments are unchanged is not even run.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

import pygame

from ofc.engine.cards import Card
from ofc.ui.geometry import Box
from ofc.ui.theme import Colour

Stamp: TypeAlias = tuple[pygame.Surface, tuple[int, int]]
_CACHED_WINDOWS = 2  # the cache holds as many pixels as this many windows
_MOST_AREAS = 12


class DrawnText(NamedTuple):
    text: str
    box: Box
    """What the letters cover."""
    colour: Colour
    clipped: bool
    """It lost letters that it was not meant to."""
    enlargement: float
    """Its size against its style's, after the text size setting and any shrinking to fit."""


class _Recording(NamedTuple):
    stamps: list[Stamp]
    texts: list[DrawnText]
    cards: list[Card]
    result: Any


class Painter:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.texts: list[DrawnText] = []
        """What the frame says. With `cards`, it lets tests read the screen."""
        self.cards: list[Card] = []
        self._stamps: list[Stamp] = []
        self._painted: list[Stamp] = []
        self._look: Hashable = None
        self._recordings: dict[Hashable, _Recording] = {}
        self._last_recordings: dict[Hashable, _Recording] = {}
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._cached_pixels = 0

    def start(self, surface: pygame.Surface, look: Hashable) -> None:
        """`look` is all that a steady function depends on besides its arguments."""
        if (surface, surface.size, look) != self._look:
            self._look, self._recordings = (surface, surface.size, look), {}
            self.forget_window()
        self.surface = surface
        self._last_recordings, self._recordings = self._recordings, {}
        self._stamps, self.texts, self.cards = [], [], []

    def forget_window(self) -> None:
        """The next `paint` covers everything."""
        self._painted = []

    def stamp(self, picture: pygame.Surface, corner: tuple[int, int]) -> None:
        self._stamps.append((picture, corner))

    def picture(self, make: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface:
        """What `make` returns for these arguments, from a cache of bounded size."""
        key = (make, arguments)
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = make(*arguments)
        self._cached_pixels += picture.width * picture.height
        while self._cached_pixels > _CACHED_WINDOWS * self.surface.width * self.surface.height:
            oldest = self._pictures.popitem(last=False)[1]
            self._cached_pixels -= oldest.width * oldest.height
        return picture

    def paint(self) -> bool:
        """Bring the surface up to date. Returns whether that changed anything."""
        areas = self._changed_areas()
        for area in areas:
            self.surface.set_clip(area)
            self.surface.fblits(self._stamps)
        self.surface.set_clip(None)
        self._painted = self._stamps
        return bool(areas)

    def replay(self, key: Hashable, draw: Callable[[], Any]) -> Any:
        recording = self._last_recordings.get(key)
        if recording is None:
            stamps, texts, cards = len(self._stamps), len(self.texts), len(self.cards)
            result = draw()
            recording = _Recording(
                self._stamps[stamps:], self.texts[texts:], self.cards[cards:], result
            )
        else:
            self._stamps += recording.stamps
            self.texts += recording.texts
            self.cards += recording.cards
        self._recordings[key] = recording
        return recording.result

    def _changed_areas(self) -> list[pygame.Rect]:
        new, old = self._stamps, self._painted
        changed = set(new).symmetric_difference(old)
        kept, before = ([s for s in stamps if s not in changed] for stamps in (new, old))
        if kept != before:
            changed.update(_out_of_order(kept, before))
        areas: list[pygame.Rect] = []
        for picture, corner in changed:
            area = pygame.Rect(corner, picture.size)
            while (touched := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(touched))
            areas.append(area)
        return areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)]


def _out_of_order(new: list[Stamp], old: list[Stamp]) -> Iterator[Stamp]:
    """Stamps without which both lists have one order. Few, when a card in flight has landed."""
    places = {stamp: place for place, stamp in enumerate(old)}
    lowest = len(old)
    for stamp in reversed(new):
        if places[stamp] < lowest:
            lowest = places[stamp]
        else:
            yield stamp
    if len(new) != len(old):  # a picture is there twice, and so may be darker
        yield from new


Target = TypeVar("Target", bound=Painter)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def steady(
    draw: Callable[Concatenate[Target, Arguments], Result],
) -> Callable[Concatenate[Target, Arguments], Result]:
    """For a function that draws from its hashable arguments alone: no pointer, time or controls."""

    @wraps(draw)
    def replayed(ui: Target, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        key = (draw, args, *kwargs.items())
        result: Result = ui.replay(key, lambda: draw(ui, *args, **kwargs))
        return result

    return replayed
