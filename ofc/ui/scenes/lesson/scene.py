"""The lesson: the real table, with set deals, a scripted opponent and a guide in a third seat."""

from collections.abc import Hashable

from ofc.engine.appraisal import fouling_rows
from ofc.engine.board import Row
from ofc.engine.match import Match
from ofc.engine.moves import Move, Place
from ofc.engine.players import Player
from ofc.engine.view import View
from ofc.rulebook.catalogue import preset
from ofc.store.options import NO_ASSISTS, TableOptions
from ofc.table.handle import TableView
from ofc.table.local import Table
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, pgettext
from ofc.ui.rule_text import title
from ofc.ui.scenes.dialogs import Message
from ofc.ui.scenes.lesson.script import CHAPTERS, WELCOME, Chapter, Round, Words
from ofc.ui.scenes.rules import RulesScreen
from ofc.ui.scenes.table.bar import Bar
from ofc.ui.scenes.table.layout import TableLayout, table_layout
from ofc.ui.scenes.table.scene import TableScene
from ofc.ui.scenes.table.showdown import Reveal
from ofc.ui.theme import Style
from ofc.ui.widgets.buttons import Button, button, button_row

_TEACHER, _GUIDE = 1, 2
_STEPS = sum(len(chapter.rounds) + 1 for chapter in CHAPTERS)


class Lesson(TableScene):
    offers_claims = False

    def __init__(self, app: App, number: int = 0) -> None:
        self._number, self._chapter = number, CHAPTERS[number]
        self._table = _deal(self._chapter)
        super().__init__(app, self._table)
        self.bar = _LessonBar(app, self._table, None)
        self._played = 0
        self._correction: tuple[Move, str] | None = None
        if number == 0:
            app.soon(self._welcome)

    def _welcome(self) -> None:
        begin = Button(_("Start"), lambda: None, "enter", "primary")
        self.app.push(Message(self.app, _(WELCOME.title), _(WELCOME.text), [begin]))

    def _send(self, name: str, turn_key: Hashable, move: Move) -> None:
        if turn_key != self._turn_key or not self.turn:
            return
        due = self._chapter.rounds[self._played]
        if objection := _objection(self.turn.view, due, self.turn.draft.move):
            self._correction = self.turn.draft.move, objection
            return
        self._table.play(name, move)
        self._table.play(self._table.match.players[_TEACHER].name, due.reply)
        self._played, self._correction = self._played + 1, None

    def _layout(self, ui: Ui, view: View, with_side: bool, strip_height: float = 0) -> TableLayout:
        layout = table_layout(ui.box, 3, enlarged=_GUIDE)
        ui.backdrop(layout.panels, layout.bar)
        *seats, guide = layout.seats
        self._draw_guide(ui, guide.panel)
        return layout._replace(seats=tuple(seats))

    def _showdown_buttons(self, state: TableView, reveal: Reveal) -> list[Button]:
        if not reveal.finished:
            return super()._showdown_buttons(state, reveal)
        if self._number + 1 == len(CHAPTERS):
            return [Button(_("Finish"), self.app.go_home, "enter", "primary")]
        return [Button(_("Next hand"), self._next_chapter, "enter", "primary")]

    def _next_chapter(self) -> None:
        self.app.go_home(then=Lesson(self.app, self._number + 1))

    def _show_move(self) -> None:
        if self.turn:
            self.turn.draft.arrange(self._chapter.rounds[self._played].move)
            self._correction = None

    def _draw_guide(self, ui: Ui, panel: Box) -> None:
        rounds = self._chapter.rounds
        words = rounds[self._played].words if self._played < len(rounds) else self._chapter.showdown
        ui.fill(panel, theme.DIALOG, 16)
        track, body = panel.inset(20, 18).cut_top(5, 12)
        step = sum(len(chapter.rounds) + 1 for chapter in CHAPTERS[: self._number]) + self._played
        for index, piece in enumerate(track.columns(*[1] * _STEPS, gap=4)):
            ui.fill(piece, theme.ACCENT if index <= step else theme.EDGE, 2.5)
        if self.turn:
            place, body = body.cut_bottom(42, 10)
            button(ui, place, Button(_("Show me"), self._show_move, "h"))
        # A correction stands until the cards are moved again.
        refused, correction = self._correction or (None, "")
        _draw_words(
            ui, body, words, correction if self.turn and self.turn.draft.move == refused else ""
        )


class _LessonBar(Bar):
    def draw(self, ui: Ui, box: Box, state: TableView, at_result: bool) -> None:
        app, inner = self.app, box.inset(20, 9)
        links = [
            Button(_("Rules"), lambda: app.push(RulesScreen(app, state.rules)), "r", "link"),
            Button(_("Leave the lesson"), app.go_home, "l", "link"),
        ]
        rest = button_row(ui, inner.moved(8, 0), links, gap=2)
        ui.text(f"{_('Lesson')} · {title(state.rules)}", rest, theme.LABEL)


def _deal(chapter: Chapter) -> Table:
    """A table with no saver, so the lesson stays out of the history."""
    players = Player(pgettext("lesson", "You")), Player(pgettext("lesson", "Teacher"))
    match = Match.start(preset(chapter.preset), players, button=_TEACHER)
    guests = (match.players[_TEACHER].name,)
    return Table(match.deal(chapter.deck), TableOptions(NO_ASSISTS, guests=guests), None)


def _objection(view: View, due: Round, move: Place) -> str:
    if not due.free:
        same = list(map(set, move.rows)) == list(map(set, due.move.rows))
        return "" if same else _("Not there, this time. Press Esc and try again.")
    fouling = fouling_rows(view.rules, move)
    if Row.TOP in fouling:
        return _("That would foul: the front beats the middle. Swap some cards.")
    return _("That would foul: the middle beats the back. Swap some cards.") if fouling else ""


def _draw_words(ui: Ui, box: Box, words: Words, correction: str) -> None:
    heading, box = box.cut_top(30, 6)
    ui.text(_(words.title), heading, theme.HEADING)
    for text, colour in ((_(words.task), theme.ACCENT), (correction, theme.BAD)):
        if text:
            height = min(ui.text_height(text, box.w - 24, theme.LABEL), 80)
            place, box = box.cut_bottom(height + 14, 6)
            ui.fill(place, theme.tinted(colour, 26))
            ui.text(text, place.inset(12, 7), theme.LABEL, colour, wrap=True)
    ui.text(_(words.text), box, Style(18), wrap=True, top=True)
