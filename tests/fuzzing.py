import random
from collections import Counter

from ofc.engine.errors import OfcError


def fuzz(attempt, runs):
    """Each seeded attempt must end well or in a one-line `OfcError`, and both must happen."""
    rng, outcomes = random.Random(1), Counter()
    for _ in range(runs):
        try:
            attempt(rng)
            outcomes["read"] += 1
        except OfcError as error:
            outcomes["refused"] += 1
            assert str(error).isprintable()
            assert len(str(error)) < 400
    assert min(outcomes["read"], outcomes["refused"]) >= runs // 100
