import random
import socket
import threading

import pygame

from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset
from ofc.store.options import Assists
from ofc.ui.scenes.network.table import HostScene
from tests.support import random_move
from tests.table.net.support import LOOPBACK, until
from tests.ui.network import arrive


def choose_game(window, name):
    window.press("g")
    window.click(preset(name))
    window.step()


def deal_closed(window, net):
    window.press("h")
    choose_game(window, "closed")
    ann = arrive(window, net, "Ann")
    window.press("enter")
    until(lambda: ann.seated)
    return ann


def set_board(guest):
    guest.play(guest.name, random_move(guest.view(guest.name).hand, random.Random(0)))


def test_nothing_listens_before_hosting_or_after_it(window, net):
    def listening():
        return {thread for thread in threading.enumerate() if thread.name == "host"}

    before = listening()
    window.press("j", "escape")
    assert listening() <= before
    window.press("h")
    assert listening() - before
    ann = arrive(window, net, "Ann")
    window.press("escape")
    assert window.shows("will be sent away") and listening() - before
    window.press("y")
    assert listening() <= before
    assert until(lambda: ann.failure).reason == "closed"


def test_the_lobby_shows_and_copies_the_invitation(window, net):
    window.press("h", "c")
    room = window.scene.room
    assert {f"{LOOPBACK}:{room.port}", room.code} <= set(window.texts)
    assert pygame.scrap.get_text() == f"{LOOPBACK}:{room.port} {room.code}"
    window.press("enter")
    assert window.shows("Waiting for a guest to join.")


def test_people_here_guests_and_bots_share_a_table_on_the_hosts_terms(window, net):
    window.press("h")
    lobby = window.scene
    window.fill_in("Player 1", "Hal")
    ann = arrive(window, net, "Ann")
    window.click((("kind", 2), 1))
    window.click((("kind", 3), 1))
    window.click((("kind", 3), 1))
    window.fill_in(lobby.hands, "3")
    window.click("Hints")
    everyone = (Player("Hal"), Player("Player 1"), Player("Bot 1", "beginner"), Player("Ann"))
    window.until(lambda: ann.lobby.players == everyone)
    window.click("Deal")
    until(lambda: ann.seated)
    view = ann.view("Ann")
    assert (view.players, view.hand_limit, view.assists) == (everyone, 3, Assists(hint=True))
    assert window.scene.table.people_here == ("Hal", "Player 1")


def test_a_game_for_fewer_players_keeps_the_guests(window, net):
    window.press("h")
    ann, bob, cy = (arrive(window, net, name) for name in ("Ann", "Bob", "Cy"))
    choose_game(window, "pineapple")
    assert window.shows("the deck has 52")
    window.press("escape")
    window.click(("dismiss", 1))
    assert until(lambda: ann.failure).reason == "removed"
    choose_game(window, "pineapple")
    window.until(lambda: bob.lobby.rules == cy.lobby.rules == preset("pineapple"))
    assert {"Bob", "Cy"} <= set(window.texts)


def test_a_name_that_a_guest_has_stops_the_deal(window, net):
    window.press("h")
    arrive(window, net, "Ann")
    window.fill_in("Player 1", "ann")
    window.press("enter")
    assert window.shows("Two players are called")


def test_next_hand_waits_for_the_guest(window, net):
    ann = deal_closed(window, net)
    set_board(ann)
    window.play_hand()
    window.press("enter")
    assert {"Waiting for the others", "Ann"} <= set(window.texts)
    ann.close()
    window.until(lambda: window.shows("Disconnected"))
    arrive(window, net, "Ann").next_hand()
    window.until(lambda: window.shows("Hand 2"))


def test_a_dropped_guests_seat_goes_to_a_computer_and_back(window, net):
    window.press("h")
    ann = arrive(window, net, "Ann")
    window.press("enter")
    table = window.scene.table
    ann.close()
    window.until(lambda: window.shows("Disconnected"))
    if window.scene.turn:
        window.press(*"33333", "enter")
    window.press("b", "enter")
    assert window.shows("Computer stands in")
    window.play_hand()
    assert len(table.sheet) == 1
    arrive(window, net, "Ann")
    window.press("i")
    assert window.shows("Connected")
    assert table.match.players[1] == Player("Ann")


def test_the_host_shuts_and_opens_the_table_to_latecomers(window, net):
    deal_closed(window, net)
    window.press("m", "i")
    assert window.scene.host.room.code in window.texts
    window.click("New guests may sit down between hands")
    assert arrive(window, net, "Bob").failure.reason == "full"
    window.click("New guests may sit down between hands")
    assert arrive(window, net, "Bob").lobby.started
    assert window.shows("Sits down after this hand")


def test_continue_hosts_the_match_again(window, net):
    ann = deal_closed(window, net)
    set_board(ann)
    window.press("m", "h", "y")
    until(lambda: not ann.connected)
    window.press("c")
    until(lambda: ann.connected)
    window.play_hand()
    until(lambda: len(ann.sheet) == 1)


def test_continue_offers_another_port_when_the_old_one_is_taken(window, net):
    deal_closed(window, net).close()
    window.until(lambda: window.scene.table.away)
    port = window.scene.host.room.port
    window.press("m", "h")
    with socket.create_server((LOOPBACK, port)):
        window.press("c")
        assert window.shows(f"Port {port} is in use")
        window.press("y")
    assert isinstance(window.scene, HostScene)
    assert arrive(window, net, "Ann").seated


def test_a_host_is_asked_before_leaving_guests(window, net):
    ann = deal_closed(window, net)
    window.press("m", "h")
    assert window.shows("Your guests can't play without you")
    window.press("enter")
    assert isinstance(window.scene, HostScene) and ann.connected


def test_a_host_is_asked_once_before_the_window_closes(window, net):
    deal_closed(window, net)
    window.press("r")
    for _ in range(2):
        window.post(pygame.WINDOWCLOSE)
        window.step()
    assert window.app.running and window.shows("Close the table?")
    window.press("enter")
    assert window.shows("Rules: Closed")
    window.post(pygame.WINDOWCLOSE)
    window.press("y")
    assert not window.app.running


def test_guests_are_told_the_terms_before_the_deal_and_after_it(window, net):
    window.press("h")
    ann = arrive(window, net, "Ann")
    window.fill_in(window.scene.stake, "0,5")
    window.click("Hints")
    window.until(lambda: (ann.lobby.stake, ann.lobby.assists) == ("0.5", Assists(hint=True)))
    window.click("Deal")
    late = arrive(window, net, "Bob").lobby
    assert (late.started, late.stake, late.assists) == (True, "0.5", Assists(hint=True))
