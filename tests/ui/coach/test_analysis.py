import pygame
import pytest

from ofc.coach.editing import RowOf
from ofc.engine.board import Board, Row
from ofc.engine.cards import parse_cards
from ofc.ui.scenes.coach import analysis
from tests.ui.coach.waiting import settle

LAST_TURN = """rules: pineapple
Ann: Ks 2d / Qs Qh 9c 8d / Ah Jh 7h 4h 2h
Bob: 4s 5d 7c / Ts Td 6c 9d 3s / As Ad Ac Js 8s
cards: Kd 3c 5s
"""


@pytest.fixture
def clipboard(window, monkeypatch):
    """SDL's dummy driver keeps a clipboard only on some systems."""
    held = [""]
    monkeypatch.setattr(analysis, "clipboard_text", lambda: held[-1])
    monkeypatch.setattr(analysis, "copy_text", held.append)
    window.press("a")
    return held


def test_a_pasted_position_is_ranked_played_and_scored(window, clipboard):
    clipboard.append(LAST_TURN)
    window.press("ctrl+v")
    settle(window)
    assert window.shows("Pineapple") and window.shows("+10.0")
    window.press("ctrl+c")
    assert len(clipboard) == 3 and clipboard[-1] == LAST_TURN
    window.press("enter")
    assert window.shows("Ann against Bob") and window.shows("+10 this hand")
    window.press("ctrl+z", "ctrl+c")
    assert clipboard[-1] == LAST_TURN


def test_a_position_is_set_up_by_clicks_and_by_keys(window, clipboard):
    window.click(RowOf(0, Row.TOP))
    for card in parse_cards("2c 3d 4h 9s"):
        window.click(("deck", card))
    window.press("down", "1", "0", "h", "a", "s", "k", "s", "backspace", "a", "d")
    window.click(("card", parse_cards("4h")[0]))
    assert window.scene.position.entries[0].board == Board.parse("2c 3d", "9s", "Th As Ad")
    window.click("Cards to place")
    window.press("q", "c", "q", "d")
    settle(window)
    assert window.shows("Cards dealt on this turn: 1, not 2")
    window.press("backspace")
    settle(window)
    assert window.scene.bench.shown.cards == parse_cards("Qc")
    assert window.app.ui.controls.find(("move", 2))


def test_a_real_closed_showdown_with_a_claim_and_a_surrender(window, clipboard):
    clipboard.append("rules: closed\nCy: 2c 3c 4d / 5s 6d 7h 8s 9d / Tc Jd Qc Ks Ad")
    window.press("ctrl+v")
    window.click(("options", 1))
    window.click("Surrendered")
    assert window.shows("+3 this hand")
    window.press("o")
    window.click("Declare: Six pairs")
    assert window.shows("False claim")
    window.click(("card", parse_cards("Ks")[0]))
    assert window.scene.position.entries[0].board.bottom == parse_cards("Tc Jd Qc Ad")


def test_bad_text_is_explained_and_changes_nothing(window, clipboard):
    window.press("a", "s")
    clipboard.append(LAST_TURN.replace("5s", "Ks"))
    window.press("ctrl+v")
    assert window.shows("Line 4: Ks is used twice")
    window.press("enter")
    assert window.scene.position.cards == parse_cards("As")


def test_a_dropped_file_is_read(window, clipboard, tmp_path):
    file = tmp_path / "position.txt"
    window.post(pygame.DROPFILE, file=str(file))
    window.step()
    assert window.shows("position.txt")
    file.write_text(LAST_TURN, encoding="utf-16")
    window.post(pygame.DROPFILE, file=str(file))
    window.step()
    assert window.scene.position.names == ("Ann", "Bob")


def test_a_showdown_can_be_pasted_over_itself(window, clipboard):
    clipboard.append(LAST_TURN)
    window.press("ctrl+v")
    settle(window)
    window.press("enter", "ctrl+c", "ctrl+v", "ctrl+v")
    assert window.shows("Ann against Bob")
    assert window.scene.bench.spot == RowOf(0, Row.TOP)


def test_a_showdown_is_typed_row_after_row_once_the_last_is_cleared(window, clipboard):
    clipboard.append(LAST_TURN)
    window.press("ctrl+v")
    settle(window)
    window.press("enter", "x")
    window.press(*"qsqh2d8c8d8hkc2sahkhqdjhth4s5d7ctstd6c9d3sasadacjs8s")
    assert window.shows("Ann against Bob") and window.shows("+17 · Fantasyland next: 14 cards")


@pytest.mark.parametrize(
    ("rules", "label"),
    [("pineapple", "Fantasyland…"), ("closed", "Declare or surrender…"), ("open", None)],
)
def test_a_seats_button_says_what_it_offers(window, clipboard, rules, label):
    clipboard.append(f"rules: {rules}\nAnn: Qs / /")
    window.press("ctrl+v")
    buttons = (window.app.ui.controls.find(("options", seat)) for seat in (0, 1))
    assert [button and button.label for button in buttons] == [label] * 2
