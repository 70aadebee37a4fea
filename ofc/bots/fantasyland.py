"""What Fantasyland is worth, from boards that the bots set in it and out of it."""

from functools import cache

import numpy as np

from ofc.bots.network import WEIGHTS, open_weights
from ofc.bots.payoff import scorer
from ofc.bots.rows import Ints
from ofc.engine.board import BOARD_SIZE
from ofc.engine.rules import Rules

_PAIRINGS = 4


@cache
def solved_boards(low: bool, dealt: int) -> Ints:
    """Levels [row, board] of random hands of `dealt` cards, set by the solver."""
    with open_weights(WEIGHTS / "solved.npz") as file:
        boards: Ints = file["low" if low else "high"][dealt - BOARD_SIZE]
    return boards


def fantasyland_worth(rules: Rules, ordinary: Ints) -> dict[int, float]:
    """Points against one opponent for being owed each count, given self-play's `ordinary` boards.

    A Fantasyland hand wins its points, plus the worth of a stay, less the worth of the
    opponent's entry in that hand. That is one linear equation for each count.
    """
    counts, score = list(rules.fantasyland_counts), scorer(rules)
    if not counts:
        return {}

    def owed_shares(boards: Ints, dealt: int) -> list[float]:
        owed = score.owed(boards, dealt) * score.legal(boards)
        return [float(np.mean(owed == count)) for count in counts]

    def royalties(boards: Ints) -> float:
        return float(np.mean(score.royalties(boards) * score.legal(boards)))

    points, carried = [], []
    for count in counts:
        solved = solved_boards(score.low, count)
        mine = np.tile(solved, _PAIRINGS)
        theirs = ordinary[:, np.arange(mine.shape[1]) % ordinary.shape[1]]
        points.append(score.duel(mine, theirs).mean() + royalties(solved) - royalties(ordinary))
        carried.append(np.subtract(owed_shares(solved, count), owed_shares(ordinary, 0)))
    # House rules can make a stay all but certain; the discount keeps its worth finite.
    worth = np.linalg.solve(np.eye(len(counts)) - 0.98 * np.array(carried), points)
    return dict(zip(counts, worth.tolist(), strict=True))
