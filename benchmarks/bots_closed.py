"""What a setter tuned against `strong` gains from it in a closed game.

The setter studies one large sample of `strong`'s hands, and weighs far more settings than
`strong` does. Its choices and `strong`'s are then scored against a second sample.

    python benchmarks/bots_closed.py closed
"""

import numpy as np
import typer

from ofc.bots.advice import solve
from ofc.bots.closed import Field
from ofc.bots.facedown import Setter, setter_for
from ofc.bots.ratings import EV
from ofc.engine.cards import Cards, shuffled_deck
from ofc.rulebook.loading import load_rules


def hands(label: str, count: int) -> list[Cards]:
    return [shuffled_deck(f"{label} {number}")[:13] for number in range(count)]


def main(rules: str, studied: int = 24_000, scored: int = 8000, trials: int = 1500) -> None:
    game = load_rules(rules)
    strong = setter_for(game)
    tuned, judge = (
        Setter(strong.payoff, Field.of_hands(dealt, [strong.ranked(cards) for cards in dealt]))
        for dealt in (hands("studied", studied), hands("scored", scored))
    )
    gains = []
    for cards in hands("trial", trials):
        (reply,) = tuned.rate(cards, tuned.candidates(cards, 12)).best(1)
        theirs, ours = judge.rate(cards, [reply.move, solve(game, cards)[0].move]).numbers[EV]
        gains.append(theirs - ours)
    interval = 1.96 * np.std(gains) / trials**0.5
    print(f"{game.name}: the tuned setter gains {np.mean(gains):+.4f} ± {interval:.4f} a hand")


if __name__ == "__main__":
    typer.run(main)
