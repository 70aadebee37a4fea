"""The options and arguments that several commands share."""

from typing import Annotated, TypeAlias

import typer

from ofc.bots.levels import check_level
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


def bot_level(typed: str) -> str:
    """A level in any letter case, with or without ``bot:``."""
    level = typed.strip().lower().removeprefix("bot:").strip()
    check_level(level)
    return level
