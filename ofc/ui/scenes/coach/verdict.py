"""One move on the board with its grade, and the other moves to compare it with."""

from collections.abc import Sequence
from functools import partial

from ofc.coach.grading import Decision, Grade
from ofc.coach.hints import move_key
from ofc.engine.moves import Move, Place
from ofc.engine.players import Player
from ofc.engine.view import View
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scenes.coach.boards import draw_turn_seats
from ofc.ui.scenes.coach.moves import claim_name, draw_moves, next_move
from ofc.ui.scenes.coach.words import explanation, grade_colour, verdict
from ofc.ui.scenes.table.layout import TableLayout
from ofc.ui.theme import Colour
from ofc.ui.widgets.buttons import Button, button_stack
from ofc.ui.widgets.chips import chip


class Verdict:
    def __init__(self, view: View, players: Sequence[Player], played: Move) -> None:
        self.view, self.players, self.played = view, players, played
        self.shown = played
        """The move on the board."""

    def compare_button(self, decision: Decision | None) -> Button:
        if not self._shows(self.played):
            return Button(_("Move played"), partial(self._show, self.played), "b", id="compare")
        better = decision and decision.grade > Grade.BEST
        action = partial(self._show, decision.best.move) if decision and better else None
        return Button(_("Best move"), action, "b", id="compare")

    def draw(
        self,
        ui: Ui,
        layout: TableLayout,
        decision: Decision | None,
        buttons: Sequence[Button],
        title: str = "",
        text: str = "",
    ) -> None:
        """`title` and `text` take the place of the decision's own."""
        assert layout.side
        draw_turn_seats(ui, layout, self.view, self.players, self._status(decision), self.shown)
        rest = button_stack(ui, layout.desk.inset(20), buttons).inset(0, -8)
        heading, rest = rest.cut_top(28, 2)
        cards, lines = rest.cut_bottom(60, 2)
        colour = grade_colour(decision.grade) if decision else theme.TEXT
        if decision:
            title, text = title or verdict(decision), text or explanation(decision)
            choose = partial(self._show, next_move(decision.options, self.shown))
            ui.controls.bind(_("Show the next move in the list"), choose, "space")
            draw_moves(
                ui,
                layout.side,
                _("Moves (• played)"),
                self.view,
                decision.options,
                self.shown,
                self._show,
                self.played,
            )
        ui.text(title, heading, theme.HEADING, colour)
        ui.text(text, lines, theme.BODY, wrap=True, top=True)
        self._draw_dealt(ui, cards)

    def _draw_dealt(self, ui: Ui, box: Box) -> None:
        dealt = sorted((card for card in self.view.cards if card >= 0), reverse=True)
        if not dealt:
            return
        label, strip = box.cut_top(22, 2)
        ui.text(_("Cards dealt"), label, theme.SMALL, theme.MUTED)
        pitch = min(44, strip.w / len(dealt))
        for index, card in enumerate(dealt):
            chip(ui, Box(strip.x + index * pitch, strip.y, pitch - 3, 34), card)

    def _status(self, decision: Decision | None) -> tuple[str, Colour]:
        if self._shows(self.played):
            label, colour = _("Move played"), theme.MUTED
        elif decision and self._shows(decision.best.move):
            label, colour = _("Best move"), theme.GOOD
        else:
            label, colour = _("Another move"), theme.ACCENT
        if not isinstance(self.shown, Place):
            label = claim_name(self.shown)
        return label, colour

    def _shows(self, move: Move) -> bool:
        return move_key(move) == move_key(self.shown)

    def _show(self, move: Move) -> None:
        self.shown = move
