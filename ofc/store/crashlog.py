"""The log of unexpected errors."""

import traceback
from datetime import datetime
from pathlib import Path


def log_crash(folder: Path, error: BaseException) -> Path | None:
    """Returns where the log is, or None if it can't be written."""
    path = folder / "errors.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(datetime.now().astimezone().isoformat(timespec="seconds"), file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return None
    return path
