"""Plays the real window into the pictures in docs/images/.

python -m scripts.screenshots
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from ofc.bots.levels import choose_move
from ofc.engine.cards import shuffled_deck
from ofc.engine.moves import Place
from ofc.engine.players import Player
from ofc.engine.view import View
from ofc.store.options import Assists
from tests.ui.coach.waiting import fill_worst, settle
from tests.ui.driver import Driver

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PLAYERS = (
    Player("Ann"),
    Player("Bob", "casual"),
    Player("Mira", "strong"),
    Player("Otto", "strong"),
)
COACHED = Assists(hint=True, odds=True, auto_arrange=True)


def best(view: View) -> Place:
    move = choose_move("strong", view, seed=0)
    assert isinstance(move, Place)
    return move


def pictures(window: Driver) -> Iterator[str]:
    window.press("n")
    window.click(("count", 3))
    window.fill_in("Player 1", "Ann")
    yield "setup"

    window.sit("open", *PLAYERS, deck=shuffled_deck(11), assists=COACHED, hand_limit=12)
    window.play_hand(best)
    window.press("enter")
    while True:
        window.until(lambda: window.scene.turn)
        view = window.scene.turn.view
        window.arrange(best(view))
        if len(view.board.cards) == 8:
            break
        window.press("enter")
    settle(window)
    yield "table"

    window.sit("pineapple", *PLAYERS[:3], deck=shuffled_deck(4), assists=COACHED, hand_limit=12)
    window.play_hand(best)
    yield "showdown"

    careless = Assists(foul_warning=False)
    window.sit("pineapple", *PLAYERS[:2], deck=shuffled_deck(4), assists=careless)
    window.play(best(window.scene.turn.view))
    window.until(lambda: window.scene.turn)
    fill_worst(window)
    window.press("enter")
    window.play_hand(best)
    window.press("v")
    settle(window)
    window.press("home", "right")
    yield "review"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        driver = Driver(Path(scratch))
        for name in pictures(driver):
            driver.screenshot(IMAGES / f"{name}.png")
        driver.close()
