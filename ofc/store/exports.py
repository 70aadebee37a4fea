"""Files that leave the game: where they go, and writing them whole or not at all."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import IO

from platformdirs import user_data_path, user_documents_path


def export_path(home: Path, stem: str, suffix: str) -> Path:
    """A name that no file has, in Documents unless the saves were moved somewhere of their own."""
    usual = home == user_data_path("ofc", appauthor=False) and user_documents_path().is_dir()
    folder = user_documents_path() / "ofc" if usual else home / "exports"
    folder.mkdir(parents=True, exist_ok=True)
    dated = f"{stem}-{time.strftime('%Y-%m-%d')}"
    paths = (folder / f"{dated}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists()).absolute()


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """An older file of this name stays as it was until the block has ended well."""
    if path.exists() and not path.is_file():  # a pipe or a device can't be replaced
        with path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))  # resolve() raises on a loop of links
    draft = target.with_name(f".ofc-{secrets.token_hex(4)}.part")
    try:
        with draft.open("wb") as stream:
            yield stream
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
