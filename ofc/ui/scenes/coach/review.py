"""Stepping through a finished hand, one player's turns at a time, with each decision graded."""

from collections.abc import Collection
from functools import partial

from ofc.coach.grading import Decision, is_forced
from ofc.coach.positions import Position
from ofc.coach.review import Step, concealing, finished_hand, known_seats, review_hand, steps
from ofc.engine.record import HandRecord
from ofc.table.handle import TableHandle
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.rule_text import title
from ofc.ui.scene import Scene
from ofc.ui.scenes.coach.analysis import AnalysisScene
from ofc.ui.scenes.coach.boards import draw_frame, draw_showdown_seats
from ofc.ui.scenes.coach.jobs import work_out
from ofc.ui.scenes.coach.summary import draw_accounts
from ofc.ui.scenes.coach.verdict import Verdict
from ofc.ui.scenes.coach.words import MARKS, grade_colour
from ofc.ui.scenes.table.layout import TableLayout, table_layout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.page import banner
from ofc.ui.widgets.points import draw_points

_STOP_WIDTH, _LEAST_TITLE_WIDTH = 58, 160


def review_last_hand(app: App, table: TableHandle) -> None:
    """People at other screens keep the cards that they never showed, as this screen's do."""
    if record := table.last_record():
        here = table.people_here
        away = [p.name for p in record.players if p.bot is None and p.name not in here]
        app.push(_TableReview(app, concealing(record, away), table))


class ReviewScene(Scene):
    def __init__(self, app: App, record: HandRecord, people: Collection[str] = ()) -> None:
        """It opens on the first of `people`, or else on the record's own seat or first person."""
        super().__init__(app)
        self._hand = finished_hand(record)
        self._players = record.players
        self._names = [player.name for player in record.players]
        self._steps = list(steps(record))
        self._motion = Motion()
        self.job = work_out(partial(review_hand, record), app.wake)
        self.seat = max(
            range(len(self._names)),
            key=lambda s: (self._names[s] in people, s == record.seat, not self._players[s].bot),
        )
        self._first = self.seat if len(people) == 1 else 0  # as they sat at the table
        self.stop = 0
        """Which of the seat's turns is shown. The stop after the last is the showdown."""
        self.verdict: Verdict | None = None
        self._go(0)

    def draw(self, ui: Ui) -> None:
        links = [
            Button(_("Next player"), partial(self._step_seat, 1), "p", "link"),
            Button(_("Analyse"), self._analyse, "a", "link"),
        ]
        layout = table_layout(ui.box, len(self._names), with_side=True, first=self._first)
        bar = draw_frame(ui, self.app, layout, links)
        for seat, place in enumerate(layout.seats):
            ui.add(Control(("seat", seat), place.panel, partial(self._sit, seat), focusable=False))
        if self.verdict:
            self._draw_turn(ui, layout, self.verdict, self._turns[self.stop])
        else:
            self._draw_showdown(ui, layout)
        self._draw_stops(ui, bar)
        self._bind_keys(ui)
        self._motion.finish(ui)

    @property
    def _turns(self) -> list[Step]:
        return [step for step in self._steps if step.seat == self.seat]

    def _decision(self, step: Step) -> Decision | None:
        review = self.job.result
        return review.decisions.get(step.number) if review else None

    def _draw_turn(self, ui: Ui, layout: TableLayout, verdict: Verdict, step: Step) -> None:
        decision, heading, text = self._decision(step), "", ""
        if self.seat not in known_seats(self._hand):
            heading = _("Not graded")
            text = _("This player kept some cards hidden, so their moves can't be judged.")
        elif is_forced(step.view):
            heading, text = _("Forced move"), _("There was no other place to go.")
        elif not decision:
            heading = _("Grading…")
        mistake = self._next_mistake()
        onward = _("Next turn") if self.stop + 1 < len(self._turns) else _("Result")
        buttons = [
            Button(onward, partial(self._go, self.stop + 1), "enter", "primary"),
            verdict.compare_button(decision),
            Button(_("Next mistake"), None if mistake is None else partial(self._go, mistake), "n"),
        ]
        verdict.draw(ui, layout, decision, buttons, heading, text)

    def _draw_showdown(self, ui: Ui, layout: TableLayout) -> None:
        view = self._hand.view(None)
        assert view.showdown and layout.side
        draw_showdown_seats(ui, self.app, self._motion, layout, view, self._names)
        draw_points(ui, layout.desk.inset(12, 8), view.rules, view.showdown, self._names)
        draw_accounts(ui, layout.side, self._names, self.job.result, self.seat)
        ui.controls.bind(_("Back"), self.app.pop, "enter")
        if (mistake := self._next_mistake()) is not None:
            ui.controls.bind(_("Next mistake"), partial(self._go, mistake), "n")

    def _draw_stops(self, ui: Ui, bar: Box) -> None:
        turns, result = self._turns, _("Result")
        widths = [*[_STOP_WIDTH] * len(turns), ui.text_width(result, theme.LABEL) + 28]
        name, spare = title(self._hand.rules), bar.w - sum(widths) - 4 * len(widths) - 8
        room = max(_LEAST_TITLE_WIDTH, min(ui.text_width(name, theme.LABEL), spare))
        game, bar = bar.cut_left(room, 8)
        ui.text(name, game, theme.LABEL, theme.MUTED, elide=True)
        strip = bar.centred(min(bar.w, sum(widths) + 4 * len(turns)), bar.h - 2)
        for stop, place in enumerate(strip.columns(*widths, gap=4)):
            decision = self._decision(turns[stop]) if stop < len(turns) else None
            label = str(stop + 1) if stop < len(turns) else result
            colour = grade_colour(decision.grade) if decision else theme.MUTED
            if decision and decision.grade in MARKS:
                label += f" {MARKS[decision.grade]}"
            ui.fill(place, theme.HOVER if ui.hovers(place) else theme.tinted(colour, 28), 8)
            if stop == self.stop:
                ui.outline(place, theme.TEXT, 8)
            ui.text(label, place.inset(2, 0), theme.LABEL, colour, "centre")
            ui.add(Control(("stop", stop), place, partial(self._go, stop), focusable=False))

    def _bind_keys(self, ui: Ui) -> None:
        bind = ui.controls.bind
        bind(_("Previous turn"), partial(self._go, self.stop - 1), "left")
        bind(_("Next turn"), partial(self._go, self.stop + 1), "right")
        bind(_("First turn"), partial(self._go, 0), "home")
        bind(_("Result"), partial(self._go, len(self._turns)), "end")
        bind(_("Previous player"), partial(self._step_seat, -1), "up")
        bind(_("Next player"), partial(self._step_seat, 1), "down")
        wheel = Control("wheel", ui.box, on_wheel=lambda by: self._go(self.stop + by))
        ui.controls.add(wheel)

    def _next_mistake(self) -> int | None:
        """The next marked turn, going round."""
        decisions = enumerate(map(self._decision, self._turns))
        marked = [n for n, d in decisions if d and d.grade in MARKS and n != self.stop]
        return min(marked, key=lambda stop: stop < self.stop, default=None)

    def _go(self, stop: int) -> None:
        turns = self._turns
        self.stop = min(max(stop, 0), len(turns))
        self.verdict = None
        if self.stop < len(turns):
            self.verdict = Verdict(turns[self.stop].view, self._players, turns[self.stop].move)

    def _sit(self, seat: int) -> None:
        self.seat = seat
        last = len(self._turns)
        self._go(min(self.stop, last - 1) if self.verdict else last)

    def _step_seat(self, by: int) -> None:
        self._sit((self.seat + by) % len(self._names))

    def _analyse(self) -> None:
        view = self.verdict.view if self.verdict else self._hand.view(None)
        self.app.push(AnalysisScene(self.app, Position.of(view, self._names)))


class _TableReview(ReviewScene):
    """Over a table, where the others may deal the next hand meanwhile."""

    def __init__(self, app: App, record: HandRecord, table: TableHandle) -> None:
        super().__init__(app, record, table.people_here)
        self._table, self._hand_number = table, table.view(None).hand_number

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self._table.view(None).hand_number != self._hand_number:
            banner(ui, _("The next hand is dealt. Esc goes back to the table."), theme.ACCENT_INK)
