"""The opponents of a closed game: sampled hands, and what the bots did with each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import comb
from pathlib import Path
from typing import Self

import msgspec
import numpy as np

from ofc.bots.fantasyland import solved_boards
from ofc.bots.library import price_gap
from ofc.bots.network import FORMAT, WEIGHTS, open_weights, rules_of
from ofc.bots.rows import CARD_BITS, Floats, Ints, bits_of, row_tables
from ofc.engine.board import BOARD_SIZE
from ofc.engine.cards import Cards
from ofc.engine.moves import Declare, Move, Place
from ofc.engine.naturals import Natural
from ofc.engine.rules import Rules

NATURALS = tuple(Natural)
SURRENDERS, SETS = len(NATURALS), len(NATURALS) + 1
"""With the naturals' places in `NATURALS`, these number what a player can do."""

_RANKS_AND_SUITS = np.vstack(
    [np.eye(13, dtype=np.int64).repeat(4, axis=1), np.tile(np.eye(4, dtype=np.int64), 13)]
)
_KIND_SIZES = _RANKS_AND_SUITS.sum(axis=1)
_WAYS = np.array([[comb(n, k) for k in range(14)] for n in range(14)], dtype=np.float32)


@dataclass
class Field:
    levels: Ints
    """[row, hand]: how each hand is set, if it is."""
    choices: Ints
    hands: Ints | None = None
    """Cards as bits, where they are known."""

    @classmethod
    def of_boards(cls, levels: Ints) -> Self:
        return cls(levels, np.full(levels.shape[1], SETS))

    @classmethod
    def of_hands(cls, hands: Sequence[Cards], preferences: Sequence[Sequence[Move]]) -> Self:
        """Each hand comes with moves, best first. One of them must set it."""
        boards = (next(move for move in moves if isinstance(move, Place)) for moves in preferences)
        return cls(
            np.stack([row_tables().levels_of(board) for board in boards], axis=1),
            np.array([_choice(moves[0]) for moves in preferences], dtype=np.int8),
            np.array([bits_of(cards) for cards in hands]),
        )

    @cached_property
    def claims(self) -> Ints:
        """The hands that declare or surrender."""
        return np.flatnonzero(self.choices != SETS)

    def weights(self, held: Cards) -> Floats:
        """How likely each hand is, since the opponent can't hold the player's ranks and suits."""
        if self.hands is None:
            return np.full(len(self.choices), 1 / len(self.choices), dtype=np.float32)
        left = _KIND_SIZES - _RANKS_AND_SUITS[:, held].sum(axis=1)
        odds = _WAYS[left] / np.maximum(_WAYS[_KIND_SIZES], 1)
        likelihood: Floats = odds.take(self._counts).prod(axis=0)
        likelihood /= likelihood.sum()
        return likelihood

    @cached_property
    def _counts(self) -> Ints:
        """[rank or suit, hand], as places in a table with a line for each."""
        assert self.hands is not None
        counts = np.bitwise_count((_RANKS_AND_SUITS @ CARD_BITS)[:, None] & self.hands)
        places: Ints = counts + np.arange(len(counts))[:, None] * len(_WAYS)
        return places

    def save(self, rules: Rules, path: Path) -> None:
        assert self.hands is not None
        encoded = np.frombuffer(msgspec.json.encode(rules), dtype=np.uint8)
        np.savez_compressed(
            path,
            format=FORMAT,
            rules=encoded,
            levels=self.levels,
            choices=self.choices,
            hands=self.hands,
        )


def _choice(move: Move) -> int:
    if isinstance(move, Declare):
        return NATURALS.index(move.natural)
    return SETS if isinstance(move, Place) else SURRENDERS


@cache
def _fields() -> list[tuple[Rules, Field]]:
    found = []
    for path in sorted((WEIGHTS / "closed").glob("*.npz")):
        with open_weights(path) as file:
            found.append((rules_of(file), Field(file["levels"], file["choices"], file["hands"])))
    return found


def closed_field(rules: Rules) -> Field:
    if rules.low_middle.enabled or rules.deal.cards > BOARD_SIZE:
        return Field.of_boards(solved_boards(rules.low_middle.enabled, rules.deal.cards))
    learned, field = min(_fields(), key=lambda found: price_gap(rules, found[0]))
    surrenders = rules.surrender.enabled and rules.surrender.cost <= learned.surrender.cost
    offered = np.array([rules.naturals.enabled] * len(NATURALS) + [surrenders, True])
    return Field(field.levels, np.where(offered[field.choices], field.choices, SETS), field.hands)
