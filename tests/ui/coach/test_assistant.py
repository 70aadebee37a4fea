import os
import subprocess
import sys
import threading

import pytest

from ofc.coach.grading import judge
from ofc.coach.hints import hints, move_key, odds, quick_hint
from ofc.coach.reasons import percent
from ofc.coach.review import steps
from ofc.engine.board import Board, Row
from ofc.engine.cards import rank_of, shuffled_deck
from ofc.engine.moves import Place
from ofc.rulebook.catalogue import preset
from ofc.store.options import Assists
from ofc.ui.hand_names import rank_index
from ofc.ui.scenes.coach import assistant
from tests.coach.hands import last_turn_blunder
from tests.support import stacked_deck
from tests.ui.coach.waiting import fill_worst, settle

FOUL, SAFE = Place.parse("Kd", "3c"), Place.parse("3c", "Kd")
DRAGON = Board.parse("2c 3d 4h", "5s 6c 7d 8h 9s", "Tc Jd Qh Ks Ac")


def sit_at_last_turn(window, **assists):
    record = last_turn_blunder()
    switches = Assists(foul_warning=False, **assists)
    deck = record.replay().deck
    table = window.sit("pineapple", "Ann", "Bot", deck=deck, button=0, assists=switches)
    for step in list(steps(record))[:-1]:
        table.play(record.players[step.seat].name, step.move)
    window.step()
    window.press("space")
    settle(window)
    return table


def test_with_the_switches_off_the_coach_says_nothing(window):
    table = sit_at_last_turn(window)
    window.press("h", "a")
    settle(window)
    assert window.scene.turn.draft.move == Place()
    window.arrange(FOUL)
    assert not window.shows("Foul risk") and not window.shows("Hint")
    window.press("enter")
    assert not table.match.in_hand


def test_the_hint_previews_the_best_move_and_steps_through_the_rest(window):
    window.sit("standard", "Ann", "bot:strong", deck=shuffled_deck(4), assists=Assists(hint=True))
    turn = window.scene.turn
    *_, ranked = hints(turn.view)
    window.press("h")
    settle(window)
    assert move_key(turn.draft.move) == move_key(ranked[0].move)
    assert all(window.shows(f"{abs(advice.ev):.1f}") for advice in ranked)
    window.press("h")
    assert move_key(turn.draft.move) == move_key(ranked[1].move)
    window.click(("move", 3))
    assert move_key(turn.draft.move) == move_key(ranked[3].move)
    assert window.shows("Unseen cards 47") and window.shows("against all opponents")
    window.press("x")
    assert window.shows("Unseen cards 47") and not window.app.ui.controls.find(("move", 0))


def test_each_hinted_move_names_its_discard(window):
    sit_at_last_turn(window, hint=True)
    window.press("h")
    settle(window)
    *_, ranked = hints(window.scene.turn.view)
    for index, advice in enumerate(ranked):
        line = window.box_of(("move", index))
        written = [t.text for t in window.app.ui.texts if line.contains(t.box.centre)]
        (discard,) = set(window.scene.turn.view.cards) - set(advice.move.cards)
        cards = (*advice.move.cards, discard)
        assert written[-3:] == [rank_index(rank_of(card)) for card in cards]


def test_a_hint_does_not_bring_unseen_cards_that_are_switched_off(window):
    sit_at_last_turn(window, hint=True, unseen_cards=False)
    window.press("h")
    settle(window)
    assert window.shows("X closes it") and not window.shows("Unseen cards")


@pytest.mark.parametrize(("first", "risk"), [(FOUL, "Foul risk 100%"), (SAFE, "Foul risk 0%")])
def test_the_odds_show_while_the_confirming_card_is_held_over_a_row(window, first, risk):
    window.app.change_settings(confirm_on_drop=True)
    table = sit_at_last_turn(window, odds=True)
    window.arrange(Place(top=first.top))
    window.hold_over(("card", first.middle[0]), ("row", 1))
    settle(window)
    assert risk in window.texts and table.match.in_hand
    window.point_at("tray")
    assert not window.shows("Foul risk")


def test_the_odds_of_each_row_show_before_a_key_that_would_confirm(window):
    window.app.change_settings(confirm_on_drop=True)
    window.sit("standard", "Ann", "bot:strong", deck=shuffled_deck(4), assists=Assists(odds=True))
    turn = window.scene.turn
    window.press("3", "3", "3")
    assert not window.shows("Foul risk")
    window.press("2")
    settle(window)
    drafts = (turn.arranger.draft_with(turn.arranger.cursor, row) for row in Row)
    rated = [odds(turn.view, draft.move) for draft in drafts]
    assert window.shows(" ".join(["Foul risk", *(percent(a.foul) for a in rated)]))
    assert window.shows(" ".join(["Fantasyland", *(percent(a.fantasyland) for a in rated)]))


def test_the_odds_follow_the_pointer_and_a_swap_but_not_a_pointer_on_its_way(window):
    sit_at_last_turn(window, odds=True)
    window.arrange(Place(top=FOUL.top))
    window.click(("card", FOUL.middle[0]))
    window.point_at(("row", 1))
    settle(window)
    assert "Foul risk 100%" in window.texts
    window.click(("row", 1))
    window.point_at(("row", 0))
    assert "Foul risk 100%" in window.texts
    window.hold_over(("card", FOUL.top[0]), ("row", 1))
    settle(window)
    assert "Foul risk 0%" in window.texts


def test_auto_arrange_says_that_it_is_thinking(window, monkeypatch):
    loaded = threading.Event()
    monkeypatch.setattr(assistant, "quick_hint", lambda *a: loaded.wait(60) and quick_hint(*a))
    window.sit("closed", "Ann", "bot:strong", assists=Assists(auto_arrange=True))
    window.press("a")
    assert window.shows("Thinking…")
    loaded.set()
    settle(window)
    assert not window.shows("Thinking…") and window.scene.turn.draft.move.is_full


def test_the_bots_load_after_the_first_frame_with_no_table_open(tmp_path):
    code = """
import sys, time
from ofc.ui import launch
launch.start_display()
from ofc.ui.app import App
def run(app):
    time.sleep(0.5)
    early = "ofc.bots.advice" in sys.modules
    app.step()
    while any(thread.name == "warm-up" for thread in launch.threading.enumerate()):
        time.sleep(0.01)
    sys.exit(early or "ofc.bots.advice" not in sys.modules)
App.run = run
launch.open_window()
"""
    environment = os.environ | {"OFC_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, timeout=120)


def test_the_odds_follow_the_placement_being_tried(window):
    sit_at_last_turn(window, odds=True)
    assert not window.shows("Foul risk")
    for move, risk in ((FOUL, "Foul risk 100%"), (SAFE, "Foul risk 0%")):
        window.arrange(move)
        settle(window)
        assert window.shows(risk) and window.shows("Fantasyland 0%")
        window.press("escape")


@pytest.mark.parametrize(("answer", "fouls"), [("y", True), ("h", False)])
def test_the_tutor_asks_before_a_costly_move(window, answer, fouls):
    table = sit_at_last_turn(window, tutor=True)
    window.play(FOUL)
    settle(window)
    assert table.match.in_hand
    assert window.shows("about 16.0 points") and window.shows("Foul risk 100% (best move: 0%)")
    window.press(answer)
    if not fouls:
        window.press("enter")
        settle(window)
    assert table.match.hand.showdown.players[0].foul is fouls


def test_the_tutor_questions_a_needless_surrender(window):
    deck = stacked_deck(preset("closed"), [DRAGON])
    table = window.sit("closed", "Ann", "bot:strong", deck=deck, assists=Assists(tutor=True))
    window.press("u", "y")
    settle(window)
    assert table.match.in_hand
    window.press("h")
    assert window.shows("Declare: Dragon")


@pytest.mark.parametrize(("rules", "owed"), [("closed-1-6", None), ("pineapple", (14, 0))])
def test_auto_arrange_sets_a_whole_hand_and_then_the_next_best(window, rules, owed):
    assists = Assists(auto_arrange=True)
    window.sit(rules, "Ann", "bot:strong", deck=shuffled_deck(2), owed=owed, assists=assists)
    turn = window.scene.turn
    settings = [a.move for a in quick_hint(turn.view, 10) if isinstance(a.move, Place)]
    for setting in settings[:2]:
        window.press("a")
        settle(window)
        assert move_key(turn.draft.move) == move_key(setting)


def test_a_hint_leaves_with_its_turn_at_a_shared_screen(window):
    window.sit("pineapple", "Ann", "Bob", assists=Assists(hint=True))
    window.press("space", "h")
    settle(window)
    assert window.app.ui.controls.find(("move", 0))
    window.press("enter", "space")
    assert window.scene.turn.view.seat == 1
    assert not window.app.ui.controls.find(("move", 0))


def test_opening_a_coach_screen_loads_no_bots_on_the_windows_thread():
    screens = ", ".join(f"ofc.ui.scenes.coach.{name}" for name in ("review", "puzzles"))
    code = f"import sys, ofc.coach.grader, {screens}; sys.exit('ofc.bots.advice' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_meter_agrees_with_the_tutor(window):
    assists = Assists(odds=True, tutor=True)
    window.sit("standard", "Ann", "bot:strong", deck=shuffled_deck(4), assists=assists)
    turn = window.scene.turn
    fill_worst(window)
    window.press("enter")
    settle(window)
    assert window.shows("Think again?")
    window.press("enter")
    assert f"Foul risk {percent(judge(turn.view, turn.draft.move).played.foul)}" in window.texts
