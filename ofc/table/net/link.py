"""A guest's connection to the host, on a thread of its own. It comes back by itself."""

import asyncio
import socket
import threading
import time
from contextlib import suppress
from typing import Protocol

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from ofc.engine.errors import N_, OfcError
from ofc.table.net import guards
from ofc.table.net.addresses import Address
from ofc.table.net.messages import (
    FromHost,
    Goodbye,
    Hello,
    Message,
    Welcome,
    check_version,
    encode,
    nonsense,
    read_from_host,
)
from ofc.table.net.refusals import NetworkError, Refusal

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.1, 1.0
_PASSING_REASONS = ("flood", "silent", "slow-down", "seat-in-use")
"""Refusals that a guest who has had a seat outlasts."""


class Unreachable(NetworkError):
    """Worth trying again."""


class Listener(Protocol):
    """Called on the link's thread."""

    def hello(self) -> Hello: ...

    def receive(self, message: FromHost) -> bool:
        """False if the message told nothing new. Raises an `OfcError` if it can't be true."""

    def lost(self) -> None: ...

    def failed(self, error: OfcError) -> None:
        """The link has given up."""


class _Call(guards.Metered, ClientConnection):
    pass


class Link:
    def __init__(
        self, address: Address, listener: Listener, first_patience: float, patience: float
    ) -> None:
        """The patiences are the seconds to keep trying: to get in at all, and to get back in."""
        self._address = address
        self._listener = listener
        self._patience = patience
        self._give_up_at = time.monotonic() + first_patience
        self._was_welcomed = False
        self._connection: _Call | None = None
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_connected())
        self._thread = threading.Thread(target=self._run, name="guest", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def send(self, message: Message) -> None:
        """Lost if the connection is: the next state shows whether it arrived."""
        with suppress(RuntimeError):  # the link has ended
            self._loop.call_soon_threadsafe(lambda: self._loop.create_task(self._send(message)))

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(2 * guards.CLOSING_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))

    async def _send(self, message: Message) -> None:
        if self._connection:
            with suppress(ConnectionClosed):
                await self._connection.send(encode(message))

    async def _keep_connected(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while True:
            try:
                await self._visit()
            except OfcError as error:
                passing = isinstance(error, Unreachable) or (
                    self._was_welcomed and getattr(error, "reason", "") in _PASSING_REASONS
                )
                if self._connection and passing:
                    self._give_up_at = time.monotonic() + self._patience
                    pause = _FIRST_RETRY_SECONDS
                    self._listener.lost()
                self._connection = None
                if not passing or time.monotonic() >= self._give_up_at:
                    self._listener.failed(error)
                    return
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    async def _visit(self) -> None:
        """Always ends in an error that says why."""
        hello = self._listener.hello()
        connection = await self._open()
        try:
            await connection.send(encode(hello))
            async with asyncio.timeout(guards.LONGEST_CODE_WAIT + guards.SILENCE_SECONDS):
                first = await connection.recv()
            check_version(first)
            if not isinstance(welcome := _unless_goodbye(first), Welcome):
                raise nonsense("welcome")
            self._connection, self._was_welcomed = connection, True
            self._listener.receive(welcome)
            await self._listen(connection)
        except (ConnectionClosed, TimeoutError) as error:
            sent = error.sent if isinstance(error, ConnectionClosed) else None
            if sent and sent.code == CloseCode.MESSAGE_TOO_BIG and not _was_echo(error):
                raise nonsense("> 64 KB") from error
            raise Unreachable(N_("the connection to the host is lost")) from error
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(connection.close(), guards.CLOSING_SECONDS)
            connection.transport.abort()

    async def _listen(self, connection: _Call) -> None:
        idle = guards.idle_messages()
        while True:
            message = _unless_goodbye(await connection.recv())
            if not isinstance(message, Welcome) and self._listener.receive(message):
                connection.bytes_allowed.refill()
            elif not idle.spend():
                raise NetworkError(N_("the host sends too many messages"))

    async def _open(self) -> _Call:
        address = self._address
        try:
            # Naming the host and port forbids redirects elsewhere. A proxy is never the way.
            connection = await connect(
                f"ws://{address}/",
                host=address.host,
                port=address.port,
                proxy=None,
                user_agent_header=None,
                create_connection=_Call,
                **guards.SOCKET_OPTIONS,
            )
        except socket.gaierror as error:
            raise Unreachable(N_("no computer is called {host}"), host=address.host) from error
        except ConnectionRefusedError as error:
            raise Unreachable(N_("no table is open at {address}"), address=str(address)) from error
        except OSError as error:
            raise Unreachable(
                N_("{address} does not answer: check the address and the host's firewall"),
                address=str(address),
            ) from error
        except (WebSocketException, ValueError, EOFError) as error:
            raise Unreachable(
                N_("what answers at {address} is not an ofc table"), address=str(address)
            ) from error
        assert isinstance(connection, _Call)
        return connection


def _unless_goodbye(data: str | bytes) -> FromHost:
    message = read_from_host(data)
    if isinstance(message, Goodbye):
        raise Refusal(message.reason, message.text)
    return message


def _was_echo(error: Exception) -> bool:
    return isinstance(error, ConnectionClosed) and bool(error.rcvd_then_sent)
