"""What the commands that work on the history share: the database, and a progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import IO

from ofc.cli.options import in_file
from ofc.engine.errors import N_, OfcError
from ofc.store.database import Database
from ofc.store.folder import home

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def saves() -> Iterator[Database]:
    database = Database(home())
    try:
        yield database
    finally:
        database.close()
        for notice in database.notices:
            print(f"ofc: {notice}", file=sys.stderr)


@contextmanager
def hand_progress(share: Callable[[int], float | None]) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; elsewhere, a line now and then. `share` is the part done, if known."""
    from rich.console import Console
    from rich.progress import Progress

    console, said_at = Console(stderr=True), time.monotonic()
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)

        def report(count: int) -> None:
            nonlocal said_at
            text = f"{hands_text(count)} so far" if count else "waiting for another import"
            if (done := share(count)) is not None:
                bar.update(task, total=1, completed=done)
            bar.update(task, description=text)
            if bar.disable and time.monotonic() > said_at + _SECONDS_BETWEEN_LINES:
                said_at = time.monotonic()
                print(text, file=sys.stderr)

        yield report


@contextmanager
def reading_hands(file: str) -> Iterator[tuple[IO[bytes], Callable[[int], None]]]:
    """The stream of a FILE argument, and a progress bar that follows it."""
    try:
        size = 0 if file == "-" else Path(file).stat().st_size
        with (
            _opened(file) as stream,
            hand_progress(
                lambda _: stream.tell() / size if size and stream.seekable() else None
            ) as progress,
        ):
            yield stream, progress
    except OSError as error:
        raise in_file(file, error.strerror) from error


def hands_text(count: int) -> str:
    return "1 hand" if count == 1 else f"{count} hands"


def _opened(file: str) -> AbstractContextManager[IO[bytes]]:
    if file != "-":
        return Path(file).open("rb")
    if sys.stdin is None:
        raise in_file(file, OfcError(N_("it is closed")))
    return nullcontext(sys.stdin.buffer)
