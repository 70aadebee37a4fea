from decimal import Decimal

import pytest

from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset, preset_names
from ofc.store.folder import StoreError
from ofc.store.matches import MatchSaver, latest_unfinished
from ofc.ui.words import signed
from tests.ui.boards import PLAIN, QUEENS, sit_with
from tests.ui.driver import Driver


@pytest.mark.parametrize("rules", preset_names())
def test_a_hand_of_each_preset_is_played_saved_and_resumed(tmp_path, rules):
    window = Driver(tmp_path)
    table = window.sit(rules, "Ann", "bot:casual", "Bob")
    window.play_hand()
    assert len(table.sheet) == 1
    assert window.shows("Ann against Bot 2")
    window.press("enter")
    window.close()
    window = Driver(tmp_path)
    window.press("enter")
    resumed = window.scene.manager.match
    window.close()
    assert (resumed.hand.deck, resumed.sheet) == (table.match.hand.deck, table.sheet)


def test_a_lone_player_is_named_first_with_the_points_that_they_won(window):
    table, choose = sit_with(window, "turbo", [PLAIN, QUEENS], names=("bot:beginner", "Ann"))
    window.play_hand(choose)
    result = table.match.hand.showdown.totals[1]
    after_names = window.texts[window.texts.index("Ann against Bot 1") :]
    assert result and signed(result) in after_names and signed(-result) not in after_names


def test_ctrl_q_quits_from_the_table(window):
    window.sit("open", "Ann", "Bob")
    window.press("ctrl+q")
    assert not window.app.running


def test_the_showdown_goes_row_by_row_and_can_be_skipped(window):
    window.app.change_settings(animation="normal")
    _, choose = sit_with(window, "closed", [QUEENS, PLAIN])
    window.play_hand(choose)
    assert not window.cards
    window.wait(0.9)
    window.wait(0.6)
    assert window.cards == {*QUEENS.top, *PLAIN.top}
    assert not window.shows("this hand")
    window.press("enter")
    window.wait(1)
    assert window.cards == {*QUEENS.cards, *PLAIN.cards}
    assert window.shows("Ann against Bob +1 +1 −1 +1 +2")


def test_every_point_of_an_open_hand_is_shown(window):
    _, choose = sit_with(window, "open", [QUEENS, PLAIN])
    window.play_hand(choose)
    assert window.shows("Ann against Bob +2 +2 −2 15 − 6 +11")


def test_a_switch_waits_for_the_next_deal_and_keeps_the_score(window):
    table, choose = sit_with(window, "open", [QUEENS, PLAIN])
    window.click("Closed")
    assert window.shows("Closed starts at the next deal")
    window.play_hand(choose)
    window.press("enter")
    assert window.shows("Pass the screen to")
    assert (table.match.rules, table.match.totals) == (preset("closed"), {"Ann": 11, "Bob": -11})


def test_the_switch_reaches_every_preset_that_can_seat_the_table(window):
    table = window.sit("open", "Ann", "Bob", "Cy", "Di")
    window.press("g")
    window.click(preset("pineapple"))
    assert window.shows("4 players with up to 17 cards each need 68")
    window.click(preset("turbo"))
    assert table.match.next_rules == preset("turbo")


def test_fantasyland_is_an_event_and_is_played_before_the_match_ends(window):
    table, choose = sit_with(window, "pineapple", [QUEENS, PLAIN], hand_limit=1)
    window.app.change_settings(animation="normal")
    window.play_hand(choose)
    window.press("enter")
    assert window.shows("Fantasyland!")
    window.click("Closed")
    assert window.shows("Closed starts with the rematch")
    window.press("enter", "space")
    assert window.shows("Fantasyland: set 13 of 14")
    assert window.shows("Hand 2 · owed Fantasyland")
    assert table.match.button == 1


def test_joining_leaving_and_handing_over_keep_the_sheet(window):
    table, choose = sit_with(window, "open", [QUEENS, PLAIN])
    window.play_hand(choose)
    window.press("p")
    window.fill_in("New player's name", "Őzike")
    window.press("enter")
    window.click(("leave", 0))
    window.press("y")
    window.click((("kind", 0), 1))
    window.press("escape")
    assert table.match.players == (Player("Bob", "beginner"), Player("Őzike"))
    window.press("enter")
    window.play_hand()
    window.press("s")
    assert window.shows("Ann Bob Őzike 1.  Open-face +11 −11 2.  Open-face")
    assert table.match.totals["Ann"] == 11


def test_a_match_ends_at_any_time_with_who_pays_whom_and_a_rematch(window):
    table, choose = sit_with(window, "open", [QUEENS, PLAIN], stake=Decimal("0.1"))
    window.play_hand(choose)
    window.press("enter", "m", "e", "y")
    assert window.shows("Bob pays Ann 11 points 1.10")
    window.click("Rematch")
    assert (table.match.totals, table.match.in_hand) == ({"Ann": 0, "Bob": 0}, True)
    assert window.scene.turn


def test_the_last_showdown_is_seen_before_the_result(window):
    _, choose = sit_with(window, "closed", [QUEENS, PLAIN], hand_limit=1)
    window.play_hand(choose)
    assert window.shows("Ann against Bob")
    window.press("enter")
    assert window.shows("Ann wins")


def test_play_goes_on_under_a_warning_when_saving_fails(window, monkeypatch):
    def fail(*_):
        raise StoreError("the disk is full")

    monkeypatch.setattr(MatchSaver, "save", fail)
    table = window.sit("open", "Ann", "Bob")
    window.play_hand()
    assert table.sheet
    assert window.shows("This match is not being saved: the disk is full")


def test_a_person_takes_over_a_computers_seat_under_their_own_name(window):
    table = window.sit("closed", "Ann", "bot:beginner")
    window.play_hand()
    earned = dict(table.match.totals)
    window.press("enter", "m", "p")
    window.click((("kind", 1), -1))
    window.fill_in("Who replaces Bot 2?", "ann")
    window.press("enter")
    assert window.shows("Two players are called") and window.scene.overlay
    window.fill_in("Who replaces Bot 2?", "Cy")
    window.press("enter")
    assert table.people_here == ("Ann", "Cy") and table.match.totals == earned | {"Cy": 0}
    window.play_hand()
    assert table.sheet[-1].names == ("Ann", "Cy")
    assert latest_unfinished(window.app.database).match == table.match


def test_a_computer_that_finished_no_hand_leaves_no_score(window):
    table = window.sit("open", "Ann", "bot:beginner")
    window.press("m", "p")
    window.click((("kind", 1), -1))
    window.fill_in("Who replaces Bot 2?", "Cy")
    window.click("Done")
    assert table.match.totals == {"Ann": 0, "Cy": 0} and window.shows("Cy")
