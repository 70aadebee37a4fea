"""How fast the coach is, and how honest its numbers are.

python benchmarks/coach.py speed
python benchmarks/coach.py fouls pineapple
python benchmarks/coach.py luck pineapple
"""

import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the window does
sys.path.insert(0, str(Path(__file__).parents[1]))

import numpy as np
import typer

from ofc.bots.levels import choose_move
from ofc.coach.hints import odds
from ofc.coach.review import review_hand
from ofc.engine.cards import shuffled_deck
from ofc.engine.hand import Hand
from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import presets
from ofc.rulebook.loading import load_rules
from ofc.store.options import Assists
from tests.coach.hands import played

ENOUGH = 500
LEVELS = ("beginner", "casual", "strong")
FRAME = 1 / 60

app = typer.Typer(add_completion=False)


@app.command()
def speed(hands: int = 5) -> None:
    """In the window, at full tables: from the key to the frame that shows the answer."""
    from ofc.ui.launch import start_display
    from ofc.ui.scenes.coach.review import ReviewScene
    from tests.ui.driver import Driver

    start_display()

    def wait(shown: Callable[[], object]) -> tuple[float, float]:
        """Milliseconds until it shows, and between the two frames furthest apart."""
        start = last = time.perf_counter()
        longest = 0.0
        while not shown():
            time.sleep(FRAME)
            window.app.wake()
            window.step()
            longest, last = max(longest, (now := time.perf_counter()) - last), now
        return 1000 * (last - start), 1000 * longest

    def hint(rules: Rules, number: int) -> tuple[float, float, float]:
        owed = [max(rules.fantasyland_counts, default=0) * (number == 0)]
        owed += [0] * (rules.max_seats - 1)
        rivals = ["bot:strong"] * (rules.max_seats - 1)
        deck, assists = shuffled_deck(f"hint {number}"), Assists(hint=True)
        window.sit(rules, "Ann", *rivals, deck=deck, owed=tuple(owed), assists=assists)
        time.sleep(1)  # a player's look at the cards
        start = time.perf_counter()
        window.press("h")
        wait(lambda: window.app.ui.controls.find(("move", 0)))
        first = 1000 * (time.perf_counter() - start)
        refined, gap = wait(lambda: window.shows("X closes it"))
        return first, first + refined, gap

    def review(rules: Rules, style: str, number: int) -> tuple[float, float]:
        record = played(rules, *[style] * rules.max_seats, seed=number)
        start = time.perf_counter()
        window.app.go_home(then=(scene := ReviewScene(window.app, record)))
        _, gap = wait(lambda: scene.job.result)
        return 1000 * (time.perf_counter() - start), gap

    with tempfile.TemporaryDirectory() as folder:
        window = Driver(Path(folder))
        until = time.perf_counter() + 3
        print(f"longest frame at rest: {wait(lambda: time.perf_counter() > until)[1]:.0f} ms")
        print("worst ms: hint, refined | review of casual play, of random play | longest frame")
        for rules in presets():
            first, refined, gap = np.max([hint(rules, n) for n in range(hands)], axis=0)
            (casual, one), (wild, other) = (
                np.max([review(rules, style, n) for n in range(hands)], axis=0)
                for style in ("casual", "random")
            )
            times = f"{first:4.0f} {refined:5.0f} | {casual:5.0f} {wild:5.0f}"
            print(f"{rules.name:22} {times} | {max(gap, one, other):3.0f}", flush=True)
        window.close()


@app.command()
def fouls(rules: str, hands: int = 5000) -> None:
    """The foul risk shown at the table, beside what then happened.

    Both seats play as `strong`, but the first tries one random placement, as a person might, and
    its forecasts count from there on. A finished board is no forecast.
    """
    game, cases = load_rules(rules), []
    for number in range(hands):
        rng, forecasts = random.Random(number), []
        hand = Hand.deal(game, 2, button=number % 2, deck=shuffled_deck(f"fouls {number}"))
        wild_at = rng.randint(2, len(game.deal.streets))
        while hand.to_act:
            view = hand.view(seat := hand.to_act[0])
            turns_left = len(hand.seats[seat].waiting)
            wild = seat == 0 and turns_left == wild_at
            move = rng.choice(list(view.placements())) if wild else choose_move("strong", view)
            if turns_left > 1 and (seat == 1 or turns_left <= wild_at):
                forecasts.append((seat, odds(view, move).foul))
            hand = hand.play(seat, move)
        cases += [(risk, hand.showdown.players[seat].foul) for seat, risk in forecasts]
    said, seen = np.array(cases).T
    tenths, gaps = np.minimum(said * 10, 9).astype(int), []
    print(f"{game.name}, {hands} hands: cases, forecast, observed")
    for tenth in np.unique(tenths):
        inside = tenths == tenth
        count, forecast, rate = int(inside.sum()), said[inside].mean(), seen[inside].mean()
        print(f"  {count:6} {forecast:6.1%} {rate:6.1%}")
        gaps += [abs(forecast - rate)] * (count >= ENOUGH)
    print(f"  widest gap in the {len(gaps)} tenths with {ENOUGH} cases: {max(gaps, default=0):.1%}")


@app.command()
def luck(rules: str, deals: int = 400) -> None:
    """Three levels at one table, each deal played from every seat, and every hand reviewed."""
    game, accounts = load_rules(rules), []
    for number in range(deals):
        deck, turned = shuffled_deck(f"luck {number}"), []
        for turn in range(len(LEVELS)):
            levels = LEVELS[turn:] + LEVELS[:turn]
            hand = Hand.deal(game, len(levels), deck=deck)
            while hand.to_act:
                seat = hand.to_act[0]
                seed = number * 100 + len(hand.moves)
                hand = hand.play(seat, choose_move(levels[seat], hand.view(seat), seed))
            review = review_hand(HandRecord.of(hand, [Player(level) for level in levels]))
            by_level = (review.accounts[levels.index(level)] for level in LEVELS)
            turned.append([(a.loss, a.decisions, a.skill, a.luck) for a in by_level])
        accounts.append(np.mean(turned, axis=0))
    print(f"{game.name}, {len(LEVELS) * deals} hands: loss a decision, skill, luck (95%)")
    for level, (loss, decisions, *parts) in zip(LEVELS, np.moveaxis(accounts, 0, 2), strict=True):
        means = (f"{x.mean():+.2f} ± {1.96 * x.std() / deals**0.5:.2f}" for x in parts)
        print(f"  {level:9} {loss.sum() / decisions.sum():.3f}", *means, sep="   ")


if __name__ == "__main__":
    app()
