"""The history as a list: matches played here or as a guest, and imported files."""

import heapq
import sqlite3
import time
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

import msgspec

from ofc.engine.errors import UNREADABLE
from ofc.engine.rules import Rules
from ofc.store.database import Database
from ofc.store.hands import StoredHand, decode_rules, remove_hand, select_hands
from ofc.store.matches import MatchState

Kind = Literal["playing", "over", "damaged", "guest", "imported"]
_BATCH = 200
_SECONDS = "(julianday(matches.updated_at) - julianday('1970-01-01')) * 86400"
_WITHOUT_MATCH = (
    "FROM sources WHERE hidden IS NULL AND hands > 0"
    " AND NOT EXISTS (SELECT 1 FROM matches WHERE matches.id = match_id)"
)
_OF_CAREER = (
    "FROM appearances CROSS JOIN sources ON sources.id = source_id"
    " WHERE career_id = ? AND hidden IS NULL"
)


class Entry(NamedTuple):
    kind: Kind
    match_id: str | None
    source_id: int | None
    """None until the match has a finished hand."""
    updated_at: float
    file: str = ""
    hands: int = 0
    games: tuple[Rules, ...] = ()
    totals: tuple[tuple[str, int], ...] = ()
    """Each name's points, the highest first."""


def count_entries(database: Database, career_id: int | None = None) -> int:
    with database.reading() as connection:
        if career_id is None:
            query = f"SELECT (SELECT count(*) FROM matches) + count(*) {_WITHOUT_MATCH}"
            return int(connection.execute(query).fetchone()[0])
        return int(connection.execute(f"SELECT count(*) {_OF_CAREER}", (career_id,)).fetchone()[0])


def entries(database: Database, career_id: int | None, start: int, count: int) -> list[Entry]:
    """A stretch of the list, latest first: everyone's, or that of one career."""
    with database.reading() as connection:
        if career_id is None:
            queries = (
                f"SELECT {_SECONDS}, id, NULL FROM matches ORDER BY updated_at DESC LIMIT ?",
                f"SELECT updated_at, match_id, id {_WITHOUT_MATCH} ORDER BY 1 DESC LIMIT ?",
            )
            lists = [connection.execute(query, (start + count,)).fetchall() for query in queries]
        else:
            query = f"SELECT updated_at, match_id, id {_OF_CAREER} ORDER BY 1 DESC LIMIT ?"
            lists = [connection.execute(query, (career_id, start + count)).fetchall()]
        rows = heapq.merge(*lists, key=lambda row: row[0] or 0, reverse=True)
        return [_entry(connection, *row) for row in islice(rows, start, start + count)]


def count_hands(database: Database) -> int:
    with database.reading() as connection:
        query = "SELECT ifnull(sum(hands), 0) FROM sources WHERE hidden IS NULL"
        return int(connection.execute(query).fetchone()[0])


def hands_of(database: Database, source_id: int | None, start: int, count: int) -> list[StoredHand]:
    with database.reading() as connection:
        return select_hands(
            connection,
            "hands.id IN (SELECT id FROM hands WHERE source_id = ? ORDER BY id LIMIT ? OFFSET ?)"
            " ORDER BY hands.id",
            (source_id, count, start),
        )


def hands_in_order(database: Database, source_id: int | None = None) -> Iterator[StoredHand]:
    """Those of one source, or all. It holds one snapshot, so give it a `Database` of its own."""
    only, values = ("", ()) if source_id is None else ("source_id = ? AND", (source_id,))
    condition = f"{only} hands.id > ? ORDER BY hands.id LIMIT {_BATCH}"
    with database.reading() as connection:
        last = 0
        while batch := select_hands(connection, condition, (*values, last)):
            yield from batch
            last = batch[-1].id


def delete_entry(database: Database, entry: Entry) -> None:
    """It leaves the history and the statistics at once; `purge_deleted` then frees its room."""
    with database.writing() as connection:
        connection.execute("DELETE FROM matches WHERE id = ?", (entry.match_id,))
        connection.execute("DELETE FROM sheet_lines WHERE match_id = ?", (entry.match_id,))
        connection.execute(
            "UPDATE sources SET hidden = 'deleted', match_id = NULL WHERE id = ? OR match_id = ?",
            (entry.source_id, entry.match_id),
        )


def purge_deleted(database: Database, progress: Callable[[int], object] = int) -> None:
    """In short steps with a rest after each, so that a match in play can save meanwhile."""
    deleted, done = "(SELECT id FROM sources WHERE hidden = 'deleted')", 0
    while True:
        with database.writing() as connection:
            started = time.monotonic()
            query = f"SELECT id FROM hands WHERE source_id IN {deleted} LIMIT {_BATCH}"
            batch = connection.execute(query).fetchall()
            for (hand_id,) in batch:
                remove_hand(connection, hand_id)
            if len(batch) < _BATCH:
                _remove_sources(connection, deleted)
                return
        time.sleep(time.monotonic() - started)
        done += len(batch)
        progress(done)


def _remove_sources(connection: sqlite3.Connection, which: str) -> None:
    connection.execute(f"DELETE FROM appearances WHERE source_id IN {which}")
    connection.execute(f"DELETE FROM sources WHERE id IN {which}")
    connection.execute("DELETE FROM careers WHERE id NOT IN (SELECT career_id FROM appearances)")
    connection.execute("DELETE FROM rule_sets WHERE id NOT IN (SELECT rule_set_id FROM careers)")


def _entry(
    connection: sqlite3.Connection, when: float | None, match_id: str | None, source_id: int | None
) -> Entry:
    query = "SELECT id, file, hands FROM sources WHERE id = ? OR match_id = ?"
    source = connection.execute(query, (source_id, match_id)).fetchone()
    source_id, file, hands = source or (None, None, 0)
    games, totals = _games_and_totals(connection, source_id)
    kind: Kind = "guest" if file is None else "imported"
    query = "SELECT status, CAST(state AS BLOB) FROM matches WHERE id = ?"
    if match := connection.execute(query, (match_id,)).fetchone():
        try:
            state = msgspec.json.decode(match[1], type=MatchState)
            kind, games, totals = match[0], games or (state.rules,), state.totals
        except UNREADABLE:
            kind = "damaged"
    ranked = tuple(sorted(totals.items(), key=lambda total: -total[1]))
    return Entry(kind, match_id, source_id, when or 0, file or "", hands, games, ranked)


def _games_and_totals(
    connection: sqlite3.Connection, source_id: int | None
) -> tuple[tuple[Rules, ...], dict[str, int]]:
    played = "FROM appearances JOIN careers ON careers.id = career_id WHERE source_id = ?"
    query = f"SELECT CAST(rules AS BLOB) FROM rule_sets WHERE id IN (SELECT rule_set_id {played})"
    games = (decode_rules(rules) for (rules,) in connection.execute(query, (source_id,)))
    query = f"SELECT name, sum(points) {played} GROUP BY folded_name"
    totals = dict(connection.execute(query, (source_id,)))
    return tuple(rules for rules in games if rules), totals
