"""Drawing in layout units: boxes, lines, text and cards."""

from collections.abc import Hashable, Sequence
from typing import Literal

import pygame

from ofc.engine.cards import SUITS, Card, format_card
from ofc.store.settings import Settings
from ofc.ui import shapes, theme
from ofc.ui.assets import load_sprite
from ofc.ui.geometry import Box, Point, pixels_per_unit
from ofc.ui.painter import DrawnText, Painter, steady
from ofc.ui.theme import Colour, Style
from ofc.ui.typeset import LINE_HEIGHT, line_width, render_line, typeset

Align = Literal["left", "centre", "right"]
PANEL_RADIUS = 16
_LEAST_SHRINK = 0.78
_LEAST_ELIDED = 12.5  # below this size, a long name reads better cut short
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas(Painter):
    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        self.scale = 1.0
        self.box = Box(0, 0, 1, 1)
        self._felt: tuple[Hashable, pygame.Surface] | None = None
        self._backdrop: tuple[Hashable, pygame.Surface] | None = None

    def begin(self, surface: pygame.Surface, settings: Settings) -> None:
        self.start(surface, settings)
        self.settings = settings
        self.scale = pixels_per_unit(surface.size)
        self.box = Box(0, 0, surface.width / self.scale, surface.height / self.scale)

    @property
    def text_factor(self) -> float:
        """How much the text size setting enlarges text."""
        return theme.TEXT_SIZES[self.settings.text_size]

    def backdrop(self, panels: Sequence[Box] = (), bar: Box | None = None) -> None:
        """The felt with dark panels on it, kept as one opaque picture."""
        felt_key = (self.surface.size, self.settings.felt)
        key = (felt_key, tuple(panels), bar)
        if not self._felt or self._felt[0] != felt_key:
            self._felt = felt_key, shapes.felt(*felt_key)
        if not self._backdrop or self._backdrop[0] != key:
            picture = self._felt[1].copy()
            if bar:
                shapes.darken(picture, self.to_pixels(bar), theme.PANEL[3], 0)
            for panel in panels:
                radius = round(PANEL_RADIUS * self.scale)
                shapes.darken(picture, self.to_pixels(panel), theme.PANEL[3], radius)
            self._backdrop = key, picture
        self.stamp(self._backdrop[1], (0, 0))

    def shade(self) -> None:
        """Dim all that is drawn so far."""
        width, height = self.surface.size
        strip = self.picture(shapes.rounded, (width, 64), theme.SHADE, 0, 0)
        for y in range(0, height, strip.height):
            self.stamp(strip, (0, y))
        self.texts = []

    def fill(self, box: Box, colour: Colour, radius: float = 10) -> None:
        self._rounded(box, colour, radius, 0)

    def outline(self, box: Box, colour: Colour, radius: float = 10, width: float = 2) -> None:
        self._rounded(box, colour, radius, max(1, round(width * self.scale)))

    def polyline(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        stroke = max(1, round(width * self.scale))
        xs, ys = ([point[axis] * self.scale for point in points] for axis in (0, 1))
        left, top = round(min(xs)) - stroke - 1, round(min(ys)) - stroke - 1
        path = tuple((round(x - left, 1), round(y - top, 1)) for x, y in zip(xs, ys, strict=True))
        self.stamp(self.picture(shapes.line, path, colour, stroke), (left, top))

    def cross(self, box: Box, colour: Colour, width: float = 2) -> None:
        self.polyline([(box.x, box.y), (box.right, box.bottom)], colour, width)
        self.polyline([(box.x, box.bottom), (box.right, box.y)], colour, width)

    @steady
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
        rect, normal = self.to_pixels(box), round(style.size * self.scale)
        least = round(max(style.size * _LEAST_SHRINK, _LEAST_ELIDED * elide) * self.scale)
        setting = typeset(text, style.weight, self._font_pixels(style), least, rect.size, wrap)
        pitch, share = setting.pixels * LINE_HEIGHT, _ALIGNED[align]
        height = pitch * len(setting.lines)
        first = rect.y if top else rect.centery - height / 2
        widest = 0
        for index, line in enumerate(setting.lines):
            image = self.picture(render_line, line, style.weight, setting.pixels, colour)
            x = rect.x + (rect.w - image.width) * share
            y = first + index * pitch + (pitch - image.height) / 2
            self.stamp(image, (round(x), round(y)))
            widest = max(widest, image.width)
        covered = (rect.x + (rect.w - widest) * share, first, widest, height)
        drawn = Box(*(pixels / self.scale for pixels in covered))
        clipped, enlargement = setting.cut_short and not elide, setting.pixels / normal
        self.texts.append(DrawnText(text, drawn, colour, clipped, enlargement))
        return drawn

    def text_width(self, text: str, style: Style) -> float:
        return (line_width(text, style.weight, self._font_pixels(style)) + 2) / self.scale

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
        self.stamp(self.picture(load_sprite, name, rect.size, tint), rect.topleft)

    def suit(self, suit: int, box: Box, *, on_paper: bool = False) -> None:
        colours = theme.SUITS_ON_PAPER if on_paper else theme.SUITS_ON_FELT
        self.sprite(f"suits/{SUITS[suit]}", box, colours[self.settings.four_colour][suit])

    @steady
    def card(self, card: Card | None, box: Box, resting: Box | None = None) -> None:
        """A face, or the back for None. A card in flight is scaled from its `resting` size."""
        name = "back"
        if card is not None:
            self.cards.append(card)
            name = f"{'four' if self.settings.four_colour else 'two'}-colour/{format_card(card)}"
        rect, size = self.to_pixels(box), self.to_pixels(resting or box).size
        image = self.picture(load_sprite, name, size)
        if rect.size != size:
            image = pygame.transform.smoothscale(image, rect.size)
        self.stamp(image, rect.topleft)

    def to_pixels(self, box: Box) -> pygame.Rect:
        scale = self.scale
        x, y, w, h = box
        return pygame.Rect(
            round(x * scale), round(y * scale), max(1, round(w * scale)), max(1, round(h * scale))
        )

    def _font_pixels(self, style: Style) -> int:
        return round(style.size * self.scale * self.text_factor)

    @steady
    def _rounded(self, box: Box, colour: Colour, radius: float, stroke: int) -> None:
        rect = self.to_pixels(box)
        shape = (rect.size, colour, round(radius * self.scale), stroke)
        self.stamp(self.picture(shapes.rounded, *shape), rect.topleft)
