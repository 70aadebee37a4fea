"""The limits that keep a careless or hostile connection from disturbing a table."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.frames import CloseCode
from websockets.protocol import State

from ofc.table.net.messages import MAX_MESSAGE_BYTES
from ofc.table.net.refusals import WORDING, Refusal

SILENCE_SECONDS = 5.0
"""For the opening handshake, and again for the first message."""
CLOSING_SECONDS = 1.0
LONGEST_CODE_WAIT = 10.0
MOST_STRANGERS = 64

# The library logs every broken handshake with a traceback, which is no news to a player.
_quiet = logging.getLogger("ofc.network")
_quiet.addHandler(logging.NullHandler())

SOCKET_OPTIONS: dict[str, Any] = {
    "compression": None,
    "max_size": MAX_MESSAGE_BYTES,
    "open_timeout": SILENCE_SECONDS,
    "ping_interval": 5,
    "ping_timeout": 10,
    "close_timeout": CLOSING_SECONDS,
    "logger": _quiet,
}


class Allowance:
    """A token bucket."""

    def __init__(
        self, burst: float, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left, self._counted_at = burst, clock()

    def spend(self, amount: float = 1) -> bool:
        now = self._clock()
        earned = (now - self._counted_at) * self._per_second
        self._left, self._counted_at = min(self._burst, self._left + earned) - amount, now
        return self._left >= 0

    def refill(self) -> None:
        self._left = self._burst


def idle_messages() -> Allowance:
    """For messages that change nothing. Those that move the game on are free: bots play fast."""
    return Allowance(burst=30, per_second=5)


class Metered(Connection):
    """Counts bytes, to stop a flood of pings or fragments that never becomes a message."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.bytes_allowed = Allowance(16 * MAX_MESSAGE_BYTES, MAX_MESSAGE_BYTES / 16)
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if not self.bytes_allowed.spend(len(data)) and self.protocol.state is State.OPEN:
            self.protocol.fail(CloseCode.POLICY_VIOLATION, WORDING["flood"])
            self.send_data()
            self.loop.call_later(CLOSING_SECONDS, self.transport.abort)
        super().data_received(data)


class CodeBrake:
    """Spaces out one computer's tries at the code, however many connections it opens."""

    FREE_TRIES = 2
    LONGEST_PAUSE = 4.0
    FORGET_SECONDS = 60.0

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._misses: dict[str, tuple[int, float]] = {}

    def pause_left(self, peer: str) -> float:
        count, last = self._misses.get(peer, (0, 0.0))
        if count <= self.FREE_TRIES:
            return 0.0
        pause = min(self.LONGEST_PAUSE, 0.25 * 2.0 ** min(count - self.FREE_TRIES, 8))
        return max(0.0, last + pause - self._clock())

    def miss(self, peer: str) -> None:
        now = self._clock()
        self._misses = {
            known: tries
            for known, tries in self._misses.items()
            if now - tries[1] < self.FORGET_SECONDS
        }
        self._misses[peer] = (self._misses.get(peer, (0, now))[0] + 1, now)

    async def wait_turn(self, peer: str) -> None:
        """A right code waits too, or a quick answer would give it away."""
        give_up = self._clock() + LONGEST_CODE_WAIT
        while pause := self.pause_left(peer):
            if self._clock() + pause > give_up:
                raise Refusal("slow-down")
            await asyncio.sleep(pause)
