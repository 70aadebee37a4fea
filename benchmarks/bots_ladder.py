"""Each level against the one below it, in every preset and at every number of seats.

One seat holds the higher level and the rest hold the lower. Fantasyland is played out.

    python benchmarks/bots_ladder.py
"""

from itertools import pairwise

import typer

from ofc.bots.arena.contest import Contest, Entrant
from ofc.bots.arena.running import cores, play_deals
from ofc.bots.arena.standings import Standing, Standings
from ofc.bots.levels import LEVELS
from ofc.engine.rules import MIN_SEATS, Rules
from ofc.rulebook.catalogue import presets


def against(rules: Rules, levels: list[str], deals: int, jobs: int) -> Standing:
    entrants = Entrant.parse_all(",".join(levels))
    standings = Standings(entrants)
    for played in play_deals(Contest(rules, entrants, seed=1), deals, jobs):
        standings.add(played.counts)
    return standings.table()[0]


def main(deals: int = 450, only: str = "", jobs: int = cores()) -> None:
    """Fuller tables play fewer deals, since each deal has more hands and more opponents.

    Closed games play more, since their deals are quick and their levels close together.
    """
    for rules in (rules for rules in presets() if only in ("", rules.name)):
        for seats in range(MIN_SEATS, rules.max_seats + 1):
            cells = []
            for lower, higher in pairwise(LEVELS[:3]):
                count = deals * (6 if rules.deal.face_down else 2) // seats
                result = against(rules, [higher] + [lower] * (seats - 1), count, jobs)
                cells.append(f"{higher} {result.points:+.2f} ± {result.ci95:.2f}")
            print(f"{rules.name}, {seats} seats:", ", ".join(cells), flush=True)


if __name__ == "__main__":
    typer.run(main)
