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
from collections.abc import Callable, Sequence
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the window does
sys.path.insert(0, str(Path(__file__).parents[1]))

import numpy as np
import typer

from ofc.bots.levels import choose_move
from ofc.coach.hints import odds, quick_hint, warm_up
from ofc.coach.review import fantasyland_shares, review_hand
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
FRAME = 1 / 60

app = typer.Typer(add_completion=False)


@app.command()
def speed(hands: int = 5, cpu: bool = False) -> None:
    """In the window, at full tables: from the key to the frame that shows the answer.

    `--cpu` counts the processor time of all threads instead, for a machine that is busy.
    """
    clock = time.process_time if cpu else time.perf_counter
    from ofc.ui.launch import start_display
    from ofc.ui.scenes.coach.review import ReviewScene
    from tests.ui.driver import Driver

    start_display()

    def wait(shown: Callable[[], object]) -> tuple[float, float]:
        """Milliseconds until it shows, and between the two frames furthest apart."""
        start = last = clock()
        longest = 0.0
        while not shown():
            time.sleep(FRAME)
            window.app.wake()
            window.step()
            longest, last = max(longest, (now := clock()) - last), now
        return 1000 * (last - start), 1000 * longest

    def hint(rules: Rules, number: int) -> tuple[float, float, float]:
        owed = [max(rules.fantasyland_counts, default=0) * (number == 0)]
        owed += [0] * (rules.max_seats - 1)
        rivals = ["bot:strong"] * (rules.max_seats - 1)
        deck, assists = shuffled_deck(f"hint {number}"), Assists(hint=True)
        window.sit(rules, "Ann", *rivals, deck=deck, owed=tuple(owed), assists=assists)
        time.sleep(1)  # a player's look at the cards
        start = clock()
        window.press("h")
        wait(lambda: window.app.ui.controls.find(("move", 0)))
        first = 1000 * (clock() - start)
        refined, gap = wait(lambda: window.shows("X closes it"))
        return first, first + refined, gap

    def review(rules: Rules, style: str, number: int) -> tuple[float, float]:
        record = played(rules, *[style] * rules.max_seats, seed=number)
        start = clock()
        window.app.go_home(then=(scene := ReviewScene(window.app, record)))
        _, gap = wait(lambda: scene.job.result)
        return 1000 * (clock() - start), gap

    with tempfile.TemporaryDirectory() as folder:
        window = Driver(Path(folder))
        until = time.monotonic() + 3
        print(f"longest frame at rest: {wait(lambda: time.monotonic() > until)[1]:.0f} ms")
        print("worst ms: hint, refined | review of casual play, of random play | longest frame")
        for rules in presets():
            warm_up(rules)  # the window does this for the game that was last set up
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

    Both seats follow the hints, but the first tries one random placement, as a person might, and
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
            move = rng.choice(list(view.placements())) if wild else quick_hint(view)[0].move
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
def luck(rules: str, deals: int = 3000, reviewed: int = 300) -> None:
    """Each weaker level against `strong`, with every deal played from both seats.

    The luck of a whole table always sums to zero, so the test is a weak player's: theirs is zero
    only if the review's losses are the points that they really lose. Skill varies far less than
    points do, so only some of the deals are reviewed.
    """
    game = load_rules(rules)
    print(f"{game.name}, {2 * deals} hands a level, {2 * reviewed} of them reviewed (95% ranges)")
    for level in ("beginner", "casual"):
        results, accounts = [], []
        for number in range(deals):
            for seat, levels in enumerate(((level, "strong"), ("strong", level))):
                hand = _play(game, levels, number)
                results.append(hand.showdown.totals[seat] + fantasyland_shares(hand)[seat])
                if number < reviewed:
                    found = review_hand(HandRecord.of(hand, list(map(Player, levels)))).accounts
                    accounts.append((found[seat], found[1 - seat]))
        weak, strong = (
            sum(a.loss for a in side) / sum(a.decisions for a in side)
            for side in zip(*accounts, strict=True)
        )
        (result, one), (skill, other) = _mean(results), _mean([a.skill for a, _ in accounts])
        print(
            f"  {level:8} loss {weak:.3f} (strong {strong:.3f}), result {result:+.2f} ± {one:.2f},"
            f" skill {skill:+.2f} ± {other:.2f},"
            f" luck {result - skill:+.2f} ± {np.hypot(one, other):.2f}",
            flush=True,
        )


def _play(rules: Rules, levels: Sequence[str], number: int) -> Hand:
    hand = Hand.deal(rules, len(levels), deck=shuffled_deck(f"luck {number}"))
    while hand.to_act:
        seat, seed = hand.to_act[0], number * 100 + len(hand.moves)
        hand = hand.play(seat, choose_move(levels[seat], hand.view(seat), seed))
    return hand


def _mean(by_hand: Sequence[float]) -> tuple[float, float]:
    """With its 95% range. The two hands of a deal count as one case."""
    by_deal = np.reshape(by_hand, (-1, 2)).mean(axis=1)
    return by_deal.mean(), 1.96 * by_deal.std() / len(by_deal) ** 0.5


if __name__ == "__main__":
    app()
