"""What a guest keeps on its own disk: its ticket and its hands. A failure never stops play."""

from contextlib import suppress

from msgspec.structs import replace

from ofc.engine.hand import Hand
from ofc.engine.record import HandRecord
from ofc.store.database import Database
from ofc.store.folder import StoreError
from ofc.store.hands import add_hand
from ofc.store.tickets import Ticket, Tickets, hands_kept


class Keepsakes:
    def __init__(self, database: Database, address: str, code: str, name: str) -> None:
        self.trouble: StoreError | None = None
        self._database = database
        self._tickets = Tickets(database.path.parent)
        self._unsaved: list[tuple[HandRecord, str, Hand]] = []
        self.ticket = self._tickets.for_seat(address, code, name)
        # Before the host hears the token, so that no crash can leave a seat without its key.
        self._keep(self.ticket)

    @property
    def hands_held(self) -> int:
        with suppress(StoreError):
            return hands_kept(self._database, self.ticket)
        return 0

    def note(self, match_key: str, unfinished: bool) -> None:
        ticket = replace(self.ticket, match_key=match_key, unfinished=unfinished)
        if ticket != self.ticket:
            self._keep(ticket)

    def add(self, match_key: str, record: HandRecord, played: Hand) -> None:
        self.note(match_key, self.ticket.unfinished)
        self._unsaved.append((record, self.ticket.history_id, played))
        try:
            with self._database.writing() as connection:
                for unsaved in self._unsaved:
                    add_hand(connection, *unsaved)
        except StoreError as error:
            self.trouble = error
        else:
            self.trouble, self._unsaved = None, []

    def _keep(self, ticket: Ticket) -> None:
        self.ticket = ticket
        try:
            self._tickets.keep(ticket)
        except StoreError as error:
            self.trouble = error
