"""A hand's result, split into skill and luck for each player."""

from collections.abc import Sequence

from ofc.coach.review import Review
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, pgettext
from ofc.ui.scenes.coach.words import expected_text
from ofc.ui.widgets.page import column_titles
from ofc.ui.words import decimal_text


def draw_accounts(
    ui: Ui, panel: Box, names: Sequence[str], review: Review | None, chosen: int
) -> None:
    header, body = panel.inset(12, 8).cut_top(22, 1)
    if review is None:
        ui.text(_("Grading…"), panel, theme.BODY, theme.MUTED, "centre")
        return
    titles = [pgettext("points given up", "Lost"), _("Skill"), _("Luck")]
    text = _("Skill compares the points that each player lost. Luck is the rest of the result.")
    if any(account.fantasyland for account in review.accounts.values()):
        titles.append(pgettext("short for Fantasyland", "Fant."))
        text = _("Skill + luck = result + Fant.: the worth of Fantasyland earned, minus any used.")
    widths = column_titles(ui, header.inset(12, 0), titles, (1.7, *[1] * len(titles)))
    note, body = body.cut_bottom(35 * ui.text_factor, 2)
    ui.text(text, note.inset(12, 0), theme.SMALL, theme.MUTED, wrap=True)
    for seat, name in enumerate(names):
        line = body.line(seat, min(42, body.h / len(names))).inset(0, 1)
        ui.fill(line, theme.RAISED if seat == chosen else theme.FAINT, 8)
        label, lost, *cells = line.inset(12, 0).columns(*widths)
        ui.text(name, label, theme.LABEL, elide=True)
        if not (account := review.accounts.get(seat)):
            rest = line.inset(12, 0).cut_left(label.w)[1]
            ui.text(_("Not graded"), rest, theme.SMALL, theme.MUTED, "right")
            continue
        ui.text(decimal_text(f"{account.loss:.1f}"), lost, theme.LABEL, align="right")
        parts = (account.skill, account.luck, account.fantasyland)
        for points, cell in zip(parts, cells, strict=False):
            colour = theme.points_colour(round(points, 1))
            ui.text(expected_text(points), cell, theme.LABEL, colour, "right")
