"""Why one move is better than another, made from the numbers."""

from typing import NamedTuple

from ofc.coach.grading import Decision
from ofc.engine.errors import N_

_TELLING_CHANCE, _TELLING_ROYALTY = 0.04, 0.3


class Reason(NamedTuple):
    template: str
    """With `{played}` and `{best}`, so that a window can translate it."""
    played: str
    best: str

    def __str__(self) -> str:
        return self.template.format(played=self.played, best=self.best)


def percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    text = f"{chance:.0%}"
    return text if chance in (0, 1) else {"0%": "<1%", "100%": ">99%"}.get(text, text)


def expected(points: float) -> str:
    return f"{points:+.1f}".replace("-", "−") if round(points, 1) else "0.0"


def reasons(decision: Decision) -> list[Reason]:
    """What speaks for the best move, then the expected points of both."""
    played, best = decision.played, decision.best
    found = []
    if played.foul - best.foul >= _TELLING_CHANCE:
        template = N_("Foul risk {played} (best move: {best}).")
        found.append(Reason(template, percent(played.foul), percent(best.foul)))
    if best.fantasyland - played.fantasyland >= _TELLING_CHANCE:
        template = N_("Fantasyland chance {played} (best move: {best}).")
        found.append(Reason(template, percent(played.fantasyland), percent(best.fantasyland)))
    held, missed = decision.royalties
    if missed - held >= _TELLING_ROYALTY and played.foul < 1:
        if decision.view.to_place == sum(decision.view.board.room):
            template, digits = N_("Royalties {played} (best move: {best})."), 0
        else:
            template, digits = N_("Expected royalties {played} (best move: {best})."), 1
        found.append(Reason(template, f"{held:.{digits}f}", f"{missed:.{digits}f}"))
    template = N_("Expected points {played} (best move: {best}).")
    if not found and best.foul - played.foul >= _TELLING_CHANCE:
        careful = N_("Too careful: foul risk {played}, where {best} pays better.")
        found.append(Reason(careful, percent(played.foul), percent(best.foul)))
    return [*found, Reason(template, expected(played.ev), expected(best.ev))]
