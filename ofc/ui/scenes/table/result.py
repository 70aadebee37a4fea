"""The end of a match: the standings, and who pays whom."""

from collections.abc import Sequence

from ofc.engine.money import settle
from ofc.table.handle import TableView
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.widgets.buttons import Button, button_row
from ofc.ui.widgets.lists import Scroller
from ofc.ui.widgets.page import BAR_HEIGHT, GUTTER, heading
from ofc.ui.words import hands_text, money_text, points_text, signed, stake_text

_LINE = 52


class Result:
    def __init__(self) -> None:
        self._standings, self._payments = Scroller(), Scroller()

    def draw(self, ui: Ui, state: TableView, buttons: Sequence[Button]) -> Box:
        """Returns the bar, which is left empty."""
        bar, body = ui.box.cut_top(BAR_HEIGHT)
        banner, body = body.centred(1060, 560).cut_top(112, GUTTER)
        footer, body = body.cut_bottom(52, 20)
        left, right = body.columns(1, 1.25, gap=GUTTER)
        ui.backdrop([left, right], bar)
        ranked = sorted(state.totals.items(), key=lambda entry: -entry[1])
        winners = [name for name, points in ranked if 0 < points == ranked[0][1]]
        if len(winners) == 1:
            verdict = _("{name} wins").format(name=winners[0])
        elif winners:
            verdict = _("{names} share the win").format(names=", ".join(winners))
        else:
            verdict = _("The match is tied")
        upper, lower = banner.cut_top(64)
        ui.text(verdict, upper, theme.HUGE, theme.ACCENT, "centre", elide=True)
        ui.text(_terms(state), lower.cut_top(28)[0], theme.BODY, theme.TEXT, "centre")
        self._draw_standings(ui, heading(ui, left.inset(20, 16), _("Standings")), ranked)
        self._draw_payments(ui, heading(ui, right.inset(20, 16), _("Who pays whom")), state)
        button_row(ui, footer, buttons)
        return bar

    def _draw_standings(self, ui: Ui, box: Box, ranked: list[tuple[str, int]]) -> None:
        for index, line in self._standings.lines(ui, box, len(ranked), _LINE, 6):
            name, points = ranked[index]
            ui.fill(line, theme.FAINT)
            number, rest = line.inset(14, 0).cut_left(30)
            total, rest = rest.cut_right(ui.text_width(signed(points), theme.HEADING), 12)
            place = 1 + sum(other > points for _name, other in ranked)
            ui.text(str(place), number, theme.LABEL, theme.MUTED)
            ui.text(name, rest, theme.HEADING, elide=True)
            ui.text(signed(points), total, theme.HEADING, theme.points_colour(points), "right")

    def _draw_payments(self, ui: Ui, box: Box, state: TableView) -> None:
        payments = settle(state.totals, state.stake)
        if not payments:
            ui.text(_("Nobody owes anything."), box.line(0, _LINE), theme.BODY, theme.MUTED)
        for index, line in self._payments.lines(ui, box, len(payments), _LINE, 6):
            payment = payments[index]
            ui.fill(line, theme.FAINT)
            points = points_text(payment.points)
            money = points if payment.amount is None else money_text(payment.amount)
            width = max(ui.text_width(money, theme.HEADING), ui.text_width(points, theme.SMALL))
            amount, rest = line.inset(14, 2).cut_right(min(width, 190), 12)
            payer, payee = (name.replace(" ", "\u00a0") for name in (payment.payer, payment.payee))
            who = _("{payer} pays {payee}").format(payer=payer, payee=payee)
            ui.text(who, rest, theme.LABEL, wrap=True, elide=True)
            if payment.amount is not None:
                amount, below = amount.rows(1.4, 1)
                ui.text(points, below, theme.SMALL, theme.MUTED, "right")
            ui.text(money, amount, theme.HEADING, theme.ACCENT, "right")


def _terms(state: TableView) -> str:
    hands = hands_text(state.hands_played)
    if state.stake is None:
        return hands
    return f"{hands} · {stake_text(state.stake)}"
