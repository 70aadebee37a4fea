"""The history screen: players and their rule sets, beside their matches or their statistics."""

from functools import partial
from pathlib import Path
from typing import Literal

from ofc.engine.errors import OfcError
from ofc.store.statistics import Career, Step, careers, steps
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.rule_text import title
from ofc.ui.scene import Scene
from ofc.ui.scenes.history.matches import MatchList
from ofc.ui.scenes.history.statistics import Statistics
from ofc.ui.widgets.buttons import Button, as_main, button_row
from ofc.ui.widgets.choices import segmented
from ofc.ui.widgets.lists import Scroller, draw_ground
from ofc.ui.widgets.page import page, pill

Tab = Literal["matches", "statistics"]


class History(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab: Tab = "matches"
        self._careers = careers(app.database)
        self._career: Career | None = None
        """None lists everyone's matches."""
        self._matches = MatchList(app, None)
        self._steps: list[Step] = []
        self._statistics = Statistics()
        self._scroller = Scroller()

    def resume(self) -> None:
        index = self._matches.list.index
        try:
            self._careers = careers(self.app.database)
            self._show(self._tab, self._career if self._career in self._careers else None)
        except OfcError as error:
            self.app.notify(explain(error))
        self._matches.list.choose(index)

    def drop_file(self, path: Path) -> None:
        from ofc.ui.scenes.history.files import import_file  # here, so the screen opens sooner

        import_file(self.app, path)

    def _ask_for_file(self) -> None:
        from ofc.ui.scenes.history.files import ImportPrompt

        self.app.push(ImportPrompt(self.app))

    def _export(self) -> None:
        from ofc.ui.scenes.history.files import export_history

        export_history(self.app)

    def draw(self, ui: Ui) -> None:
        left, right, footer = page(
            ui, _("History"), self.app.pop, columns=(1, 2.5), buttons=self._buttons(ui)
        )
        self._draw_file_buttons(ui, footer)
        self._draw_careers(ui, left)
        tabs, body = right.cut_top(40, 12)
        options: dict[Tab, str] = {
            "matches": _("Matches") + " (M)",
            "statistics": _("Statistics") + " (S)",
        }
        switch, rest = tabs.cut_left(360, 16)
        segmented(ui, switch, "tab", options, self._tab, self._open_tab)
        ui.controls.bind(_("Matches"), partial(self._open_tab, "matches"), "m")
        ui.controls.bind(_("Statistics"), partial(self._open_tab, "statistics"), "s")
        if career := self._shown:
            whose = f"{career.name} · {_game(career)}"
            ui.text(whose, rest, theme.LABEL, align="right", elide=True)
        if self._tab == "matches":
            self._matches.draw(ui, body)
        elif career and self._steps:
            self._statistics.draw(ui, body, career.rules, self._steps)
        else:
            text = _("Statistics appear once a hand has been finished.")
            ui.text(text, body, theme.BODY, theme.MUTED, "centre", wrap=True)

    @property
    def _choices(self) -> list[Career | None]:
        return [None, *self._careers] if self._tab == "matches" else [*self._careers]

    @property
    def _shown(self) -> Career | None:
        return self._career or next(iter(self._choices), None)

    def _show(self, tab: Tab, career: Career | None) -> None:
        self._tab, self._career = tab, career
        shown = self._shown
        if tab == "matches":
            self._matches = MatchList(self.app, shown)
        else:
            self._steps = steps(self.app.database, shown.id) if shown else []
        if shown in self._choices:
            self._scroller.reveal(self._choices.index(shown))

    def _open_tab(self, tab: Tab) -> None:
        self._show(tab, self._career)

    def _step_career(self, by: int) -> None:
        if choices := self._choices:
            self._show(self._tab, choices[(choices.index(self._shown) + by) % len(choices)])

    def _buttons(self, ui: Ui) -> list[Button]:
        buttons = self._matches.buttons() if self._tab == "matches" else []
        if not buttons:
            return [Button(_("Done"), self.app.pop, "enter", "primary")]
        return [*buttons[:-1], as_main(ui, buttons[-1])]

    def _draw_file_buttons(self, ui: Ui, box: Box) -> None:
        specs = [
            Button(_("Import"), self._ask_for_file, "i"),
            Button(_("Export"), self._export if self._careers else None, "x"),
        ]
        button_row(ui, box, specs, left=True)

    def _draw_careers(self, ui: Ui, box: Box) -> None:
        heading, box = box.cut_top(40, 12)
        keys, heading = heading.cut_right(50, 6)
        ui.text(_("Players and games"), heading, theme.LABEL)
        ui.text("←  →", keys, theme.SMALL, theme.MUTED, "right")
        upright = self._tab == "statistics"  # among the matches, these keys choose a match
        label = _("Choose a player and game")
        ui.controls.bind(label, partial(self._step_career, 1), "right", *["down"] * upright)
        ui.controls.bind(label, partial(self._step_career, -1), "left", *["up"] * upright)
        choices, shown = self._choices, self._shown
        for index, line in self._scroller.lines(ui, box, len(choices), 55, 6):
            career = choices[index]
            draw_ground(ui, line, career == shown)
            upper, lower = line.inset(14, 5).rows(1.1, 1)
            if career and career.is_bot:
                upper = pill(ui, upper, _("Computer"), theme.MUTED)
            ui.text(career.name if career else _("Everyone"), upper, theme.LABEL, elide=True)
            game = _game(career) if career else _("All games")
            ui.text(game, lower, theme.SMALL, theme.MUTED, elide=True)
            choose = partial(self._show, self._tab, career)
            ui.controls.add(Control(("career", index), line, choose, focusable=False))


def _game(career: Career) -> str:
    if career.edition == 1:
        return title(career.rules)
    return _("{game}, version {number}").format(game=title(career.rules), number=career.edition)
