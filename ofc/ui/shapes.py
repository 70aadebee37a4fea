"""Surfaces made from nothing: smooth rounded boxes, lines and the felt."""

import random
from itertools import pairwise

import numpy as np
import pygame

from ofc.ui.geometry import Point
from ofc.ui.theme import FELTS, Colour

_OVERSAMPLING = 4
_GRAIN_TILE = 128


def rounded(size: tuple[int, int], colour: Colour, radius: int, stroke: int) -> pygame.Surface:
    """Filled if `stroke` is 0. Only the corners are smoothed; the sides are stretched from them."""
    width, height = size
    corner = min(max(radius, stroke), width // 2, height // 2)
    side = 2 * corner + 1
    large = pygame.Surface((side * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    curve = min(radius, corner) * _OVERSAMPLING
    pygame.draw.rect(large, colour, large.get_rect(), stroke * _OVERSAMPLING, curve)
    small = pygame.transform.smoothscale(large, (side, side))

    def thirds(length: int) -> tuple[tuple[int, int, int, int], ...]:
        middle = (corner, 1, corner, length - 2 * corner)
        return (0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)

    result = pygame.Surface(size, pygame.SRCALPHA)
    for source_x, source_w, x, w in thirds(width):
        for source_y, source_h, y, h in thirds(height):
            if w > 0 and h > 0:
                piece = small.subsurface(source_x, source_y, source_w, source_h)
                pygame.transform.scale(piece, (w, h), result.subsurface(x, y, w, h))
    return result


def darken(surface: pygame.Surface, rect: pygame.Rect, alpha: int, radius: int) -> None:
    """As a black rounded box of this opacity would, without making one of that size."""
    surface.fill((255 - alpha,) * 3, rect.inflate(0, -2 * radius), pygame.BLEND_RGB_MULT)
    ends = rounded((rect.w, 2 * radius), (0, 0, 0, alpha), radius, 0)
    surface.blit(ends, rect, (0, 0, rect.w, radius))
    surface.blit(ends, (rect.x, rect.bottom - radius), (0, radius, rect.w, radius))


def line(path: tuple[Point, ...], colour: Colour, stroke: int) -> pygame.Surface:
    size = [round(max(point[axis] for point in path)) + stroke + 2 for axis in (0, 1)]
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    for start, end in pairwise(path):
        pygame.draw.aaline(surface, colour, start, end, stroke)
    return surface


def felt(size: tuple[int, int], name: str) -> pygame.Surface:
    light, shadow = (np.array(colour) for colour in FELTS[name])
    across, down = np.meshgrid(np.linspace(-1, 1, 96), np.linspace(-0.9, 1.1, 54), indexing="ij")
    fade = np.clip(np.hypot(across, down) / 1.35, 0, 1)[..., None] ** 1.4
    small = pygame.Surface((96, 54), depth=32)
    pygame.surfarray.blit_array(small, (light + (shadow - light) * fade).astype(np.uint8))
    surface = pygame.transform.smoothscale(small, size)
    # A little grain looks like cloth and hides the gradient's bands.
    noise = np.frombuffer(random.Random(0).randbytes(_GRAIN_TILE**2), dtype=np.uint8) % 4
    grain = pygame.Surface((_GRAIN_TILE, _GRAIN_TILE), depth=32)
    pygame.surfarray.blit_array(grain, noise.reshape(_GRAIN_TILE, -1, 1).repeat(3, axis=2))
    for x in range(0, size[0], _GRAIN_TILE):
        for y in range(0, size[1], _GRAIN_TILE):
            surface.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return surface
