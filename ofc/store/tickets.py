"""A guest's tickets: the private token for each seat taken, one small file each."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ofc.engine.errors import N_, UNREADABLE
from ofc.store.database import Database
from ofc.store.folder import StoreError, write_atomically

_MOST_KEPT = 100


class Ticket(Struct, frozen=True):
    version: Literal[1]
    address: str
    code: str
    name: str
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    match_key: str = ""
    """The match last seen from this seat."""
    unfinished: bool = False
    """Whether a person has a match to go back to."""

    @property
    def history_id(self) -> str:
        """What this seat's hands are filed under. Two guests may share a data folder."""
        return f"{self.match_key}-{_digest(self.name.casefold())[:8]}"


class Tickets:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "tickets"

    def for_seat(self, address: str, code: str, name: str) -> Ticket:
        """The kept ticket, or a new one. It outlasts a change of the host's address."""
        kept = _read(self._path(code, name))
        if kept:
            return replace(kept, address=address)
        return Ticket(1, address, code, name, secrets.token_urlsafe(24))

    def to_rejoin(self) -> Ticket | None:
        tickets = map(_read, self._newest_first())
        return next((ticket for ticket in tickets if ticket and ticket.unfinished), None)

    def keep(self, ticket: Ticket) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._path(ticket.code, ticket.name), msgspec.json.encode(ticket))
            for path in self._newest_first()[_MOST_KEPT:]:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(
                N_("your seat can't be remembered after a restart: {reason}"), reason=error.strerror
            ) from error

    def _path(self, code: str, name: str) -> Path:
        return self._folder / f"{_digest(f'{code}/{name.casefold()}')[:32]}.json"

    def _newest_first(self) -> list[Path]:
        with suppress(OSError):
            return sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        return []


def hands_kept(database: Database, ticket: Ticket) -> int:
    with database.reading() as connection:
        query = "SELECT ifnull(sum(hands), 0) FROM sources WHERE match_id = ?"
        count: int = connection.execute(query, (ticket.history_id,)).fetchone()[0]
    return count


def _read(path: Path) -> Ticket | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Ticket)
    except (OSError, *UNREADABLE):
        return None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
