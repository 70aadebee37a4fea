"""The bot levels, and the one call that a table makes."""

from ofc.engine.errors import N_, OfcError
from ofc.engine.moves import Move
from ofc.engine.view import View

LEVELS = ("beginner", "casual", "strong", "expert")
"""Weakest first."""
YARDSTICK = "baseline"


def check_level(level: str) -> None:
    if level not in (*LEVELS, YARDSTICK):
        raise OfcError(
            N_("there is no bot level {level}; choose from {choices}"),
            level=repr(level[:40]),
            choices=", ".join((*LEVELS, YARDSTICK)),
        )


def choose_move(level: str, view: View, seed: int | None = None) -> Move:
    """The move of the seat whose view this is. The same seed gives the same move."""
    from ofc.bots.advice import best_move  # numpy and the weights load on the first move

    return best_move(view, level, seed)
