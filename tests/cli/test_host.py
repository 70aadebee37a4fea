import json
import random
import socket
import time

import pytest

from tests.cli.running import ofc
from tests.table.net.processes import launch_bot, launch_host, output_of
from tests.table.net.secrecy import cards_in, check_secrecy
from tests.table.net.support import CODE, LOOPBACK, Network, stored_hands, until

NAMES = ("Ann", "Bob")


@pytest.fixture
def net(tmp_path, monkeypatch):
    monkeypatch.setenv("OFC_HOME", str(tmp_path / "home"))
    with Network(tmp_path) as network:
        yield network


def check_match(net, host, heard):
    """The result, both guests' histories and all that they were sent agree with the host's."""
    result = json.loads(output_of(host).splitlines()[-1])
    whole = stored_hands(net.folder / "host")
    assert result["hands"] == len(whole)
    assert sum(result["totals"]) == 0
    for name in NAMES:
        own = stored_hands(net.folder / name)
        assert [hand["moves"] for hand in own] == [hand["moves"] for hand in whole]
        assert check_secrecy(heard[name], name, whole) > len(whole)
        last = next(m for m in map(json.loads, reversed(heard[name])) if m["type"] == "state")
        assert [last["totals"][player] for player in result["players"]] == result["totals"]
    return whole


def test_real_processes_play_a_whole_match(net):
    terms = ["--rules", "closed", "--seats", 3, "--bot", "baseline", "--hands", 5]
    host = launch_host(net, 0, *terms, "--assists", "none")
    opening = json.loads(host.stdout.readline())
    assert opening["addresses"] == [f"{LOOPBACK}:{opening['port']}"]
    assert opening["code"] == CODE
    heard = {name: [] for name in NAMES}
    bots = [launch_bot(net, net.relay(opening["port"], heard[name]), name) for name in NAMES]
    assert all(output_of(bot).startswith("Hands played: 5") for bot in bots)
    assert len(check_match(net, host, heard)) == 5
    assert '"foul_warning":false' in "".join(heard["Ann"])


def test_no_confirmed_move_is_lost_when_anyone_is_killed(net):
    terms = ["--rules", "pineapple", "--seats", 2, "--hands", 16]
    running = {"host": launch_host(net, 0, *terms)}
    port = json.loads(running["host"].stdout.readline())["port"]
    heard = {name: [] for name in NAMES}
    relays = {name: net.relay(port, heard[name]) for name in NAMES}
    running |= {name: launch_bot(net, relays[name], name) for name in NAMES}

    rng = random.Random(6)
    for victim in ("host", "Ann", "host", "Bob", "host"):
        moment = len(heard["Ann"]) + len(heard["Bob"]) + rng.randint(15, 40)
        until(lambda moment=moment: len(heard["Ann"]) + len(heard["Bob"]) >= moment, 60)
        time.sleep(rng.random() / 500)
        assert running[victim].poll() is None
        running[victim].kill()
        running[victim].wait()
        if victim == "host":
            running[victim] = launch_host(net, port, *terms)
        else:
            running[victim] = launch_bot(net, relays[victim], victim)

    for name in NAMES:
        output_of(running[name])
    whole = check_match(net, running["host"], heard)
    assert len(whole) >= 16
    for name in NAMES:
        states = [m for m in map(json.loads, heard[name]) if m["type"] == "state"]
        assert len({state["match"] for state in states}) == 1
        shown = {}
        for state in states:
            number = state["hands_played"] + (not state["hand"]["results"])
            seats = enumerate(state["hand"]["seats"])
            placed = {
                (seat, row, card)
                for seat, board in seats
                for row in ("top", "middle", "bottom")
                for card in cards_in(board[row])
            }
            assert number >= max(shown, default=0)
            assert placed >= shown.get(number, set())
            shown[number] = placed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--rules", "pineapple", "--seats", "4"], "the deck has 52"),
        (["--code", "a+b"], "letters and digits"),
        (["--hands", "0"], "--hands"),
        (["--bot", "wizard"], "no bot level"),
        (["--stand-in", "wizard"], "no bot level"),
        (["--stand-in", "bot:casual"], "is in use"),
        (["--bot", "casual", "--bot", "casual"], "one seat for a guest"),
        ([], "is in use"),
    ],
)
def test_bad_input_gets_one_line(net, arguments, words):
    with socket.create_server((LOOPBACK, 0)) as busy:
        port = str(busy.getsockname()[1])
        assert words in ofc("host", "--bind", LOOPBACK, "--port", port, *arguments).complaint
