"""Drawing in layout units onto the window's pixels, from a cache of bounded size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame

from ofc.engine.cards import SUITS, Card, format_card
from ofc.store.settings import Settings
from ofc.ui import shapes, theme
from ofc.ui.assets import font, load_sprite
from ofc.ui.geometry import Box, Point, pixels_per_unit
from ofc.ui.theme import Colour, Style
from ofc.ui.typeset import LINE_HEIGHT, typeset

Align = Literal["left", "centre", "right"]
PANEL_RADIUS = 16
_CACHED_WINDOWS = 3  # the cache holds as many pixels as this many windows


class DrawnText(NamedTuple):
    text: str
    box: Box
    """What the letters cover."""
    colour: Colour
    clipped: bool
    """It lost letters that it was not meant to."""


class Canvas:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.settings = Settings()
        self.scale = 1.0
        self.box = Box(0, 0, 1, 1)
        self.texts: list[DrawnText] = []
        """What the frame says. With `cards`, it lets tests read the screen."""
        self.cards: list[Card] = []
        self._cache: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._cached_pixels = 0
        self._felt: tuple[Hashable, pygame.Surface] | None = None
        self._backdrop: tuple[Hashable, pygame.Surface] | None = None

    def begin(self, surface: pygame.Surface, settings: Settings) -> None:
        self.surface, self.settings = surface, settings
        self.scale = pixels_per_unit(surface.size)
        self.box = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.texts, self.cards = [], []

    def backdrop(self, panels: Sequence[Box] = (), bar: Box | None = None) -> None:
        """The felt with dark panels on it, kept as one picture since it fills every frame."""
        felt_key = (self.surface.size, self.settings.felt)
        key = (felt_key, tuple(panels), bar)
        if self._backdrop and self._backdrop[0] == key:
            self.surface.blit(self._backdrop[1])
            return
        if not self._felt or self._felt[0] != felt_key:
            self._felt = felt_key, shapes.felt(*felt_key)
        self.surface.blit(self._felt[1])
        if bar:
            self._darken(self.to_pixels(bar), theme.PANEL[3])
        for panel in panels:
            rect, radius = self.to_pixels(panel), round(PANEL_RADIUS * self.scale)
            self.surface.blit(shapes.rounded(rect.size, theme.PANEL, radius, 0), rect)
        self._backdrop = key, self.surface.copy()

    def shade(self) -> None:
        """Dim all that is drawn so far."""
        self._darken(self.surface.get_rect(), theme.SHADE[3])
        self.texts = []

    def fill(self, box: Box, colour: Colour, radius: float = 10) -> None:
        self._rounded(box, colour, radius, 0)

    def outline(self, box: Box, colour: Colour, radius: float = 10, width: float = 2) -> None:
        self._rounded(box, colour, radius, max(1, round(width * self.scale)))

    def polyline(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        for start, end in pairwise(scaled):
            pygame.draw.aaline(self.surface, colour, start, end, max(1, round(width * self.scale)))

    def text(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        *,
        wrap: bool = False,
        top: bool = False,
        elide: bool = False,
    ) -> Box:
        """Draw text inside a box, midway down unless `top`, and return what it covers.

        `elide` says that it holds a user's own words, which may be cut short.
        """
        if not text:
            return Box(box.x, box.y, 0, 0)
        rect = self.to_pixels(box)
        normal = round(style.size * self.scale)
        setting = typeset(text, style.weight, self._font_pixels(style), normal, rect.size, wrap)
        face, pitch = font(style.weight, setting.pixels), setting.pixels * LINE_HEIGHT
        height = pitch * len(setting.lines)
        first = rect.y if top else rect.centery - height / 2
        share = {"left": 0.0, "centre": 0.5, "right": 1.0}[align]
        widest = 0
        for index, line in enumerate(setting.lines):
            image = self._cached(
                (line, style.weight, setting.pixels, colour), face.render, line, True, colour
            )
            x = rect.x + (rect.w - image.width) * share
            y = first + index * pitch + (pitch - image.height) / 2
            self.surface.blit(image, (round(x), round(y)))
            widest = max(widest, image.width)
        covered = (rect.x + (rect.w - widest) * share, first, widest, height)
        drawn = Box(*(pixels / self.scale for pixels in covered))
        self.texts.append(DrawnText(text, drawn, colour, setting.cut_short and not elide))
        return drawn

    def text_width(self, text: str, style: Style) -> float:
        pixels = self._font_pixels(style)
        return (_text_pixels(text, style.weight, pixels) + 2) / self.scale

    def wrap(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        pixels = self._font_pixels(style)
        room = (round(width * self.scale), 1_000_000)
        return typeset(text, style.weight, pixels, pixels, room, True).lines

    def text_height(self, text: str, width: float, style: Style) -> float:
        """What wrapped text needs at its full size."""
        lines = len(self.wrap(text, width, style))
        return (lines * self._font_pixels(style) * LINE_HEIGHT + 1) / self.scale

    def sprite(self, name: str, box: Box, tint: Colour | None = None) -> None:
        """`tint` colours a white sprite."""
        rect = self.to_pixels(box)
        self.surface.blit(
            self._cached((name, rect.size, tint), _tinted, name, rect.size, tint), rect
        )

    def suit(self, suit: int, box: Box, *, on_paper: bool = False) -> None:
        colours = theme.SUITS_ON_PAPER if on_paper else theme.SUITS_ON_FELT
        self.sprite(f"suits/{SUITS[suit]}", box, colours[self.settings.four_colour][suit])

    def card(self, card: Card | None, box: Box, resting: Box | None = None) -> None:
        """A face, or the back for None. A card in flight is scaled from its `resting` size."""
        name = "back"
        if card is not None:
            self.cards.append(card)
            name = f"{'four' if self.settings.four_colour else 'two'}-colour/{format_card(card)}"
        rect, size = self.to_pixels(box), self.to_pixels(resting or box).size
        image = self._cached((name, size), load_sprite, name, size)
        if rect.size != size:
            image = pygame.transform.smoothscale(image, rect.size)
        self.surface.blit(image, rect)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.to_pixels(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def to_pixels(self, box: Box) -> pygame.Rect:
        scale = self.scale
        x, y, w, h = box
        return pygame.Rect(
            round(x * scale), round(y * scale), max(1, round(w * scale)), max(1, round(h * scale))
        )

    def _font_pixels(self, style: Style) -> int:
        return round(style.size * self.scale * theme.TEXT_SIZES[self.settings.text_size])

    def _darken(self, rect: pygame.Rect, alpha: int) -> None:
        self.surface.fill((255 - alpha,) * 3, rect, special_flags=pygame.BLEND_RGB_MULT)

    def _rounded(self, box: Box, colour: Colour, radius: float, stroke: int) -> None:
        rect = self.to_pixels(box)
        shape = (rect.size, colour, round(radius * self.scale), stroke)
        self.surface.blit(self._cached(shape, shapes.rounded, *shape), rect)

    def _cached(
        self, key: Hashable, make: Callable[..., pygame.Surface], *arguments: object
    ) -> pygame.Surface:
        image = self._cache.get(key)
        if image is not None:
            self._cache.move_to_end(key)
            return image
        image = self._cache[key] = make(*arguments)
        self._cached_pixels += image.width * image.height
        while self._cached_pixels > _CACHED_WINDOWS * self.surface.width * self.surface.height:
            oldest = self._cache.popitem(last=False)[1]
            self._cached_pixels -= oldest.width * oldest.height
        return image


@lru_cache(maxsize=512)
def _text_pixels(text: str, weight: theme.Weight, pixels: int) -> int:
    return font(weight, pixels).size(text)[0]


def _tinted(name: str, size: tuple[int, int], tint: Colour | None) -> pygame.Surface:
    image = load_sprite(name, size)
    if tint:
        image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return image
