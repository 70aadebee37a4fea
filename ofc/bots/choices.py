"""Every way to place one street, as indices, so that moves share the work on their rows."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ofc.bots.rows import CARD_BITS, Flags, Ints, row_tables
from ofc.engine.board import ROW_SIZES, Board
from ofc.engine.cards import Cards
from ofc.engine.moves import Place, placements

_FILLS = (4, 6, 6)


class Subsets(NamedTuple):
    members: Ints
    """[place, subset]"""
    masks: Ints


@cache
def every_subset(count: int, size: int) -> Subsets:
    members = np.array(list(combinations(range(count), size))).T.copy()
    return Subsets(members, (1 << members).sum(axis=0))


class Choices:
    """A move gives each row one *subset* of the dealt cards."""

    def __init__(self, dealt: int, placed: int) -> None:
        layers = [list(combinations(range(dealt), size)) for size in range(min(placed, 5) + 1)]
        self.subsets = [subset for layer in layers for subset in layer]
        number = {subset: index for index, subset in enumerate(self.subsets)}
        self._layers = [
            (np.array([number[s[:-1]] for s in layer]), np.array([s[-1] for s in layer]))
            for layer in layers[1:]
        ]
        every = list(placements(Board(), tuple(range(dealt)), placed))
        self.moves: Ints = np.array([[number[row] for row in move.rows] for move in every]).T.copy()
        """The subset of each row and move."""
        self.kept: Ints = np.array([[i in move.cards for i in range(dealt)] for move in every], int)
        sizes = np.array([len(subset) for subset in self.subsets])[self.moves]
        room = np.array(ROW_SIZES)[:, None] - np.indices(_FILLS).reshape(3, -1)
        self._fits: Flags = (sizes[:, None, :] <= room[:, :, None]).all(axis=0)
        finishing = self._fits & (room.sum(axis=0) == placed)[:, None]
        self.most_finishing = int(finishing.sum(axis=1).max())
        ranked = np.argsort(~finishing, axis=1, kind="stable")[:, : self.most_finishing]
        self._finishing: Ints = np.where(
            np.take_along_axis(finishing, ranked, 1), ranked, ranked[:, :1]
        )

    def grow(self, boards: Ints, cards: Ints) -> Ints:
        """States [row, board, subset] of boards [row, board] given cards [board, card]."""
        add = row_tables().add
        grown = np.empty((*boards.shape, len(self.subsets)), dtype=np.int32)
        grown[..., 0] = boards
        start = 1
        for parents, last in self._layers:
            grown[..., start : start + len(last)] = add(grown[..., parents], cards[:, last])
            start += len(last)
        return grown

    def fits(self, boards: Ints) -> Flags:
        """Whether each [board, move] has room."""
        return self._fits.take(_fill(boards), axis=0)

    def finishing(self, boards: Ints) -> Ints:
        """The moves [board, option] that fill each board, padded with repeats of the first."""
        return self._finishing.take(_fill(boards), axis=0)

    def after(self, grown: Ints, board: Ints, move: Ints) -> Ints:
        """The states of the rows after each pairing of a board and a move."""
        _, boards, subsets = grown.shape
        rows = np.arange(3).reshape(3, *[1] * move.ndim)
        states: Ints = grown.take((rows * boards + board) * subsets + self.moves[:, move])
        return states

    def placed_bits(self, cards: Ints, move: Ints) -> Ints:
        bits: Ints = (CARD_BITS[cards] * self.kept[move]).sum(axis=-1)
        return bits

    def number(self, cards: Cards, move: Place) -> int:
        """The inverse of `place`."""
        rows = [self.subsets.index(tuple(sorted(map(cards.index, row)))) for row in move.rows]
        return int(np.flatnonzero(np.equal(rows, self.moves.T).all(axis=1))[0])

    def place(self, cards: Cards, move: int) -> Place:
        rows = (self.subsets[subset] for subset in self.moves[:, move].tolist())
        return Place(*(tuple(cards[index] for index in row) for row in rows))


def _fill(boards: Ints) -> Ints:
    top, middle, bottom = row_tables().size.take(boards)
    number: Ints = (top * _FILLS[1] + middle) * _FILLS[2] + bottom
    return number


@cache
def choices(dealt: int, placed: int) -> Choices:
    return Choices(dealt, placed)
