"""The window's words for the coach's numbers."""

from ofc.coach.grading import Decision, Grade
from ofc.coach.reasons import expected, reasons
from ofc.ui import theme
from ofc.ui.i18n import _, pgettext
from ofc.ui.theme import Colour
from ofc.ui.words import decimal_text

MARKS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
"""As in chess notation, so that a grade is not told by its colour alone."""


def expected_text(points: float) -> str:
    return decimal_text(expected(points))


def loss_text(decision: Decision) -> str:
    """The difference of the two figures as they are shown, so that the three agree."""
    shown = round(decision.best.ev, 1) - round(decision.played.ev, 1)
    return decimal_text(f"{max(shown, 0):.1f}")


def grade_name(grade: Grade) -> str:
    return (
        pgettext("grade", "Best move"),
        pgettext("grade", "Good move"),
        pgettext("grade", "Inaccuracy"),
        pgettext("grade", "Mistake"),
        pgettext("grade", "Blunder"),
    )[grade]


def grade_colour(grade: Grade) -> Colour:
    if grade is Grade.INACCURACY:
        return theme.ACCENT
    return theme.BAD if grade in MARKS else theme.GOOD


def verdict(decision: Decision) -> str:
    grade = grade_name(decision.grade)
    if decision.grade not in MARKS:
        return grade
    return _("{grade}: {loss} points lost").format(grade=grade, loss=loss_text(decision))


def explanation(decision: Decision, most_lines: int = 3) -> str:
    if decision.grade not in MARKS and all(advice.foul == 1 for advice in decision.options):
        return _("No move could save this board from a foul.")
    if decision.grade is Grade.BEST:
        return _("The coach finds nothing better.")
    if decision.grade is Grade.GOOD:
        return _("So close to the best move that the coach can't tell them apart.")
    return "\n".join(
        _(template).format(played=decimal_text(played), best=decimal_text(best))
        for template, played, best in reasons(decision)[:most_lines]
    )
