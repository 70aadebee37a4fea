"""One person's turn: the desk with their cards, and the questions before a move is sent."""

from collections.abc import Callable
from functools import partial

from ofc.engine.board import BOARD_SIZE
from ofc.engine.moves import Move, Place
from ofc.engine.naturals import Natural
from ofc.engine.outlook import is_needless_foul
from ofc.engine.view import View
from ofc.store.options import Assists
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, ngettext
from ofc.ui.scenes.coach.assistant import Assistant
from ofc.ui.scenes.dialogs import ask
from ofc.ui.scenes.table.arranger import Arranger
from ofc.ui.scenes.table.claims import Claims
from ofc.ui.scenes.table.desk import desk_title, draw_discards
from ofc.ui.scenes.table.draft import Draft
from ofc.ui.scenes.table.layout import SeatLayout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.widgets.buttons import Button, button_stack
from ofc.ui.words import natural_name, points_text


class Turn:
    def __init__(
        self,
        app: App,
        view: View,
        assists: Assists,
        send: Callable[[Move], None],
        offers_claims: bool = True,
    ) -> None:
        self.app = app
        self.view = view
        self.assists = assists
        self.draft = Draft(view, app.settings.sort_by_suit)
        self.arranger = Arranger(view, self.draft, self._placed)
        self.coach = Assistant(app, self.arranger, send)
        self._send = send
        self._whole_board = view.to_place == BOARD_SIZE
        self._claims = Claims(app, view, self.draft, self.coach.send_checked, send)
        self._offers_claims = offers_claims
        self._confirm_at: float | None = None
        self._taken_back: Place | None = None
        if app.settings.place_forced:
            self.draft.place_forced()
            if not self.draft.left_to_place:
                self._confirm_at = app.clock() + 0.6 * app.ui.slowness

    def draw(self, ui: Ui, motion: Motion, seat: SeatLayout, desk: Box) -> None:
        self.coach.follow(ui, self.assists)
        rest = button_stack(ui, desk.inset(20), self._buttons() + self.coach.stack_buttons)
        line, tray = desk_title(ui, self.coach.draw_buttons(ui, rest), self._title())
        if natural := self._pointed_out:  # it matters more than the odds
            text = _("You hold a natural: {natural}, worth {points}. Press N to declare it.")
            value = points_text(self.view.rules.naturals.value(natural))
            text = text.format(natural=natural_name(natural), points=value)
            ui.text(text, line, theme.SMALL, theme.ACCENT, wrap=True, top=True)
        elif not self.coach.draw_odds(ui, line):
            ui.text(self._advice(), line, theme.SMALL, theme.MUTED, wrap=True, top=True)
        tray = draw_discards(ui, tray._replace(w=rest.w), self.view.discards, len(self.view.cards))
        self.arranger.draw(ui, motion, seat, tray)
        if self._confirm_at is not None and ui.interactive:
            ui.redraw_in(self._confirm_at - ui.now)
            if ui.now >= self._confirm_at:
                self._confirm_at = None
                self.app.soon(self._confirm)

    def _buttons(self) -> list[Button]:
        draft = self.draft
        confirm = None if draft.left_to_place else self._confirm
        label = _("Set hand") if self._whole_board else _("Confirm")
        buttons = [
            Button(label, confirm, "enter", "primary"),
            self._take_back_button(),
        ]
        if len(draft.order) > 3:
            label = _("By rank") if self.app.settings.sort_by_suit else _("By suit")
            buttons.append(Button(label, self._sort, "o", id="sort"))
        return buttons + (self._claims.buttons(self.assists) if self._offers_claims else [])

    def _take_back_button(self) -> Button:
        if self.draft.move.cards:
            return Button(_("Take back"), self._take_back, "escape")
        if self._whole_board and self._taken_back:  # too much work to lose to one stray key
            return Button(_("Put back"), partial(self.draft.arrange, self._taken_back), "escape")
        return Button(_("Take back"), None, "escape")

    def _take_back(self) -> None:
        self._taken_back = self.draft.move
        self.arranger.clear()

    def _title(self) -> str:
        view = self.view
        if view.seat is not None and view.seats[view.seat].fantasyland:
            return _("Fantasyland: set 13 of {count}").format(count=len(view.cards))
        if self._whole_board:
            return _("Set your hand")
        if len(view.cards) > view.to_place:
            discard = len(view.cards) - view.to_place
            return _("Place {count}, discard {discard}").format(
                count=view.to_place, discard=discard
            )
        if view.to_place == 1:
            return _("Card {number} of 13").format(number=len(view.board.cards) + 1)
        text = ngettext("Place {count} card", "Place {count} cards", view.to_place)
        return text.format(count=view.to_place)

    def _advice(self) -> str:
        if self.draft.left_to_place:
            return _("Drag, click a row, or press 1, 2 or 3.")
        if self._whole_board:
            return _("To swap two cards, drag one onto the other, or click both.")
        if self.draft.tray:
            return _("What is crossed out is discarded when you confirm.")
        return _("Cards are fixed once you confirm.")

    @property
    def _pointed_out(self) -> Natural | None:
        return self._claims.best_natural if self.assists.natural_pointer else None

    def _sort(self) -> None:
        self.app.change_settings(sort_by_suit=not self.app.settings.sort_by_suit)
        self.draft.sort(self.app.settings.sort_by_suit)
        if self.draft.left_to_place:
            self.arranger.cursor = self.draft.tray[0]

    def _placed(self) -> None:
        self.app.sound("place")
        if self.app.settings.place_forced:
            self.draft.place_forced()
        # A whole board is arranged by swaps after the last drop, so it always waits for Set.
        if self.app.settings.confirm_on_drop and not self._whole_board:
            self._confirm()

    def _confirm(self) -> None:
        if self.draft.left_to_place:
            return
        move = self.draft.move
        if self.assists.foul_warning and is_needless_foul(self.view, move):
            self._warn_of_foul(move)
        elif natural := self._pointed_out:
            text = _("You hold a natural: {natural}. It counts only if you declare it.")
            text = text.format(natural=natural_name(natural))
            self._ask(_("Play without declaring?"), text, _("Set hand"), move)
        else:
            self.coach.send_checked(move)

    def _warn_of_foul(self, move: Place) -> None:
        if self.view.board.plus(move).is_full:
            text = _("This board fouls, and another way of placing these cards would not.")
        else:
            text = _("No unseen card could save this board. Another move keeps it alive.")
        self._ask(_("Foul this hand?"), text, _("Foul anyway"), move)

    def _ask(self, title: str, text: str, yes: str, move: Move) -> None:
        ask(self.app, title, text, yes, partial(self._send, move), _("Go back"), risky=True)
