"""The long soak: a monkey's input events, and kills at random moments.

python -m benchmarks.soak [--events 200000] [--kills 200] [--seed 1]
"""

import argparse
import gc
import random
import tempfile
import threading
from pathlib import Path

import psutil

from ofc.ui.launch import start_display
from tests.ui.driver import Driver
from tests.ui.killing import kill_and_check
from tests.ui.monkey import Monkey, offline

SIZE = (1024, 640)


def memory() -> str:
    gc.collect()
    resident, heap = psutil.Process().memory_info().rss, psutil.heap_info()
    return (
        f"{resident / 1e6:.0f} MB resident, {(heap.heap_used + heap.mmap_used) / 1e6:.0f} in use, "
        f"{len(gc.get_objects())} objects, {threading.active_count()} threads"
    )


def monkey_run(folder: Path, events: int, seed: int) -> None:
    crashes: list[threading.ExceptHookArgs] = []
    threading.excepthook = crashes.append
    start_display()
    with offline(folder):
        window = Driver(folder, SIZE, animation="fast")
        monkey = Monkey(window, seed)
        for _ in range(10):
            monkey.run(events // 10)
            # Memory depends on the screen and its size, so it is always read at the same ones.
            monkey.find_home()
            window.resize(SIZE)
            print(f"{monkey.events:>8} events: {memory()}", flush=True)
            if crashes:
                raise RuntimeError("a thread crashed") from crashes[0].exc_value
        window.close()
    print("screens:", ", ".join(f"{name} {n}" for name, n in monkey.visits.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.events:
            monkey_run(Path(scratch, "monkey"), options.events, options.seed)
        rng = random.Random(options.seed)
        changes = sum(kill_and_check(Path(scratch, "kills"), rng) for _ in range(options.kills))
        print(f"{options.kills} kills: none of {changes} confirmed moves and deals was lost")


if __name__ == "__main__":
    main()
