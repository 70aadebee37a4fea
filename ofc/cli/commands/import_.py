"""`ofc import`: add a file of hand records to the history."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

from ofc.cli.options import FileArgument, in_file
from ofc.cli.saves import hand_progress, hands_text, saves
from ofc.engine.errors import N_, OfcError, RecordError
from ofc.store.transfer import import_hands


def command(file: FileArgument) -> None:
    """Add hand records to the history.

    The file is JSON Lines, one hand to a line. Every hand is checked by replaying it, and one
    bad line stops the whole import. Hands that the history holds already are passed over.

    Example: ofc import hands.jsonl
    """
    try:
        size = 0 if file == "-" else Path(file).stat().st_size
        with (
            _opened(file) as stream,
            saves() as database,
            hand_progress(
                lambda _: stream.tell() / size if size and stream.seekable() else None
            ) as progress,
        ):
            imported = import_hands(database, stream, Path(file).name, progress)
    except OSError as error:
        raise in_file(file, error.strerror) from error
    except RecordError as error:
        raise in_file(file, f"{error}; nothing was imported") from error
    known = f"; {imported.known} already in the history" if imported.known else ""
    print(f"Imported {hands_text(imported.added)}{known}.")


def _opened(file: str) -> AbstractContextManager[IO[bytes]]:
    if file != "-":
        return Path(file).open("rb")
    if sys.stdin is None:
        raise in_file(file, OfcError(N_("it is closed")))
    return nullcontext(sys.stdin.buffer)
