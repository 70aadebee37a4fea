import random
from decimal import Decimal

import pygame
import pytest

from ofc.store.matches import latest_unfinished
from ofc.store.options import Assists
from ofc.table.net.room import Room
from ofc.ui.scenes.table.scene import TableScene
from tests.cli.running import start_ofc
from tests.support import random_move
from tests.table.net.support import CODE, LOOPBACK, stored_hands, until
from tests.ui.network import fill_in_join


def sit_down(window, net):
    net.open("closed")
    window.press("j")
    fill_in_join(window, net.host.addresses[0], CODE, "Ann")
    window.until(lambda: window.shows("Waiting for the host to deal"))
    assert {"Closed", "Hal", "Ann"} <= set(window.texts)
    table = net.start()
    window.until(lambda: isinstance(window.scene, TableScene))
    return table


def test_a_guest_plays_a_hand_and_keeps_it(window, net):
    table = sit_down(window, net)
    table.play("Hal", random_move(table.view("Hal").hand, random.Random(0)))
    window.until(lambda: window.shows("Done"))
    assert window.cards == set(table.view("Ann").hand.cards)
    window.play_hand()
    assert [hand["seat"] for hand in stored_hands(window.app.folder)] == [1]
    window.press("enter")
    assert window.shows("Waiting for the others")
    table.next_hand()
    window.until(lambda: window.shows("Hand 2"))
    window.press("m")
    assert not window.shows("End the match")


def test_a_pasted_invitation_fills_both_fields_and_is_remembered(window, net):
    room = net.open()
    pygame.scrap.put_text(f"Join at {LOOPBACK}:{room.port} with the code {CODE}\n")
    window.press("j", "ctrl+v", "tab", "tab")
    window.type("Ann")
    window.press("enter")
    window.until(lambda: window.shows("Waiting for the host to deal"))
    window.press("escape", "escape", "j")
    assert {f"{LOOPBACK}:{room.port}", CODE, "Ann"} <= set(window.texts)
    until(lambda: not room.arrivals)


def test_the_key_that_opens_the_form_is_not_typed_into_it(window):
    window.post(pygame.KEYDOWN, key=pygame.K_j, scancode=0, mod=0, unicode="j")
    window.type("j")
    assert window.scene.address.text == ""
    window.post(pygame.KEYUP, key=pygame.K_j)
    window.post(pygame.KEYDOWN, key=pygame.K_j, scancode=0, mod=0, unicode="j")
    window.type("j")
    assert window.scene.address.text == "j"


def test_each_failure_is_said_on_the_form(window, net):
    net.open()
    address = net.host.addresses[0]
    window.press("j")
    for typed, words in [
        (("127.0.1", CODE, "Ann"), "is not an address"),
        ((address, "1", "Ann"), "That is not this table's code"),
        ((address, CODE, "Hal"), "already has that name"),
    ]:
        fill_in_join(window, *typed)
        window.until(lambda words=words: window.shows(words))
    net.host.close()
    window.press("enter")
    window.until(lambda: window.shows(f"No table is open at {address}"))


def test_a_lost_host_is_shown_until_it_is_back(window, net):
    sit_down(window, net)
    net.host.close()
    window.until(lambda: window.shows("The host has left or is out of reach"))
    net.listen(Room.resume(latest_unfinished(net.database("host"))))
    window.until(lambda: not window.shows("The host has left"))


def test_home_leads_back_to_the_seat_until_it_is_forgotten(window, net):
    table = sit_down(window, net)
    window.press("m", "h")
    until(lambda: table.away)
    window.click("Back to your seat")
    window.until(lambda: window.cards == set(table.view("Ann").hand.cards))
    window.press("m", "h")
    net.host.close()
    window.press("b")
    window.until(lambda: window.shows("No table is open"))
    window.click("Forget this table")
    assert window.shows("Quick game")
    assert not window.shows("Back to your seat")


def test_ofc_join_opens_a_window_at_the_table(net):
    room = net.open()
    seat = ["--code", CODE, "--name", "Ann"]
    home = str(net.folder / "Ann")
    process = net.enter_context(start_ofc("join", f"{LOOPBACK}:{room.port}", *seat, OFC_HOME=home))
    net.callback(process.kill)
    until(lambda: room.arrivals, 60)
    assert room.lobby.players[-1].name == "Ann"


def test_a_guests_board_is_over_their_cards(window, net):
    sit_down(window, net)
    assert window.scene.turn.view.seat == 1
    assert window.box_of(("row", 2)).x == pytest.approx(window.box_of("tray").x, abs=10)


@pytest.mark.parametrize(
    ("field", "wrong"),
    [("address", "127.0.1"), ("code", "1"), ("code", "?"), ("name", "Hal"), ("name", " ")],
)
def test_after_a_refusal_typing_replaces_what_was_wrong(window, net, field, wrong):
    net.open()
    right = {"address": str(net.host.addresses[0]), "code": CODE, "name": "Ann"}
    window.press("j")
    fill_in_join(window, **right | {field: wrong})
    window.until(lambda: window.scene.guest is None)
    window.step()
    window.type(right[field])
    window.press("enter")
    window.until(lambda: window.shows("Waiting for the host to deal"))
    assert [seat.name for seat in net.room.arrivals] == ["Ann"]


def test_a_move_with_the_host_away_does_not_repeat_the_banner(window, net):
    sit_down(window, net)
    net.host.close()
    window.until(lambda: window.shows("The host has left"))
    window.press("u", "y")
    assert sum("The host has left" in text for text in window.texts) == 1


def test_a_guest_reviews_while_waiting_and_is_told_of_the_next_deal(window, net):
    table = sit_down(window, net)
    table.play("Hal", random_move(table.view("Hal").hand, random.Random(0)))
    window.play_hand()
    window.press("enter")
    assert window.shows("Waiting for the others")
    window.click("Review")
    assert window.shows("Next player") and not window.shows("The next hand is dealt")
    assert window.box_of("Ann").x < window.box_of("Hal").x
    table.next_hand()
    window.until(lambda: window.shows("The next hand is dealt"))
    window.press("escape")
    assert window.shows("Hand 2")


def test_a_waiting_guest_sees_the_terms_as_they_change(window, net):
    room = net.open()
    window.press("j")
    fill_in_join(window, net.host.addresses[0], CODE, "Ann")
    window.until(lambda: window.shows("shows its terms once the match starts"))
    room.offer(12, Decimal("0.25"), Assists(foul_warning=False, hint=True))
    window.until(lambda: window.shows("Value per point 0.25 Hands 12"))
    assert window.shows("Hints") and not window.shows("Warn of a foul")
