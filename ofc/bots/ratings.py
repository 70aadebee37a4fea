"""What the bots think of moves."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from ofc.bots.rows import Floats
from ofc.engine.moves import Move


class Advice(Struct, frozen=True):
    move: Move
    ev: float
    """Expected points for the hand against all opponents, Fantasyland's worth included."""
    foul: float
    fantasyland: float
    """The chance of playing the next hand in Fantasyland."""
    stderr: float = 0.0
    """The sampling error of `ev`; 0 where it is exact or comes straight from the network."""


EV, FOUL_CHANCE, FANTASYLAND_CHANCE, STDERR = range(4)


class Ratings(NamedTuple):
    """Advice on many moves, as an array: a `Move` is built only when it is asked for."""

    move: Callable[[int], Move]
    numbers: Floats
    """[`EV` to `STDERR`, option]"""

    def advice(self, option: int) -> Advice:
        return Advice(self.move(option), *self.numbers[:, option].tolist())

    def best(self, limit: int | None = None) -> list[Advice]:
        """A foul can cost just what being scooped does. Then the legal board comes first."""
        order = np.lexsort((self.numbers[FOUL_CHANCE], -self.numbers[EV]))[:limit]
        return [self.advice(option) for option in order.tolist()]
