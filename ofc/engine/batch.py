"""Strengths of many rows at once, equal to what `ranking.strength` gives for each.

Every card has a key, and a row's keys add up to an index into one table. Because keys add,
a caller can sum the fixed part of a row once and add each completion to it.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ofc.engine.ranking import strength_of_ranks

Strengths: TypeAlias = NDArray[np.int32]

# No two sets of five ranks have the same sum of these weights.
_RANK_WEIGHTS = (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415)
_RANK_BITS = 19
_RANK_MASK = (1 << _RANK_BITS) - 1
# Above the rank sum, three bits count each suit.
_SUIT_UNITS = sum(1 << (_RANK_BITS + 3 * suit) for suit in range(4))
_FLUSH = 1 << _RANK_BITS
_CHUNK = 32768  # rows whose working arrays stay in the processor's cache

CARD_KEYS = np.array(
    [weight | 1 << (_RANK_BITS + 3 * suit) for weight in _RANK_WEIGHTS for suit in range(4)],
    dtype=np.int32,
)
# Two cards side by side, read as one 16-bit number, take one look-up instead of two.
_PAIR_KEYS = np.pad(np.add.outer(CARD_KEYS, CARD_KEYS), ((0, 0), (0, 256 - 52))).ravel()


@cache
def _table(size: int) -> Strengths:
    table = np.zeros(2 * _FLUSH, dtype=np.int32)
    for ranks in combinations_with_replacement(range(13), size):
        distinct = len(set(ranks))
        if size == 5 and distinct == 1:
            continue
        index = sum(_RANK_WEIGHTS[rank] for rank in ranks)
        table[index] = strength_of_ranks(list(ranks), flush=False)
        if distinct == 5:
            table[index | _FLUSH] = strength_of_ranks(list(ranks), flush=True)
    return table


def strengths_of_keys(keys: NDArray[np.int32], size: int) -> Strengths:
    """Strengths of rows of `size` cards, from the sums of their `CARD_KEYS`."""
    index = keys & _RANK_MASK
    if size == 5:
        # Of the counts up to five, only five has both its first and third bit set.
        fives = keys >> 2
        fives &= keys
        fives &= _SUIT_UNITS
        index |= np.minimum(fives, _FLUSH)
    return _table(size).take(index)


def strengths(rows: NDArray[np.integer[Any]]) -> Strengths:
    """Strengths of an array whose last axis holds the one to five cards of a row."""
    size = rows.shape[-1]
    flat = np.ascontiguousarray(rows, dtype=np.uint8).reshape(-1, size)
    result = np.empty(len(flat), dtype=np.int32)
    for start in range(0, len(flat), _CHUNK):
        cards = flat[start : start + _CHUNK]
        keys = CARD_KEYS.take(cards[:, -1]) if size % 2 else np.zeros(len(cards), dtype=np.int32)
        for first in range(0, size - 1, 2):
            keys += _PAIR_KEYS.take(cards[:, first : first + 2].view(np.uint16)[:, 0])
        result[start : start + _CHUNK] = strengths_of_keys(keys, size)
    return result.reshape(rows.shape[:-1])
