"""Rows as table look-ups, for whole arrays at once.

A *state* numbers a row by its ranks and, while it is all one suit, that suit. A *level* numbers
a strength, in order. Arrays of boards keep top, middle and bottom on their first axis.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ofc.engine.board import Board
from ofc.engine.cards import DECK, Card
from ofc.engine.ranking import Category, pack, strength_of_ranks

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]

EMPTY = 0
MIXED = 4
"""The suit of a row that is empty or holds several suits."""
CARD_BITS = 1 << np.arange(len(DECK), dtype=np.int64)


class RowTables:
    """Each array is indexed by state. A card added to a full row leaves its state as it is."""

    def __init__(self) -> None:
        rank_sets = [
            list(ranks)
            for size in range(6)
            for ranks in combinations_with_replacement(range(13), size)
            if size < 5 or ranks[0] != ranks[4]
        ]
        unpaired = [ranks for ranks in rank_sets if 0 < len(ranks) == len(set(ranks))]
        strengths = [strength_of_ranks(ranks, flush=False) for ranks in rank_sets]
        strengths += 4 * [strength_of_ranks(ranks, len(ranks) == 5) for ranks in unpaired]
        padded = np.array([ranks + [13] * (5 - len(ranks)) for ranks in rank_sets + 4 * unpaired])

        self.counts: Ints = (padded[:, :, None] == np.arange(13)).sum(axis=1, dtype=np.int8)
        self.size: Ints = self.counts.sum(axis=1)
        self.suit: Ints = np.repeat([MIXED, 0, 1, 2, 3], [len(rank_sets), *4 * [len(unpaired)]])
        self.strengths, level = np.unique(strengths, return_inverse=True)
        """The strength of each level."""
        self.level: Ints = level.astype(np.int16)
        self._next = self._transitions().ravel()

    def _transitions(self) -> Ints:
        powers = 5 ** np.arange(13)
        ranks_code = self.counts @ powers
        codes = self.suit * 5**13 + ranks_code
        order = np.argsort(codes)
        states = np.arange(len(codes))
        table = np.repeat(states[:, None], len(DECK), axis=1).astype(np.int32)
        for card in DECK:
            rank, suit = divmod(card, 4)
            fits = states[(self.size < 5) & (self.counts[:, rank] < 4)]
            suited = (self.suit[fits] == suit) & (self.counts[fits, rank] == 0) | (fits == EMPTY)
            wanted = np.where(suited, suit, MIXED) * 5**13 + ranks_code[fits] + powers[rank]
            table[fits, card] = order[np.searchsorted(codes[order], wanted)]
        return table

    def add(self, states: Ints, cards: Ints) -> Ints:
        return self._next.take(states * len(DECK) + cards)

    def state_of(self, cards: Iterable[Card]) -> int:
        state = EMPTY
        for card in cards:
            state = self._next.item(state * len(DECK) + card)
        return state

    def states_of(self, board: Board) -> Ints:
        return np.array([self.state_of(row) for row in board.rows], dtype=np.int32)

    def levels_of(self, board: Board) -> Ints:
        return self.level[self.states_of(board)]

    def least_level(self, category: Category, *ranks: int) -> int:
        """The lowest level of a category that starts with these ranks."""
        return int(np.searchsorted(self.strengths, pack(category, ranks)))


@cache
def row_tables() -> RowTables:
    return RowTables()


def bits_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)
