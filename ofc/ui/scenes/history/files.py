"""Files in and out of the window: hand records and score sheets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import IO

from ofc.engine.errors import N_, OfcError
from ofc.engine.match import SheetLine
from ofc.engine.players import clean_name
from ofc.store.database import Database
from ofc.store.exports import export_path, replacing
from ofc.store.history import Entry, count_hands, hands_in_order
from ofc.store.matches import load_match
from ofc.store.scoresheet import Wording, write_score_sheet
from ofc.store.transfer import Imported, export_hands, import_hands
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.i18n import _, pgettext
from ofc.ui.scenes.dialogs import Dialog, Message
from ofc.ui.scenes.history.jobs import JobDialog, Report
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.field import Field, copy_text
from ofc.ui.widgets.page import dialog
from ofc.ui.words import decimal_text

_MOST_COLUMNS = 1000
_LONGEST_PATH = 1000


class ImportPrompt(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._path = Field(limit=_LONGEST_PATH)

    def draw(self, ui: Ui) -> None:
        typed = self._path.text.strip().strip('"')  # Windows copies a path in quotes
        path = Path.home() / typed[2:] if typed.startswith("~/") else Path(typed)
        start = partial(self.drop_file, path) if typed else None
        buttons = [self.dismiss(_("Cancel")), Button(_("Import"), start, "enter", "primary")]
        words, entry = dialog(ui, _("Import hands"), 620, 110, buttons).cut_top(56, 10)
        text = _("Drop a file of hand records on this window, or type or paste its path.")
        ui.text(text, words, theme.BODY, theme.MUTED, wrap=True, top=True)
        if ui.controls.focus is None and ui.interactive:
            self._path.take_focus(ui)
        self._path.draw(ui, entry)

    def drop_file(self, path: Path) -> None:
        self.app.pop()
        import_file(self.app, path)


def import_file(app: App, path: Path) -> None:
    def work(database: Database, report: Report) -> Imported:
        size = max(path.stat().st_size, 1)
        with path.open("rb") as stream:
            return import_hands(
                database, stream, path.name, lambda done: report(done, stream.tell() / size)
            )

    def tell(imported: Imported) -> None:
        text = _("New hands: {added}. Already in the history: {known}.")
        app.push(Message(app, _("Import hands"), text.format(**imported._asdict())))

    app.push(JobDialog(app, _("Import hands"), work, tell, _("Nothing was imported")))


def export_history(app: App) -> None:
    def write(stream: IO[bytes], database: Database, report: Report) -> str:
        total = count_hands(database)
        exported = export_hands(database, stream, lambda done: report(done, done / max(total, 1)))
        note = _("Damaged hands left out: {count}")
        return note.format(count=exported.damaged) if exported.damaged else ""

    _save(app, _("Export hands"), "ofc-hands", ".jsonl", write)


def save_sheet(
    app: App, names: Sequence[str], sheet: Sequence[SheetLine], stake: Decimal | None
) -> None:
    _save_sheet(app, names, lambda _database, _report: sheet, stake)


def save_entry_sheet(app: App, entry: Entry) -> None:
    if entry.match_id and entry.kind in ("playing", "over"):
        match = load_match(app.database, entry.match_id).match
        save_sheet(app, list(match.totals), match.sheet, match.stake)
        return
    if len(entry.totals) > _MOST_COLUMNS:
        raise OfcError(N_("a score sheet has at most {limit} players"), limit=_MOST_COLUMNS)
    _save_sheet(app, [name for name, _points in entry.totals], partial(_replayed, entry), None)


def _replayed(entry: Entry, database: Database, report: Report) -> Iterator[SheetLine]:
    for done, stored in enumerate(hands_in_order(database, entry.source_id)):
        report(done, done / entry.hands)
        found = stored.replayed()
        if not found or not found[1].showdown:
            raise OfcError(N_("hand {number} is damaged"), number=done + 1)
        names = tuple(clean_name(player.name) for player in found[0].players)
        yield SheetLine(found[0].rules.title, names, found[1].showdown.totals)


def _save_sheet(
    app: App,
    names: Sequence[str],
    lines: Callable[[Database, Report], Iterable[SheetLine]],
    stake: Decimal | None,
) -> None:
    wording = Wording(
        pgettext("score sheet", "Hand"),
        pgettext("score sheet", "Game"),
        _("Total"),
        pgettext("score sheet", "Money"),
        decimal_text("."),
    )

    def write(stream: IO[bytes], database: Database, report: Report) -> str:
        sheet = (SheetLine(_(ln.title), ln.names, ln.points) for ln in lines(database, report))
        write_score_sheet(stream, names, sheet, stake, wording)
        return ""

    _save(app, _("Score sheet"), "ofc-scores", ".csv", write)


def _save(
    app: App,
    title: str,
    stem: str,
    suffix: str,
    write: Callable[[IO[bytes], Database, Report], str],
) -> None:
    """`write` returns anything that the user should be told besides where the file is."""

    def work(database: Database, report: Report) -> tuple[Path, str]:
        path = export_path(app.folder, stem, suffix)
        with replacing(path) as stream:
            return path, write(stream, database, report)

    def tell(saved: tuple[Path, str]) -> None:
        path = str(saved[0]).encode(errors="replace").decode()
        answers = [
            Button(_("Copy the path"), partial(copy_text, path), "c"),
            Button(_("OK"), lambda: None, "enter", "primary"),
        ]
        text = _("Saved as {file}").format(file=path)
        app.push(Message(app, title, f"{text}\n{saved[1]}".strip(), answers))

    app.push(JobDialog(app, title, work, tell, _("The file was not saved")))
