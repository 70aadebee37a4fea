"""Every point of a showdown, pair by pair."""

from collections.abc import Sequence

from ofc.engine.board import Row
from ofc.engine.players import MAX_NAME_LENGTH
from ofc.engine.rules import Rules
from ofc.engine.scoring import Debt, PairResult, Showdown, Standing
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.painter import steady
from ofc.ui.rule_text import has_royalties
from ofc.ui.theme import Style
from ofc.ui.widgets.page import column_titles
from ofc.ui.words import natural_name, row_name, royalties_word, shortened, signed

ALL_SHOWN = len(Row) + 1
_BOLD, _NAMES = Style(16, "Bold"), Style(14, "SemiBold")
_SHORT_NAME = 12


def draw_points(
    ui: Ui,
    box: Box,
    rules: Rules,
    showdown: Showdown,
    names: Sequence[str],
    stage: int = ALL_SHOWN,
    viewer: int | None = None,
) -> None:
    """`stage` is how many rows are known so far.

    Points count for the first name of a line, so the `viewer` is always named first.
    """
    pairs = (pair.turned() if pair.second == viewer else pair for pair in showdown.pairs)
    ordered = tuple(sorted(pairs, key=lambda pair: pair.first != viewer))
    _draw_table(ui, box, rules, ordered, tuple(names), stage)


@steady
def _draw_table(
    ui: Ui, box: Box, rules: Rules, pairs: Sequence[PairResult], names: Sequence[str], stage: int
) -> None:
    bonus = {"plain": "", "2-4": _("Lead"), "1-6": _("Scoop")}[rules.scoring.method]
    royalties = royalties_word(rules) if has_royalties(rules) else ""
    titles = (*(row_name(rules, row) for row in Row), bonus, royalties, _("Result"))
    if not any(pair.outcomes for pair in pairs) and stage == ALL_SHOWN:
        titles = ("", "", "", "", *titles[-2:])  # no rows were compared
    weights = (3.2, 1.2, 1.3, 1.1, 1.4 if bonus else 0.6, 1.8 if royalties else 0.1, 1.3)
    header, body = box.cut_top(22, 1)
    widths = column_titles(ui, header.inset(12, 0), titles, weights)
    height = min(42, body.h / max(len(pairs), 1))
    for index, pair in enumerate(pairs):
        line = body.line(index, height).inset(0, 1)
        ui.fill(line, theme.FAINT, 8)
        cells = line.inset(12, 0).columns(*widths)
        _draw_names(ui, cells[0], names[pair.first], names[pair.second])
        for row in Row:
            if pair.outcomes and stage > row:
                _number(ui, cells[row + 1], pair.rows[row])
        if stage == ALL_SHOWN:
            _draw_sum(ui, cells, pair, names)


def _draw_names(ui: Ui, box: Box, first: str, second: str) -> None:
    """Both are cut alike, so that a long first name can't push out the second."""
    for length in range(MAX_NAME_LENGTH, 5, -2):
        names = {"first": shortened(first, length), "second": shortened(second, length)}
        text = _("{first} against {second}").format(**names)
        if ui.text_width(text, _NAMES) <= box.w:
            break
    ui.text(text, box, _NAMES, elide=True)


def _draw_sum(ui: Ui, cells: list[Box], pair: PairResult, names: Sequence[str]) -> None:
    bonus, royalties, result = cells[-3:]
    if pair.bonus:
        _number(ui, bonus, pair.bonus)
    if not pair.outcomes:
        end = bonus.right if any(pair.royalties) else result.x
        start = cells[0].right + 12
        span = bonus._replace(x=start, w=end - start)
        ui.text(_explain_debts(pair, names), span, theme.BODY, theme.MUTED, elide=True)
    if any(pair.royalties):
        text = f"{pair.royalties[0]} − {pair.royalties[1]}"
        ui.text(text, royalties, theme.LABEL, theme.ACCENT, "right")
    _number(ui, result, pair.total, Style(18, "Bold"))


def _number(ui: Ui, box: Box, points: int, style: Style = _BOLD) -> None:
    ui.text(signed(points), box, style, theme.points_colour(points), "right")


def _explain_debts(pair: PairResult, names: Sequence[str]) -> str:
    if all(debt and debt.reason is Standing.FOUL for debt in pair.debts):
        return _("Both foul")
    first, second = (shortened(names[seat], _SHORT_NAME) for seat in (pair.first, pair.second))
    sides = ((pair.debts[0], first, second), (pair.debts[1], second, first))
    reasons = [_reason(debt, debtor, other) for debt, debtor, other in sides if debt]
    return " · ".join(reasons) or _("Neither owes the other")


def _reason(debt: Debt, debtor: str, other: str) -> str:
    if debt.reason is Standing.NATURAL and debt.natural:
        text = _("{name} gets {points}: {natural}")
        return text.format(name=other, points=debt.points, natural=natural_name(debt.natural))
    if debt.reason is Standing.FALSE_CLAIM:
        text = _("{name} pays {points}: false claim")
    elif debt.reason is Standing.SURRENDER:
        text = _("{name} pays {points}: surrender")
    else:
        text = _("{name} pays {points}: foul")
    return text.format(name=debtor, points=debt.points)
