"""A host, guests, hand-driven clients and a recording relay, all on loopback."""

import json
import socket
import threading
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset
from ofc.store.database import Database
from ofc.store.hands import select_hands
from ofc.table.net.addresses import Address
from ofc.table.net.guest import Guest
from ofc.table.net.host import Host
from ofc.table.net.room import Room
from tests.support import random_move

LOOPBACK = "127.0.0.1"
CODE = "TEA42"


def until(holds, seconds=20):
    give_up = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.001)
    return result


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


class Client:
    """Speaks the protocol as docs/protocol.md gives it, with none of ofc's own code."""

    def __init__(self, connection):
        self.connection = connection

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def hello(self, name, **fields):
        usual = {"version": 1, "code": CODE, "name": name, "token": f"{name}-0123456789abcdef"}
        self.send("hello", **usual | fields)
        return self.next("welcome", "goodbye")

    def next(self, *kinds):
        while (message := json.loads(self.connection.recv(20)))["type"] not in kinds:
            pass
        return message

    def my_turn(self):
        while not (state := self.next("state"))["hand"]["cards"]:
            pass
        return state


class Network(ExitStack):
    """Closes all that a test opens."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def database(self, owner):
        database = Database(self.folder / owner)
        self.callback(database.close)
        return database

    def open(self, rules="open", own=("Hal",), seats=None):
        rules = preset(rules) if isinstance(rules, str) else rules
        players = [Player(each) if isinstance(each, str) else each for each in own]
        return self.listen(Room(CODE, rules, players, seats))

    def listen(self, room):
        self.room, self.host = room, Host(room, LOOPBACK, room.port)
        self.callback(self.host.close)
        return room

    def start(self, *guests, **terms):
        table = self.room.start(database=self.database("host"), **terms)
        until(lambda: all(guest.seated for guest in guests))
        return table

    def guest(self, name, *, code=CODE, port=None, home=None):
        address = Address(LOOPBACK, port or self.room.port)
        guest = Guest(address, code, name, self.database(home or name))
        self.callback(guest.close)
        until(lambda: guest.connected or guest.failure)
        return guest

    def client(self, port=None):
        address = f"ws://{LOOPBACK}:{port or self.room.port}/"
        return Client(self.enter_context(connect(address, proxy=None, max_queue=None)))

    def serve(self, handler, **options):
        """A stand-in for a host. Returns its port."""
        server = self.enter_context(serve(handler, LOOPBACK, 0, close_timeout=0.1, **options))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return server.socket.getsockname()[1]

    def relay(self, port, heard):
        """Passes messages to and from the host at `port`, adding the host's to `heard`."""

        def carry(source, target, log):
            with suppress(ConnectionClosed):
                for data in source:
                    log(data)
                    target.send(data)
            target.close()

        def handler(guest):
            address = f"ws://{LOOPBACK}:{port}/"
            with suppress(Exception), connect(address, proxy=None, close_timeout=0.1) as host:
                threading.Thread(target=carry, args=(guest, host, len), daemon=True).start()
                carry(host, guest, heard.append)

        return self.serve(handler)


def step(table, guests, rng):
    """One random move by a person, each at their own screen."""
    hand = table.match.hand
    seat = rng.choice(hand.to_act)
    name = table.match.players[seat].name
    screen = next((guest for guest in guests if guest.name == name), table)
    until(lambda: screen.view(name).hand == hand.view(seat))
    screen.play(name, random_move(screen.view(name).hand, rng))


def finish_hand(table, guests, rng):
    while table.match.in_hand:
        step(table, guests, rng)
    until(lambda: all(guest.view(guest.name) == table.view(guest.name) for guest in guests))


def deal_next(table, guests):
    for screen in (*guests, table):
        screen.next_hand()
    until(lambda: table.match.in_hand)


def stored_hands(folder):
    database = Database(folder)
    with database.reading() as connection:
        rows = select_hands(connection, "true ORDER BY hands.id")
    database.close()
    return [json.loads(row.line) for row in rows]
