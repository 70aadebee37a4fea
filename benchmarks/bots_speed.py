"""Each level's time a decision beside `baseline`, the bots' memory, and the stalls of a thread
that wakes 60 times a second while `expert` thinks.

    python benchmarks/bots_speed.py
"""

import threading
import time

import numpy as np
import psutil
import typer

from ofc.bots.levels import YARDSTICK, choose_move
from ofc.engine.cards import shuffled_deck
from ofc.engine.hand import Hand
from ofc.engine.rules import Rules
from ofc.engine.view import View
from ofc.rulebook.catalogue import presets

FRAME = 1 / 60


def positions(rules: Rules, seats: int, hands: int) -> list[View]:
    views = []
    for number in range(hands):
        hand = Hand.deal(rules, seats, deck=shuffled_deck(f"speed {number}"))
        while hand.to_act:
            views.append(hand.view(seat := hand.to_act[0]))
            hand = hand.play(seat, choose_move("strong", views[-1]))
    return views


def milliseconds(level: str, views: list[View]) -> np.ndarray:
    times = []
    for seed, view in enumerate(views):
        start = time.process_time()
        choose_move(level, view, seed)
        times.append(time.process_time() - start)
    return np.array(times) * 1000


def longest_frame(work: threading.Thread) -> float:
    longest, last = 0.0, time.perf_counter()
    work.start()
    while work.is_alive():
        time.sleep(FRAME)
        longest, last = max(longest, (now := time.perf_counter()) - last), now
    return longest * 1000


def main(hands: int = 50) -> None:
    process, every = psutil.Process(), presets()
    before, views = process.memory_info().rss, []
    for rules in every:
        shown = positions(rules, 2, hands)
        strong, baseline = (milliseconds(level, shown).mean() for level in ("strong", YARDSTICK))
        expert = milliseconds(
            "expert", positions(rules, 2, 1) + positions(rules, rules.max_seats, 1)
        )
        print(
            f"{rules.name}, ms: strong {strong:.2f}, baseline {baseline:.2f},",
            f"expert {expert.mean():.0f} (slowest {expert.max():.0f})",
        )
        views += shown[:4]
    print(f"memory added, numpy aside: {(process.memory_info().rss - before) / 2**20:.0f} MB")
    idle = longest_frame(threading.Thread(target=time.sleep, args=(5,)))
    busy = longest_frame(threading.Thread(target=milliseconds, args=("expert", views)))
    print(f"longest frame: {busy:.0f} ms while expert thinks, {idle:.0f} ms when idle")


if __name__ == "__main__":
    typer.run(main)
