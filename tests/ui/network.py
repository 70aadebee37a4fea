"""The window at one end of a network table, with the other end driven by the test."""

import os
from contextlib import contextmanager
from unittest import mock

from tests.table.net.support import LOOPBACK, Network


@contextmanager
def loopback_network(folder):
    with (
        mock.patch.dict(os.environ, OFC_BIND=LOOPBACK),
        mock.patch("ofc.ui.scenes.network.lobby.DEFAULT_PORT", 0),
        Network(folder / "elsewhere") as network,
    ):
        yield network


def arrive(window, net, name):
    """A guest joins the table that the window hosts."""
    room = window.scene.host.room
    guest = net.guest(name, code=room.code, port=room.port)
    window.step()
    return guest


def fill_in_join(window, address, code, name):
    form = window.scene
    for field, text in ((form.address, address), (form.code, code), (form.name, name)):
        window.fill_in(field, str(text))
    window.press("enter")
