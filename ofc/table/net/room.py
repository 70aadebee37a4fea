"""Who may sit at a hosted table and what they may do, from the lobby on. No sockets here."""

import hashlib
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Self

from ofc.engine.errors import N_, MatchError, OfcError, OutOfTurn
from ofc.engine.players import Player, clean_name, clean_players
from ofc.engine.record import RecordedMove
from ofc.engine.rules import Rules
from ofc.store.database import Database
from ofc.store.matches import SavedMatch
from ofc.store.options import Assists, GuestSeat, Hosting, TableOptions
from ofc.table.handle import seat_of
from ofc.table.listeners import Listeners
from ofc.table.net.addresses import clean_code
from ofc.table.net.hosted import HostedTable, new_match_key, with_hosting
from ofc.table.net.messages import Hello, Lobby, Play, Ready
from ofc.table.net.refusals import NetworkError, Refusal


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Room:
    """Safe to call from any thread. It shares its lock with its table."""

    def __init__(
        self, code: str, rules: Rules, own_players: Sequence[Player] = (), seats: int | None = None
    ) -> None:
        self.code = clean_code(code)
        self.port = 0
        self.lock = threading.RLock()
        self.listeners = Listeners()
        self.table: HostedTable | None = None
        self.arrivals: tuple[GuestSeat, ...] = ()
        """Guests who are connected and wait for the first deal, or for the hand to end."""
        self._terms: tuple[int | None, Decimal | None, Assists | None] = None, None, None
        self.arrange(rules, own_players, seats)

    @classmethod
    def resume(cls, saved: SavedMatch) -> Self:
        table = HostedTable(*saved)
        room = cls(table.hosting.code, table.match.rules)
        room.port = table.hosting.port
        room._adopt(table)
        return room

    def arrange(
        self, rules: Rules, own_players: Sequence[Player], seats: int | None = None
    ) -> None:
        """Set the lobby's rules and the host's own people and bots. Guests take what is left."""
        with self.lock:
            guests = [Player(seat.name) for seat in self.arrivals]
            everyone = clean_players([*own_players, *guests])
            seats = rules.max_seats if seats is None else seats
            rules.check_seats(max(seats, len(everyone)))
            self._rules, self._own_players, self._seats = rules, everyone[: len(own_players)], seats
        self.listeners.announce()

    def offer(self, hand_limit: int | None, stake: Decimal | None, assists: Assists) -> None:
        """Show waiting guests the terms that the match is to start on."""
        with self.lock:
            self._terms = hand_limit, stake, assists
        self.listeners.announce()

    @property
    def lobby(self) -> Lobby:
        with self.lock:
            rules, seated, seats = self._rules, self._own_players, self._seats
            hand_limit, stake, assists = self._terms
            if self.table:
                match = self.table.match
                hand_limit, stake = match.hand_limit, match.stake
                assists = self.table.options.assists
                rules, seated = match.next_rules or match.rules, match.players
                seats = min(rules.max_seats, len(seated) + self.table.hosting.open_seats)
            players = (*seated, *(Player(seat.name) for seat in self.arrivals))
            open_seats, started = max(0, seats - len(players)), self.table is not None
            value = None if stake is None else f"{stake:f}"
            return Lobby(rules, players, open_seats, started, hand_limit, value, assists)

    def start(
        self,
        *,
        hand_limit: int | None = None,
        stake: Decimal | None = None,
        options: TableOptions | None = None,
        database: Database | None = None,
        windowless: bool = False,
    ) -> HostedTable:
        with self.lock:
            if self.table:
                raise MatchError(N_("the match has already started"))
            lobby = self.lobby
            hosting = Hosting(
                self.code, self.port, new_match_key(), self.arrivals, lobby.open_seats, windowless
            )
            table = HostedTable.start(
                self._rules,
                lobby.players,
                hand_limit=hand_limit,
                stake=stake,
                options=with_hosting(options or TableOptions(), hosting),
                database=database,
            )
            table.away, self.arrivals = (), ()
            self._adopt(table)
        self.listeners.announce()
        return table

    def guest(self, token_digest: str) -> GuestSeat | None:
        with self.lock:
            seats = self.arrivals + (self.table.hosting.seats if self.table else ())
            return next((seat for seat in seats if seat.token_digest == token_digest), None)

    def has_code(self, typed: str) -> bool:
        try:
            return secrets.compare_digest(clean_code(typed).encode(), self.code.encode())
        except NetworkError:
            return False

    def admit(self, hello: Hello) -> GuestSeat:
        """Give a known guest their seat back, or a new one a free seat."""
        digest = digest_of(hello.token)
        with self.lock:
            seat = self.guest(digest)
            if seat is None:
                seat = GuestSeat(self._free_name(hello.name), digest)
                self.arrivals += (seat,)
            elif self.table:
                self.table.away = tuple(name for name in self.table.away if name != seat.name)
                self._take_back(self.table, seat.name)
        self.listeners.announce()
        return seat

    def drop(self, token_digest: str) -> None:
        """A guest's connection has ended. Only a seat in a match is kept for them."""
        with self.lock:
            seat = self.guest(token_digest)
            if seat in self.arrivals:
                self.arrivals = tuple(other for other in self.arrivals if other != seat)
            elif seat and self.table:
                self.table.away += (seat.name,)
        self.listeners.announce()

    def dismiss(self, name: str) -> None:
        """Send away a guest who is not yet in the match."""
        with self.lock:
            self.arrivals = tuple(seat for seat in self.arrivals if seat.name != name)
        self.listeners.announce()

    def seat_arrivals(self) -> None:
        with self.lock:
            table = self.table
            if table is None or not self.arrivals or table.match.in_hand or table.match.is_over:
                return
            arrivals, self.arrivals = self.arrivals, ()
            for seat in arrivals:
                # The host may have given the place or the name to someone else meanwhile.
                with suppress(OfcError):
                    table.seat_guest(seat)
        self.listeners.announce()

    def play(self, name: str, message: Play) -> bool:
        """False if this move had been made already. Its cards tell it from any other."""
        with self.lock:
            table = self._table_at(message)
            hand, seat = table.match.hand, seat_of(table.match.dealt_to, name)
            if hand is None or seat is None or self._is_arriving(name):
                raise Refusal("out-of-turn")
            rows = (message.top, message.middle, message.bottom)
            try:
                move = RecordedMove(seat, *rows, message.declare, message.surrender).move
                if (seat, move) in hand.moves:
                    return False
                table.play(name, move)
            except OutOfTurn as error:
                raise Refusal("out-of-turn") from error
            except OfcError as error:
                raise Refusal("illegal", error) from error
            self._take_back(table, name)
            return True

    def ready(self, name: str, message: Ready) -> bool:
        """False if that changes nothing."""
        with self.lock:
            table = self._table_at(message)
            if self._is_arriving(name):
                return False
            self._take_back(table, name)
            return table.mark_ready(name)

    def _table_at(self, message: Play | Ready) -> HostedTable:
        table = self.table
        if table is None or table.closed or message.match != table.hosting.match_key:
            raise Refusal("other-hand")
        if message.hand != len(table.sheet) + table.match.in_hand:
            raise Refusal("other-hand")
        return table

    def _is_arriving(self, name: str) -> bool:
        return any(seat.name == name for seat in self.arrivals)

    def _free_name(self, typed: str) -> str:
        try:
            name = clean_name(typed)
        except OfcError as error:
            raise Refusal("bad-name", error) from error
        lobby = self.lobby
        if not lobby.open_seats:
            raise Refusal("full")
        if any(player.name.casefold() == name.casefold() for player in lobby.players):
            raise Refusal("name-taken")
        # Someone who left and comes back keeps the spelling on the score sheet.
        earlier = self.table.match.totals if self.table else ()
        return next((old for old in earlier if old.casefold() == name.casefold()), name)

    @staticmethod
    def _take_back(table: HostedTable, name: str) -> None:
        if not table.match.is_over and Player(name) not in table.match.players:
            table.hand_over(name, None)

    def _adopt(self, table: HostedTable) -> None:
        # One list for both, so that a change to either reaches everyone.
        table.lock, table.listeners = self.lock, self.listeners
        self.table = table
