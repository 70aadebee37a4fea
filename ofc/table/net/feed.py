"""What one guest has yet to be told. Everything that leaves the host for a seat is made here."""

from ofc.store.options import GuestSeat
from ofc.table.net.hosted import HostedTable
from ofc.table.net.messages import SHEET_PAGE, Hello, Lobby, Message, Record, Sheet, State
from ofc.table.net.refusals import Refusal
from ofc.table.net.room import Room, digest_of
from ofc.table.net.views import state_of


class Feed:
    """Holds only counters, so a slow guest skips states and costs the host no memory."""

    def __init__(self, room: Room, hello: Hello) -> None:
        self._room = room
        self._hello = hello
        self._digest = digest_of(hello.token)
        self._match_key = ""
        self._lines_sent = 0
        self._hands_sent = 0
        self._shown: Lobby | State | None = None

    def next_message(self) -> Message | None:
        """None when the guest is up to date."""
        room = self._room
        with room.lock:
            seat = room.guest(self._digest)
            if seat is None:
                raise Refusal("removed")
            if room.table is None or seat in room.arrivals:
                return self._if_changed(room.lobby)
            table = room.table
            if self._match_key != table.hosting.match_key:
                self._begin_match(table, seat)
            return self._sheet(table) or self._record(table, seat) or self._state(table, seat)

    def _begin_match(self, table: HostedTable, seat: GuestSeat) -> None:
        self._match_key, self._lines_sent = table.hosting.match_key, 0
        held = self._hello.records if self._hello.match == self._match_key else 0
        # The latest hand goes again in any case: it may be the showdown on the screen.
        self._hands_sent = seat.joined_after + max(
            0, min(held, len(table.sheet) - seat.joined_after - 1)
        )

    def _sheet(self, table: HostedTable) -> Sheet | None:
        start = self._lines_sent
        lines = table.sheet[start : start + SHEET_PAGE]
        self._lines_sent += len(lines)
        return Sheet(start, lines) if lines else None

    def _record(self, table: HostedTable, seat: GuestSeat) -> Record | None:
        while self._hands_sent < len(table.sheet):
            self._hands_sent += 1
            if record := table.record_for(seat.name, self._hands_sent):
                return Record(self._match_key, self._hands_sent, record)
        return None

    def _state(self, table: HostedTable, seat: GuestSeat) -> Message | None:
        dealt_in = table.match.in_hand or len(table.sheet) > seat.joined_after
        view = table.view(seat.name if dealt_in else None)
        return self._if_changed(state_of(view, self._match_key))

    def _if_changed(self, message: Lobby | State) -> Message | None:
        if message == self._shown:
            return None
        self._shown = message
        return message
