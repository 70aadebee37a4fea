"""Where the sprites, sounds and fonts are."""

from functools import lru_cache
from pathlib import Path

import font_manrope  # type: ignore[import-untyped]
import pygame

from ofc.ui.theme import Colour, Weight

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the sprites inside the package; a checkout has them beside it.
SPRITES = _PACKAGE / "sprites" if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent / "sprites"


@lru_cache(maxsize=96)
def font(weight: Weight, pixels: int) -> pygame.Font:
    return pygame.Font(Path(font_manrope.font_directory, f"Manrope-{weight}.ttf"), max(pixels, 4))


def load_sprite(name: str, size: tuple[int, int], tint: Colour | None = None) -> pygame.Surface:
    """Drawn from its outlines at this size, so it is sharp at any."""
    image = pygame.image.load_sized_svg(SPRITES / f"{name}.svg", size)
    # The loader keeps the drawing's proportions and its own channel order; blits want ours.
    sprite = pygame.Surface(size, pygame.SRCALPHA)
    sprite.blit(image, (0, 0))
    if tint:
        sprite.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
