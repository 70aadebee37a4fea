"""`strong` in heads-up self-play: its rates, and its forecasts beside what then happened.

python benchmarks/bots_calibration.py pineapple
"""

import numpy as np
import typer

from ofc.bots.advice import fantasyland_points, rank_moves
from ofc.engine.cards import shuffled_deck
from ofc.engine.hand import Hand
from ofc.rulebook.loading import load_rules

ENOUGH = 500


def compare(title: str, forecasts: np.ndarray, events: np.ndarray) -> None:
    tenths = np.minimum(forecasts * 10, 9).astype(int)
    gaps = []
    print(f"{title}: cases, forecast, observed")
    for tenth in np.unique(tenths):
        said, seen = forecasts[tenths == tenth], events[tenths == tenth]
        print(f"  {len(said):6} {said.mean():6.1%} {seen.mean():6.1%}")
        gaps += [abs(said.mean() - seen.mean())] * (len(said) >= ENOUGH)
    print(f"  widest gap in a tenth with {ENOUGH} cases: {max(gaps, default=np.nan):.1%}")


def main(rules: str, hands: int = 5000) -> None:
    game, cases, results = load_rules(rules), [], []
    for number in range(hands):
        hand, advised = Hand.deal(game, 2, deck=shuffled_deck(f"calibration {number}")), []
        while hand.to_act:
            (advice,) = rank_moves(hand.view(seat := hand.to_act[0]), limit=1)
            hand = hand.play(seat, advice.move)
            if hand.seats[seat].waiting:  # a finished board is no forecast
                advised.append((seat, advice))
        ends = [(p.foul, p.next_fantasyland > 0, sum(p.royalties)) for p in hand.showdown.players]
        results += ends
        cases += [(advice.foul, advice.fantasyland, *ends[seat][:2]) for seat, advice in advised]
    fouls, entries, royalties = np.mean(results, axis=0)
    print(f"{game.name}: fouls {fouls:.1%}, Fantasyland {entries:.1%}, royalties {royalties:.2f}")
    print("Fantasyland's worth:", {n: round(p, 1) for n, p in fantasyland_points(game).items()})
    foul_said, entry_said, fouled, entered = np.array(cases).T
    compare("Foul", foul_said, fouled)
    if game.fantasyland.enabled:
        compare("Fantasyland", entry_said, entered)


if __name__ == "__main__":
    typer.run(main)
