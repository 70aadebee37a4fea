import random
from concurrent.futures import ThreadPoolExecutor

from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset
from ofc.store.options import NO_ASSISTS, TableOptions
from ofc.table.net import windowless
from ofc.table.net.windowless import Dealer, Terms, match_to_resume, play_as_bot
from tests.table.net.support import CODE, finish_hand, until

CLOSED = preset("closed")


def test_a_stand_in_plays_for_a_guest_who_stays_away(net, monkeypatch):
    monkeypatch.setattr(windowless, "FAREWELL_SECONDS", 0)
    room = net.open(CLOSED, own=[], seats=2)
    terms = Terms(CLOSED, 2, hand_limit=3, stand_in="baseline", stand_in_seconds=0.05)
    reports = []
    with ThreadPoolExecutor() as pool:
        dealing = pool.submit(Dealer(room, terms, net.database("host"), reports.append).run)
        ann, bob = net.guest("Ann"), net.guest("Bob")
        until(lambda: ann.seated)
        ann.close()
        pool.submit(play_as_bot, bob, "baseline")
        match = dealing.result(30)
        net.host.close()
    assert len(match.sheet) == 3
    assert match.players[0] == Player("Ann", "baseline")
    assert "A bot plays for Ann." in reports


def test_only_the_same_command_resumes_a_match(net):
    room = net.open(CLOSED, own=[], seats=2)
    guests = [net.guest("Ann"), net.guest("Bob")]
    table = net.start(*guests, hand_limit=1, windowless=True)
    database, terms = net.database("host"), Terms(CLOSED, 2, hand_limit=1)
    assert match_to_resume(database, terms, CODE, room.port).match == table.match
    assert match_to_resume(database, terms, None, None)
    assert not match_to_resume(database, terms, "OTHER", None)
    assert not match_to_resume(database, terms, CODE, room.port - 1)
    for change in (
        {"rules": preset("open")},
        {"hand_limit": 2},
        {"bots": (Player("Bot 1", "casual"),)},
        {"options": TableOptions(NO_ASSISTS)},
        {"options": TableOptions(seed=1)},
    ):
        assert not match_to_resume(database, terms._replace(**change), CODE, None)
    table.hand_over("Ann", "casual")
    assert match_to_resume(database, terms._replace(stand_in="strong"), CODE, None)
    table.hand_over("Ann", None)

    finish_hand(table, guests, random.Random(1))
    assert match_to_resume(database, terms, CODE, None), "the guests may not have heard the end"
    table.change_hosting(wound_up=True)
    assert not match_to_resume(database, terms, CODE, None)


def test_a_match_with_a_bot_resumes_only_with_that_bot(net):
    bots = (Player("Bot 1", "casual"),)
    net.open(CLOSED, own=bots, seats=2)
    net.start(net.guest("Ann"), windowless=True)
    assert match_to_resume(net.database("host"), Terms(CLOSED, 2, bots), CODE, None)
    assert not match_to_resume(net.database("host"), Terms(CLOSED, 2), CODE, None)
