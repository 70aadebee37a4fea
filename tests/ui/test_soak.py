import random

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
