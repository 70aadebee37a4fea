"""A seat at a table on another computer, which a screen uses like a table of its own."""

import math
import threading
from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from ofc.engine.errors import N_, OfcError
from ofc.engine.match import SheetLine
from ofc.engine.moves import Move
from ofc.engine.players import Player, clean_name
from ofc.engine.record import HandRecord, RecordedMove
from ofc.store.database import Database
from ofc.table.handle import TableView, seat_of
from ofc.table.listeners import Listeners
from ofc.table.net import views
from ofc.table.net.addresses import Address, clean_code
from ofc.table.net.keepsakes import Keepsakes
from ofc.table.net.link import Link, Unreachable
from ofc.table.net.messages import (
    PROTOCOL_VERSION,
    Accepted,
    FromHost,
    Hello,
    Lobby,
    Play,
    Ready,
    Record,
    Refused,
    Sheet,
    State,
    Welcome,
    nonsense,
)
from ofc.table.net.refusals import Refusal

_ANSWER_SECONDS = 2.0
_RECONNECTING = N_("the host has left or is out of reach; waiting for them to come back")


class Guest:
    """Connects in the background. It is a `TableHandle` from when `seated` is true."""

    def __init__(
        self,
        address: Address,
        code: str,
        name: str,
        database: Database,
        *,
        bot: str | None = None,
        first_patience: float = 0.0,
        patience: float = math.inf,
    ) -> None:
        self.address = address
        self.name = clean_name(name)
        self.listeners = Listeners()
        self.lobby: Lobby | None = None
        """What the host last showed, while this guest waits for a seat in a match."""
        self.connected = False
        self.failure: OfcError | None = None
        """Why the connection has ended for good."""
        self._bot = bot
        self._keepsakes = Keepsakes(database, str(address), clean_code(code), self.name)
        self._changed = threading.Condition()
        self._view: TableView | None = None
        self._match_key = ""
        self._sheet: tuple[SheetLine, ...] = ()
        self._arriving_lines: list[SheetLine] = []
        self._record: Record | None = None
        self._ready: Ready | None = None
        self._request_ids = count(1)
        self._answers: dict[int | None, Accepted | Refused | None] = {}
        self._link = Link(address, self, first_patience, patience)
        self._link.start()

    @property
    def seated(self) -> bool:
        return self._view is not None and self.lobby is None

    @property
    def people_here(self) -> tuple[str, ...]:
        return (self.name,)

    @property
    def sheet(self) -> tuple[SheetLine, ...]:
        return self._sheet

    @property
    def trouble(self) -> OfcError | None:
        """Why this computer can't keep the hands or the ticket."""
        return self._keepsakes.trouble

    @property
    def warning(self) -> OfcError | None:
        if self.connected:
            return self.trouble
        return self.failure or Unreachable(_RECONNECTING)

    def view(self, name: str | None) -> TableView:
        with self._changed:
            view = self._view
            if view is None:
                raise Unreachable(N_("the match has not started"))
            if self._ready == Ready(self._match_key, view.hand_number):
                others = tuple(other for other in view.waiting_for if other != self.name)
                view = replace(view, waiting_for=others or view.waiting_for)
        return view if name == self.name else views.for_onlooker(view)

    def play(self, name: str, move: Move) -> None:
        """Returns once the host has the move, and `view` shows it."""
        made = RecordedMove.of(0, move)
        with self._changed:
            self._check_connected()
            request = next(self._request_ids)
            self._answers[request] = None
            hand = self.view(name).hand_number
            rows = (made.top, made.middle, made.bottom)
            self._link.send(
                Play(request, self._match_key, hand, *rows, made.declare, made.surrender)
            )
            self._changed.wait_for(
                lambda: self._answers[request] or not self.connected, _ANSWER_SECONDS
            )
            answer = self._answers.pop(request)
        if answer is None:
            raise Unreachable(N_("the host has not answered yet"))
        if isinstance(answer, Refused):
            raise Refusal(answer.reason, answer.text)

    def next_hand(self) -> None:
        """Say that this screen is ready. The host deals when everyone is."""
        with self._changed:
            self._check_connected()
            view = self.view(self.name)
            ready = Ready(self._match_key, view.hand_number)
            if view.in_hand or ready == self._ready:
                return
            self._ready = ready
            self._link.send(ready)
        self._announce()

    def last_record(self) -> HandRecord | None:
        with self._changed:
            view, last = self._view, self._record
            if view is None or last is None or view.hand is None or view.in_hand:
                return None
            current = (last.match, last.hand) == (self._match_key, view.hands_played)
            return last.record if current else None

    def close(self) -> None:
        self._link.close()
        self.connected = False

    def wait_until(self, holds: Callable[[], object], seconds: float | None = None) -> bool:
        with self._changed:
            return bool(self._changed.wait_for(holds, seconds))

    # What follows is for the link, on its thread.

    def hello(self) -> Hello:
        ticket, held = self._keepsakes.ticket, self._keepsakes.hands_held
        return Hello(PROTOCOL_VERSION, ticket.code, self.name, ticket.token, ticket.match_key, held)

    def receive(self, message: FromHost) -> bool:
        try:
            is_news = self._take(message)
        except OfcError as error:
            raise nonsense(error) from error
        if isinstance(message, State | Lobby | Accepted | Refused):
            self._announce()
        return is_news

    def lost(self) -> None:
        self.connected = False
        self._announce()

    def failed(self, error: OfcError) -> None:
        if isinstance(error, Refusal) and error.reason in ("wrong-code", "full", "removed"):
            self._keepsakes.note(self._keepsakes.ticket.match_key, unfinished=False)
        self.failure = error
        self.lost()

    def _take(self, message: FromHost) -> bool:
        match message:
            case Welcome(name=name):
                views.require(clean_name(name) == name, "name")
                self.name, self._arriving_lines, self._record = name, [], None
            case Lobby():
                views.check_players(message.players)
                is_news = message != self.lobby
                self.lobby, self.connected = message, not self._view
                return is_news
            case Sheet(start, lines):
                views.require(start in (0, len(self._arriving_lines)), "start")
                views.check_sheet_lines(lines)
                is_news = start == len(self._arriving_lines)
                self._arriving_lines[start:] = lines
                return is_news
            case Record():
                self._take_record(message)
            case State():
                return self._take_state(message)
            case Accepted(id=request) | Refused(id=request):
                with self._changed:
                    if request not in self._answers:
                        return False
                    self._answers[request] = message
        return True

    def _take_record(self, message: Record) -> None:
        record, last = message.record, self._record
        after = last.hand if last and last.match == message.match else 0
        views.require(after < message.hand <= len(self._arriving_lines), "hand")
        views.check_players(record.players)
        seat = seat_of(record.players, self.name)
        views.require(seat is not None and record.seat == seat, "seat")
        views.require(record.played_at.isprintable() and len(record.played_at) <= 40, "played_at")
        played = record.replay()
        showdown = played.showdown
        line = self._arriving_lines[message.hand - 1]
        views.require(showdown is not None and showdown.totals == line.points, "record")
        if self._bot:
            players = (
                Player(p.name, self._bot) if p.name == self.name else p for p in record.players
            )
            record = replace(record, players=tuple(players))
        self._keepsakes.add(message.match, record, played)
        self._record = message

    def _take_state(self, state: State) -> bool:
        view = views.view_of(state, self.name)
        lines = self._arriving_lines
        if not view.hands_played:
            lines.clear()
        views.require(len(lines) == view.hands_played, "hands_played")
        same_sheet = self.connected and (state.match, len(lines)) == (
            self._match_key,
            len(self._sheet),
        )
        self._keepsakes.note(state.match, unfinished=not (view.is_over or self._bot))
        with self._changed:
            is_news = view != self._view or not self.connected
            if not self.connected and self._ready == Ready(state.match, view.hand_number):
                self._link.send(self._ready)  # the host may have restarted and forgotten
            self._sheet = self._sheet if same_sheet else tuple(lines)
            self._view, self._match_key = view, state.match
            self.lobby, self.connected = None, True
        return is_news

    def _check_connected(self) -> None:
        if not self.connected:
            raise self.failure or Unreachable(_RECONNECTING)

    def _announce(self) -> None:
        with self._changed:
            self._changed.notify_all()
        self.listeners.announce()
