"""The user's saves: opening them for a command, and never writing a result over them."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from ofc.cli.files import in_file
from ofc.store.database import Database
from ofc.store.exports import replacing
from ofc.store.folder import home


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
def output_file(file: str) -> Iterator[IO[bytes]]:
    """An older file of this name is replaced only once the block has ended well."""
    database = os.path.realpath(Database(home()).path)
    if os.path.realpath(file) in (database, f"{database}-wal", f"{database}-shm"):
        raise in_file(file, "this file holds your saves; choose another name")
    with ExitStack() as stack:
        try:
            stream = stack.enter_context(replacing(Path(file)))
        except OSError as error:
            raise in_file(file, error.strerror) from error
        yield stream
