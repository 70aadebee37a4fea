"""Whether a board can still be finished without a foul, from the cards not yet seen."""

from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ofc.engine.appraisal import is_foul, low_limit
from ofc.engine.batch import CARD_KEYS, Strengths, strengths_of_keys
from ofc.engine.board import BOARD_SIZE, ROW_SIZES, Board, Row
from ofc.engine.cards import Cards
from ofc.engine.moves import Place
from ofc.engine.rules import Rules
from ofc.engine.view import View

_SAMPLE = 3000

_Subsets: TypeAlias = tuple[NDArray[np.int32], NDArray[np.int64]]
"""The key sum of each subset of the unseen cards, and its cards as bits."""


def can_finish(rules: Rules, board: Board, unseen: Cards) -> bool:
    """Exact: True if some of the unseen cards would complete a legal board."""
    return _Search(rules, unseen).can_finish(board)


def is_needless_foul(view: View, move: Place) -> bool:
    """True if the move makes a foul certain and another move would not."""
    rules, board = view.rules, view.board
    search = _Search(rules, view.unseen)
    if search.can_finish(board.plus(move)):
        return False
    if len(board.cards) + view.to_place == BOARD_SIZE:
        # The last cards are all in hand, so they are the pool to finish from.
        return can_finish(rules, board, view.cards)
    if not can_finish(rules, board, view.cards + view.unseen):
        return False
    return any(search.can_finish(board.plus(other)) for other in view.placements())


class _Fillings(NamedTuple):
    """Ways to fill one row: the strength of each, and the unseen cards it takes, as bits."""

    strengths: Strengths
    taken: NDArray[np.int64]

    def where(self, keep: NDArray[np.bool_] | slice) -> "_Fillings":
        return _Fillings(self.strengths[keep], self.taken[keep])


class _Search:
    """Keeps each row's fillings, since the placements of one turn have many rows in common."""

    def __init__(self, rules: Rules, unseen: Cards) -> None:
        self._rules = rules
        self._pool = np.array(unseen, dtype=np.int64)
        # Each upper row may be no stronger than its lower one.
        self._order = [(Row.TOP, Row.BOTTOM)]
        if not rules.low_middle.enabled:
            self._order += [(Row.MIDDLE, Row.BOTTOM), (Row.TOP, Row.MIDDLE)]
        self._known_subsets: dict[tuple[int, bool], _Subsets] = {}
        self._known_rows: dict[tuple[Row, frozenset[int], bool], tuple[_Fillings, range]] = {}

    def can_finish(self, board: Board) -> bool:
        if board.is_full:
            return not is_foul(self._rules, board)
        room = board.room
        if sum(room) > len(self._pool):
            return False
        # An empty row has a million fillings. A few of them nearly always show a way.
        many = {row for row in Row if comb(len(self._pool), room[row]) > _SAMPLE}
        few = {row: self._row(row, board.rows[row], False) for row in Row if row not in many}
        if not self._in_order(few):
            return False
        for sample in (True, False) if many else (False,):
            rows = few | {row: self._row(row, board.rows[row], sample) for row in many}
            if self._in_order(rows) and self._fit_together([rows[row][0] for row in Row]):
                return True
        return False

    def _in_order(self, rows: dict[Row, tuple[_Fillings, range]]) -> bool:
        """Whether the rows could be legal if they did not compete for cards."""
        spans = {row: span for row, (_, span) in rows.items()}
        pairs = ((spans[a], spans[b]) for a, b in self._order if a in spans and b in spans)
        return all(spans.values()) and all(upper[0] <= lower[-1] for upper, lower in pairs)

    def _fit_together(self, rows: list[_Fillings]) -> bool:
        """Try each filling of the row that has fewest, and narrow the other rows to suit it."""
        if not self._narrow(rows):
            return False
        undecided = [row for row in Row if len(rows[row].taken) > 1]
        if len(undecided) <= 1:
            return True
        row = min(undecided, key=lambda row: len(rows[row].taken))
        return any(
            self._fit_together([*rows[:row], rows[row].where(slice(n, n + 1)), *rows[row + 1 :]])
            for n in range(len(rows[row].taken))
        )

    def _narrow(self, rows: list[_Fillings]) -> bool:
        """Drop the fillings that no legal board has, until none drops. False if a row runs out."""
        counts: list[int] = []
        while counts != (counts := [len(fillings.taken) for fillings in rows]):
            for row in Row:
                here = rows[row]
                one, other = (rows[other].taken for other in Row if other is not row)
                needed_elsewhere = np.bitwise_and.reduce(one) | np.bitwise_and.reduce(other)
                keep = here.taken & needed_elsewhere == 0
                for upper, lower in self._order:
                    if row is upper:
                        keep &= here.strengths <= rows[lower].strengths.max()
                    elif row is lower:
                        keep &= here.strengths >= rows[upper].strengths.min()
                if not keep.any():
                    return False
                rows[row] = here.where(keep)
        return True

    def _row(self, row: Row, cards: Cards, sample: bool) -> tuple[_Fillings, range]:
        """A row's fillings, and the span of their strengths."""
        key = row, frozenset(cards), sample
        if key not in self._known_rows:
            keys, taken = self._subsets(ROW_SIZES[row] - len(cards), sample)
            fixed = CARD_KEYS[list(cards)].sum(dtype=np.int32)
            fillings = _Fillings(strengths_of_keys(keys + fixed, ROW_SIZES[row]), taken)
            if row is Row.MIDDLE and self._rules.low_middle.enabled:
                fillings = fillings.where(fillings.strengths < low_limit(self._rules))
            found = fillings.strengths
            span = range(found.min(), found.max() + 1) if len(found) else range(0)
            self._known_rows[key] = fillings, span
        return self._known_rows[key]

    def _subsets(self, size: int, sample: bool) -> _Subsets:
        if (size, sample) not in self._known_subsets:
            make = _some_subsets if sample else _all_subsets
            self._known_subsets[size, sample] = make(self._pool, size)
        return self._known_subsets[size, sample]


def _some_subsets(pool: NDArray[np.int64], size: int) -> _Subsets:
    # The sample only speeds up the answer, so a fixed seed is as good as any.
    picks = pool[np.random.default_rng(0).integers(len(pool), size=(_SAMPLE, size))]
    taken = np.bitwise_or.reduce(1 << picks, axis=1)
    distinct = np.bitwise_count(taken) == size
    return CARD_KEYS[picks].sum(axis=1, dtype=np.int32)[distinct], taken[distinct]


def _all_subsets(pool: NDArray[np.int64], size: int) -> _Subsets:
    """Those within the first n cards come first, so each size extends a prefix of the last."""
    keys, taken = np.zeros(1, dtype=np.int32), np.zeros(1, dtype=np.int64)
    for smaller in range(size):
        extensions = [(comb(before, smaller), card) for before, card in enumerate(pool)]
        keys = np.concatenate([keys[:count] + CARD_KEYS[card] for count, card in extensions])
        taken = np.concatenate([taken[:count] | 1 << card for count, card in extensions])
    return keys, taken
