import numpy as np
import pytest

from ofc.bots.arena.contest import ENTRIES, HANDS, ORDINARY_HANDS, POINTS, Entrant
from ofc.bots.arena.standings import Standings


@pytest.mark.parametrize("deals", [5, 200])
def test_the_interval_holds_the_true_mean_nineteen_times_in_twenty(deals):
    rng, held = np.random.default_rng(1), []
    for _ in range(1000):
        counts = np.zeros((deals, 1, ENTRIES + 1))
        counts[..., HANDS] = counts[..., ORDINARY_HANDS] = rng.integers(2, 5, (deals, 1))
        counts[..., POINTS] = 3 * counts[..., HANDS] + rng.normal(0, 10, (deals, 1))
        standings = Standings([Entrant("strong", "strong")])
        standings.add(counts[:2])
        standings.add(counts[2:])
        (standing,) = standings.table()
        held.append(abs(standing.points - 3) <= standing.ci95)
    assert np.mean(held) == pytest.approx(0.95, abs=0.02)
