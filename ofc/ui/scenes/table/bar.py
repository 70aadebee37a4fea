"""The bar over the table: the switch of game, the hand's number, and the menu."""

from collections.abc import Callable
from functools import partial

from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import preset, preset_names
from ofc.table.handle import TableHandle, TableView
from ofc.table.local import Table
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.rule_text import title
from ofc.ui.scenes.dialogs import Menu, ask
from ofc.ui.scenes.picker import RulesPicker
from ofc.ui.scenes.rules import RulesScreen
from ofc.ui.scenes.scores import ScoreSheet
from ofc.ui.scenes.settings import SettingsScreen
from ofc.ui.scenes.table.assists import AssistsDialog
from ofc.ui.scenes.table.seating import Seating
from ofc.ui.widgets.buttons import Button, button_row
from ofc.ui.widgets.choices import segmented
from ofc.ui.widgets.page import mid_window
from ofc.ui.words import shortened, stake_text

_SWITCH_PRESETS = 2  # the first presets have a place in the switch; the rest are behind it


class Bar:
    def __init__(self, app: App, table: TableHandle, manager: Table | None) -> None:
        self.app, self.table, self.manager = app, table, manager
        self.more_items: list[Button] = []
        """Further lines for the menu."""

    def draw(self, ui: Ui, box: Box, state: TableView, at_result: bool) -> None:
        app = self.app
        inner = box.inset(20, 9)
        links = [
            Button(_("Rules"), lambda: app.push(RulesScreen(app, state.rules)), "r", "link"),
            Button(_("Scores"), self.show_scores, "s", "link"),
            Button(_("Menu"), partial(self._open_menu, state), "m", "link"),
        ]
        inner = button_row(ui, inner.moved(8, 0), links, gap=2)
        switch, inner = inner.moved(-8, 0).cut_left(self._switch_width(ui, state), 12)
        if self.manager and not state.is_over:
            self._draw_switch(ui, switch, state)
        else:
            ui.text(title(state.rules), switch, theme.LABEL, elide=True)
        self._draw_progress(ui, inner, state, at_result)

    def show_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.table))

    def show_seats(self) -> None:
        if self.manager:
            self.app.push(Seating(self.app, self.manager))

    def _switch_options(self, state: TableView) -> dict[Rules | None, str]:
        options: dict[Rules | None, str] = {
            rules: title(rules) for rules in map(preset, preset_names()[:_SWITCH_PRESETS])
        }
        chosen = state.next_rules or state.rules
        other = _("More") if chosen in options else title(chosen)
        return options | {None: f"{shortened(other, 24)} (G)"}

    def _switch_width(self, ui: Ui, state: TableView) -> float:
        labels = self._switch_options(state).values()
        return min(sum(ui.text_width(label, theme.LABEL) + 28 for label in labels), 540)

    def _draw_switch(self, ui: Ui, box: Box, state: TableView) -> None:
        options, chosen = self._switch_options(state), state.next_rules or state.rules

        def choose(rules: Rules | None) -> None:
            if rules:
                self._switch(rules)
            else:
                self.app.push(RulesPicker(self.app, chosen, len(state.players), self._switch))

        segmented(ui, box, "game", options, chosen if chosen in options else None, choose)
        ui.controls.bind(_("Choose the game"), partial(choose, None), "g")

    def _switch(self, rules: Rules) -> None:
        assert self.manager
        self.manager.switch_rules(rules)

    def _draw_progress(self, ui: Ui, box: Box, state: TableView, at_result: bool) -> None:
        number, limit = state.hand_number, state.hand_limit
        if at_result:
            text = _("Match over")
        elif limit and number > limit:
            text = _("Hand {number} · owed Fantasyland").format(number=number)
        elif limit:
            text = _("Hand {number} of {limit}").format(number=number, limit=limit)
        else:
            text = _("Hand {number}").format(number=number)
        if state.next_rules and not state.is_over:  # the switch shows the next game meanwhile
            text = f"{title(state.rules)} · {text}"
        elif state.stake and not at_result:
            text += " · " + stake_text(state.stake)
        # Centred on the window where there is room, as the eye expects.
        if (middle := mid_window(ui, box)).w > 340:
            box = middle
        if note := _pending_note(state):
            box, below = box.inset(0, -5).rows(1, 1)
            ui.text(note, below, theme.SMALL, theme.ACCENT, "centre", elide=True)
        ui.text(text, box, theme.LABEL, align="centre", elide=bool(state.next_rules or state.stake))

    def _open_menu(self, state: TableView) -> None:
        app, manager = self.app, self.manager
        items = list(self.more_items)
        if manager and not state.is_over:
            items += [
                Button(_("Seats"), self.show_seats, "p"),
                Button(_("Assists"), lambda: app.push(AssistsDialog(app, manager)), "a"),
                Button(_("End the match"), partial(self._ask_to_end, state, manager.end), "e"),
            ]
        items += [
            Button(_("Settings"), lambda: app.push(SettingsScreen(app)), "t"),
            Button(_("Leave for Home"), partial(app.leave, app.go_home), "h"),
        ]
        app.push(Menu(app, _("Menu"), items))

    def _ask_to_end(self, state: TableView, end: Callable[[], None]) -> None:
        if any(state.owed):
            text = _("Fantasyland is owed, so the match ends once it has been played.")
        elif state.in_hand:
            text = _("The hand in play is dropped, and the finished hands are settled.")
        else:
            text = _("The finished hands are settled.")
        ask(self.app, _("End the match?"), text, _("End the match"), end, risky=True)


def _pending_note(state: TableView) -> str:
    if state.is_over:
        return ""
    if state.ending:
        return _("The match ends after Fantasyland")
    if state.next_rules is None:
        return ""
    if state.hand_limit and state.hand_number >= state.hand_limit:
        text = _("{game} starts with the rematch")
    elif any(state.owed):
        text = _("{game} starts after Fantasyland")
    else:
        text = _("{game} starts at the next deal")
    return text.format(game=title(state.next_rules))
