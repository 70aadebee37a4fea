"""Hosting a match, and playing one as a bot, with no window."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ofc.bots.levels import choose_move
from ofc.engine.match import Match
from ofc.engine.players import Player
from ofc.engine.rules import Rules
from ofc.store.database import Database
from ofc.store.folder import StoreError
from ofc.store.hosted import interrupted_matches
from ofc.store.matches import SavedMatch
from ofc.store.options import TableOptions
from ofc.table.computers import Computers
from ofc.table.net.guest import Guest
from ofc.table.net.hosted import HostedTable
from ofc.table.net.link import Unreachable
from ofc.table.net.refusals import Refusal
from ofc.table.net.room import Room

FAREWELL_SECONDS = 5.0
"""How long a finished table waits for a dropped guest to come and hear the result."""
_TICK_SECONDS = 0.25


class Terms(NamedTuple):
    rules: Rules
    seats: int
    bots: tuple[Player, ...] = ()
    hand_limit: int | None = None
    options: TableOptions = TableOptions()
    stand_in: str | None = None
    """The level of the bot that takes over from a guest who stays away."""
    stand_in_seconds: float = 30.0

    def are_those_of(self, saved: SavedMatch) -> bool:
        """The stand-in is no part of the match, so it may differ."""
        match, options = saved.match, saved.options
        bots = tuple(player for player in match.players if player.name not in options.guests)
        return (
            (self.rules, self.seats, self.bots) == (match.rules, len(match.players), bots)
            and self.hand_limit == match.hand_limit
            and (self.options.assists, self.options.seed) == (options.assists, options.seed)
        )


def match_to_resume(
    database: Database, terms: Terms, code: str | None, port: int | None
) -> SavedMatch | None:
    """The interrupted match that the same command started, if there is one."""
    with suppress(StoreError):  # playing on will say what is wrong with the saves
        for saved in interrupted_matches(database):
            hosting = saved.options.hosting
            if (
                hosting
                and terms.are_those_of(saved)
                and code in (None, hosting.code)
                and port in (None, 0, hosting.port)
            ):
                return saved
    return None


class Dealer:
    """Does for a room what a person at the host's window would."""

    def __init__(
        self, room: Room, terms: Terms, database: Database, report: Callable[[str], None]
    ) -> None:
        self._room, self._terms, self._database, self._report = room, terms, database, report
        self._changed = threading.Event()
        self._present: set[str] = set()
        self._away_since: dict[str, float] = {}
        self._warned = False
        room.listeners.append(self._changed.set)

    def run(self) -> Match:
        """Until the match is over."""
        table = self._wait_for_guests()
        computers = Computers(table)
        while not table.match.is_over:
            self._wait()
            if computers.failure:
                raise computers.failure
            self._call_stand_ins(table)
            self._pass_on_warnings(table)
        give_up = time.monotonic() + FAREWELL_SECONDS
        while table.away and time.monotonic() < give_up:
            self._wait()
        return table.match

    def _wait_for_guests(self) -> HostedTable:
        room, terms = self._room, self._terms
        while room.table is None:
            self._wait()
            with room.lock:
                if not room.lobby.open_seats:
                    room.start(
                        hand_limit=terms.hand_limit,
                        options=terms.options,
                        database=self._database,
                        windowless=True,
                    )
        return room.table

    def _wait(self) -> None:
        self._changed.wait(_TICK_SECONDS)
        self._changed.clear()
        room = self._room
        with room.lock:
            present = {seat.name for seat in room.arrivals}
            if room.table:
                present.update(set(room.table.options.guests) - set(room.table.away))
        for name in sorted(present ^ self._present):
            self._report(f"{name} is here." if name in present else f"{name} is away.")
        self._present = present

    def _call_stand_ins(self, table: HostedTable) -> None:
        terms, now = self._terms, time.monotonic()
        with table.lock:
            missed = [name for name in table.away if Player(name) in table.match.players]
            self._away_since = {name: self._away_since.get(name, now) for name in missed}
            patience = terms.stand_in_seconds if terms.stand_in else math.inf
            for name, since in self._away_since.items():
                if now - since >= patience and not table.match.is_over:
                    table.hand_over(name, terms.stand_in)
                    self._report(f"A bot plays for {name}.")

    def _pass_on_warnings(self, table: HostedTable) -> None:
        if table.warning and not self._warned:
            self._report(f"Warning: {table.warning}")
        self._warned = table.warning is not None
        while self._database.notices:
            self._report(f"Warning: {self._database.notices.pop(0)}")


def play_as_bot(guest: Guest, level: str) -> None:
    """Until the match is over and the host has gone. Raises what ends it sooner."""
    changed = threading.Event()
    guest.listeners.append(changed.set)
    while True:
        changed.clear()
        connected, failure = guest.connected, guest.failure
        view = guest.view(guest.name) if guest.seated else None
        if view and view.is_over and not connected:
            return
        if failure:
            raise failure
        if view and connected and not view.is_over:
            try:
                if view.hand and view.hand.cards:
                    guest.play(guest.name, choose_move(level, view.hand))
                elif not view.in_hand:
                    guest.next_hand()
            except Unreachable:
                pass  # the state that comes next shows what is still to do
            except Refusal as refusal:
                if refusal.reason not in ("other-hand", "out-of-turn"):
                    raise
        changed.wait(_TICK_SECONDS)
