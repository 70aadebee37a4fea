"""The odds of a foul and of Fantasyland, for the move being made."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from ofc.coach.hints import move_key, odds
from ofc.coach.reasons import percent
from ofc.engine.board import BOARD_SIZE, Row
from ofc.engine.moves import Place
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scenes.coach.jobs import Job, work_out
from ofc.ui.scenes.table.arranger import Arranger
from ofc.ui.scenes.table.draft import Draft
from ofc.ui.theme import Colour, Style
from ofc.ui.widgets.chips import row_sign
from ofc.ui.widgets.page import meter

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

_HIGH_RISK = 0.5
_WIDTH = 420


class Odds:
    def __init__(self, app: App, arranger: Arranger) -> None:
        self._app, self._arranger, self._view = app, arranger, arranger.view
        self._jobs: dict[Hashable, Job[Advice]] = {}

    def draw(self, ui: Ui, box: Box, known: "Sequence[Advice]") -> bool:
        """False if there is no whole move to rate. What is `known` is never contradicted."""
        box, draft = box.cut_left(min(box.w, _WIDTH))[0], self._arranger.draft
        choosing = draft.left_to_place and not ui.controls.dragging
        if choosing and (by_key := dict(self._moves_by_key())):
            self._draw_rows(ui, box, {row: self._advice(by_key[row], known) for row in by_key})
            return True
        move = self._finished(self._arranger.aimed_draft(ui))
        if move is None and not draft.left_to_place:
            move = draft.move
        if move is not None and (advice := self._advice(move, known)):
            self._draw_meters(ui, box, advice)
        return move is not None

    def _finished(self, tried: Draft | None) -> Place | None:
        if tried and self._app.settings.place_forced:
            tried.place_forced()
        return tried.move if tried and not tried.left_to_place else None

    def _moves_by_key(self) -> Iterator[tuple[Row, Place]]:
        """The moves that a row's key would confirm at once, with no chance to look first."""
        arranger = self._arranger
        if self._app.settings.confirm_on_drop and self._view.to_place < BOARD_SIZE:
            for row in Row:
                if (move := self._finished(arranger.draft_with(arranger.cursor, row))) is not None:
                    yield row, move

    def _advice(self, move: Place, known: "Sequence[Advice]") -> "Advice | None":
        key = move_key(move)
        if listed := [advice for advice in known if move_key(advice.move) == key]:
            return listed[0]
        if key not in self._jobs:
            self._jobs[key] = work_out(partial(odds, self._view, move), self._app.wake)
        return self._jobs[key].result

    def _draw_meters(self, ui: Ui, box: Box, advice: "Advice") -> None:
        left, right = box.moved(0, 2).columns(1, 1, gap=16)
        text = _("Foul risk {chance}").format(chance=percent(advice.foul))
        _meter(ui, left, text, advice.foul, theme.BAD if advice.foul > _HIGH_RISK else theme.GOOD)
        if self._view.rules.fantasyland.enabled:
            text = _("Fantasyland {chance}").format(chance=percent(advice.fantasyland))
            _meter(ui, right, text, advice.fantasyland, theme.FANTASY)

    def _draw_rows(self, ui: Ui, box: Box, rated: "dict[Row, Advice | None]") -> None:
        """A column for each row, beside the sign that the hints use for it."""
        lines: dict[str, Callable[[Advice], float]] = {_("Foul risk"): attrgetter("foul")}
        if self._view.rules.fantasyland.enabled:
            lines[_("Fantasyland")] = attrgetter("fantasyland")
        for index, (label, chance) in enumerate(lines.items()):
            name, *cells = box.moved(0, 2).line(index, 19).columns(1.7, 1, 1, 1)
            ui.text(label, name, theme.SMALL, theme.MUTED)
            for row, advice in rated.items():
                sign, cell = cells[row].cut_left(15, 6)
                if index == 0:
                    row_sign(ui, sign.moved(0, 9.5 * (len(lines) - 1)), row)
                risky = index == 0 and advice and advice.foul > _HIGH_RISK
                text = percent(chance(advice)) if advice else "…"
                ui.text(text, cell, Style(14, "SemiBold"), theme.BAD if risky else theme.TEXT)


def _meter(ui: Ui, box: Box, text: str, chance: float, colour: Colour) -> None:
    label, track = box.cut_top(22, 1)
    ui.text(text, label, Style(15, "SemiBold"))
    meter(ui, track.cut_top(5)[0], chance, colour)
