"""The history at 100,000 hands, beside an empty one in the same run.

Imports are whole `ofc import` processes, beside a process that only decodes the same JSON. Each
screen is timed in a new process, from its key to its frame, with the import of its code. The
hands are two-seat Pineapple under one pair of names, the most that one chart can have to sum.

    python benchmarks/history.py [--hands N] [--keep FOLDER] [--only import|screens]
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

from ofc.engine.cards import shuffled_deck
from ofc.engine.hand import Hand
from ofc.engine.match import Match
from ofc.engine.players import Player
from ofc.engine.record import HandRecord, format_record
from ofc.rulebook.catalogue import preset
from ofc.store.database import Database
from ofc.store.hands import FinishedHand, insert_hand
from ofc.store.matches import MatchSaver
from ofc.store.options import TableOptions

SCREEN_LIMIT_MS = 300
GROWTH_LIMIT = 1.25
"""How much more, from the smaller case to the larger, still counts as the same."""
ROUNDS = 7
MATCH_LENGTH = 10
REVIEWING_AFTER = 4
"""Seconds after which the window is reviewing the stored hands in the background."""
RULES, PLAYERS = preset("pineapple"), (Player("Ann"), Player("Otto", "strong"))

# Runs a command, then says what it cost. A child of this process would inherit its peak memory.
MEASURED = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10))
"""
DECODE = "import json, sys\nfor line in open(sys.argv[1]): json.loads(line)"
SCREENS = """
import json, sys, time, pygame
from ofc.ui.app import App
from ofc.ui.launch import open_window
def run(app):
    app.step()
    times, work, shown = {"start-up": time.time()}, {"start-up": time.thread_time()}, {}
    time.sleep(float(sys.argv[1]))
    for screen, keys in (("history", "y"), ("statistics", "s"), ("hands", "mh")):
        for key in keys:
            started, worked = time.perf_counter(), time.thread_time()
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=ord(key), scancode=0, mod=0, unicode=key))
            app.step()
        times[screen], work[screen] = time.perf_counter() - started, time.thread_time() - worked
        shown[screen] = [drawn.text for drawn in app.ui.texts]
    print(json.dumps([times, work, shown]))
App.run = run
open_window()
"""


def played_hands(count: int) -> list[Hand]:
    rng, hands = random.Random(0), []
    for seed in range(count):
        hand = Hand.deal(RULES, len(PLAYERS), deck=shuffled_deck(seed))
        while hand.to_act:
            seat = hand.to_act[0]
            hand = hand.play(seat, rng.choice(list(hand.view(seat).placements())))
        hands.append(hand)
    return hands


def dated(hands: list[Hand], count: int) -> Iterator[tuple[HandRecord, Hand]]:
    """The same deals again and again, each at a time of its own, so that all are new."""
    start = datetime(2024, 1, 1, tzinfo=UTC)
    pairs = [(HandRecord.of(hand, PLAYERS), hand) for hand in hands]
    for index, (record, hand) in enumerate(islice(cycle(pairs), count)):
        yield replace(record, played_at=(start + timedelta(minutes=9 * index)).isoformat()), hand


def new_home(folder: Path) -> Path:
    folder.mkdir()
    (folder / "settings.json").write_text('{"lesson_offered": true, "language": "en"}')
    return folder


def python(home: Path, *arguments: object) -> subprocess.Popen[bytes]:
    screenless = {"OFC_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env=os.environ | screenless,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def cost(process: subprocess.Popen[bytes]) -> tuple[float, float]:
    """Processor seconds and peak megabytes."""
    seconds, megabytes = map(float, process.communicate()[0].split())
    return seconds, megabytes


def saves_while(process: subprocess.Popen[bytes], home: Path) -> list[float]:
    """The seconds that each save of a match takes. A save that fails ends the benchmark."""
    saver, times = MatchSaver(Database(home)), []
    match = Match.start(RULES, PLAYERS, button=0).deal(shuffled_deck(0))
    while process.poll() is None:
        started = time.perf_counter()
        saver.save(match, TableOptions())
        times.append(time.perf_counter() - started)
        time.sleep(0.1)
    with saver.database.writing() as connection:
        connection.execute("DELETE FROM matches")
    saver.database.close()
    return times


def measure_import(root: Path, hands: list[Hand], count: int) -> tuple[float, float]:
    """Processor seconds a hand, less those of starting the command, and peak megabytes."""
    home, file = new_home(root / f"imported-{count}"), root / "hands.jsonl"
    file.write_text("")
    starting, _ = cost(python(home, "-c", MEASURED, "-m", "ofc", "import", file))
    with file.open("w") as stream:
        stream.writelines(format_record(record) + "\n" for record, _hand in dated(hands, count))
    decoding, _ = cost(python(home, "-c", MEASURED, "-c", DECODE, file))
    process = python(home, "-c", MEASURED, "-m", "ofc", "import", file)
    saves = saves_while(process, home)
    seconds, megabytes = cost(process)
    each = (seconds - starting) / count
    stored = (home / "ofc.sqlite3").stat().st_size
    print(
        f"import {count:>7}: {seconds:5.1f} s ({1000 * each:.2f} ms a hand; JSON alone"
        f" {decoding:.1f} s), {megabytes:.0f} MB; file {file.stat().st_size / 2**20:.0f} MB, stored"
        f" {stored / 2**20:.0f} MB; slowest of {len(saves)} saves {1000 * max(saves):.0f} ms",
        flush=True,
    )
    return each, megabytes


def fill_with_matches(home: Path, hands: list[Hand], count: int) -> None:
    database, pairs = Database(home), dated(hands, count)
    match = Match.start(RULES, PLAYERS, button=0).end()
    while batch := list(islice(pairs, MATCH_LENGTH)):
        saver = MatchSaver(database)
        saver.save(match, TableOptions(), batch[0][0])
        with database.writing() as connection:
            query = "SELECT id FROM sources WHERE match_id = ?"
            (source_id,) = connection.execute(query, (saver.match_id,)).fetchone()
            for pair in batch[1:]:
                insert_hand(connection, FinishedHand.of(*pair), source_id)
    database.close()


def time_screens(home: Path, count: int, wait: float) -> dict[str, tuple[float, float]]:
    """Milliseconds by the clock, and those that the window's thread spent working."""
    started = time.time()
    output, _ = python(home, "-c", SCREENS, wait).communicate()
    times, work, shown = json.loads(output.splitlines()[-1])
    opened = f"{count} hands" in shown["statistics"] and "Replay and review" in shown["hands"]
    if count and not opened:
        sys.exit(f"the screens did not open: {shown}")
    times["start-up"] -= started
    return {screen: (1000 * times[screen], 1000 * work[screen]) for screen in times}


def check_imports(root: Path, count: int) -> Iterator[str]:
    """Makes the histories, and yields the targets missed."""
    hands = played_hands(200)
    small, large = (measure_import(root, hands, size) for size in (count // 10, count))
    for name, before, after in zip(("time a hand", "memory"), small, large, strict=True):
        if after > GROWTH_LIMIT * before:
            yield f"import {name}"
    new_home(root / "empty")
    fill_with_matches(new_home(root / "matches"), hands, count)


def check_screens(root: Path, count: int) -> Iterator[str]:
    homes = {"empty": (root / "empty", 0, 0)}
    for name, folder in (("one import", f"imported-{count}"), ("matches", "matches")):
        homes[name] = (root / folder, count, 0)
        homes[f"{name}, reviewing"] = (root / folder, count, REVIEWING_AFTER)
    rounds = [{name: time_screens(*home) for name, home in homes.items()} for _ in range(ROUNDS)]
    start_limit = GROWTH_LIMIT * statistics.median(r["empty"]["start-up"][0] for r in rounds)
    for name, screens in rounds[0].items():
        for screen in screens:
            times, work = zip(*(r[name][screen] for r in rounds), strict=True)
            median = statistics.median(times)
            print(
                f"{name:>21} {screen:>10}: median {median:4.0f} ms, slowest {max(times):4.0f},"
                f" processor {statistics.median(work):4.0f}"
            )
            if median > (start_limit if screen == "start-up" else SCREEN_LIMIT_MS):
                yield f"{screen} with {name}"


def main() -> None:
    checks = {"import": check_imports, "screens": check_screens}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="an empty folder in which the histories stay")
    parser.add_argument("--only", choices=checks, help="screens needs the --keep of an earlier run")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        missed = [
            target
            for name, check in checks.items()
            if asked.only in (None, name)
            for target in check(asked.keep or Path(folder), asked.hands)
        ]
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
