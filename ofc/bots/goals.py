"""What the solver aims for when it sets a whole hand."""

import numpy as np

from ofc.bots.payoff import Payoff
from ofc.bots.rows import Floats, Ints, row_tables
from ofc.engine.rules import MAX_POINTS

GOALS = ("points", "royalties", "stay")
_TIE_BREAK = 1e-7
"""Small enough that expected points only choose between settings with equal royalties."""
_ABOVE_ANY_ROYALTIES = 100.0 * MAX_POINTS


class Goal:
    """A solver objective that weighs each row's chance against a field of opposing boards.

    Expected points take the three rows' results as independent.
    """

    def __init__(self, goal: str, payoff: Payoff, field: Ints, dealt: int = 0) -> None:
        scorer, rules = payoff.scorer, payoff.rules
        legal = scorer.legal(field)
        count = len(row_tables().strengths)
        shares = np.array([np.bincount(row[legal], minlength=count) for row in field], float)
        # A trace of every level makes a stronger row always count for something.
        shares = (shares + 1e-3) / (shares + 1e-3).sum(axis=1, keepdims=True)
        self._rank = np.tile(np.arange(count), (3, 1))
        if scorer.low:
            self._rank[1] = self._rank[1, ::-1]

        wins = self._upward(np.add, shares) - shares
        losses = 1 - wins - shares
        royalty = scorer.royalty.astype(float)
        weight = float(legal.mean())
        points = weight * rules.scoring.row * (wins - losses) + royalty
        if rules.royalties.paid == "row-won":
            saved = self._upward(np.add, shares * royalty)
            points += weight * (saved - royalty * (1 - wins))
        bonus = weight * (scorer.by_margin[4:] - rules.scoring.row * np.arange(1, 4))
        owed = dealt if rules.fantasyland.stay_keeps_count else min(rules.fantasyland_counts or [0])
        stay = max(float(payoff.worth[owed]), 0.0) if dealt else 0.0
        if goal != "points":
            points, bonus = royalty + _TIE_BREAK * points, _TIE_BREAK * bonus
            stay = _ABOVE_ANY_ROYALTIES if goal == "stay" else _TIE_BREAK * stay
        self._lead, self._scoop, self._stay = bonus[0], bonus[2] - bonus[0], stay
        self._wins, self._losses = wins, losses
        self._exact = points, scorer.stays
        self._hopeful = self._upward(np.maximum, points), self._upward(np.maximum, scorer.stays)

    def _upward(self, ufunc: np.ufunc, table: np.ndarray) -> np.ndarray:
        """Accumulate each row's table from its worst level to its best."""
        ordered = np.take_along_axis(table, self._rank, axis=1)
        return np.take_along_axis(ufunc.accumulate(ordered, axis=1), self._rank, axis=1)

    def value(self, boards: Ints) -> Floats:
        return self._total(boards, *self._exact)

    def bound(self, boards: Ints) -> Floats:
        return self._total(boards, *self._hopeful)

    def _total(self, boards: Ints, points: Floats, stays: np.ndarray) -> Floats:
        index = boards + np.arange(3)[:, None] * points.shape[1]
        total: Floats = points.take(index).sum(axis=0)
        if self._stay:
            total += self._stay * stays.take(index).any(axis=0)
        if self._lead or self._scoop:
            wins, losses = self._wins.take(index), self._losses.take(index)
            if self._scoop:
                total += self._scoop * (wins.prod(axis=0) - losses.prod(axis=0))
            if self._lead:
                total += self._lead * (_leads(wins, losses) - _leads(losses, wins))
        return total


def _leads(wins: Floats, losses: Floats) -> Floats:
    """The chance of winning more rows than are lost."""
    a, b, c = wins
    x, y, z = 1 - wins - losses
    chance: Floats = a * b + a * c + b * c - 2 * a * b * c + a * y * z + x * b * z + x * y * c
    return chance
