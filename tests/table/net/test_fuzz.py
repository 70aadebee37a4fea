"""A mangled message of any type is taken or refused in one line. No sockets are opened."""

import json
import random
from unittest import mock

import pytest

from ofc.engine.cards import format_cards
from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset
from ofc.store.options import TableOptions
from ofc.table.net.addresses import Address
from ofc.table.net.feed import Feed
from ofc.table.net.guest import Guest
from ofc.table.net.messages import (
    Accepted,
    Hello,
    Play,
    Ready,
    Refused,
    Welcome,
    encode,
    read_from_guest,
    read_from_host,
)
from ofc.table.net.refusals import Refusal
from ofc.table.net.room import Room
from tests.fuzzing import fuzz
from tests.support import mangled_data, mangled_text, random_move
from tests.table.net.support import CODE, LOOPBACK

HELLO = Hello(1, CODE, "Ann", "t" * 16)


def mangled(message, rng):
    if rng.random() < 0.3:
        return mangled_text(encode(message), rng)
    return json.dumps(mangled_data(json.loads(encode(message)), rng))


def room_with_ann(rules):
    room = Room(CODE, preset(rules), [Player("Hal")])
    room.admit(HELLO)
    return room


def test_messages_from_a_guest():
    def attempt(rng):
        room = room_with_ann("closed")
        table = room.start(options=TableOptions(seed=1))
        key, cards = table.hosting.match_key, table.view("Ann").hand.cards
        play = Play(1, key, 1, *map(format_cards, (cards[:3], cards[3:8], cards[8:])))
        sent = rng.choice([Hello(1, CODE, "Bob", "b" * 16), play, Ready(key, 1)])
        before = table.match
        try:
            match read_from_guest(mangled(sent, rng)):
                case Hello() as hello if room.has_code(hello.code):
                    room.admit(hello)
                case Play() as move:
                    room.play("Ann", move)
                case Ready() as ready:
                    room.ready("Ann", ready)
        except Exception as error:
            assert isinstance(error, Refusal), "a host passes on nothing else"
            assert table.match == before
            raise

    fuzz(attempt, 1000)


def told_to_ann(rules):
    """All that a host sends in a match of one hand, less the states in mid-hand."""
    room, rng = room_with_ann(rules), random.Random(1)
    feed = Feed(room, HELLO)
    told = [Welcome(1, "Ann"), *iter(feed.next_message, None)]
    table = room.start(options=TableOptions(seed=1))
    told += [*iter(feed.next_message, None), Accepted(1), Refused("illegal", "no room", 2)]
    while table.match.in_hand:
        name = table.match.players[table.match.hand.to_act[0]].name
        table.play(name, random_move(table.view(name).hand, rng))
    return [*told, *iter(feed.next_message, None)]


@pytest.mark.parametrize("rules", ["pineapple", "closed"])
def test_messages_from_a_host(net, monkeypatch, rules):
    monkeypatch.setattr("ofc.table.net.guest.Link", mock.Mock())
    told, database = told_to_ann(rules), net.database("Ann")
    kinds = {type(message).__name__.lower() for message in told}
    assert kinds == {"welcome", "lobby", "state", "accepted", "refused", "sheet", "record"}
    guest = Guest(Address(LOOPBACK, 1), CODE, "Ann", database)

    def attempt(rng):
        spoilt = rng.randrange(len(told))
        for message in told[:spoilt]:
            guest.receive(message)
        guest.receive(read_from_host(mangled(told[spoilt], rng)))

    fuzz(attempt, 700)
