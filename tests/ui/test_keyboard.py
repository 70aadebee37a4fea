"""Whole tasks done with no mouse event at all, and a focus that can be seen at each step."""

import pytest

from ofc.coach.grader import grade_next
from ofc.coach.hints import quick_hint
from ofc.engine.board import Row
from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset
from ofc.store.history import count_entries
from ofc.ui import theme
from ofc.ui.scenes.table.scene import TableScene
from tests.coach.hands import last_turn_blunder, store
from tests.store.records import lines, records
from tests.table.net.support import CODE, until
from tests.ui.coach.waiting import settle
from tests.ui.history.jobs import finish_job
from tests.ui.network import arrive, loopback_network


@pytest.fixture
def net(tmp_path):
    with loopback_network(tmp_path) as network:
        yield network


def ringed(window, box):
    """Whether the focus colour runs along the top of the box."""
    ui = window.app.ui
    x, top = ui.to_pixels(box).midtop
    return any(ui.surface.get_at((x, top + down))[:3] == theme.FOCUS for down in range(-5, 3))


def tab(window):
    window.press("tab")
    controls = window.app.ui.controls
    focused = controls.find(controls.focus)
    assert ringed(window, focused.box), f"no ring round {focused.id!r}"
    return focused


def tab_to(window, target):
    """To a control with this id or label."""
    for _ in window.app.ui.controls.listed:
        if target in ((focused := tab(window)).id, focused.label):
            return
    pytest.fail(f"Tab never comes to {target!r}")


def tab_round(window):
    """Visits every stop, checking its ring, and returns how many there are."""
    first, stops = tab(window).id, 1
    while tab(window).id != first:
        stops += 1
    return stops


def use(window, target):
    tab_to(window, target)
    window.press("space")


def place(window, move):
    arranger = window.scene.turn.arranger
    for row in Row:
        for card in move.rows[row]:
            for key in ["down"] * 3 + ["left"] * 5 + ["right"] * 5:
                if arranger.cursor != card:
                    window.press(key)
            assert ringed(window, window.box_of(("card", card)))
            window.press(str(row + 1))


def test_the_rule_editor(window):
    window.press("n")
    use(window, preset("standard"))
    window.press("e")
    form = window.scene.form
    tab_to(window, form.title)
    window.type("Keys")
    tab_to(window, form.field("scoring.foul"))
    window.type("9")
    tab_to(window, "button.direction")
    window.press("right")
    assert tab_round(window) > 10
    use(window, ("page", 1))
    tab_to(window, form.field("royalties.bottom.flush"))
    window.type("5")
    assert tab_round(window) > 20
    use(window, ("page", 2))
    use(window, "A stay keeps the entry count (Ultimate)")
    assert tab_round(window) > 10
    window.press("ctrl+t")
    use(window, "Save and use")
    window.press("enter")
    rules = window.scene.table.match.rules
    assert (rules.title, rules.scoring.foul, rules.button.direction) == ("Keys", 9, "right")
    assert rules.royalties.bottom.flush == 5 and rules.fantasyland.stay_keeps_count


def test_hosting(window, net):
    window.press("h")
    lobby = window.scene
    window.press("g")
    use(window, preset("closed"))
    ann, bob = (arrive(window, net, name) for name in ("Ann", "Bob"))
    tab_to(window, "Player 1")
    window.type("Hal")
    use(window, ("dismiss", 2))
    assert until(lambda: bob.failure).reason == "removed"
    tab_to(window, ("kind", 2))
    window.press("right", "right")
    tab_to(window, lobby.stake)
    window.type("2")
    use(window, "Hints")
    assert tab_round(window) > 15
    use(window, "Deal")
    until(lambda: ann.seated)
    state = ann.view("Ann")
    assert state.players == (Player("Hal"), Player("Bot 1", "beginner"), Player("Ann"))
    assert (state.rules, state.stake, state.assists.hint) == (preset("closed"), 2, True)
    ann.close()
    window.until(lambda: window.shows("Disconnected"))
    window.press("i")
    use(window, ("stand in", "Ann"))
    assert window.shows("Computer stands in")


def test_joining(window, net):
    net.open("closed")
    window.press("j")
    assert ringed(window, window.box_of(window.scene.address))
    for text in (str(net.host.addresses[0]), CODE):
        window.type(text)
        tab(window)
    window.type("Ann")
    window.press("enter")
    window.until(lambda: window.shows("Waiting for the host to deal"))
    use(window, "Read the rules")
    assert window.shows("Rules: Closed")
    window.press("escape")
    net.start()
    window.until(lambda: isinstance(window.scene, TableScene))
    assert window.scene.turn


@pytest.mark.parametrize("typed", ["{folder}/club.jsonl", '"{folder}/club.jsonl"', "~/club.jsonl"])
def test_importing(window, tmp_path, monkeypatch, typed):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    (tmp_path / "club.jsonl").write_bytes(lines(records(2, "closed")))
    window.press("y", "i", "enter")
    window.type(str(tmp_path / "nothing.jsonl"))
    window.press("enter")
    finish_job(window)
    assert window.shows("Nothing was imported")
    window.press("enter", "i")
    window.type(typed.format(folder=tmp_path))
    window.press("enter")
    finish_job(window)
    assert window.shows("New hands: 2")


def test_the_history(window):
    hands = records(12, "closed")
    for record in hands:
        store(window.app.database, record)
    window.press("y")
    assert tab_round(window) > 5
    window.press("h", "end", "enter")
    assert window.shows("Next player")
    window.press("escape", "escape")
    for key in "cx":
        window.press(key)
        finish_job(window)
        assert window.shows("Saved as")
        window.press("enter")
    window.press("s", "right", "1")
    assert tab_round(window) > 10
    tab_to(window, ("measure", 5))
    tab(window)
    assert window.shows("· Hand 12 ·")
    window.press("left")
    assert window.shows("· Hand 11 ·")
    before = count_entries(window.app.database)
    window.press("m", "delete", "y")
    finish_job(window)
    assert count_entries(window.app.database) == before - 1


def test_the_analysis_board(window):
    window.press("a", "g")
    use(window, preset("pineapple"))
    window.press("p", *"ahkhqh2c2d")
    use(window, ("options", 2))
    window.press("2")
    settle(window)
    assert window.shows("Fantasyland · 14 cards")
    use(window, ("move", 1))
    chosen = window.scene.bench.shown
    assert chosen == window.scene.bench.job.result[1][1].move
    assert tab_round(window) > 10
    window.press("down", "up", "enter")
    assert window.scene.position.entries[0].board.rows == chosen.rows


def test_a_showdown_on_the_analysis_board_shows_where_backspace_acts(window):
    store(window.app.database, last_turn_blunder())
    window.press("y", "h", "enter", "end", "a", "right", "down")
    scene = window.scene
    middle = scene.position.entries[1].board.middle
    assert ringed(window, window.box_of(scene.bench.spot))
    window.press("backspace")
    assert scene.position.entries[1].board.middle == middle[:-1]


def test_a_review(window):
    store(window.app.database, last_turn_blunder())
    window.press("y", "h", "enter")
    settle(window)
    window.press("end", "left")
    assert window.shows("Blunder")
    use(window, ("move", 0))
    assert window.shows("King high")
    assert tab_round(window) > 5
    window.press("down")
    assert window.scene.seat == 1
    window.press("enter")
    assert window.shows("Luck")
    window.press("enter")
    assert window.shows("Replay and review")


def test_a_puzzle(window):
    store(window.app.database, last_turn_blunder())
    grade_next(window.app.database)
    window.press("p")
    place(window, quick_hint(window.scene.puzzle.step.view)[0].move)
    use(window, "Confirm")
    settle(window)
    assert "Solved" in window.texts
    use(window, "Next puzzle")
    assert window.shows("Ann has solved them all")
