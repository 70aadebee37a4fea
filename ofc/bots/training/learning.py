"""The training loop of one open-face network."""

import sys
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from ofc.bots.fantasyland import fantasyland_worth
from ofc.bots.features import UNSEEN_PLAYER, WIDTH, flat_features
from ofc.bots.network import Network
from ofc.bots.outcomes import FOUL, OUTPUTS, prices
from ofc.bots.payoff import Payoff
from ofc.bots.rows import Floats, Ints
from ofc.bots.simulation import Policy, Tables
from ofc.bots.training.optimiser import Soap, gradients
from ofc.bots.training.selfplay import FORKS, Lessons, new_tables, play_out, self_play, unpack
from ofc.engine.board import BOARD_SIZE
from ofc.engine.cards import DECK
from ofc.engine.rules import Rules, Street

HIDDEN = (192, 96, 48)
BATCH = 2048
REPLAYS = 2
"""How often a position is learned from, on average."""
TRACE = 0.3
"""The lambda of TD(lambda) that training settles at."""
_MEMORY = 400_000
_OPENINGS = 24
_REPORTS = 20
_FINALS = 8192


class _Memory:
    """The latest lessons, to draw mixed batches from."""

    def __init__(self) -> None:
        self._positions = np.zeros((_MEMORY, 10), dtype=np.int64)
        self._targets = np.zeros((_MEMORY, OUTPUTS), dtype=np.float32)
        self._added = 0

    def add(self, lessons: Lessons) -> None:
        places = (self._added + np.arange(len(lessons.targets))) % _MEMORY
        self._positions[places], self._targets[places] = lessons.positions.T, lessons.targets
        self._added += len(places)

    def batch(self, rng: np.random.Generator) -> tuple[Floats, Floats]:
        recent = min(self._added // 4 + BATCH, self._added, _MEMORY)
        picks = (self._added - 1 - rng.integers(recent, size=BATCH)) % _MEMORY
        return flat_features(*unpack(self._positions[picks].T.copy())), self._targets[picks]


def untrained(rules: Rules, rng: np.random.Generator) -> Network:
    layers: list[Floats] = []
    for inputs, outputs in pairwise((WIDTH, *HIDDEN, OUTPUTS)):
        weights = rng.normal(0, (1 / inputs) ** 0.5, (inputs, outputs))
        layers.append(np.vstack([weights, np.zeros(outputs)]).astype(np.float32))
    layers[-1] *= 0.1
    layers[-1][-1, FOUL + 1 :] = -4
    return Network(rules, layers, prices(Payoff(rules, {})), np.zeros((3, 0), dtype=np.int16))


def train(
    network: Network, hands: int, rate: float, out: Path, seed: int = 0, first_trace: float = 0.9
) -> None:
    """Learn `network.rules` by self-play, saving to `out` along the way."""
    rng, rules = np.random.default_rng(seed), network.rules
    # The network plays with a running mean of the weights, which is steadier than the latest.
    learner = [layer.copy() for layer in network.layers]
    optimisers = [Soap(layer) for layer in learner]
    memory, rounds = _Memory(), max(1, hands // (_OPENINGS * FORKS))
    policy = _policy(network, dict.fromkeys(rules.fantasyland_counts, 9.0))
    network.finals = _finals(policy, _FINALS // 8, rng)
    due, steps, loss = 0.0, 0, 0.0
    for done in range(1, rounds + 1):
        # Results teach faster than the network's own guesses until those are good.
        trace = TRACE + (first_trace - TRACE) * 0.9975**done
        lessons = self_play(policy, _random_tables(network, rng), trace, rng)
        memory.add(lessons)
        due += len(lessons.targets) * REPLAYS / BATCH
        while steps < due:
            steps += 1
            found, error = gradients(learner, *memory.batch(rng))
            loss += 0.02 * (error - loss)
            pace = rate * min(steps / 50, 1, 0.02 + 1.3 * (1 - done / rounds))
            for optimiser, gradient in zip(optimisers, found, strict=True):
                optimiser.step(gradient, pace)
            for mean, latest in zip(network.layers, learner, strict=True):
                mean += max(0.02, 10 / (steps + 10)) * (latest - mean)
        if done * _REPORTS // rounds > (done - 1) * _REPORTS // rounds:
            network.finals = _finals(policy, _FINALS if done == rounds else _FINALS // 8, rng)
            network.save(out)
            _report(policy, done * _OPENINGS * FORKS, loss)
            policy = _policy(network, _blend(policy, fantasyland_worth(rules, network.finals)))


def _policy(network: Network, worth: dict[int, float]) -> Policy:
    payoff = Payoff(network.rules, worth)
    network.prices = prices(payoff)
    return Policy(network, payoff)


def _blend(policy: Policy, measured: dict[int, float]) -> dict[int, float]:
    """Each measurement is noisy, so Fantasyland's worth moves only part of the way."""
    old = policy.payoff.worth
    return {count: 0.7 * float(old[count]) + 0.3 * worth for count, worth in measured.items()}


def _random_tables(network: Network, rng: np.random.Generator) -> Tables:
    """Mostly heads-up, with some fuller tables and some hidden rivals."""
    rules = network.rules
    streets = _random_streets(rng) if network.any_streets else rules.deal.streets
    most = min(rules.max_seats, len(DECK) // sum(street.deal for street in streets))
    players = 2 if most == 2 or rng.random() < 0.88 else int(rng.integers(3, most + 1))
    counts = rules.fantasyland_counts
    hidden = (int(rng.choice(counts)),) if counts and rng.random() < 0.12 else ()
    if rng.random() < 0.06:
        hidden = (UNSEEN_PLAYER,)
    return new_tables(streets, players - len(hidden), hidden, _OPENINGS, rng)


def _random_streets(rng: np.random.Generator) -> tuple[Street, ...]:
    while True:
        streets = [Street(int(rng.choice([1, 2, 3, 4, 5, 5, 5, 6])))]
        placed, discard = int(rng.choice([1, 1, 2, 2, 3, 4])), int(rng.choice([0, 0, 1, 1, 2]))
        while left := BOARD_SIZE - sum(street.placed for street in streets):
            streets.append(Street(min(placed, left) + discard, discard))
        if sum(street.deal for street in streets) <= len(DECK) // 2 and placed + discard <= 5:
            return tuple(streets)


def _finals(policy: Policy, count: int, rng: np.random.Generator) -> Ints:
    streets = policy.payoff.rules.deal.streets
    played = [play_out(policy, new_tables(streets, 2, (), 32, rng)) for _ in range(count // 64)]
    return np.concatenate([seat for levels in played for seat in levels], axis=1)


def _report(policy: Policy, hands: int, loss: float) -> None:
    scorer, finals = policy.payoff.scorer, policy.network.finals
    legal = scorer.legal(finals)
    worth = [f"{policy.payoff.worth[count]:.1f}" for count in scorer.rules.fantasyland_counts]
    print(
        f"{hands} hands, {time.process_time():.0f} s: squared error {loss:.2f},",
        f"fouls {1 - legal.mean():.1%}, royalties {np.mean(scorer.royalties(finals) * legal):.2f},",
        f"Fantasyland {np.mean(scorer.owed(finals) * legal > 0):.1%}",
        *worth,
        file=sys.stderr,
    )


def starting_point(rules: Rules, parent: Path | None, any_streets: bool, seed: int) -> Network:
    start = Network.load(parent) if parent else untrained(rules, np.random.default_rng(seed))
    return replace(start, rules=rules, any_streets=any_streets)
