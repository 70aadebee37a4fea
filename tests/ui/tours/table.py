"""The menus and the table at their fullest: long names, large scores, every dialog."""

from decimal import Decimal

from ofc.engine.board import Board
from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset, presets
from ofc.store.folder import StoreError
from ofc.store.options import Assists
from ofc.ui.scenes.rules import RulesScreen
from tests.support import stacked_deck
from tests.ui.boards import DRAGON, PLAIN, QUEENS, sit_with

NAMES = ("Александра Константинопольская", "Őrsné Szentgyörgyi Zsuzsanna", "Wolfgang", "Bo")
EVERY_ASSIST = Assists(hint=True, odds=True, auto_arrange=True)
MONSTER = Board.parse("Qs Qh Qd", "Ts Th Td 4c 4d", "5c 6c 7c 8c 9c")
FOULED = Board.parse("Ks Kh 2d", "3s 3h Js Jh 2c", "As Ah 9d 7d 2s")


def tour(window):
    yield from _menus(window)
    for count in (2, 3, 4):
        yield from _open_table(window, count)
    yield from _closed_table(window)
    yield from _fantasyland(window)
    window.app.go_home()
    window.step()
    yield "home with a match"


def _menus(window):
    yield "home"
    window.press("s")
    yield "settings"
    window.press("escape", "n")
    window.click(("count", 4))
    for seat, name in zip(window.scene.seats, NAMES, strict=True):
        window.fill_in(seat.name, name)
    window.click(preset("pineapple"))
    yield "set-up"
    for name in ("deuce-seven", "standard", "closed-1-6"):
        window.click(preset(name))
        window.press("e")
        for page in range(3):
            window.click(("page", page))
            yield f"editor {name} {page}"
        window.press("escape")
    for rules in presets():
        window.app.go_home(then=RulesScreen(window.app, rules))
        window.step()
        yield f"rules {rules.name}"
    window.press("pagedown")
    yield "rules scrolled"


def _open_table(window, count):
    names = NAMES[:count]
    bots = [Player(name, "beginner") for name in names[1:]]
    stake = Decimal("1250.25")
    window.sit("open", Player(names[0]), *bots, assists=EVERY_ASSIST, hand_limit=100, stake=stake)
    yield f"open {count} first cards"
    window.click(("game", preset("closed")))
    window.play_hand()
    yield f"open {count} showdown"
    window.press("p")
    yield f"seats {count}"
    window.click((("kind", 1), -1))
    yield f"seats {count}, taking over"
    window.click((("kind", 1), 1))
    window.press("escape", "s")
    yield f"scores {count}"
    window.press("escape", "m", "e")
    yield "end the match"
    window.press("y")
    yield f"result {count}"


def _closed_table(window):
    deck = stacked_deck(preset("closed-1-6"), [DRAGON, PLAIN])
    table = window.sit("closed-1-6", *NAMES, deck=deck, assists=EVERY_ASSIST)
    yield "curtain"
    window.press("space")
    yield "closed with a natural"
    for key, name in (("?", "keys"), ("g", "games"), ("m", "menu"), ("u", "surrender")):
        window.press(key)
        yield name
        window.press("escape")
    window.press("m", "a")
    yield "assists"
    window.press("escape", "n")
    yield "naturals"
    window.press("1", "space", "n", "2")
    yield "false claim"
    window.press("y", "space", "u", "y")
    window.play_hand()
    table.warning = StoreError("disk")
    window.app.wake()
    yield "closed showdown"


def _fantasyland(window):
    rules = "progressive-pineapple"
    _, choose = sit_with(window, rules, [MONSTER, FOULED], names=NAMES, assists=EVERY_ASSIST)
    yield "pineapple curtain"
    for _ in range(8):
        window.press("space")
        window.play(choose(window.scene.turn.view))
        if not hasattr(window.scene, "turn"):
            yield "foul warning"
            window.press("y")
    window.press("space")
    window.arrange(choose(window.scene.turn.view))
    yield "pineapple last street"
    window.press("escape")
    window.play_hand(choose)
    yield "earning fantasyland"
    window.press("enter", "space", *"33333222")
    yield "fantasyland 17"
    _, choose = sit_with(window, "deuce-seven", [QUEENS, PLAIN], names=NAMES)
    window.play_hand(choose)
    yield "deuce-seven showdown"
