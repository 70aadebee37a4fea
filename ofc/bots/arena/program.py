"""An outside program in a seat: one JSON request a line in, one reply a line out."""

import json
import os
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ofc.bots.protocol import advise_request, replied_move
from ofc.engine.errors import N_, OfcError
from ofc.engine.moves import Move
from ofc.engine.text import MB
from ofc.engine.view import View

_GRACE = 0.5
"""Seconds that a program gets to exit by itself."""


class Program:
    def __init__(self, command: str, timeout: float) -> None:
        try:
            words = command if sys.platform == "win32" else shlex.split(command)
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise OfcError(N_("it can't be started: {reason}"), reason=reason) from error
        self._timeout = timeout
        # Pipes have no time limit that works on every system, so a thread waits on them.
        self._talker = ThreadPoolExecutor(1)

    def move(self, view: View) -> Move:
        exchange = self._talker.submit(self._exchange, json.dumps(advise_request(view)))
        try:
            line = exchange.result(self._timeout)
        except TimeoutError:
            self.kill()
            raise OfcError(
                N_("it gave no reply within {seconds} s"), seconds=f"{self._timeout:g}"
            ) from None
        except KeyboardInterrupt:
            self.kill()
            raise
        if not line:
            self.close()
            raise OfcError(
                N_("it ended without a reply (exit code {code})"), code=self._process.returncode
            )
        if len(line) > MB:
            raise OfcError(N_("its reply is larger than the limit of 1 MB"))
        return replied_move(line)

    def close(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, subprocess.TimeoutExpired):
            self._process.stdin.close()
            self._process.wait(_GRACE)
        self.kill()
        self._talker.shutdown()
        self._process.stdout.close()

    def kill(self) -> None:
        """End the program, and whatever it has started."""
        if self._process.returncode is None:
            if sys.platform == "win32":
                self._process.kill()
            else:
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _exchange(self, request: str) -> bytes:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # it has stopped reading; what it wrote tells the rest
            self._process.stdin.write(request.encode() + b"\n")
            self._process.stdin.flush()
        return self._process.stdout.readline(MB + 1)
