"""The history's list of matches and imported files, and what can be done with one."""

from functools import partial

from ofc.store.database import Database
from ofc.store.history import Entry, count_entries, delete_entry, entries, purge_deleted
from ofc.store.matches import load_match
from ofc.store.statistics import Career
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, pgettext
from ofc.ui.scenes.dialogs import ask
from ofc.ui.scenes.history.hands import HandList, draw_totals
from ofc.ui.scenes.history.jobs import JobDialog, Report
from ofc.ui.scenes.history.paging import PagedList
from ofc.ui.scenes.history.wording import entry_title, moment_text
from ofc.ui.scenes.home import resume
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.page import pill
from ofc.ui.words import hands_text

_NAMES_SHOWN = 4


class MatchList:
    def __init__(self, app: App, career: Career | None) -> None:
        self._app = app
        career_id, self._player = (career.id, career.name) if career else (None, "")
        count = count_entries(app.database, career_id)
        self.list = PagedList(count, partial(entries, app.database, career_id))

    def buttons(self) -> list[Button]:
        """The last is what Enter does."""
        entry = self.list.chosen
        if entry is None:
            return []
        app = self._app
        hands = (lambda: app.push(HandList(app, entry, self._player))) if entry.hands else None
        sheet = partial(self._save_sheet, entry) if entry.hands else None
        buttons = [
            Button(_("Delete"), partial(self._ask_to_delete, entry), "delete"),
            Button(_("Save as CSV"), sheet, "c"),
            Button(_("Hands"), hands, "h"),
        ]
        if entry.kind == "playing":
            buttons.append(Button(_("Resume"), partial(self._resume, entry), "r"))
        return buttons

    def draw(self, ui: Ui, box: Box) -> None:
        if not self.list.count:
            text = _("Your matches will be listed here.")
            ui.text(text, box, theme.BODY, theme.MUTED, "centre", wrap=True)
        for index, entry, line in self.list.lines(ui, box, 64):
            _draw_entry(ui, line, entry)
            chosen = index == self.list.index
            action = self.buttons()[-1].action if chosen else partial(self.list.choose, index)
            ui.controls.add(Control(("entry", index), line, action, focusable=False))

    def _save_sheet(self, entry: Entry) -> None:
        from ofc.ui.scenes.history.files import save_entry_sheet

        save_entry_sheet(self._app, entry)

    def _resume(self, entry: Entry) -> None:
        assert entry.match_id
        resume(self._app, load_match(self._app.database, entry.match_id))

    def _ask_to_delete(self, entry: Entry) -> None:
        title = _("Delete this import?") if entry.kind == "imported" else _("Delete this match?")
        what = f"{entry_title(entry)} · {hands_text(entry.hands)} · {moment_text(entry.updated_at)}"
        text = _("Its hands leave the history and the statistics. This can't be undone.")
        delete = partial(self._delete, entry)
        ask(self._app, title, f"{what}\n{text}", _("Delete"), delete, risky=True)

    def _delete(self, entry: Entry) -> None:
        def purge(database: Database, report: Report) -> None:
            purge_deleted(database, lambda done: report(done, done / max(entry.hands, 1)))

        app = self._app
        delete_entry(app.database, entry)
        app.push(JobDialog(app, _("Deleting"), purge, lambda _nothing: None, _("Please note")))


def _draw_entry(ui: Ui, line: Box, entry: Entry) -> None:
    side, main = line.inset(14, 8).cut_right(156, 12)
    when, count = side.rows(1.1, 1)
    ui.text(moment_text(entry.updated_at), when, theme.SMALL, theme.MUTED, "right")
    ui.text(hands_text(entry.hands), count, theme.SMALL, theme.MUTED, "right")
    upper, lower = main.rows(1.1, 1)
    tags = {
        "playing": (pgettext("match", "Unfinished"), theme.ACCENT),
        "guest": (pgettext("match", "As a guest"), theme.FOCUS),
        "imported": (pgettext("match", "Imported"), theme.FANTASY),
        "damaged": (_("Damaged"), theme.BAD),
    }
    if entry.kind in tags:
        upper = pill(ui, upper, *tags[entry.kind])
    ui.text(entry_title(entry), upper, theme.LABEL, elide=True)
    if more := len(entry.totals[_NAMES_SHOWN:]):
        text = _("and {count} more").format(count=more)
        corner, lower = lower.cut_right(ui.text_width(text, theme.SMALL))
        ui.text(text, corner, theme.SMALL, theme.MUTED)
    draw_totals(ui, lower, list(entry.totals[:_NAMES_SHOWN]))
