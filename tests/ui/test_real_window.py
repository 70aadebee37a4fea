"""The installed command in a window of a real X server, driven from outside."""

import os
import shutil
import subprocess
import time
from contextlib import closing, contextmanager

import pytest

from ofc.store.database import Database
from ofc.store.matches import latest_unfinished
from tests.cli.running import OFC


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb")
def test_real_keys_place_and_save_an_opening(tmp_path):
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
            "OFC_HOME": str(tmp_path),
            "SDL_VIDEODRIVER": "x11",
        }

        def xdotool(*arguments):
            subprocess.run(["xdotool", *arguments], env=environment, check=True, timeout=60)

        with running([*OFC, "play", "--players", "Ann,Bob"], env=environment) as game:
            xdotool("search", "--sync", "--onlyvisible", "--pid", str(game.pid), "windowfocus")
            moves, deadline = (), time.monotonic() + 60
            with closing(Database(tmp_path)) as database:
                while not moves and time.monotonic() < deadline:
                    xdotool("key", "Escape", "1", "2", "2", "3", "3", "Return", "sleep", "0.3")
                    saved = latest_unfinished(database)
                    moves = saved.match.hand.moves if saved else ()
    assert [len(row) for row in moves[0][1].rows] == [1, 2, 2]
