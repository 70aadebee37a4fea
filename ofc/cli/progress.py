"""Showing how far a job on many hands has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ofc.cli.files import input_file

_SECONDS_BETWEEN_LINES = 5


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
    with input_file(file) as stream:
        size = Path(file).stat().st_size if file != "-" and stream.seekable() else 0
        with hand_progress(lambda _: stream.tell() / size if size else None) as progress:
            yield stream, progress


def hands_text(count: int) -> str:
    return "1 hand" if count == 1 else f"{count} hands"
