import random

import pytest

from ofc.engine.cards import parse_cards
from ofc.engine.moves import Place
from ofc.store.options import NO_ASSISTS
from tests.support import random_move
from tests.ui.boards import DRAGON, PLAIN, QUEENS, sit_with


def sit(window, boards, **more):
    table, choose = sit_with(window, "closed", boards, **more)
    window.press("space")
    return table, choose


def test_swaps_by_drag_click_and_keys(window):
    sit(window, [QUEENS, PLAIN])
    window.arrange(Place(*QUEENS.rows))
    draft = window.scene.turn.draft
    queen, ace, eight = parse_cards("Qs Ah 8c")
    window.drag(("card", queen), ("card", ace))
    assert (draft.move.top[0], draft.move.bottom[0]) == (ace, queen)
    window.click(("card", queen))
    window.click(("card", eight))
    assert (draft.move.middle[0], draft.move.bottom[0]) == (queen, eight)
    window.press("space", "down", "space")
    assert (draft.move.middle[0], draft.move.bottom[0]) == (eight, queen)


def test_an_arrangement_that_was_taken_back_can_be_put_back(window):
    sit(window, [QUEENS, PLAIN])
    window.arrange(Place(*QUEENS.rows))
    window.press("escape")
    assert not window.scene.turn.draft.move.cards
    window.press("escape")
    assert window.scene.turn.draft.move.rows == QUEENS.rows


def test_a_natural_is_pointed_out_and_pays_when_declared(window):
    table, choose = sit(window, [DRAGON, PLAIN])
    assert window.shows("You hold a natural: Dragon, worth 13 points")
    window.play(Place(*DRAGON.rows))
    assert window.shows("Play without declaring?")
    window.press("enter", "n", "1")
    window.play_hand(choose)
    assert table.match.totals == {"Ann": 13, "Bob": -13}
    assert window.shows("Ann gets 13: Dragon")


@pytest.mark.parametrize("assisted", [True, False])
def test_a_false_claim_is_warned_of_only_with_assists_and_is_charged(window, assisted):
    table, choose = sit(window, [PLAIN, DRAGON], assists=None if assisted else NO_ASSISTS)
    window.press("n", "1")
    assert window.shows("Make a false claim?") == assisted
    if assisted:
        window.press("y")
    window.press("space")
    assert window.shows("You hold a natural") == assisted
    window.play_hand(choose)
    assert table.match.totals == {"Ann": -13, "Bob": 13}
    assert window.shows("Ann pays 13: false claim")


@pytest.mark.parametrize("assisted", [True, False])
def test_a_foul_is_warned_of_only_with_assists_and_is_charged(window, assisted):
    table, choose = sit(window, [QUEENS, PLAIN], assists=None if assisted else NO_ASSISTS)
    window.arrange(Place(QUEENS.top, QUEENS.bottom, QUEENS.middle))
    assert window.shows("Foul Beats the back") == assisted
    window.press("enter")
    assert window.shows("Foul this hand?") == assisted
    if assisted:
        window.press("y")
    window.play_hand(choose)
    assert table.match.totals == {"Ann": -3, "Bob": 3}


def test_a_surrendered_hand_is_never_shown(window):
    table, choose = sit(window, [QUEENS, PLAIN])
    window.press("u", "y")
    window.play_hand(choose)
    assert table.match.totals == {"Ann": -3, "Bob": 3}
    assert window.cards == set(PLAIN.cards)


def test_a_double_press_of_enter_does_not_lift_the_curtain(window):
    sit(window, [QUEENS, PLAIN])
    window.play(Place(*QUEENS.rows))
    window.press("enter")
    assert window.shows("Pass the screen to Bob")
    window.wait(1)
    window.press("enter")
    assert window.cards == set(PLAIN.cards)


@pytest.mark.parametrize(
    ("rules", "owed"),
    [("closed", None), ("pineapple", None), ("progressive-pineapple", (0, 17, 14))],
)
def test_no_frame_shows_a_card_to_someone_who_may_not_know_it(window, rules, owed):
    window.app.change_settings(animation="normal")
    table = window.sit(rules, "Ann", "Bob", "Cy", owed=owed)
    scene, rng = window.scene, random.Random(1)
    watcher, frames = None, 0

    def check():
        nonlocal frames
        hand = table.match.hand
        seat = hand.to_act[0] if hand.to_act else None
        # Until they lift the curtain, the next person and the last are both looking.
        views = [hand.view(seat)] if watcher == seat else [hand.view(seat), hand.view(None)]
        for view in views:
            known = {card for each in view.seats for card in each.board.cards}
            assert window.cards <= known | {*view.cards, *view.discards}
        if window.shows("Unseen cards"):
            assert window.shows(f"Unseen cards {len(views[-1].unseen)}")
        frames += 1
        window.time += 0.1

    window.on_frame = check
    while table.match.in_hand:
        assert scene.curtain
        watcher = table.match.hand.to_act[0]
        window.press("space")
        while not isinstance(move := random_move(scene.turn.view, rng), Place):
            pass
        window.play(move)
        if window.scene is not scene:
            window.press("y")
    for _ in range(40):
        window.step()
    assert frames > 50


@pytest.mark.parametrize("keys", ["n", "n1", "u"])
def test_a_dialog_about_the_hand_shows_it(window, keys):
    sit_with(window, "closed", [PLAIN, QUEENS], names=("Ann", "bot:casual"))
    window.press("3", "3", *keys)
    assert window.scene.overlay
    # Once under the shade, and once more over it.
    assert sorted(window.app.ui.cards[-13:]) == sorted(PLAIN.cards)
    assert len(window.app.ui.cards) == 26
