"""The editor's screen, and saving what it makes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ofc.engine.errors import OfcError
from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import presets
from ofc.rulebook.formatting import format_rules
from ofc.rulebook.loading import load_rules
from ofc.store.rulefiles import path_for, save_rules
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.rule_text import summary, title
from ofc.ui.scene import Scene
from ofc.ui.scenes.dialogs import ask
from ofc.ui.scenes.editor.form import PAIR_CARDS, STREETS, RulesForm
from ofc.ui.scenes.editor.pages import Item, pages
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.choices import segmented, stepper, toggle
from ofc.ui.widgets.field import copy_text
from ofc.ui.widgets.page import page

_LINE, _GAP = 44, 7


def keep_rules(app: App, rules: Rules, then: Callable[[Rules], object]) -> None:
    """Save rules among the user's own, asking before other rules of that name are replaced."""
    path = path_for(app.folder, rules)

    def save() -> None:
        save_rules(path, rules)
        app.notify(_("Saved as {file}. Send that file to share these rules.").format(file=path))
        then(rules)

    replacing = path.exists()
    with suppress(OfcError):
        replacing = replacing and load_rules(path) != rules
    if replacing:
        text = _("You already have rules in {file}.").format(file=path)
        ask(app, _("Replace them?"), text, _("Replace"), save, risky=True)
    else:
        save()


class RulesEditor(Scene):
    def __init__(self, app: App, start: Rules, on_saved: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._on_saved = on_saved
        self._starts = {rules: title(rules) for rules in (*presets(), start)}
        self._start = start
        self.form = RulesForm(start, _("House rules") if start in presets() else start.title)
        self._page = 0

    def draw(self, ui: Ui) -> None:
        outcome = self.form.outcome
        valid = outcome if isinstance(outcome, Rules) else None
        buttons = [
            Button(_("Copy as text"), partial(self._copy, valid) if valid else None, "ctrl+t"),
            Button(
                _("Save and use"), partial(self._save, valid) if valid else None, "enter", "primary"
            ),
        ]
        body, footer = page(ui, _("House rules"), self._leave, buttons=buttons)
        all_pages = pages(self.form)
        top, body = body.cut_top(42, 14)
        self._draw_naming(ui, top)
        tabs, body = body.cut_top(40, 10)
        titles = {index: each.title for index, each in enumerate(all_pages)}
        segmented(ui, tabs.centred(660, 40), "page", titles, self._page, self._turn_to)
        columns = all_pages[self._page].columns
        weights = (1.6, 1, 1) if len(columns) == 3 else (1, 1)
        for items, column in zip(columns, body.columns(*weights, gap=44), strict=True):
            for index, item in enumerate(items):
                self._draw_item(ui, column.line(index, _LINE, _GAP), item)
        if isinstance(outcome, Rules):
            seats = _("up to {seats} players").format(seats=outcome.max_seats)
            ui.text(f"{summary(outcome)} · {seats}", footer, theme.BODY, wrap=True, elide=True)
        else:
            labels = {i.key: i.label for p in all_pages for c in p.columns for i in c if i.key}
            key, colon, reason = explain(outcome).partition(":")
            text = labels.get(key.partition("[")[0], key) + colon + reason
            ui.text(text, footer, theme.LABEL, theme.BAD, wrap=True, elide=True)

    def _draw_naming(self, ui: Ui, box: Box) -> None:
        name, start = box.columns(1, 1, gap=44)
        label, entry = name.cut_left(130, 10)
        ui.text(_("Name"), label)
        self.form.title.draw(ui, entry)
        label, entry = start.cut_left(130, 10)
        ui.text(_("Start from"), label)
        stepper(ui, entry, "start", self._starts, self._start, self._ask_to_restart)

    def _draw_item(self, ui: Ui, line: Box, item: Item) -> None:
        form = self.form
        if not item.key:
            ui.text(item.label, line, theme.HEADING)
            return
        value, change = form.get(item.key), partial(form.set, item.key)
        if isinstance(value, bool) and not item.choices:
            toggle(ui, line, item.label, value, change)
            return
        wide = item.choices or item.key in (STREETS, PAIR_CARDS)
        entry, label = line.cut_right(min(250 * ui.text_factor, line.w * 0.54) if wide else 84, 10)
        ui.text(item.label, label.inset(0, -3), wrap=True)
        if item.choices:
            stepper(ui, entry.inset(0, 2), item.key, item.choices, value, change)
        else:
            form.field(item.key).draw(ui, entry.inset(0, 2), item.placeholder)

    def _turn_to(self, index: int) -> None:
        self._page = index

    def _ask_to_restart(self, rules: Rules) -> None:
        self._unless_unsaved(partial(self._restart, rules))

    def _restart(self, rules: Rules) -> None:
        self._start, self.form = rules, RulesForm(rules, self.form.title.text)

    def _leave(self) -> None:
        self._unless_unsaved(self.app.pop)

    def _unless_unsaved(self, action: Callable[[], None]) -> None:
        if self.form.changed:
            text = _("Your changes to these rules are not saved.")
            ask(self.app, _("Drop your changes?"), text, _("Drop them"), action, risky=True)
        else:
            action()

    def _copy(self, rules: Rules) -> None:
        copy_text(format_rules(rules))
        self.app.notify(_("Copied"))

    def _save(self, rules: Rules) -> None:
        def finish(saved: Rules) -> None:
            self.app.pop()
            self._on_saved(saved)

        keep_rules(self.app, rules, finish)
