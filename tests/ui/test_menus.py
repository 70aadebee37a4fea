from decimal import Decimal

import pygame

from ofc.engine.appraisal import is_foul
from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset, presets
from ofc.rulebook.loading import load_rules
from ofc.store.settings import SettingsFile
from ofc.ui.scenes.editor.form import RulesForm
from ofc.ui.scenes.editor.pages import pages
from ofc.ui.scenes.home import EMBLEM, Home
from tests.ui.driver import Driver


def test_a_quick_game_is_one_click(window):
    window.click("Quick game")
    window.until(lambda: window.scene.turn)
    assert window.shows("Place 5 cards")


def test_the_board_on_the_first_screen_is_legal():
    assert not is_foul(preset("open"), EMBLEM)


def test_the_set_up_is_used_and_remembered(tmp_path):
    window = Driver(tmp_path)
    window.press("n")
    window.click(preset("closed"))
    window.click(("count", 3))
    window.fill_in("Player 1", "Дарья")
    window.click((("kind", 2), 1))
    window.fill_in("No limit", "12")
    window.fill_in("No money", "0,25")
    window.click("Show the unseen cards")
    window.press("enter")
    first = window.scene.manager
    window.close()
    window = Driver(tmp_path)
    window.press("n", "enter")
    for table in (first, window.scene.manager):
        match = table.match
        assert match.players == (
            Player("Дарья"),
            Player("Bot 1", "casual"),
            Player("Bot 2", "strong"),
        )
        assert (match.rules.name, match.hand_limit, match.stake) == ("closed", 12, Decimal("0.25"))
        assert not table.options.assists.unseen_cards
    window.close()


def test_the_set_up_says_what_is_wrong(window):
    window.press("n")
    setup = window.scene
    window.fill_in("No money", "1,000")
    assert window.shows("1,000 could be thousands or a fraction")
    window.fill_in("No money", "")
    window.fill_in("Player 1", "bot 1")
    window.fill_in(setup.seats[1].name, "Bot 1")
    assert window.shows("Two players are called")
    window.click(("count", 4))
    window.click(preset("pineapple"))
    assert window.shows("the deck has 52")
    window.press("enter")
    assert window.scene is setup


def test_letters_typed_in_a_field_are_not_shortcuts(window):
    window.press("n")
    setup = window.scene
    window.click("Player 1")
    window.press("r", "e", "?")
    assert window.scene is setup


def test_tab_visits_a_form_before_its_buttons(window):
    window.press("n", "tab")
    assert window.app.ui.controls.focus == preset("open")
    window.press("down", "enter", "enter")
    assert window.scene.manager.match.rules == preset("closed")


def test_settings_are_changed_by_keyboard_alone_and_last(window, tmp_path):
    window.press("s")
    while window.app.ui.controls.focus != ("felt", "green"):
        window.press("tab")
    window.press("right", "space")
    assert SettingsFile(tmp_path).current.felt == "blue"


def test_the_key_list_is_that_of_the_screen(window):
    window.sit("closed", "Ann", "bot:casual")
    window.press("?")
    assert window.shows("N Declare")
    assert window.shows("1 Place in row 1: Front")


def test_house_rules_are_saved_played_and_shown(window, tmp_path):
    window.press("n", "e")
    form = window.scene.form
    window.fill_in(form.title, "Friday night")
    for _ in range(4):
        window.click(("royalties.top.lowest_pair", 1))
    window.fill_in(form.field("scoring.foul"), "lots")
    assert window.shows("A foul pays:")
    window.fill_in(form.field("scoring.foul"), "30")
    window.fill_in(form.field("deal.streets"), "5, 4, 3")
    assert window.shows("they place 12 cards, not 13")
    window.fill_in(form.field("deal.streets"), "5 5-1, 5 - 1")
    window.press("enter")
    rules = load_rules(tmp_path / "rules" / "friday-night.toml")
    assert (rules.royalties.top.lowest_pair, rules.scoring.foul, rules.deal.cards) == ("6", 30, 15)
    window.press("enter")
    assert window.scene.manager.match.rules == rules
    window.play_hand()
    window.press("r")
    assert window.shows("A foul owes each opponent 30 points")
    assert window.shows("Pair – – – – 1 2 3 4 5 6 7 8 9 Trips 10")


def test_the_editor_reaches_every_rule():
    def keys(value, prefix=""):
        for name in value.__struct_fields__:
            inner = getattr(value, name)
            nested = hasattr(inner, "__struct_fields__")
            yield from keys(inner, f"{prefix}{name}.") if nested else [prefix + name]

    forms = [RulesForm(rules, "x") for rules in presets()]
    reached = {item.key for f in forms for p in pages(f) for c in p.columns for item in c}
    assert set(keys(preset("open"))) - reached == {"version", "name", "title"}


def test_the_editor_speaks_of_a_closed_game_in_its_own_terms():
    top = pages(RulesForm(preset("closed-1-6"), "x"))[1].columns[0]
    assert top[0].label == "Front"
    assert "royalties.top.pair" not in {item.key for item in top}


def test_the_editor_shows_what_the_lowest_trips_pay_when_left_blank():
    top = pages(RulesForm(preset("standard"), "x"))[1].columns[0]
    assert [item.placeholder for item in top if item.placeholder] == ["10"]


def test_the_editor_asks_before_losing_or_replacing_rules(window, tmp_path):
    window.press("n", "e", "enter", "e")
    window.click(("scoring.method", 1))
    window.press("escape")
    assert window.shows("Drop your changes?")
    window.press("enter", "enter")
    assert window.shows("Replace them?")
    window.press("y")
    assert load_rules(tmp_path / "rules" / "house-rules.toml").scoring.method == "2-4"


def test_a_dropped_rule_file_joins_the_list_and_a_broken_one_says_why(window, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "bad.toml").write_text('base = "open"\n[scoring]\nfuol = 3')
    shared = tmp_path / "from a friend.toml"
    shared.write_text('base = "turbo"\n[scoring]\nfoul = 9')
    window.press("n")
    window.post(pygame.DROPFILE, file=str(shared))
    window.step()
    assert window.scene.rules.scoring.foul == 9
    window.click(tmp_path / "rules" / "bad.toml")
    assert window.shows("fuol")


def test_a_damaged_save_is_reported_at_home(tmp_path):
    (tmp_path / "ofc.sqlite3").write_bytes(b"junk" * 999)
    window = Driver(tmp_path)
    assert window.shows("The saves were damaged and are kept as")
    window.press("enter")
    assert isinstance(window.scene, Home)
    window.close()


def test_an_unexpected_error_is_logged_and_the_match_resumes(window, tmp_path, monkeypatch):
    table = window.sit("open", "Ann", "Bob")
    monkeypatch.setattr(window.scene, "draw", lambda ui: 1 / 0)
    window.app.wake()
    window.app.guarded_step()
    window.step()
    assert window.shows(str(tmp_path / "errors.log"))
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    window.press("enter", "enter")
    assert window.scene.manager.match == table.match
