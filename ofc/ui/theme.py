"""Colours and type. There is one accent, and every text colour meets WCAG AA where it is used."""

from typing import Literal, NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]
Weight: TypeAlias = Literal["Medium", "SemiBold", "Bold"]

TEXT = (245, 247, 244)
MUTED = (188, 205, 198)
DISABLED = (128, 146, 139)
INK = (27, 30, 38)
PAPER = (253, 252, 247)
ACCENT = (242, 193, 78)
ACCENT_HOVER = (255, 212, 110)
ACCENT_INK = (84, 62, 10)
GOOD = (125, 230, 168)
BAD = (255, 170, 158)
FANTASY = (214, 190, 255)
FOCUS = (140, 214, 255)
DIALOG = (22, 34, 33)
WARNING = (122, 36, 30)

PANEL = (0, 0, 0, 66)
WELL = (0, 0, 0, 80)
SHADE = (0, 0, 0, 150)
FAINT = (255, 255, 255, 12)
RAISED = (255, 255, 255, 24)
HOVER = (255, 255, 255, 40)
EDGE = (255, 255, 255, 44)

# The light in the middle of the table and the shadow at its corners.
FELTS = {
    "green": ((25, 88, 66), (12, 48, 37)),
    "blue": ((27, 72, 112), (13, 36, 60)),
    "red": ((104, 34, 46), (54, 17, 26)),
    "slate": ((62, 68, 78), (28, 31, 38)),
}
TEXT_SIZES = {"normal": 1.0, "large": 1.12, "largest": 1.25}
ANIMATION_TIMES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "none": 0.0}

# By suit: clubs, diamonds, hearts, spades. Keyed by whether the deck has four colours.
_RED, _LIGHT_RED = (204, 35, 56), (255, 128, 138)
SUITS_ON_PAPER = {True: ((21, 121, 63), (23, 99, 207), _RED, INK), False: (INK, _RED, _RED, INK)}
SUITS_ON_FELT = {
    True: (GOOD, (125, 180, 255), _LIGHT_RED, TEXT),
    False: (TEXT, _LIGHT_RED, _LIGHT_RED, TEXT),
}


class Style(NamedTuple):
    size: float
    weight: Weight = "Medium"


HUGE = Style(44, "Bold")
TITLE = Style(26, "Bold")
HEADING = Style(20, "Bold")
LABEL = Style(16, "SemiBold")
BODY = Style(16)
SMALL = Style(14)
TAG = Style(13, "Bold")


def tinted(colour: Colour, alpha: int = 36) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def points_colour(points: float) -> Colour:
    return GOOD if points > 0 else BAD if points < 0 else MUTED
