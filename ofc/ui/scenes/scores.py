"""The score sheet, hand by hand."""

from collections.abc import Sequence

from ofc.table.handle import TableHandle
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scene import Scene
from ofc.ui.theme import Style
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.lists import Scroller
from ofc.ui.widgets.page import page
from ofc.ui.words import money_text, signed, stake_text

_NAMES_AT_ONCE = 6


class ScoreSheet(Scene):
    def __init__(self, app: App, table: TableHandle) -> None:
        super().__init__(app)
        self.table = table
        self._scroller = Scroller(first=len(table.sheet))
        self._first_name = 0

    def draw(self, ui: Ui) -> None:
        state, sheet = self.table.view(None), self.table.sheet
        everyone = list(state.totals)
        self._first_name *= self._first_name < len(everyone)
        names = everyone[self._first_name : self._first_name + _NAMES_AT_ONCE]
        buttons = [Button(_("Save as CSV"), self._save if sheet else None, "c")]
        if len(everyone) > _NAMES_AT_ONCE:
            buttons.append(Button(_("More players"), self._more_names, "right"))
        body, _footer = page(ui, _("Score sheet"), self.app.pop, buttons=buttons, width=1060)
        header, body = body.cut_top(44, 4)
        foot, body = body.cut_bottom(80 if state.stake else 44, 8)
        for name, cell in zip(names, _cells(header, body, names)[1:], strict=True):
            ui.text(name, cell, theme.LABEL, align="right", wrap=True, elide=True)
        if not sheet:
            ui.text(_("No hand has been finished yet."), body, theme.BODY, theme.MUTED, "centre")
        for index, line in self._scroller.lines(ui, body, len(sheet), 34, 2):
            entry = sheet[index]
            ui.fill(line, theme.FAINT, 8)
            label, *cells = _cells(line, body, names)
            ui.text(f"{index + 1}.  {_(entry.title)}", label, theme.BODY, theme.MUTED, elide=True)
            points = dict(zip(entry.names, entry.points, strict=True))
            for name, cell in zip(names, cells, strict=True):
                if name in points:
                    _points(ui, cell, points[name], theme.LABEL)
        ui.fill(foot, theme.RAISED, 8)
        label, *cells = _cells(foot.line(0, 44), body, names)
        ui.text(_("Total"), label, theme.HEADING)
        for name, cell in zip(names, cells, strict=True):
            _points(ui, cell, state.totals[name], theme.HEADING)
        if state.stake:
            label, *cells = _cells(foot.cut_bottom(38)[0], body, names)
            ui.text(stake_text(state.stake), label)
            for name, cell in zip(names, cells, strict=True):
                money = money_text(state.stake * state.totals[name])
                money = f"+{money}" if state.totals[name] > 0 else money
                ui.text(money, cell, theme.LABEL, align="right", elide=True)

    def _save(self) -> None:
        from ofc.ui.scenes.history.files import save_sheet

        sheet, state = self.table.sheet, self.table.view(None)
        save_sheet(self.app, list(state.totals), sheet, state.stake)

    def _more_names(self) -> None:
        self._first_name += _NAMES_AT_ONCE


def _cells(line: Box, body: Box, names: Sequence[str]) -> list[Box]:
    """The same columns with or without a scroll bar."""
    return Box(body.x + 14, line.y, body.w - 44, line.h).columns(1.5, *[1] * len(names), gap=12)


def _points(ui: Ui, box: Box, points: int, style: Style) -> None:
    ui.text(signed(points), box, style, theme.points_colour(points), "right")
