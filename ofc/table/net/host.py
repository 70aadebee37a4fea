"""The host's server: it listens, on a thread of its own, until it or its table is closed."""

import asyncio
import errno
import os
import threading
from concurrent.futures import Future
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from ofc.engine.errors import N_
from ofc.table.net import guards
from ofc.table.net.addresses import check_bind, own_addresses
from ofc.table.net.feed import Feed
from ofc.table.net.messages import (
    PROTOCOL_VERSION,
    Accepted,
    Goodbye,
    Hello,
    Message,
    Play,
    Refused,
    Welcome,
    check_version,
    encode,
    read_from_guest,
)
from ofc.table.net.refusals import NetworkError, Refusal
from ofc.table.net.room import Room, digest_of

_STILL_THERE_SECONDS = 2.0


class PortInUse(NetworkError):
    """Another program, or another table, listens there."""


class _Caller(guards.Metered, ServerConnection):
    pass


class _Visit:
    """A seated guest's connection."""

    def __init__(self, room: Room, connection: _Caller, hello: Hello, name: str) -> None:
        self.connection = connection
        self.changed = asyncio.Event()
        self.ended = asyncio.Event()
        self._room = room
        self._name = name
        self._feed = Feed(room, hello)

    async def run(self) -> None:
        """Until the connection closes or is refused."""
        await self.connection.send(encode(Welcome(PROTOCOL_VERSION, self._name)))
        tasks = [asyncio.create_task(job) for job in (self._tell(), self._listen())]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def catch_up(self) -> None:
        while message := self._feed.next_message():
            await self.connection.send(encode(message))
            await asyncio.sleep(0)  # a long backlog must not hold up the other seats

    async def _tell(self) -> None:
        while True:
            self.changed.clear()
            await self.catch_up()
            await self.changed.wait()

    async def _listen(self) -> None:
        idle = guards.idle_messages()
        while True:
            changed, reply = self._answer(await self.connection.recv())
            if changed:
                self.connection.bytes_allowed.refill()
            elif not idle.spend():
                raise Refusal("flood")
            if reply:
                await self.catch_up()
                await self.connection.send(encode(reply))

    def _answer(self, data: str | bytes) -> tuple[bool, Message | None]:
        """Whether the message moved the game on, and the reply."""
        request = None
        try:
            message = read_from_guest(data)
            if isinstance(message, Hello):
                raise Refusal("malformed", "hello comes once")
            if isinstance(message, Play):
                request = message.id
                return self._room.play(self._name, message), Accepted(request)
            return self._room.ready(self._name, message), None
        except Refusal as refusal:
            return False, Refused(refusal.reason, refusal.text, request)


class Host:
    def __init__(self, room: Room, bind: str, port: int) -> None:
        """Port 0 takes any free one."""
        self.room = room
        self._visits: dict[str, _Visit] = {}
        self._strangers: list[_Caller] = []
        self._brake = guards.CodeBrake()
        self._closing = asyncio.Event()
        bind = check_bind(bind)
        opened: Future[int] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(bind, port, opened)), name="host", daemon=True
        )
        self._thread.start()
        try:
            room.port = opened.result()
        except OSError as error:
            raise _cannot_listen(error, bind, port) from error
        self.addresses = own_addresses(bind, room.port)
        if room.table and room.table.hosting.port != room.port:
            room.table.change_hosting(port=room.port)

    def close(self) -> None:
        """Guests of an unfinished match keep trying, so that they are back when it resumes."""
        with suppress(RuntimeError):  # closed already
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(3 * guards.CLOSING_SECONDS)

    async def _serve(self, bind: str, port: int, opened: Future[int]) -> None:
        self._loop = asyncio.get_running_loop()
        try:
            server = await serve(
                self._receive,
                bind,
                port,
                create_connection=self._caller_class(),
                server_header=None,
                **guards.SOCKET_OPTIONS,
            )
        except Exception as error:
            opened.set_exception(error)
            return
        self.room.listeners.append(self._on_change)
        opened.set_result(next(iter(server.sockets)).getsockname()[1])
        await self._closing.wait()
        self.room.listeners.remove(self._on_change)
        server.close(close_connections=False)
        await asyncio.gather(*map(self._see_off, self._visits.values()))
        for stranger in tuple(self._strangers):
            stranger.transport.abort()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), guards.CLOSING_SECONDS)

    def _caller_class(self) -> type[ServerConnection]:
        strangers = self._strangers

        class Counted(_Caller):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                strangers.append(self)
                # The oldest goes, so idle sockets can't keep a real guest out.
                if len(strangers) > guards.MOST_STRANGERS:
                    strangers.pop(0).transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                if self in strangers:
                    strangers.remove(self)

        return Counted

    def _on_change(self) -> None:
        with suppress(RuntimeError):  # the loop has just ended
            self._loop.call_soon_threadsafe(self._spread_change)

    def _spread_change(self) -> None:
        if self.room.table and self.room.table.closed:
            self._closing.set()
            return
        self.room.seat_arrivals()
        for visit in self._visits.values():
            visit.changed.set()

    async def _receive(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Caller)
        try:
            hello = await self._vet(connection)
            if connection in self._strangers:
                await self._seat(connection, hello)
        except Refusal as refusal:
            await _say_goodbye(connection, refusal)
        except ConnectionClosed:
            pass

    async def _vet(self, connection: _Caller) -> Hello:
        peer = connection.remote_address[0]
        try:
            data = await asyncio.wait_for(connection.recv(), guards.SILENCE_SECONDS)
        except TimeoutError:
            raise Refusal("silent") from None
        check_version(data)
        hello = read_from_guest(data)
        if not isinstance(hello, Hello):
            raise Refusal("malformed", "the first message is hello")
        digest = digest_of(hello.token)
        if self.room.guest(digest) is None:
            await self._brake.wait_turn(peer)
            if not self.room.has_code(hello.code):
                self._brake.miss(peer)
                raise Refusal("wrong-code")
        while earlier := self._visits.get(digest):
            if await _answers(earlier.connection):
                raise Refusal("seat-in-use")
            earlier.connection.transport.abort()
            await earlier.ended.wait()
        return hello

    async def _seat(self, connection: _Caller, hello: Hello) -> None:
        seat = self.room.admit(hello)
        self._strangers.remove(connection)
        visit = self._visits[seat.token_digest] = _Visit(self.room, connection, hello, seat.name)
        try:
            await visit.run()
        finally:
            del self._visits[seat.token_digest]
            self.room.drop(seat.token_digest)
            visit.ended.set()

    async def _see_off(self, visit: _Visit) -> None:
        with suppress(ConnectionClosed, Refusal, TimeoutError):
            await asyncio.wait_for(visit.catch_up(), guards.CLOSING_SECONDS)
        table = self.room.table
        resumable = table is not None and not table.match.is_over
        await _say_goodbye(visit.connection, None if resumable else Refusal("closed"))


async def _say_goodbye(connection: ServerConnection, refusal: Refusal | None) -> None:
    with suppress(ConnectionClosed, TimeoutError):
        async with asyncio.timeout(guards.CLOSING_SECONDS):
            if refusal:
                await connection.send(encode(Goodbye(refusal.reason, refusal.text)))
                await connection.close(CloseCode.POLICY_VIOLATION, refusal.reason)
            else:
                await connection.close(CloseCode.GOING_AWAY)
    connection.transport.abort()


async def _answers(connection: ServerConnection) -> bool:
    """Tells a second window from a guest whose old connection died without a word."""
    try:
        async with asyncio.timeout(_STILL_THERE_SECONDS):
            await (await connection.ping())
    except (ConnectionClosed, TimeoutError):
        return False
    return True


def _cannot_listen(error: OSError, bind: str, port: int) -> NetworkError:
    if error.errno == errno.EADDRINUSE:
        return PortInUse(N_("port {port} is in use by another program or table"), port=port)
    # Newer Pythons skip an address that isn't theirs, and then fail with no number.
    if error.errno in (errno.EADDRNOTAVAIL, None):
        return NetworkError(N_("{text} is not one of this computer's addresses"), text=bind)
    reason = os.strerror(error.errno or 0)
    return NetworkError(N_("can't listen on port {port}: {reason}"), port=port, reason=reason)
