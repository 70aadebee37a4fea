import platform
import random
import subprocess
import sys

import pytest

from tests.ui.driver import Driver
from tests.ui.killing import kill_and_check
from tests.ui.monkey import Monkey, offline


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_breaks_nothing(tmp_path, seed):
    with offline(tmp_path):
        window = Driver(tmp_path, (1024, 640), animation="fast")
        monkey = Monkey(window, seed)
        monkey.run(2000)
        monkey.find_home()
        window.close()
    assert len(monkey.visits) >= 6


def test_a_killed_game_loses_no_confirmed_move(tmp_path):
    rng = random.Random(0)
    assert sum(kill_and_check(tmp_path, rng) for _ in range(5)) >= 5


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the heaps are glibc's")
def test_thinking_threads_share_one_heap():
    code = """
import ctypes, threading
from ofc.ui.launch import start_display
start_display()
meeting = threading.Barrier(4)
threads = [threading.Thread(target=lambda: (bytes(50_000), meeting.wait())) for _ in range(4)]
for action in (threading.Thread.start, threading.Thread.join):
    for thread in threads:
        action(thread)
ctypes.CDLL(None).malloc_stats()
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stderr.count("Arena ") == 1
