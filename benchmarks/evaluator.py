"""Five-card hands ranked per second: ofc's batch evaluator beside phevaluator, in one run.

Both rank the same shuffled list of all 2,598,960 hands, held ready in the form that each likes
best, and both keep their results. The best of several rounds counts, in processor time.

    python benchmarks/evaluator.py
"""

import sys
import time
from collections.abc import Callable
from itertools import chain, combinations

import numpy as np
from phevaluator import _pheval, evaluate_5cards

from ofc.engine.batch import strengths
from ofc.engine.cards import DECK

TARGET = 20
ROUNDS = 5
NATIVE = "phevaluator's private C function, through map"
PUBLIC = "phevaluator.evaluate_5cards, through map"
BATCH = "ofc, in one batch"


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> int:
    hands = np.fromiter(chain.from_iterable(combinations(DECK, 5)), dtype=np.uint8).reshape(-1, 5)
    np.random.default_rng(1).shuffle(hands)
    columns = hands.T.tolist()
    runners = {
        BATCH: lambda: strengths(hands),
        PUBLIC: lambda: list(map(evaluate_5cards, *columns)),
        NATIVE: lambda: list(map(_pheval.evaluate_5cards, *columns)),
    }
    rounds = [{name: seconds(work) for name, work in runners.items()} for _ in range(ROUNDS)]
    best = {name: min(times[name] for times in rounds) for name in runners}
    for name, spent in best.items():
        ratio = "" if name == BATCH else f"; ofc is {spent / best[BATCH]:.1f} times as fast"
        print(f"{name}: {len(hands) / spent / 1e6:.1f} million hands a second{ratio}")
    met = min(best[PUBLIC], best[NATIVE]) / best[BATCH] >= TARGET
    print(f"target, {TARGET} times phevaluator's fastest call: {'met' if met else 'missed'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
