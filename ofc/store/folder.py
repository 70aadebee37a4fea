"""The user's data folder, and the careful ways to write in it."""

import os
import time
from itertools import count
from pathlib import Path

from ofc.engine.errors import OfcError


class StoreError(OfcError):
    """Something could not be read or saved."""


class NewerVersion(StoreError):
    """The file was written by a later release, so it is left untouched."""


def home() -> Path:
    if override := os.environ.get("OFC_HOME"):
        # Like a shell, and unlike Path.expanduser, this leaves an unknown ~name as it is.
        return Path(os.path.expanduser(override))  # noqa: PTH111
    from platformdirs import user_data_path

    return user_data_path("ofc", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """A reader, or a crash, finds the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path, *companions: str) -> Path:
    """Rename a damaged file, and those named like it with these endings. Returns the new name."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"{path.stem}.damaged-{stamp}-{n}{path.suffix}") for n in count(1))
    target = next(name for name in names if not name.exists())
    for ending in (*companions, ""):
        source = Path(f"{path}{ending}")
        if source.exists():
            source.rename(f"{target}{ending}")
    return target
