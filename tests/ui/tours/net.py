"""The network screens, with the longest names."""

import random
import socket
from decimal import Decimal

from ofc.rulebook.catalogue import preset
from ofc.store.options import Assists
from ofc.table.net.addresses import Address
from ofc.ui.scenes.table.scene import TableScene
from tests.support import random_move
from tests.table.net.support import CODE, LOOPBACK, until
from tests.ui.network import arrive, fill_in_join, loopback_network

NAMES = [f"Wolfeschlegelsteinhausen Maxim {letter}" for letter in "ABCD"]


def tour(window):
    with loopback_network(window.app.folder) as net:
        yield from _hosting(window, net)
        yield from _joining(window, net)


def _hosting(window, net):
    window.press("h")
    host = window.scene.host
    # Only shown, as a computer with two networks would show them.
    host.addresses = (Address("192.168.100.200", 13553), Address("10.100.100.200", 13553))
    window.click((("kind", 3), -1))
    yield "empty lobby"
    window.press("g")
    window.click(preset("closed"))
    first, second = (arrive(window, net, name) for name in NAMES[:2])
    window.click((("kind", 3), 1))
    window.press("c")
    yield "lobby"
    window.wait(60)
    window.press("enter")
    table = window.scene.table
    until(lambda: first.seated)
    arrive(window, net, NAMES[2])
    second.close()
    window.until(lambda: table.away)
    window.press("i")
    yield "guests"
    window.press("escape")
    _move(table, table.people_here[0])
    window.step()
    yield "waiting for a dropped guest"
    window.press("b")
    yield "stand-in question"
    window.press("escape")
    for name in NAMES[:2]:
        _move(table, name)
    window.until(lambda: len(table.match.players) == 4)
    window.press("enter")
    yield "waiting for the others"
    window.press("m", "h")
    yield "leaving the guests"
    window.press("enter", "b", "enter", "i")
    yield "guests at a full table"
    window.press("escape", "m", "h", "y")
    first.close()
    with socket.create_server((LOOPBACK, host.room.port)):
        window.press("c")
        yield "port in use"
    window.press("escape")


def _joining(window, net):
    net.open("progressive-pineapple", own=NAMES[:1])
    net.room.offer(100, Decimal("1250.25"), Assists(*[True] * 7))
    window.press("j")
    form = window.scene
    fill_in_join(window, "not an address", CODE, NAMES[3])
    yield "join form"
    fill_in_join(window, net.host.addresses[0], CODE, NAMES[3])
    window.until(lambda: form.guest.lobby)
    window.step()
    yield "guest's lobby"
    net.start()
    window.until(lambda: isinstance(window.scene, TableScene))
    guest = window.scene.table
    net.host.close()
    window.until(lambda: not guest.connected)
    window.step()
    yield "connection lost"
    window.press("m", "h")
    yield "home with a seat to go back to"
    window.press("b")
    window.until(lambda: window.scene.guest is None)
    window.step()
    yield "table gone"
    window.press("escape")


def _move(table, name):
    table.play(name, random_move(table.view(name).hand, random.Random(0)))
