"""What several commands share: their options, and reading a FILE argument."""

import sys
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from ofc.engine.errors import N_, OfcError
from ofc.engine.text import read_text
from ofc.rulebook.catalogue import preset_names

DEFAULT_RULES = preset_names()[0]

RulesOption: TypeAlias = Annotated[
    str, typer.Option("--rules", metavar="R", help="A preset's name or a TOML rule file.")
]
JsonOption: TypeAlias = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
SeedOption: TypeAlias = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Make the run repeatable.")
]
FileArgument: TypeAlias = Annotated[
    str, typer.Argument(metavar="FILE", help="The file to read, or - for standard input.")
]


def read_input(file: str, limit: int) -> str:
    """The text of a file, or of standard input for ``-``, if it is within `limit` bytes."""
    try:
        if file != "-":
            with Path(file).open("rb") as stream:
                return read_text(stream, limit)
        if sys.stdin is None:
            raise OfcError(N_("it is closed"))
        return read_text(sys.stdin.buffer, limit)
    except OSError as error:
        raise in_file(file, error.strerror) from error
    except OfcError as error:
        raise in_file(file, error) from error


def in_file(file: str, reason: object) -> OfcError:
    """An error that names the FILE argument in which it was found."""
    place = "standard input" if file == "-" else file
    return OfcError(N_("{place}: {reason}"), place=place, reason=reason)
