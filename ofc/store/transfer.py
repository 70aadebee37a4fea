"""Import and export. Each is whole or not at all, and neither holds up a match in play."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import IO, NamedTuple, TypeAlias

from ofc.engine.errors import N_
from ofc.store.database import Database
from ofc.store.folder import StoreError
from ofc.store.hands import FinishedHand, insert_hand
from ofc.store.history import count_hands, hands_in_order, purge_deleted
from ofc.store.recordfile import read_records

Progress: TypeAlias = Callable[[int], object]
"""Told how many hands are done so far. What it raises stops the job."""

_BATCH = 100


class Imported(NamedTuple):
    added: int
    known: int
    """Hands that the history held already."""


class Exported(NamedTuple):
    written: int
    damaged: int


def import_hands(database: Database, stream: IO[bytes], name: str, progress: Progress) -> Imported:
    """Hands go in a few at a time, unseen, so that a move can be saved between any two batches.

    The last step shows them all at once. What a killed import left is cleared by the next.
    """
    hands = (FinishedHand.of(*found) for found in read_records(stream))
    with _only_import(database, progress):
        _clear_unfinished(database)
        try:
            source_id = _new_source(database, name)
            added = read = 0
            while batch := list(islice(hands, _BATCH)):
                with database.writing() as connection:
                    added += sum(insert_hand(connection, hand, source_id) for hand in batch)
                read += len(batch)
                progress(read)
            with database.writing() as connection:
                query = "UPDATE sources SET hidden = NULL, updated_at = ? WHERE id = ?"
                connection.execute(query, (time.time(), source_id))
                connection.execute("DELETE FROM sources WHERE id = ? AND hands = 0", (source_id,))
        except Exception:
            with suppress(StoreError):
                _clear_unfinished(database)
            raise
    return Imported(added, read - added)


def export_hands(database: Database, stream: IO[bytes], progress: Progress) -> Exported:
    """Every hand, in the order stored."""
    written = damaged = 0
    for done, hand in enumerate(hands_in_order(database), start=1):
        if hand.record:
            stream.write(hand.line + b"\n")
            written += 1
        else:
            damaged += 1
        if done % _BATCH == 0:
            progress(done)
    return Exported(written, damaged)


def _new_source(database: Database, name: str) -> int:
    shown = "".join(letter if letter.isprintable() else "?" for letter in name)
    with database.writing() as connection:
        source_id: int = connection.execute(
            "INSERT INTO sources (file, updated_at, hidden) VALUES (?, ?, 'importing')"
            " RETURNING id",
            (shown, time.time()),
        ).fetchone()[0]
    return source_id


def _clear_unfinished(database: Database) -> None:
    with database.writing() as connection:
        connection.execute("UPDATE sources SET hidden = 'deleted' WHERE hidden = 'importing'")
    purge_deleted(database)


@contextmanager
def _only_import(database: Database, progress: Progress) -> Iterator[None]:
    """Wait for any other import. SQLite's lock works on every system and dies with its process."""
    count_hands(database)  # makes the folder, and refuses a newer file before anything is written
    path = database.path.with_name("import.lock")
    try:
        with closing(sqlite3.connect(path, timeout=0.2, isolation_level=None)) as lock:
            while not _take(lock):
                progress(0)
            yield
    except sqlite3.Error as error:
        raise StoreError(
            N_("can't use {file}: {reason}"), file=str(path), reason=str(error)
        ) from error


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
