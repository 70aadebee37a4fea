"""Narrows down the settings of exactly 13 cards, which is quicker than searching them."""

from functools import cache

import numpy as np

from ofc.bots.choices import every_subset
from ofc.bots.rows import Ints
from ofc.engine.board import BOARD_SIZE


@cache
def _splits() -> Ints:
    """[which of two, top, split]: the two fives, as places in the list of every five."""
    tops, fives = (every_subset(BOARD_SIZE, size).masks for size in (3, 5))
    place = np.zeros(1 << BOARD_SIZE, dtype=np.intp)
    place[fives] = np.arange(len(fives))
    rest = ((1 << BOARD_SIZE) - 1 ^ tops)[:, None]
    others = rest ^ fives
    splits = (fives & rest == fives) & (fives < others)
    pairs = np.stack([np.nonzero(splits)[1], place[others[splits]]])
    return pairs.reshape(2, len(tops), -1)


def sift(tops: Ints, fives: Ints) -> tuple[Ints, Ints]:
    """Levels and masks [row, setting], from the level of every three and every five cards.

    Each legal setting that is left out has no better row than one that is kept.
    """
    one, other = fives.take(_splits())
    middle, bottom = np.minimum(one, other), np.maximum(one, other)
    legal = tops[:, None] <= middle
    # The split with the best two fives beats most of the others that have the same top.
    each = np.arange(len(tops))
    best = each, ((middle + bottom) * legal).argmax(axis=1)
    alive = (middle > middle[best][:, None]) | (bottom > bottom[best][:, None])
    alive[best] = True
    places = np.flatnonzero(alive & legal)
    top = places // middle.shape[1]
    pair = _splits().reshape(2, -1).take(places, axis=1)
    pair = np.where(one.take(places) <= other.take(places), pair, pair[::-1])
    masks = (
        every_subset(BOARD_SIZE, 3).masks.take(top),
        every_subset(BOARD_SIZE, 5).masks.take(pair),
    )
    return np.vstack([tops.take(top), fives.take(pair)]), np.vstack(masks)
