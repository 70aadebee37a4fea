"""Choosing a game from the presets and the user's own rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ofc.engine.errors import OfcError
from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import presets
from ofc.rulebook.loading import load_rules
from ofc.store.rulefiles import RuleFile, rule_files
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.rule_text import summary, title
from ofc.ui.scenes.dialogs import Dialog, Message
from ofc.ui.scenes.editor.scene import RulesEditor, keep_rules
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.lists import Scroller, draw_ground
from ofc.ui.widgets.page import dialog

_LINE, _GAP = 57, 4


class RulesList:
    def __init__(self, app: App, choose: Callable[[Rules], object]) -> None:
        self._app, self._choose = app, choose
        self._scroller = Scroller()
        self._entries: list[Rules | RuleFile] = []
        self._followed: Rules | None = None
        self.reload()

    def reload(self) -> None:
        files = rule_files(self._app.folder)
        own = (file.content if isinstance(file.content, Rules) else file for file in files)
        self._entries = list(dict.fromkeys([*presets(), *own]))

    def named(self, name: str) -> Rules | None:
        # The user's own come last, and win over a preset that they were copied from.
        known = (entry for entry in reversed(self._entries) if isinstance(entry, Rules))
        return next((rules for rules in known if rules.name == name), None)

    def edit(self, start: Rules) -> None:
        self._app.push(RulesEditor(self._app, start, self._take_up))

    def add_file(self, path: Path) -> None:
        keep_rules(self._app, load_rules(path), self._take_up)

    def draw(self, ui: Ui, box: Box, chosen: Rules, seats: int) -> None:
        if chosen != self._followed and chosen in self._entries:
            self._followed = chosen
            self._scroller.reveal(self._entries.index(chosen))
        for index, line in self._scroller.lines(ui, box, len(self._entries), _LINE, _GAP):
            entry = self._entries[index]
            if isinstance(entry, Rules):
                self._draw_rules(ui, line, entry, entry == chosen, seats)
            else:
                self._draw_broken(ui, line, entry)

    def _take_up(self, rules: Rules) -> None:
        self.reload()
        self._choose(rules)

    def _draw_rules(self, ui: Ui, line: Box, rules: Rules, chosen: bool, seats: int) -> None:
        draw_ground(ui, line, chosen)
        upper, lower = line.inset(14, 5).rows(1.1, 1)
        if rules.max_seats < 4:
            text = _("Up to {seats} players: {cards} cards each")
            text = text.format(seats=rules.max_seats, cards=rules.most_cards)
            note, upper = upper.cut_right(min(ui.text_width(text, theme.SMALL), upper.w * 0.56), 8)
            ui.text(text, note, theme.SMALL, theme.BAD if seats > rules.max_seats else theme.MUTED)
        ui.text(
            title(rules), upper, theme.LABEL, theme.ACCENT if chosen else theme.TEXT, elide=True
        )
        ui.text(summary(rules), lower, theme.SMALL, theme.MUTED, elide=True)
        ui.add(Control(rules, line, partial(self._choose, rules), title(rules), chosen=chosen))

    def _draw_broken(self, ui: Ui, line: Box, file: RuleFile) -> None:
        assert isinstance(file.content, OfcError)
        name = "".join(filter(str.isprintable, file.path.name))
        ui.fill(line, theme.FAINT)
        upper, lower = line.inset(14, 5).rows(1.1, 1)
        ui.text(name, upper, theme.LABEL, theme.MUTED, elide=True)
        ui.text(_("This file does not load. Click to see why."), lower, theme.SMALL, theme.BAD)
        why = Message(self._app, name, explain(file.content))
        ui.add(Control(file.path, line, partial(self._app.push, why), name))


class RulesPicker(Dialog):
    def __init__(
        self, app: App, chosen: Rules, seats: int, choose: Callable[[Rules], object]
    ) -> None:
        super().__init__(app)
        self._chosen, self._seats, self._choose = chosen, seats, choose
        self._list = RulesList(app, self._pick)

    def draw(self, ui: Ui) -> None:
        edit = Button(_("House rules"), partial(self._list.edit, self._chosen), "e")
        height = 8 * (_LINE + _GAP) - _GAP
        body = dialog(ui, _("Choose the game"), 660, height, [edit, self.dismiss(_("Back"))])
        self._list.draw(ui, body, self._chosen, self._seats)

    def drop_file(self, path: Path) -> None:
        self._list.add_file(path)

    def _pick(self, rules: Rules) -> None:
        rules.check_seats(self._seats)
        self.app.pop()
        self._choose(rules)
