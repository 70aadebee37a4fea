"""Finds the network that suits a set of rules, by their shape and never by name."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from ofc.bots.fantasyland import fantasyland_worth
from ofc.bots.network import WEIGHTS, Network, open_weights, rules_of
from ofc.bots.outcomes import prices
from ofc.bots.payoff import Payoff
from ofc.bots.simulation import Policy
from ofc.engine.rules import Rules


@cache
def _networks() -> dict[Path, tuple[Rules, bool]]:
    found = {}
    for path in sorted((WEIGHTS / "networks").glob("*.npz")):
        with open_weights(path) as file:
            found[path] = rules_of(file), bool(file["any_streets"])
    return found


_load = cache(Network.load)


def price_gap(rules: Rules, other: Rules) -> float:
    """How differently two sets of rules pay. A Fantasyland card counts as a point."""
    one, two = (
        prices(Payoff(each, {count: count for count in each.fantasyland_counts}))
        for each in (rules, other)
    )
    return float(np.abs(one - two).sum())


@lru_cache(maxsize=16)
def policy_for(rules: Rules) -> Policy:
    def misfit(path: Path) -> tuple[bool, ...]:
        learned, any_streets = _networks()[path]
        return (
            learned.low_middle.enabled != rules.low_middle.enabled,
            not any_streets and learned.deal != rules.deal,
            any_streets,
            learned.fantasyland.enabled != rules.fantasyland.enabled,
        )

    least = min(map(misfit, _networks()))
    fitting = [path for path in _networks() if misfit(path) == least]
    network = _load(min(fitting, key=lambda path: price_gap(rules, _networks()[path][0])))
    return Policy(network, Payoff(rules, fantasyland_worth(rules, network.finals)))
