"""Boxes in layout units. A window is at least 1280 x 720 units, whatever its pixels."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
MIN_UNITS = (1280, 720)
CARD_RATIO = 1.4


def pixels_per_unit(pixels: tuple[int, int]) -> float:
    return min(pixels[0] / MIN_UNITS[0], pixels[1] / MIN_UNITS[1])


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, and what is left. So too for the other three sides."""
        rest = Box(self.x, self.y + h + gap, self.w, self.h - h - gap)
        return Box(self.x, self.y, self.w, h), rest

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.h - h - gap, gap)
        return strip, rest

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + w + gap, self.y, self.w - w - gap, self.h)
        return Box(self.x, self.y, w, self.h), rest

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.w - w - gap, gap)
        return strip, rest

    def columns(self, *weights: float, gap: float = 0) -> list["Box"]:
        unit = (self.w - gap * (len(weights) - 1)) / sum(weights)
        boxes, x = [], self.x
        for weight in weights:
            boxes.append(Box(x, self.y, unit * weight, self.h))
            x += unit * weight + gap
        return boxes

    def rows(self, *weights: float, gap: float = 0) -> list["Box"]:
        turned = Box(self.y, self.x, self.h, self.w).columns(*weights, gap=gap)
        return [Box(box.y, box.x, box.h, box.w) for box in turned]

    def line(self, index: int, h: float, gap: float = 0) -> "Box":
        """One of a run of equal strips down from the top."""
        return Box(self.x, self.y + index * (h + gap), self.w, h)

    def towards(self, other: "Box", share: float) -> "Box":
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))
