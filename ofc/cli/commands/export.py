"""`ofc export`: write the history as a file of hand records."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from ofc.cli.files import in_file
from ofc.cli.progress import hand_progress, hands_text
from ofc.cli.saves import output_file, saves
from ofc.store.history import count_hands
from ofc.store.transfer import export_hands


def command(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="The file to write, or - for standard output.")
    ],
) -> None:
    """Write every finished hand in the history to a file.

    The file is JSON Lines, one hand to a line, as `ofc import` and `ofc review` read it.

    Example: ofc export hands.jsonl
    """
    with saves() as database:
        total = count_hands(database)
        try:
            if file != "-" and not total and _has_content(Path(file)):
                raise in_file(file, "the history is empty, so this file was not replaced")
            with (
                nullcontext(sys.stdout.buffer) if file == "-" else output_file(file) as stream,
                hand_progress(lambda done: done / max(total, done)) as progress,
            ):
                exported = export_hands(database, stream, progress)
        except OSError as error:
            if file == "-":
                raise
            raise in_file(file, error.strerror) from error
    if exported.damaged:
        print(f"ofc: left out {hands_text(exported.damaged)} as damaged", file=sys.stderr)
    if file != "-":
        print(f"Exported {hands_text(exported.written)}.")


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0
