"""Whether a board can still be finished without a foul, from the cards not yet seen."""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ofc.engine.appraisal import is_foul, low_limit
from ofc.engine.batch import CARD_KEYS, Strengths, strengths_of_keys
from ofc.engine.board import ROW_SIZES, Board, Row
from ofc.engine.cards import Cards
from ofc.engine.moves import Place
from ofc.engine.rules import Rules
from ofc.engine.view import View

_SAMPLE = 3000


class _Fillings(NamedTuple):
    """Ways to fill one row: the strength of each, and the unseen cards it takes, as bits."""

    strengths: Strengths
    taken: NDArray[np.int64]

    def where(self, keep: NDArray[np.bool_]) -> "_Fillings":
        return _Fillings(self.strengths[keep], self.taken[keep])


def can_finish(rules: Rules, board: Board, unseen: Cards) -> bool:
    """Exact: True if some of the unseen cards would complete a legal board."""
    if board.is_full:
        return not is_foul(rules, board)
    # An empty row has a million fillings. A few of them nearly always show a way.
    many = any(comb(len(unseen), room) > _SAMPLE for room in board.room)
    return any(
        _legal_trio(rules, *(_fillings(board, row, unseen, sample) for row in Row))
        for sample in ((True, False) if many else (False,))
    )


def is_needless_foul(view: View, move: Place) -> bool:
    """True if the move makes a foul certain and another move would not."""
    rules, board, unseen = view.rules, view.board, view.unseen
    if can_finish(rules, board.plus(move), unseen):
        return False
    if not board.cards and view.to_place == sum(ROW_SIZES):
        # All the cards are in hand, so they are the pool to finish from.
        return can_finish(rules, board, view.cards)
    return any(can_finish(rules, board.plus(other), unseen) for other in view.placements())


def _fillings(board: Board, row: Row, unseen: Cards, sample: bool) -> _Fillings:
    pool = np.array(unseen, dtype=np.int64)
    room = board.room[row]
    fixed = CARD_KEYS[list(board.rows[row])].sum(dtype=np.int32)
    if sample and comb(len(pool), room) > _SAMPLE:
        # The sample only speeds up the answer, so a fixed seed is as good as any.
        picks = np.random.default_rng(row).integers(len(pool), size=(_SAMPLE, room))
        taken = np.bitwise_or.reduce(1 << pool[picks], axis=1)
        keys = CARD_KEYS[pool[picks]].sum(axis=1, dtype=np.int32)
        distinct = np.bitwise_count(taken) == room
        keys, taken = keys[distinct], taken[distinct]
    else:
        keys, taken = _subsets(pool, room)
    return _Fillings(strengths_of_keys(keys + fixed, ROW_SIZES[row]), taken)


def _subsets(pool: NDArray[np.int64], size: int) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """The key sum and bits of every subset. Those within the first n cards come first."""
    keys, taken = np.zeros(1, dtype=np.int32), np.zeros(1, dtype=np.int64)
    for smaller in range(size):
        extensions = [(comb(before, smaller), card) for before, card in enumerate(pool)]
        keys = np.concatenate([keys[:count] + CARD_KEYS[card] for count, card in extensions])
        taken = np.concatenate([taken[:count] | 1 << card for count, card in extensions])
    return keys, taken


def _legal_trio(rules: Rules, tops: _Fillings, middles: _Fillings, bottoms: _Fillings) -> bool:
    if not (len(tops.taken) and len(bottoms.taken)):
        return False
    weakest, strongest = tops.strengths.min(), bottoms.strengths.max()
    tops = tops.where(tops.strengths <= strongest)
    bottoms = bottoms.where(bottoms.strengths >= weakest)
    low = rules.low_middle.enabled
    floor, ceiling = (0, low_limit(rules) - 1) if low else (weakest, strongest)
    middles = middles.where((floor <= middles.strengths) & (middles.strengths <= ceiling))
    for middle, taken in zip(middles.strengths, middles.taken, strict=True):
        under = bottoms.where((bottoms.taken & taken == 0) & (low | (bottoms.strengths >= middle)))
        if not len(under.taken):
            continue
        over = tops.where((tops.taken & taken == 0) & (low | (tops.strengths <= middle)))
        for top, top_taken in zip(over.strengths, over.taken, strict=True):
            if np.any((under.taken & top_taken == 0) & (under.strengths >= top)):
                return True
    return False
