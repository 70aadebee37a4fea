"""Reading a FILE argument, with errors that name it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ofc.engine.errors import N_, OfcError


@contextmanager
def input_file(file: str) -> Iterator[IO[bytes]]:
    """The file, or standard input for ``-``."""
    try:
        if file != "-":
            with Path(file).open("rb") as stream:
                yield stream
        elif sys.stdin is None:
            raise in_file(file, "it is closed")
        else:
            yield sys.stdin.buffer
    except OSError as error:
        raise in_file(file, error.strerror) from error


def in_file(file: str, reason: object) -> OfcError:
    """An error that names the FILE argument in which it was found."""
    place = "standard input" if file == "-" else file
    return OfcError(N_("{place}: {reason}"), place=place, reason=reason)
