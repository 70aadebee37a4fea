import pytest

from ofc.engine.moves import Place
from ofc.store.history import count_entries, count_hands
from ofc.ui.app import App
from ofc.ui.launch import open_window
from ofc.ui.scenes.home import Home
from ofc.ui.scenes.lesson.offer import offer_lesson
from ofc.ui.scenes.lesson.script import CLOSED, OPEN
from tests.ui.driver import Driver


def to_closed_hand(window):
    window.press("l", "enter", *["h", "enter"] * len(OPEN.rounds), "enter")


def test_the_lesson_plays_out_as_it_says_and_is_not_saved(window):
    window.press("l", "enter")
    for due in OPEN.rounds:
        assert window.shows(due.words.task)
        window.play(due.move)
    (pair,) = window.scene.table.match.hand.showdown.pairs
    assert (pair.rows, pair.royalties, pair.total) == ((2, -2, 2), (3 + 4, 0), 9)
    assert window.shows("9 points in all")
    window.press("enter")
    window.play(CLOSED.rounds[0].move)
    (pair,) = window.scene.table.match.hand.showdown.pairs
    assert (pair.rows, pair.bonus) == ((1, -1, 1), 1)
    window.press("enter")
    assert isinstance(window.scene, Home)
    assert count_entries(window.app.database) == count_hands(window.app.database) == 0


def test_another_move_is_corrected_and_not_played(window):
    window.press("l", "enter", "1", "1", "1", "2", "2", "enter")
    assert window.shows("Not there") and not window.scene.table.match.hand.moves
    window.press("escape")
    assert not window.shows("Not there")
    window.press("3", "3", "2", "2", "3", "enter")
    assert window.shows("One card at a time")


def test_the_closed_hand_explains_a_foul_and_takes_any_legal_board(window):
    to_closed_hand(window)
    window.play(Place.parse("Ks Kh Kd", "Js Jd As 7h 6d", "9h 9c 4d 4c 2s"))
    assert window.shows("the front beats the middle")
    window.press("escape")
    window.play(Place.parse("As 7h 6d", "Ks Kh Kd 4d 4c", "Js Jd 9h 9c 2s"))
    assert window.shows("the middle beats the back")
    window.press("u", "n")
    assert not window.scene.overlay and {"Surrender", "Declare"}.isdisjoint(window.texts)
    window.press("escape")
    window.play(Place.parse("4d 4c As", "Js Jd 9h 9c 2s", "Ks Kh Kd 7h 6d"))
    assert window.shows("That is the whole game")


def test_it_can_be_left_at_any_point(window):
    window.press("l", "enter", "h", "enter", "l")
    assert isinstance(window.scene, Home)


@pytest.mark.parametrize(("key", "scene"), [("escape", "Quick game"), ("enter", "Three poker")])
def test_it_is_offered_once_whatever_the_answer(tmp_path, key, scene):
    window = Driver(tmp_path, lesson_offered=False)
    offer_lesson(window.app)
    window.step()
    window.press(key)
    window.step()
    assert window.shows(scene)
    scenes = list(window.app.scenes)
    offer_lesson(window.app)
    assert window.app.scenes == scenes
    window.close()


def test_a_window_that_opens_at_a_table_keeps_the_offer_for_later(tmp_path, monkeypatch):
    shown = []

    def look(app):
        shown.append(type(app.scenes[-1]).__name__)
        app.close()

    monkeypatch.setenv("OFC_HOME", str(tmp_path))
    monkeypatch.setattr(App, "run", look)
    for first_scene in (Home, None, None):
        open_window(first_scene)
    assert shown == ["Home", "Message", "Home"]
