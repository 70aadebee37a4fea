"""Bad input from either end gets a clear refusal and disturbs nobody else."""

import json
import random
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from ofc.bots.levels import choose_move
from ofc.engine.errors import OfcError
from ofc.rulebook.catalogue import preset
from ofc.table.net import guards
from ofc.table.net.host import Host, PortInUse
from ofc.table.net.messages import read_from_host
from ofc.table.net.room import Room
from ofc.table.net.views import view_of
from tests.support import mangled_data
from tests.table.net.support import CODE, LOOPBACK, finish_hand, free_port, stored_hands, until

WELCOME = json.dumps({"type": "welcome", "version": 1, "name": "Ann"})


@pytest.fixture
def seated(net):
    """Zed's hand-driven client at a closed table. Afterwards Ann must still be able to play."""
    net.open("closed", own=[], seats=2)
    ann, zed = net.guest("Ann"), net.client()
    zed.hello("Zed")
    table = net.start(ann)
    zed.state = zed.my_turn()
    yield zed
    finish_hand(table, [ann], random.Random(1))
    assert ann.warning is None
    assert len(table.sheet) == 1


def whole_board(state, **changes):
    cards = state["hand"]["cards"].split()
    rows = {"top": cards[:3], "middle": cards[3:8], "bottom": cards[8:]}
    move = {"id": 1, "match": state["match"], "hand": 1}
    return move | {row: " ".join(held) for row, held in rows.items()} | changes


def close_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.next()
    return closed.value.rcvd.code


def test_a_move_sent_twice_is_applied_once(net, seated):
    for _ in range(2):
        seated.send("play", **whole_board(seated.state))
        assert seated.next("accepted", "refused") == {"type": "accepted", "id": 1}
    assert len(net.room.table.match.hand.moves) == 1
    seated.send("play", id=2, match=seated.state["match"], hand=1, surrender=True)
    assert seated.next("refused")["reason"] == "out-of-turn"


def test_bad_messages_are_refused_one_by_one(net, seated):
    for data in ["", "{", "[]", '{"type": "deck"}', b"\xff\x00", '{"x":' + "[" * 30000]:
        seated.connection.send(data)
        assert seated.next("refused")["reason"] == "malformed"
    for changes, reason in [
        ({"hand": 2}, "other-hand"),
        ({"match": "abc"}, "other-hand"),
        ({"top": "Xx"}, "illegal"),
        ({"top": ""}, "illegal"),
        ({"surrender": True}, "illegal"),
        ({"top": 5}, "malformed"),
    ]:
        seated.send("play", **whole_board(seated.state, **changes))
        assert seated.next("refused")["reason"] == reason
    assert net.room.table.match.hand.moves == ()


def test_a_message_over_64_kb_closes_that_connection(seated):
    seated.connection.send(" " * 65536)
    assert seated.next("refused")["reason"] == "malformed"
    seated.connection.send(" " * 65537)
    assert close_code(seated) == 1009


def test_a_flood_of_messages_is_cut_off(net, seated):
    with suppress(ConnectionClosed):
        for _ in range(40):
            seated.send("ready", match=seated.state["match"], hand=1)
    assert seated.next("goodbye")["reason"] == "flood"
    until(lambda: net.room.table.away == ("Zed",))


def test_a_flood_that_never_becomes_a_message_is_cut_off(net, seated):
    empty_pong = b"\x8a\x80\0\0\0\0"
    padded_pong = b"\x8a\xfd\0\0\0\0" + b"." * 125
    with suppress(OSError):
        seated.connection.socket.sendall(empty_pong + padded_pong * 12_000)
    until(lambda: net.room.table.away == ("Zed",))


def test_a_silent_connection_is_told_and_dropped(net, monkeypatch):
    monkeypatch.setattr(guards, "SILENCE_SECONDS", 0.1)
    monkeypatch.setitem(guards.SOCKET_OPTIONS, "open_timeout", 0.5)
    room = net.open()
    with socket.create_connection((LOOPBACK, room.port), timeout=10) as mute:
        assert net.client().next("goodbye")["reason"] == "silent"
        assert mute.recv(100) == b""


def test_idle_sockets_do_not_keep_a_guest_out(net, monkeypatch):
    monkeypatch.setattr(guards, "MOST_STRANGERS", 3)
    room = net.open()
    idle = [
        net.enter_context(socket.create_connection((LOOPBACK, room.port), timeout=3))
        for _ in range(6)
    ]
    assert net.guest("Ann").connected
    assert idle[0].recv(100) == b""


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"version": 2, "token": {"shaped": "otherwise"}}, "version"),
        ({"code": "TEA43"}, "wrong-code"),
        ({"code": ""}, "wrong-code"),
        ({"token": "short"}, "malformed"),
        ({"name": "\x1b[2J"}, "bad-name"),
        ({"name": "HAL"}, "name-taken"),
    ],
)
def test_a_bad_hello_is_refused(net, fields, reason):
    room = net.open()
    client = net.client()
    usual = {"version": 1, "code": CODE, "name": "Zed", "token": "t" * 16}
    client.send("hello", **usual | fields)
    assert client.next("goodbye")["reason"] == reason
    assert close_code(client) == 1008
    assert room.arrivals == ()


def test_the_pause_grows_with_wrong_codes_for_that_computer_alone():
    now = [0.0]
    brake = guards.CodeBrake(lambda: now[0])
    pauses = []
    for _ in range(8):
        brake.miss("guesser")
        pauses.append(brake.pause_left("guesser"))
    assert pauses == [0, 0, 0.5, 1, 2, 4, 4, 4]
    assert brake.pause_left("friend") == 0
    now[0] = 61
    brake.miss("guesser")
    assert brake.pause_left("guesser") == 0


def test_wrong_codes_hold_up_new_tries_but_not_a_guest_coming_back(net, monkeypatch):
    net.open()
    ann = net.guest("Ann")
    table = net.start(ann)
    ann.close()
    until(lambda: table.away)
    monkeypatch.setattr(guards, "LONGEST_CODE_WAIT", 0.0)
    monkeypatch.setattr(guards.CodeBrake, "FREE_TRIES", -10)
    reasons = [net.client().hello("Zed", code=code)["reason"] for code in ("1", "2", CODE)]
    assert reasons == ["wrong-code", "slow-down", "slow-down"]
    assert net.guest("Ann").seated


def test_a_port_in_use_is_named(net):
    port = net.open().port
    with pytest.raises(PortInUse, match=f"port {port} is in use"):
        Host(Room(CODE, preset("open")), LOOPBACK, port)


def test_a_closed_host_no_longer_listens(net):
    port = net.open().port
    net.host.close()
    assert str(net.guest("Ann").failure) == f"no table is open at 127.0.0.1:{port}"


def scripted_host(net, messages):
    def handler(connection):
        connection.recv()
        with suppress(ConnectionClosed):
            for message in messages:
                connection.send(message)
            connection.recv()

    return net.serve(handler)


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        (['{"type": "greeting", "version": 2}'], "different versions"),
        (["<html>"], "makes no sense"),
        ([WELCOME, '{"type": "state"}'], "makes no sense"),
        ([WELCOME, " " * 70_000], "64 KB"),
        ([WELCOME, *['{"type": "accepted", "id": 7}'] * 40], "too many messages"),
        (['{"type": "goodbye", "reason": "new", "text": "\\u001b[2J{0}"}'], "refused: ?[2J{0}"),
    ],
)
def test_a_guest_gives_up_on_a_bad_host(net, messages, words):
    assert words in str(net.guest("Ann", port=scripted_host(net, messages)).failure)


def test_a_guest_follows_no_redirect_and_uses_no_proxy(net, monkeypatch):
    room = net.open()
    monkeypatch.setenv("ws_proxy", f"http://{LOOPBACK}:{free_port()}")
    monkeypatch.setenv("no_proxy", "")

    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = f"ws://{LOOPBACK}:{room.port}/"
        return response

    port = net.serve(print, process_request=redirect)
    assert "is not an ofc table" in str(net.guest("Ann", port=port).failure)
    assert net.guest("Ann").connected


def overheard_hand(net, rules):
    room = net.open(rules)
    heard = []
    ann = net.guest("Ann", port=net.relay(room.port, heard))
    finish_hand(net.start(ann), [ann], random.Random(2))
    return heard


@pytest.mark.parametrize("rules", ["pineapple", "closed"])
def test_a_mangled_state_is_refused_or_safe_to_play(net, rules):
    states = [json.loads(text) for text in overheard_hand(net, rules) if '"state"' in text]
    rng, refused = random.Random(3), 0
    for _ in range(1500):
        state = rng.choice(states)
        key = rng.choice([*state, *["hand"] * 15])
        try:
            message = read_from_host(json.dumps(state | {key: mangled_data(state[key], rng)}))
            view = view_of(message, "Ann")
        except OfcError:
            refused += 1
            continue
        if view.hand and view.hand.cards:
            assert choose_move("baseline", view.hand) is not None
    assert 1000 < refused < 1500


def test_a_record_that_disagrees_with_the_sheet_is_not_kept(net):
    messages = [json.loads(text) for text in overheard_hand(net, "closed")]
    next(m for m in messages if m["type"] == "sheet")["lines"][0]["points"] = [999, -999]
    port = scripted_host(net, list(map(json.dumps, messages)))
    guest = net.guest("Ann", port=port, home="second")
    assert "makes no sense: record" in str(until(lambda: guest.failure))
    assert stored_hands(net.folder / "second") == []
