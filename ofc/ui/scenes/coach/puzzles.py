"""Puzzles: a person's own worst moves, to be played again."""

from functools import partial

from ofc.coach.grading import Decision, judge
from ofc.coach.positions import Position
from ofc.coach.puzzles import Puzzle, next_puzzle, solves
from ofc.engine.moves import Move
from ofc.store.options import NO_ASSISTS
from ofc.store.puzzles import Progress, puzzle_progress, store_answer
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.rule_text import title
from ofc.ui.scene import Scene
from ofc.ui.scenes.coach.analysis import AnalysisScene
from ofc.ui.scenes.coach.boards import draw_frame, draw_turn_seats
from ofc.ui.scenes.coach.jobs import Job, work_out
from ofc.ui.scenes.coach.verdict import Verdict
from ofc.ui.scenes.coach.words import explanation, verdict
from ofc.ui.scenes.table.layout import TableLayout, table_layout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.scenes.table.turn import Turn
from ofc.ui.scenes.table.unseen import draw_unseen
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.page import mid_window, page
from ofc.ui.words import usual_name

_LOOK_AGAIN_SECONDS = 1.0


class PuzzleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.name = usual_name(app.settings)
        self.puzzle: Puzzle | None = None
        self.turn: Turn | None = None
        self.verdict: Verdict | None = None
        self.answer: Decision | None = None
        self._progress: dict[str, Progress] = {}
        self._judging: Job[Decision] | None = None
        self._motion = Motion()
        self._looked_at = 0.0
        self._next()

    def draw(self, ui: Ui) -> None:
        if self.puzzle is None:
            self._draw_empty(ui)
            return
        record, view = self.puzzle.record, self.puzzle.step.view
        links = self._player_button()
        if self.answer:
            links.append(Button(_("Analyse"), self._analyse, "a", "link"))
        with_side = self.verdict is not None or not self._is_blind
        own = self.puzzle.step.seat
        layout = table_layout(ui.box, len(view.seats), with_side, first=own, acting=own)
        bar = draw_frame(ui, self.app, layout, links)
        self._draw_progress(ui, bar, title(view.rules))
        if self.verdict:
            self._draw_answer(ui, layout, self.verdict)
        elif self.turn and view.seat is not None:
            again = self.puzzle.stored.misses
            status = _("Try this one again") if again else _("Find the best move")
            draft = self.turn.draft.move
            draw_turn_seats(ui, layout, view, record.players, (status, theme.ACCENT), None, draft)
            self.turn.draw(ui, self._motion, layout.seats[view.seat], layout.desk)
            if not draft.cards:  # with cards placed, Escape takes them back first
                ui.controls.bind(_("Back"), self.app.pop, "escape")
            if layout.side:
                draw_unseen(ui, layout.side, view.unseen)
        self._motion.finish(ui)

    @property
    def _is_blind(self) -> bool:
        assert self.puzzle
        return self.puzzle.step.view.sets_face_down(self.puzzle.step.seat)

    def _draw_progress(self, ui: Ui, bar: Box, game: str) -> None:
        solved, waiting = self._progress.get(self.name, Progress(0, 0))
        text = _("Solved: {solved} · Left: {waiting}").format(solved=solved, waiting=waiting)
        ui.text(f"{text} · {game}", mid_window(ui, bar), theme.LABEL, align="centre", elide=True)

    def _draw_answer(self, ui: Ui, layout: TableLayout, shown: Verdict) -> None:
        if self._judging and (decision := self._judging.result):
            self._judging = None
            self.app.soon(partial(self._mark, decision))
        answer, heading, text = self.answer, _("Grading…"), ""
        if answer and solves(answer):
            heading = _("Solved")
        elif answer:
            heading = verdict(answer)
            text = "\n".join((explanation(answer, 2), _("This puzzle will come back.")))
        buttons = [
            Button(_("Next puzzle"), self._next if answer else None, "enter", "primary"),
            shown.compare_button(answer),
        ]
        shown.draw(ui, layout, answer, buttons, heading, text)

    def _draw_empty(self, ui: Ui) -> None:
        others = [spec._replace(look="plain") for spec in self._player_button()]
        body = page(ui, _("Puzzles"), self.app.pop, buttons=others, width=760)[0]
        heading, text = body.centred(560, 150).cut_top(40, 12)
        progress = self._progress.get(self.name)
        if progress:
            words = _("{name} has solved them all: {count}")
            words = words.format(name=self.name, count=progress.solved)
        else:
            words = _("No puzzles yet")
        ui.text(words, heading, theme.HEADING, align="centre", elide=True)
        words = _(
            "Play some hands. The coach reviews each one, and your worst mistakes come here "
            "until you get them right."
        )
        ui.text(words, text, theme.BODY, theme.MUTED, "centre", wrap=True, top=True)
        # The latest hands may still be waiting for their grades.
        ui.redraw_in(_LOOK_AGAIN_SECONDS)
        if ui.interactive and ui.now >= self._looked_at + _LOOK_AGAIN_SECONDS:
            self._looked_at = ui.now
            self.app.soon(self._next)

    def _player_button(self) -> list[Button]:
        if len(self._progress) < 2:
            return []
        return [Button(_("Next player"), self._next_player, "p", "link")]

    def _next_player(self) -> None:
        names = list(self._progress)
        self.name = names[(names.index(self.name) + 1) % len(names)]
        self._next()

    def _next(self) -> None:
        self._looked_at = self.app.clock()
        self._progress = puzzle_progress(self.app.database)
        if self.name not in self._progress:
            waiting = (name for name, progress in self._progress.items() if progress.waiting)
            self.name = next(waiting, next(iter(self._progress), ""))
        self.puzzle = next_puzzle(self.app.database, self.name)
        self.turn = self.verdict = self.answer = self._judging = None
        self._motion.clear()
        if self.puzzle:
            self.turn = Turn(self.app, self.puzzle.step.view, NO_ASSISTS, self._play)

    def _play(self, move: Move) -> None:
        assert self.puzzle
        view = self.puzzle.step.view
        self.turn, self.verdict = None, Verdict(view, self.puzzle.record.players, move)
        self._judging = work_out(partial(judge, view, move), self.app.wake)

    def _mark(self, answer: Decision) -> None:
        assert self.puzzle
        self.answer = answer
        self.app.sound("royalty" if solves(answer) else "foul")
        store_answer(self.app.database, self.puzzle.stored, solves(answer))
        self._progress = puzzle_progress(self.app.database)

    def _analyse(self) -> None:
        assert self.puzzle
        names = [player.name for player in self.puzzle.record.players]
        self.app.push(AnalysisScene(self.app, Position.of(self.puzzle.step.view, names)))
