"""How soon a move reaches the other seats, and the host's memory over a long match.

    python benchmarks/network.py [--hands 2000] [--rules pineapple]

A real `ofc host` process serves three guests on loopback and saves every move. A move is timed
from the call that sends it until the last other guest has checked it and can show it. The
baseline, taken between the same hands, is a bare websockets relay in a process of its own.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil
from websockets.asyncio.server import broadcast, serve
from websockets.sync.client import connect

from ofc.engine.moves import Place
from ofc.store.database import Database
from ofc.table.net.addresses import Address
from ofc.table.net.guest import Guest

LOOPBACK = "127.0.0.1"
NAMES = ("Ann", "Bob", "Cy")
STATE_BYTES = 2500
RELAYS_PER_HAND = 5


def run_relay(ports):
    async def relay():
        async def pass_on(connection):
            async for _ in connection:
                broadcast(server.connections - {connection}, "x" * STATE_BYTES)

        async with serve(pass_on, LOOPBACK, 0, compression=None) as server:
            ports.put(server.sockets[0].getsockname()[1])
            await server.serve_forever()

    asyncio.run(relay())


def time_relay(connections):
    started = time.perf_counter()
    connections[0].send("x" * 100)
    for other in connections[1:]:
        other.recv()
    return time.perf_counter() - started


def any_move(view, rng):
    slots = [row for row, room in enumerate(view.board.room) for _ in range(room)]
    chosen = list(zip(view.cards, rng.sample(slots, view.to_place), strict=False))
    return Place(*(tuple(card for card, to in chosen if to == row) for row in range(3)))


def progress(guest):
    view = guest.view(guest.name)
    return view.hand_number, view.hand.to_act, view.hand.seats


def time_hand(guests, rng):
    """The seconds that each move of one hand took to reach every other seat."""
    seconds = []
    while actors := [guest for guest in guests if guest.view(guest.name).hand.cards]:
        actor = actors[0]
        move = any_move(actor.view(actor.name).hand, rng)
        before = {guest: progress(guest) for guest in guests if guest is not actor}
        started = time.perf_counter()
        actor.play(actor.name, move)
        for guest, old in before.items():
            guest.wait_until(lambda guest=guest, old=old: progress(guest) != old)
        seconds.append(time.perf_counter() - started)
    return seconds


def open_table(stack, rules):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    options = f"--rules {rules} --seats {len(NAMES)} --bind {LOOPBACK} --port 0 --json"
    host = subprocess.Popen(
        [sys.executable, "-m", "ofc", "host", *options.split()],
        env=os.environ | {"OFC_HOME": str(folder / "host")},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    stack.enter_context(host)
    stack.callback(host.kill)
    opening = json.loads(host.stdout.readline())
    address = Address(LOOPBACK, opening["port"])
    guests = [Guest(address, opening["code"], name, Database(folder / name)) for name in NAMES]
    for guest in guests:
        stack.callback(guest.close)
        guest.wait_until(lambda guest=guest: guest.seated)
    return psutil.Process(host.pid), guests


def open_relay(stack):
    ports = multiprocessing.Queue()
    multiprocessing.Process(target=run_relay, args=(ports,), daemon=True).start()
    address = f"ws://{LOOPBACK}:{ports.get()}/"
    return [stack.enter_context(connect(address, proxy=None)) for _ in NAMES]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--rules", default="pineapple")
    arguments = parser.parse_args()
    sys.setswitchinterval(0.0005)  # as the window does; here three guests share one interpreter
    rng, moves, relayed, memory = random.Random(1), [], [], {}
    with ExitStack() as stack:
        relay = open_relay(stack)
        host, guests = open_table(stack, arguments.rules)
        for hand in range(1, arguments.hands + 1):
            moves += time_hand(guests, rng)
            relayed += [time_relay(relay) for _ in range(RELAYS_PER_HAND)]
            if hand % max(1, arguments.hands // 10) == 0:
                memory[hand] = host.memory_info().rss / 1e6
            for guest in guests:
                guest.next_hand()
            for guest in guests:
                guest.wait_until(lambda guest=guest: guest.view(guest.name).in_hand)
    for label, seconds in (("ofc", moves), ("bare relay", relayed)):
        median, p99, worst = np.percentile(seconds, [50, 99, 100]) * 1000
        figures = f"median {median:.2f} ms, 99th percentile {p99:.2f} ms, worst {worst:.1f} ms"
        print(f"{label}: {len(seconds)} moves, {figures}")
    print("host memory:", ", ".join(f"{mb:.1f} MB at hand {hand}" for hand, mb in memory.items()))
    print(f"load average: {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")


if __name__ == "__main__":
    main()
