"""A contest's results so far, with their confidence intervals."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from ofc.bots.arena.contest import ENTRIES, FOULS, HANDS, ORDINARY_HANDS, POINTS, ROYALTIES, Entrant
from ofc.bots.rows import Floats


class Standing(Struct, frozen=True):
    name: str
    points: float
    """The mean for a hand, Fantasyland hands included."""
    ci95: float | None
    """Half the width of the 95% interval of `points`; one deal gives none."""
    foul_rate: float
    royalties: float
    fantasyland_rate: float
    """Entries for each hand played outside Fantasyland."""
    hands: int


class Standings:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._names = [entrant.name for entrant in entrants]
        self.deals = 0
        self._sums = np.zeros((len(entrants), ENTRIES + 1))
        self._products = np.zeros((len(entrants), 2, 2))

    def add(self, counts: Floats) -> None:
        self.deals += len(counts)
        self._sums += counts.sum(axis=0)
        pairs = counts[..., [POINTS, HANDS]]
        self._products += np.einsum("dei,dej->eij", pairs, pairs)

    def table(self) -> list[Standing]:
        return [self._standing(entrant) for entrant in range(len(self._names))]

    def _standing(self, entrant: int) -> Standing:
        sums = self._sums[entrant].tolist()
        hands = sums[HANDS]
        mean = sums[POINTS] / hands
        # Deals are the independent trials, and they differ in length: the error of a ratio.
        residual = np.array([1, -mean])
        squares = max(0.0, float(residual @ self._products[entrant] @ residual))
        freedom = self.deals - 1
        return Standing(
            self._names[entrant],
            mean,
            _student(freedom) * (squares * self.deals / freedom) ** 0.5 / hands
            if freedom
            else None,
            sums[FOULS] / hands,
            sums[ROYALTIES] / hands,
            sums[ENTRIES] / sums[ORDINARY_HANDS],
            int(hands),
        )


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, to within 1%."""
    few = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return few.get(freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2)
