"""Saving a match after every change, and loading it again."""

import sqlite3
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import NamedTuple

import msgspec
from msgspec import Struct

from ofc.engine.errors import N_, UNREADABLE, RecordError
from ofc.engine.match import Match, SheetLine
from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.engine.rules import Rules
from ofc.engine.scoring import check_fantasyland
from ofc.store.database import Database
from ofc.store.folder import NewerVersion, StoreError
from ofc.store.hands import add_hand
from ofc.store.options import TableOptions

MATCH_VERSION = 1


class Versioned(Struct, frozen=True):
    version: int


class MatchState(Versioned, frozen=True):
    """A match as it is stored, less its score sheet, which grows a line at a time."""

    rules: Rules
    players: tuple[Player, ...]
    button: int
    owed: tuple[int, ...]
    totals: dict[str, int]
    hand_limit: int | None
    stake: Decimal | None
    next_rules: Rules | None
    ending: bool
    hand: HandRecord | None
    options: TableOptions


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


class MatchSaver:
    """Writes one match. What a failed save left out goes in with the next one."""

    def __init__(self, database: Database, match_id: str | None = None, revision: int = 0) -> None:
        self.database = database
        self.match_id = match_id or uuid.uuid4().hex
        self._revision = revision
        self._unsaved: list[HandRecord] = []

    def save(self, match: Match, options: TableOptions, finished: HandRecord | None = None) -> None:
        """`finished` is the hand that this change ended, for the history."""
        if finished:
            self._unsaved.append(finished)
        state = msgspec.json.encode(_state_of(match, options))
        status = "over" if match.is_over else "playing"
        with self.database.writing() as connection:
            self._fork_if_taken(connection)
            connection.execute(
                "INSERT OR REPLACE INTO matches (id, revision, updated_at, status, state)"
                " VALUES (?, ?, ?, ?, ?)",
                (self.match_id, self._revision + 1, now(), status, state),
            )
            self._add_sheet_lines(connection, match.sheet)
            for record in self._unsaved:
                # A record left over from a failed save is of an earlier hand.
                played = match.hand if record is finished else None
                add_hand(connection, record, self.match_id, played)
        self._revision += 1
        self._unsaved.clear()

    def _fork_if_taken(self, connection: sqlite3.Connection) -> None:
        query = "SELECT revision FROM matches WHERE id = ?"
        row = connection.execute(query, (self.match_id,)).fetchone()
        if row and row[0] != self._revision:
            self.match_id, self._revision = uuid.uuid4().hex, 0
            self.database.notices.append(
                StoreError(N_("another window is playing this match, so this one is now a copy"))
            )

    def _add_sheet_lines(
        self, connection: sqlite3.Connection, sheet: tuple[SheetLine, ...]
    ) -> None:
        query = "SELECT max(number) FROM sheet_lines WHERE match_id = ?"
        stored = connection.execute(query, (self.match_id,)).fetchone()[0] or 0
        connection.executemany(
            "INSERT INTO sheet_lines (match_id, number, line) VALUES (?, ?, ?)",
            (
                (self.match_id, number, msgspec.json.encode(line))
                for number, line in enumerate(sheet[stored:], start=stored + 1)
            ),
        )


class SavedMatch(NamedTuple):
    match: Match
    options: TableOptions
    saver: MatchSaver


def latest_unfinished(database: Database) -> SavedMatch | None:
    """The match that Continue resumes."""
    with database.reading() as connection:
        row = connection.execute(
            "SELECT id FROM matches WHERE status = 'playing' ORDER BY updated_at DESC LIMIT 1"
        ).fetchone()
    return load_match(database, row[0]) if row else None


def load_match(database: Database, match_id: str) -> SavedMatch:
    """A match that does not read back is marked as damaged and kept."""
    with database.reading() as connection:
        query = "SELECT revision, CAST(state AS BLOB) FROM matches WHERE id = ?"
        row = connection.execute(query, (match_id,)).fetchone()
        query = "SELECT CAST(line AS BLOB) FROM sheet_lines WHERE match_id = ? ORDER BY number"
        lines = connection.execute(query, (match_id,)).fetchall()
    if row is None:
        raise StoreError(N_("that match is no longer saved"))
    revision, data = row
    try:
        if msgspec.json.decode(data, type=Versioned).version > MATCH_VERSION:
            raise NewerVersion(N_("this match is from a newer ofc"))
        state = msgspec.json.decode(data, type=MatchState)
        sheet = tuple(msgspec.json.decode(line, type=SheetLine) for (line,) in lines)
        match = _match_of(state, sheet)
    except NewerVersion:
        raise
    except UNREADABLE as error:
        with suppress(StoreError), database.writing() as connection:
            connection.execute("UPDATE matches SET status = 'damaged' WHERE id = ?", (match_id,))
        raise StoreError(
            N_("a saved match was damaged and is set aside in {file}"), file=str(database.path)
        ) from error
    return SavedMatch(match, state.options, MatchSaver(database, match_id, revision))


def _state_of(match: Match, options: TableOptions) -> MatchState:
    return MatchState(
        MATCH_VERSION,
        match.rules,
        match.players,
        match.button,
        match.owed,
        match.totals,
        match.hand_limit,
        match.stake,
        match.next_rules,
        match.ending,
        HandRecord.of(match.hand, match.dealt_to) if match.hand else None,
        options,
    )


def _match_of(state: MatchState, sheet: tuple[SheetLine, ...]) -> Match:
    match = Match(
        state.rules,
        state.players,
        state.button,
        state.owed,
        state.totals,
        state.hand_limit,
        state.stake,
        state.next_rules,
        state.ending,
        sheet,
        state.hand.replay() if state.hand else None,
        state.hand.players if state.hand else (),
    )
    _check_whole(match)
    return match


def _check_whole(match: Match) -> None:
    seats = len(match.players)
    (match.next_rules or match.rules).check_seats(seats)
    for count in match.owed:
        check_fantasyland(match.rules, count)
    added = dict.fromkeys((*match.totals, *(player.name for player in match.players)), 0)
    for line in match.sheet:
        for name, points in zip(line.names, line.points, strict=True):
            added[name] = added.get(name, 0) + points
    if (
        added != match.totals
        or sum(added.values()) != 0
        or len(match.owed) != seats
        or not 0 <= match.button < seats
        or (match.in_hand and match.dealt_to != match.players)
        or any(player.name not in added for player in match.dealt_to)
    ):
        raise RecordError(N_("the score sheet and the seats disagree"))
