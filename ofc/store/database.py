"""The SQLite file: opening it safely, and turning its failures into messages."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from ofc.engine.errors import N_, OfcError
from ofc.store.folder import NewerVersion, StoreError, set_aside
from ofc.store.schema import MIGRATIONS, SCHEMA_VERSION

_BUSY_SECONDS = 2.0


class Database:
    """One connection, opened at first use and shared by threads in turn.

    A long job makes a `Database` of its own, so that it never holds up a move.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "ofc.sqlite3"
        self.notices: list[OfcError] = []
        """What the user should be told once, such as where a damaged file is kept."""
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All of the block is stored, or none of it."""
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                connection = self._connection = self._connection or self._open_or_replace()
                connection.execute(begin)
            except (sqlite3.Error, OSError) as error:
                raise self._failure(error) from error
            try:
                with connection:
                    yield connection
            except sqlite3.Error as error:
                raise self._failure(error) from error

    def _failure(self, error: sqlite3.Error | OSError) -> StoreError:
        # Opening afresh lets saving start again once the disk has room.
        self.close()
        try:
            if _is_damage(error):
                self._set_aside()
        except OSError as failure:
            error = failure
        reason = error.strerror if isinstance(error, OSError) else str(error)
        return StoreError(N_("can't use {file}: {reason}"), file=str(self.path), reason=reason)

    def _open_or_replace(self) -> sqlite3.Connection:
        try:
            return self._open()
        except sqlite3.Error as error:
            if _is_damage(error):
                self._set_aside()
                return self._open()
            if _is_read_only(error) and self.path.exists():
                # Its log can't be made on a read-only disk, but what is saved can still be read.
                connection = self._connect("immutable=1")
                self._check_version(connection)
                return connection
            raise

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists():
            # Read-only first: merely closing a writable connection may rewrite a newer file.
            with closing(self._connect("mode=ro")) as probe:
                self._check_version(probe)
        connection = self._connect("mode=rwc")
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            if self._check_version(connection) < SCHEMA_VERSION:
                self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _connect(self, query: str) -> sqlite3.Connection:
        return sqlite3.connect(
            f"{self.path.resolve().as_uri()}?{query}",
            uri=True,
            timeout=_BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )

    def _check_version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise NewerVersion(N_("{file} is from a newer ofc"), file=str(self.path))
        return version

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            # Asked again under the lock, since another window may have just done this.
            for step in MIGRATIONS[self._check_version(connection) :]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def _set_aside(self) -> None:
        kept = set_aside(self.path, "-wal", "-shm")
        self.notices.append(
            StoreError(N_("the saves were damaged and are kept as {file}"), file=str(kept))
        )


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _is_read_only(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
