"""`ofc import`: add a file of hand records to the history."""

from pathlib import Path

from ofc.cli.files import in_file
from ofc.cli.options import FileArgument
from ofc.cli.progress import hands_text, reading_hands
from ofc.cli.saves import saves
from ofc.engine.errors import RecordError
from ofc.store.transfer import import_hands


def command(file: FileArgument) -> None:
    """Add hand records to the history.

    The file is JSON Lines, one hand to a line. Every hand is checked by replaying it, and one
    bad line stops the whole import. Hands that the history holds already are passed over.

    Example: ofc import hands.jsonl
    """
    try:
        with reading_hands(file) as (stream, progress), saves() as database:
            imported = import_hands(database, stream, Path(file).name, progress)
    except RecordError as error:
        raise in_file(file, f"{error}; nothing was imported") from error
    known = f"; {imported.known} already in the history" if imported.known else ""
    empty = "" if any(imported) else ": the file holds none"
    print(f"Imported {hands_text(imported.added)}{known}{empty}.")
