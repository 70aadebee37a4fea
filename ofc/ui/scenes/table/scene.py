"""The table scene: it follows the table's views, and gives each phase its part of the screen."""

from collections.abc import Hashable
from functools import partial

from ofc.engine.board import BOARD_SIZE
from ofc.engine.moves import Move
from ofc.engine.view import View
from ofc.table.computers import Computers
from ofc.table.handle import TableHandle, TableView
from ofc.table.local import Table
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.scene import Scene
from ofc.ui.scenes.table.bar import Bar
from ofc.ui.scenes.table.curtain import Curtain
from ofc.ui.scenes.table.desk import desk_title, draw_discards
from ofc.ui.scenes.table.latest import LatestCards
from ofc.ui.scenes.table.layout import TableLayout, table_layout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.scenes.table.privacy import Viewer, choose_viewer
from ofc.ui.scenes.table.result import Result
from ofc.ui.scenes.table.seats import draw_seat_in_play
from ofc.ui.scenes.table.showdown import Reveal
from ofc.ui.scenes.table.turn import Turn
from ofc.ui.scenes.table.unseen import UNSEEN_STRIP_HEIGHT, draw_unseen
from ofc.ui.widgets.buttons import Button, button_stack
from ofc.ui.widgets.page import BAR_HEIGHT, banner
from ofc.ui.widgets.points import draw_points

_COMPUTER_PACE = 0.45


class TableScene(Scene):
    offers_claims = True
    """Whether a turn may declare or surrender where the rules allow it."""

    def __init__(self, app: App, table: TableHandle, manager: Table | None = None) -> None:
        """With a `manager`, this screen also runs the computers and may change the match."""
        super().__init__(app)
        self.table, self.manager = table, manager
        self.bar = Bar(app, table, manager)
        self.motion = Motion()
        self.turn: Turn | None = None
        self.curtain: Curtain | None = None
        self.reveal: Reveal | None = None
        self.result: Result | None = None
        self._hand_key: Hashable = None
        self._turn_key: Hashable = None
        self._latest = LatestCards()
        self._was_over = False
        self._acting: int | None = None
        table.listeners.append(app.wake)
        self._computers = Computers(manager, self._pace()) if manager else None

    @property
    def asks_low(self) -> bool:
        return self.turn is not None and not self.turn.draft.left_to_place

    def close(self) -> None:
        self.table.close()

    def draw(self, ui: Ui) -> None:
        if self._computers:
            self._computers.pace = self._pace()
            if self._computers.failure:
                raise self._computers.failure
        viewer = choose_viewer(self.table)
        self._follow(viewer)
        state = viewer.state
        if self.result:
            bar = self.result.draw(ui, state, self._result_buttons())
        elif state.hand is None:
            bar = ui.box.cut_top(BAR_HEIGHT)[0]
            ui.backdrop(bar=bar)
        elif self.reveal:
            bar = self._draw_showdown(ui, state, state.hand, self.reveal)
        elif self.curtain and self.curtain.covers_table:
            bar = self.curtain.draw_over_table(ui)
        else:
            bar = self._draw_play(ui, state, state.hand)
        self.bar.draw(ui, bar, state, at_result=self.result is not None)
        if warning := self.table.warning:
            banner(ui, explain(warning), theme.WARNING)
        self.motion.finish(ui)

    def _pace(self) -> float:
        return _COMPUTER_PACE * theme.ANIMATION_TIMES[self.app.settings.animation]

    def _follow(self, viewer: Viewer) -> None:
        """Start and end the phases as the table moves on."""
        state, view = viewer.state, viewer.state.hand
        hand_key = (state.hand_number, view is None)
        if hand_key != self._hand_key or (self.reveal and state.in_hand):
            self._hand_key, self._turn_key, self.reveal = hand_key, None, None
            self.motion.clear()
            self._latest = LatestCards()
            if state.in_hand:
                self.app.sound("deal")
        if not state.is_over:
            self.result = None
        elif view is None or (self.reveal and not self._was_over):
            self.result = self.result or Result()  # ended by hand, with no new showdown to watch
        self._was_over = state.is_over
        if view and view.showdown and not self.reveal:
            self.reveal = Reveal(self.app, view, view.showdown)
        self._follow_turn(viewer)
        if view and self._latest.follow(view) and state.in_hand:
            self.app.sound("place")

    def _follow_turn(self, viewer: Viewer) -> None:
        view, name = viewer.state.hand, viewer.name
        turn_key = (name, view.cards) if view and view.cards else None
        if turn_key != self._turn_key or turn_key is None:
            self._turn_key, self.turn, self.curtain = turn_key, None, None
            if view and name and turn_key and viewer.private:
                self.curtain = Curtain(self.app, name, view, self._lift_curtain)
            if view and turn_key and view.board.cards:
                self.app.sound("turn")
        if view and name and turn_key and not self.curtain:
            send = partial(self._send, name, turn_key)
            self.turn = self.turn or Turn(
                self.app, view, viewer.state.assists, send, self.offers_claims
            )
            self.turn.assists = viewer.state.assists

    def _lift_curtain(self) -> None:
        self.curtain = None

    def _send(self, name: str, turn_key: Hashable, move: Move) -> None:
        if turn_key == self._turn_key:  # a question may have outlived its turn
            self.table.play(name, move)

    def _layout(self, ui: Ui, view: View, with_side: bool, strip_height: float = 0) -> TableLayout:
        alone = len(self.table.people_here) == 1
        if view.seat is not None or view.showdown:  # a computer's turn moves no board
            self._acting = view.seat
        layout = table_layout(
            ui.box,
            len(view.seats),
            with_side,
            first=(view.seat or 0) if alone else 0,
            acting=self._acting,
            strip_height=strip_height,
        )
        ui.backdrop(layout.panels + ([layout.strip] if layout.strip else []), layout.bar)
        return layout

    def _draw_play(self, ui: Ui, state: TableView, view: View) -> Box:
        # Someone who sets face down has seen only their own cards, and needs the whole desk.
        blind = view.rules.deal.face_down or view.to_place == BOARD_SIZE
        hinting = self.turn is not None and self.turn.coach.hint_open
        with_side = (state.assists.unseen_cards or hinting) and not blind and not self.curtain
        both = with_side and hinting and state.assists.unseen_cards
        layout = self._layout(ui, view, with_side, UNSEEN_STRIP_HEIGHT * both)
        unseen = view.unseen if state.assists.unseen_cards else None
        for seat, place in enumerate(layout.seats):
            added = self.turn.draft.move if self.turn and seat == view.seat else None
            draw_seat_in_play(ui, self.motion, place, state, seat, added, unseen)
        self._latest.draw(ui, view, layout.seats)
        if self.curtain:
            self.curtain.draw_on_desk(ui, layout.desk)
        elif self.turn and view.seat is not None:
            self.turn.draw(ui, self.motion, layout.seats[view.seat], layout.desk)
        else:
            self._draw_waiting(ui, layout.desk, state, view)
        if self.turn and hinting:
            self.turn.coach.draw_hint(ui, layout)
        if panel := layout.strip if hinting else layout.side:
            draw_unseen(ui, panel, view.unseen)
        return layout.bar

    def _draw_waiting(self, ui: Ui, desk: Box, state: TableView, view: View) -> None:
        names = ", ".join(state.dealt_to[seat].name for seat in view.to_act)
        rest = desk_title(ui, desk.inset(20), _("Waiting for {names}").format(names=names))[1]
        draw_discards(ui, button_stack(ui, rest, []), view.discards)  # where a turn has them

    def _draw_showdown(self, ui: Ui, state: TableView, view: View, reveal: Reveal) -> Box:
        assert view.showdown
        reveal.advance(ui)
        layout = self._layout(ui, view, with_side=False)
        for seat, place in enumerate(layout.seats):
            reveal.draw_seat(ui, self.motion, place, state, seat)
        if not reveal.finished:
            ui.controls.add(Control("anywhere", ui.box, reveal.skip, focusable=False))
        rest = button_stack(ui, layout.desk.inset(20), self._showdown_buttons(state, reveal))
        names = [player.name for player in state.dealt_to]
        viewer = view.seat if len(self.table.people_here) == 1 else None
        box = rest.inset(-4, -12)
        draw_points(ui, box, view.rules, view.showdown, names, reveal.stage, viewer)
        reveal.celebrate(ui, layout.seats)
        return layout.bar

    def _showdown_buttons(self, state: TableView, reveal: Reveal) -> list[Button]:
        if not reveal.finished:
            return [Button(_("Skip"), reveal.skip, "enter", "primary")]
        if state.is_over:
            buttons = [Button(_("See the result"), self._show_result, "enter", "primary")]
        elif state.waiting_for and set(state.waiting_for).isdisjoint(self.table.people_here):
            names = ", ".join(state.waiting_for)
            buttons = [Button(_("Waiting for the others"), None, look="notice", detail=names)]
        else:
            buttons = [Button(_("Next hand"), self.table.next_hand, "enter", "primary")]
        buttons.append(Button(_("Review"), self._review, "v"))
        if self.manager and not state.is_over:
            buttons.append(Button(_("Seats"), self.bar.show_seats, "p"))
        return buttons

    def _review(self) -> None:
        from ofc.ui.scenes.coach.review import review_last_hand

        review_last_hand(self.app, self.table)

    def _show_result(self) -> None:
        self.result = Result()

    def _result_buttons(self) -> list[Button]:
        buttons = [
            Button(_("Home"), self.app.go_home, "h"),
            Button(_("Score sheet"), self.bar.show_scores, "s"),
        ]
        if self.manager:
            buttons.append(Button(_("Rematch"), self.manager.rematch, "enter", "primary"))
        return buttons
