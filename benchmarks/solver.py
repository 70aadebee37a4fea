"""The solver's speed beside trying every setting, and its stay rates beside the published ones.

python benchmarks/solver.py
"""

import time
from itertools import combinations

import numpy as np
import typer

from ofc.bots.advice import solve
from ofc.bots.goals import GOALS
from ofc.bots.payoff import scorer
from ofc.bots.solver import row_levels
from ofc.engine.cards import Cards, shuffled_deck
from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import preset

PUBLISHED_STAYS = {14: 0.105, 15: 0.195, 16: 0.347, 17: 0.548}


def most_royalties(rules: Rules, cards: Cards) -> float:
    """The baseline: every setting, with numpy, a choice of discards at a time."""
    score, best = scorer(rules), 0.0
    for kept in combinations(cards, 13):
        (fives, levels), (threes, top_levels) = row_levels(kept, 5), row_levels(kept, 3)
        tops = np.zeros(1 << 13, dtype=np.int16)
        tops[threes] = top_levels
        middle, bottom = np.nonzero(fives[:, None] & fives == 0)
        boards = np.stack([tops[~(fives[middle] | fives[bottom])], levels[middle], levels[bottom]])
        best = max(best, (score.royalties(boards) * score.legal(boards)).max())
    return best


def hands(count: int, size: int) -> list[Cards]:
    return [shuffled_deck(f"solver {size} {number}")[:size] for number in range(count)]


def mean_ms(task, rules: Rules, dealt: list[Cards], *arguments) -> float:
    task(rules, dealt[0], *arguments)
    start = time.process_time()
    for cards in dealt:
        task(rules, cards, *arguments)
    return (time.process_time() - start) / len(dealt) * 1000


def main(timed: int = 200, stays: int = 4000) -> None:
    rules = preset("pineapple")
    for size in range(13, 18):
        times = (f"{goal} {mean_ms(solve, rules, hands(timed, size), goal):.1f}" for goal in GOALS)
        every = mean_ms(most_royalties, rules, hands(5, size)) if size < 15 else None
        print(
            f"{size} cards, ms:", ", ".join(times), f"(every setting: {every:.0f})" if every else ""
        )
    for size, published in PUBLISHED_STAYS.items():
        rate = np.mean([solve(rules, cards, "stay")[0].fantasyland for cards in hands(stays, size)])
        interval = 1.96 * (rate * (1 - rate) / stays) ** 0.5
        print(f"{size} cards stay {rate:.1%} ± {interval:.1%} (published: {published:.1%})")


if __name__ == "__main__":
    typer.run(main)
