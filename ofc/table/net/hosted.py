"""A table with guests: who they are, and dealing only when everyone has seen the showdown."""

import secrets
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from ofc.engine.errors import RecordError
from ofc.engine.hand import Hand
from ofc.engine.match import Match
from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.store.folder import StoreError
from ofc.store.hosted import earlier_hand
from ofc.store.matches import MatchSaver
from ofc.store.options import GuestSeat, Hosting, TableOptions
from ofc.table.handle import TableView, seat_of
from ofc.table.local import Table


def new_match_key() -> str:
    return secrets.token_hex(8)


def with_hosting(options: TableOptions, hosting: Hosting) -> TableOptions:
    return replace(options, hosting=hosting, guests=tuple(seat.name for seat in hosting.seats))


class HostedTable(Table):
    def __init__(self, match: Match, options: TableOptions, saver: MatchSaver | None) -> None:
        super().__init__(match, options, saver)
        self.away = options.guests
        self._ready: set[str | None] = set()
        """Who has asked for the next hand. None stands for the host's own screen."""
        self._latest: tuple[HandRecord, Hand] | None = None

    @property
    def hosting(self) -> Hosting:
        assert self.options.hosting
        return self.options.hosting

    @property
    def waiting_for(self) -> tuple[str, ...]:
        match = self.match
        if match.in_hand or match.is_over:
            return ()
        played = {player.name for player in match.dealt_to}
        people = (p.name for p in match.players if p.bot is None and p.name in played)
        guests = self.options.guests
        return tuple(
            name for name in people if (name if name in guests else None) not in self._ready
        )

    def view(self, name: str | None) -> TableView:
        with self.lock:
            return replace(super().view(name), waiting_for=self.waiting_for)

    def next_hand(self) -> None:
        """The host's screen is ready. The deal comes when the guests are too."""
        if self.match.hand is None or self.match.in_hand or self.match.is_over:
            super().next_hand()
        else:
            self.mark_ready(None)

    def mark_ready(self, guest: str | None) -> bool:
        """False if that changes nothing."""
        with self.lock:
            if self.match.in_hand or self.match.is_over or guest in self._ready:
                return False
            self._ready.add(guest)
            self._deal_if_ready()
        self.listeners.announce()
        return True

    def seat_guest(self, seat: GuestSeat) -> None:
        with self.lock:
            match = self.match.join(Player(seat.name))
            seat = GuestSeat(match.players[-1].name, seat.token_digest, len(match.sheet))
            hosting = self.hosting
            self._set_hosting(seats=(*hosting.seats, seat), open_seats=hosting.open_seats - 1)
            self._apply(lambda _: match)

    def leave(self, name: str) -> None:
        with self.lock:
            super().leave(name)
            self.away = tuple(other for other in self.away if other != name)
            self.change_hosting(seats=tuple(s for s in self.hosting.seats if s.name != name))
            self._ready.discard(name)
            self._deal_if_ready()

    def hand_over(self, name: str, bot: str | None) -> None:
        with self.lock:
            super().hand_over(name, bot)
            self._deal_if_ready()

    def rematch(self) -> None:
        with self.lock:
            if self.match.is_over:
                seats = tuple(replace(seat, joined_after=0) for seat in self.hosting.seats)
                self._set_hosting(match_key=new_match_key(), seats=seats)
                self._ready.clear()
            super().rematch()

    def change_hosting(self, **changes: Any) -> None:
        with self.lock:
            self._set_hosting(**changes)
            self.set_options(self.options)

    def record_for(self, name: str, number: int) -> HandRecord | None:
        """A finished hand of this match, counted from 1, as that player saw it."""
        with self.lock, suppress(StoreError, RecordError):
            hands_ago = len(self.sheet) - number
            if hands_ago == 0 and self._latest:
                whole, hand = self._latest
            # While saving fails the history is behind, and counting back would miss.
            elif self.saver and not self.warning:
                stored = earlier_hand(self.saver.database, self.saver.match_id, hands_ago)
                if stored is None:
                    return None
                whole, hand = stored, stored.replay()
            else:
                return None
            if (seat := seat_of(whole.players, name)) is not None:
                return HandRecord.of(hand, whole.players, played_at=whole.played_at, seat=seat)
        return None

    def _set_hosting(self, **changes: Any) -> None:
        self.options = with_hosting(self.options, replace(self.hosting, **changes))

    def _deal_if_ready(self) -> None:
        # Someone must ask, or a table left to its bots would play on for ever.
        if self._ready and not self.waiting_for and not self.match.is_over:
            self._ready.clear()
            super().next_hand()

    def _save(self, match: Match, finished: HandRecord | None = None) -> None:
        if finished and match.hand:
            self._latest = finished, match.hand
        super()._save(match, finished)
