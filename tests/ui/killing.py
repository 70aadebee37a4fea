"""Kills a window in mid-play, then checks its save. Run as a module, this is that window."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from ofc.store.database import Database
from ofc.store.matches import latest_unfinished


def position(match):
    return [len(match.sheet) + match.in_hand, len(match.hand.moves), list(match.hand.deck)]


def kill_and_check(folder, rng):
    """Returns how many changes the window had confirmed."""
    command = [sys.executable, "-m", "tests.ui.killing", str(folder)]
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=root) as game:
        output = game.stdout.readline()
        time.sleep(rng.uniform(0, 0.4))
        assert game.poll() is None, "the game stopped by itself"
        game.kill()
        output += game.stdout.read()
    confirmed = [json.loads(line) for line in output.split(b"\n")[:-1]]
    with closing(Database(folder)) as database:
        hand, moves, deck = position(latest_unfinished(database).match)
        assert not database.notices
    last_hand, last_moves, last_deck = confirmed[-1]
    assert (hand, moves) >= (last_hand, last_moves)
    assert hand > last_hand or deck == last_deck
    return len(confirmed)


def play_for_ever(folder):
    from tests.ui.driver import Driver

    window = Driver(folder, (1024, 640))
    if window.shows("Continue"):
        window.press("enter")
    else:
        window.sit("pineapple", "Ann", "Bob", "bot:beginner")
    table = window.scene.manager
    table.listeners.append(lambda: os.write(1, f"{json.dumps(position(table.match))}\n".encode()))
    while True:
        window.play_hand()
        window.press("enter")


if __name__ == "__main__":
    play_for_ever(Path(sys.argv[1]))
