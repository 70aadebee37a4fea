"""The coach at one person's turn: hint, odds, tutor and auto-arrange, from their view alone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ofc.coach.grading import Decision, Grade, is_forced, judge
from ofc.coach.hints import LISTED, hints, move_key, quick_hint
from ofc.engine.board import BOARD_SIZE
from ofc.engine.moves import Move, Place
from ofc.store.options import Assists
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.canvas import PANEL_RADIUS
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scenes.coach.jobs import Job, work_out
from ofc.ui.scenes.coach.moves import claim_name, draw_moves, next_move
from ofc.ui.scenes.coach.odds import Odds
from ofc.ui.scenes.coach.words import explanation, loss_text
from ofc.ui.scenes.dialogs import Message
from ofc.ui.scenes.table.arranger import Arranger
from ofc.ui.scenes.table.layout import TableLayout
from ofc.ui.widgets.board import in_reading_order
from ofc.ui.widgets.buttons import Button, button_row
from ofc.ui.widgets.page import GUTTER

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

_SETTINGS = 10
_HINT_WIDTH = 680


class Assistant:
    def __init__(self, app: App, arranger: Arranger, send: Callable[[Move], None]) -> None:
        self._app, self._arranger, self._send = app, arranger, send
        self._view, self._draft = arranger.view, arranger.draft
        self._whole_hand = self._view.to_place == BOARD_SIZE
        self._assists = Assists()
        self._ranked: Job[list[Advice]] | None = None
        self._hint: Job[list[Advice]] | None = None
        self._odds = Odds(app, arranger)
        self._judged: Sequence[Advice] = ()
        self._check: tuple[Move, Job[Decision]] | None = None
        self._hinted: Move | None = None
        self._follows_best = False
        self._arranging = False
        self.hint_open = False

    def follow(self, ui: Ui, assists: Assists) -> None:
        """Call first in each frame: it starts what the switches ask for, and acts on results."""
        self._assists = assists
        self.hint_open &= assists.hint
        if assists.hint or assists.odds or assists.tutor or assists.auto_arrange:
            # Ready, and the bots loaded, while the player is still looking at the cards.
            self._ranked = self._ranked or work_out(
                partial(quick_hint, self._view, _SETTINGS), self._app.wake
            )
        if not ui.interactive:
            return
        if self._follows_best and self._options and self._options[0].move != self._hinted:
            self._app.soon(self._show_best)
        if self._arranging and self._ranked and self._ranked.result:
            self._arranging = False
            self._app.soon(partial(self._arrange_next, self._ranked.result))
        if self._check and (decision := self._check[1].result):
            self._app.soon(partial(self._conclude, self._check[0], decision))
            self._check = None

    @property
    def stack_buttons(self) -> list[Button]:
        """For the turn's own stack, which a whole hand has filled already."""
        return [] if self._whole_hand else self._buttons()

    def draw_buttons(self, ui: Ui, box: Box) -> Box:
        """A whole hand's go beside the desk's title. Returns the room left of them."""
        if self._whole_hand and (buttons := self._buttons()):
            return box._replace(w=button_row(ui, box.cut_top(40)[0], buttons).w)
        return box

    def draw_odds(self, ui: Ui, box: Box) -> bool:
        """False if there are none to show."""
        # The tutor or the hint may have looked deeper.
        return self._assists.odds and self._odds.draw(ui, box, (*self._judged, *self._options))

    def send_checked(self, move: Move) -> None:
        """Send a move, unless the tutor finds it costly and the player then thinks again."""
        if self._assists.tutor and not is_forced(self._view) and not self._is_hinted(move):
            self._check = move, work_out(partial(judge, self._view, move), self._app.wake)
        else:
            self._send(move)

    def draw_hint(self, ui: Ui, layout: TableLayout) -> None:
        """In the side panel or, where there is none, over boards that are hidden anyway."""
        panel = layout.side or _beside(layout, self._view.seat or 0)
        if not layout.side:
            ui.fill(panel, theme.DIALOG, PANEL_RADIUS)
            ui.outline(panel, theme.EDGE, PANEL_RADIUS, 1)
        ui.controls.bind(_("Close the hint"), self._close_hint, "x")
        thinking = not (self._hint and self._hint.done)
        title = _("Hint · thinking…") if thinking else _("Hint · X closes it")
        drafted = self._draft.move if self._draft.move.cards else self._hinted
        draw_moves(ui, panel, title, self._view, self._options, drafted, self._choose)

    def _buttons(self) -> list[Button]:
        buttons = []
        if self._assists.auto_arrange and self._whole_hand:
            busy = self._arranging and not (self._ranked and self._ranked.result)
            label = _("Thinking…") if busy else _("Auto-arrange")
            buttons.append(Button(label, self._auto_arrange, "a", id="auto-arrange"))
        if self._assists.hint and not is_forced(self._view):
            buttons.append(Button(_("Hint"), self._next_hint, "h"))
        return buttons

    @property
    def _options(self) -> "list[Advice]":
        """Empty until a hint is asked for."""
        if not self._hint or not self._ranked:
            return []
        return (self._hint.result or self._ranked.result or [])[:LISTED]

    def _is_hinted(self, move: Move) -> bool:
        return bool(self._options) and move_key(move) == move_key(self._options[0].move)

    def _next_hint(self) -> None:
        if self.hint_open and self._options:
            self._choose(next_move(self._options, self._hinted if self._untouched else None))
            return
        self._hint = self._hint or Job(partial(hints, self._view), self._app.wake)
        self.hint_open, self._follows_best, self._hinted = True, True, None

    def _close_hint(self) -> None:
        self.hint_open = self._follows_best = False

    @property
    def _untouched(self) -> bool:
        """Whether the draft is still as the hint left it."""
        hinted = self._hinted if isinstance(self._hinted, Place) else Place()
        return move_key(hinted) == move_key(self._draft.move)

    def _show_best(self) -> None:
        if self._follows_best and (self._hinted is None or self._untouched):
            self._preview(self._options[0].move)
        else:
            self._follows_best = False

    def _choose(self, move: Move) -> None:
        self._follows_best = False
        self._preview(move)

    def _preview(self, move: Move) -> None:
        self._hinted = move
        self._arranger.clear()
        if isinstance(move, Place):
            self._draft.arrange(Place(*map(in_reading_order, move.rows)))
            self._app.sound("place")

    def _auto_arrange(self) -> None:
        self._arranging = True

    def _arrange_next(self, ranked: "list[Advice]") -> None:
        """Each further press gives the next best setting."""
        settings = [advice for advice in ranked if isinstance(advice.move, Place)]
        self._choose(next_move(settings, self._draft.move))

    def _conclude(self, move: Move, decision: Decision) -> None:
        if isinstance(move, Place) and move != self._draft.move:
            return  # the player went on arranging meanwhile
        if decision.grade < Grade.MISTAKE:
            self._send(move)
            return
        self._judged = decision.options
        text = _("This move gives up about {loss} points.").format(loss=loss_text(decision))
        answers = [
            Button(_("Play it anyway"), partial(self._send, move), "y"),
            Button(_("Show the best move"), partial(self._show_better, decision.best.move), "h"),
            Button(_("Go back"), lambda: None, "enter", "primary"),
        ]
        text = f"{text}\n{explanation(decision)}"
        self._app.push(Message(self._app, _("Think again?"), text, answers))

    def _show_better(self, move: Move) -> None:
        self._choose(move)
        if not isinstance(move, Place):
            self._app.notify(claim_name(move))


def _beside(layout: TableLayout, seat: int) -> Box:
    own, desk = layout.seats[seat].panel, layout.desk
    strip = own._replace(x=desk.x, w=desk.w).cut_bottom(desk.h)[0]
    left, right = own.x - desk.x - GUTTER, desk.right - own.right - GUTTER
    if right >= left:
        return strip.cut_right(right)[0].cut_left(min(right, _HINT_WIDTH))[0]
    return strip.cut_left(left)[0].cut_right(min(left, _HINT_WIDTH))[0]
