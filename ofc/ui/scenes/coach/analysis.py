"""The analysis board: any position with its moves ranked, or any showdown with its points."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ofc.coach import editing
from ofc.coach.editing import RowOf, Spot
from ofc.coach.positions import MAX_TEXT, Position, format_position, parse_position
from ofc.engine.board import Board, Row
from ofc.engine.cards import Card
from ofc.engine.errors import N_, OfcError
from ofc.engine.moves import Place
from ofc.engine.players import Player
from ofc.engine.rules import MIN_SEATS
from ofc.engine.text import read_text
from ofc.engine.view import SeatView, View
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import DIRECTIONS, Control, nearest
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain, ngettext
from ofc.ui.rule_text import title
from ofc.ui.scene import Scene
from ofc.ui.scenes.coach.boards import draw_frame, draw_seat, draw_showdown_seats
from ofc.ui.scenes.coach.moves import draw_moves, next_move
from ofc.ui.scenes.coach.palette import Palette, draw_pile
from ofc.ui.scenes.coach.seat_menu import choices_label, entry_text, seat_choices
from ofc.ui.scenes.coach.workbench import Workbench
from ofc.ui.scenes.dialogs import Menu, Message
from ofc.ui.scenes.picker import RulesList, RulesPicker
from ofc.ui.scenes.table.layout import TableLayout, table_layout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.widgets.board import in_reading_order
from ofc.ui.widgets.buttons import Button, button, button_row
from ofc.ui.widgets.field import clipboard_text, copy_text
from ofc.ui.widgets.points import draw_points
from ofc.ui.words import named, shortened

_PILES_WIDTH = 250
_CHOICES_HEIGHT = 26


class AnalysisScene(Scene):
    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self.bench = Workbench(position, app.wake)
        self._spots: dict[Spot, Box] = {}
        self._palette = Palette(self._add)
        self._motion = Motion()

    @property
    def position(self) -> Position:
        return self.bench.position

    def close(self) -> None:
        self.bench.close()

    def drop_file(self, path: Path) -> None:
        try:
            with path.open("rb") as stream:
                self._read(read_text(stream, MAX_TEXT))
        except OSError as error:
            raise OfcError(
                N_("{place}: {reason}"), place=path.name, reason=error.strerror
            ) from None

    def draw(self, ui: Ui) -> None:
        position = self.position
        links = [
            Button(_("Paste"), lambda: self._read(clipboard_text()), "ctrl+v", "link"),
            Button(_("Copy"), self._copy, "ctrl+c", "link"),
            Button(_("Undo"), self.bench.undo if self.bench.earlier else None, "ctrl+z", "link"),
            Button(_("Clear"), self.bench.clear, "x", "link"),
        ]
        seats, strip = len(position.entries), _CHOICES_HEIGHT * bool(choices_label(position.rules))
        layout = table_layout(ui.box, seats, not position.is_showdown, strip_height=strip)
        self._draw_setup(ui, draw_frame(ui, self.app, layout, links))
        self._spots = {}
        if position.is_showdown:
            self._draw_showdown(ui, layout)
        else:
            self._draw_boards(ui, layout)
            self._draw_desk(ui, layout.desk)
            self._draw_ranking(ui, layout.side or layout.desk)
        ui.outline(self._spots[self.bench.spot], theme.FOCUS, 8)
        self._bind_keys(ui)
        self._motion.finish(ui)

    @property
    def _names(self) -> list[str]:
        """Distinct, since a showdown's totals go by name."""
        names = [player.name for player in named(list(map(Player, self.position.names)))]
        return [f"{n} ({seat + 1})" if n in names[:seat] else n for seat, n in enumerate(names)]

    def _draw_setup(self, ui: Ui, bar: Box) -> None:
        rules, seats = self.position.rules, len(self.position.entries)
        players = ngettext("{count} player", "{count} players", seats).format(count=seats)
        game = shortened(title(rules), 24)
        specs = [
            Button(game, self._choose_rules, "g", "link", id="game", meaning=_("Choose the game")),
            Button(
                players,
                self.bench.next_seat_count,
                "p",
                "link",
                id="players",
                meaning=_("Number of players"),
            ),
        ]
        button_row(ui, bar, specs, gap=2, left=True)

    def _draw_boards(self, ui: Ui, layout: TableLayout) -> None:
        position = self.position
        seats = tuple(SeatView(entry.board) for entry in position.entries)
        view = View(position.rules, 0, -1, seats)
        for seat, (entry, name) in enumerate(zip(position.entries, self._names, strict=True)):
            status = entry_text(entry) or (_("Opponent") if seat else _("To play"))
            colour = theme.MUTED if seat else theme.ACCENT
            move = None if seat else self.bench.shown
            draw_seat(ui, layout.seats[seat], view, seat, name, (status, colour), move)
        self._list_seats(ui, layout, view)

    def _draw_showdown(self, ui: Ui, layout: TableLayout) -> None:
        view = self.position.showdown_view()
        boards = (Board(*map(in_reading_order, seat.board.rows)) for seat in view.seats)
        seats = (replace(seat, board=board) for seat, board in zip(view.seats, boards, strict=True))
        view = replace(view, seats=tuple(seats))
        assert view.showdown
        draw_showdown_seats(ui, self.app, self._motion, layout, view, self._names)
        note, points = layout.desk.inset(16, 8).cut_right(220, 20)
        draw_points(ui, points, view.rules, view.showdown, self._names)
        text = _("A click takes a card off its board, and so does Backspace.")
        ui.text(text, note, theme.SMALL, theme.MUTED, "centre", wrap=True)
        self._list_seats(ui, layout, view)

    def _list_seats(self, ui: Ui, layout: TableLayout, view: View) -> None:
        """A click aims at a row, takes a card away or opens a seat's choices."""
        for seat, place in enumerate(layout.seats):
            for row, places in zip(Row, place.rows, strict=True):
                spot = RowOf(seat, row)
                self._spots[spot] = places.band.inset(-6, 0).moved(0, -2)
                ui.add(Control(spot, places.band, partial(self.bench.aim, spot), focusable=False))
                for card, slot in zip(view.seats[seat].board.rows[row], places.slots, strict=False):
                    remove = partial(self.bench.remove, card)
                    ui.add(Control(("card", card), slot, remove, focusable=False))
            if layout.strip:
                aimed = seat == (self.bench.spot.seat if isinstance(self.bench.spot, RowOf) else 0)
                label, choose = choices_label(view.rules), partial(self._open_seat, seat)
                under = layout.strip._replace(x=place.panel.x, w=place.panel.w).inset(0, -4)
                ui.fill(under, theme.PANEL)
                button(ui, under, Button(label, choose, "o" * aimed, id=("options", seat)))

    def _draw_desk(self, ui: Ui, desk: Box) -> None:
        position = self.position
        piles, deck = desk.inset(14, 12).cut_left(_PILES_WIDTH, 14)
        labels: dict[Spot, str] = {"cards": _("Cards to place"), "dead": _("Your discards")}
        for (spot, label), box in zip(labels.items(), piles.rows(1.5, 1, gap=8), strict=True):
            self._spots[spot] = box
            cards, aim = editing.cards_at(position, spot), partial(self.bench.aim, spot)
            draw_pile(ui, box, label, cards, aim, self.bench.remove)
        self._palette.draw(ui, deck, position.used)

    def _draw_ranking(self, ui: Ui, panel: Box) -> None:
        found = self.bench.job.result if self.bench.job else None
        if self.bench.job and isinstance(found, tuple):
            view, options = found
            heading = _("Space: next · Enter: play it") if self.bench.job.done else _("Thinking…")
            draw_moves(ui, panel, heading, view, options, self.bench.shown, self.bench.show)
            following = partial(self.bench.show, next_move(options, self.bench.shown))
            ui.controls.bind(_("Show the next move in the list"), following, "space")
            if isinstance(move := self.bench.shown or options[0].move, Place):
                ui.controls.bind(_("Play the move"), partial(self.bench.play, move), "enter")
            return
        if self.bench.job:
            text = explain(found) if isinstance(found, OfcError) else _("Thinking…")
        else:
            text = _(
                "Choose a row or a pile, then its cards. With cards to place, the moves are "
                "ranked. With every board full, the showdown is scored."
            )
        ui.text(text, panel.inset(28, 12), theme.BODY, theme.MUTED, "centre", wrap=True)

    def _bind_keys(self, ui: Ui) -> None:
        for key, direction in DIRECTIONS.items():
            ui.controls.bind(_("Choose a row or a pile"), partial(self._step, direction), key)
        if cards := editing.cards_at(self.position, self.bench.spot):
            take_back = partial(self.bench.remove, cards[-1])
            ui.controls.bind(_("Take back one card"), take_back, "backspace", "delete")

    def _add(self, card: Card) -> None:
        self.bench.add(card)
        self.app.sound("place")

    def _step(self, direction: tuple[int, int]) -> None:
        spot = self.bench.spot
        self.bench.aim(nearest(self._spots[spot], self._spots, direction) or spot)

    def _choose_rules(self) -> None:
        self.app.push(RulesPicker(self.app, self.position.rules, MIN_SEATS, self.bench.set_rules))

    def _open_seat(self, seat: int) -> None:
        rules, entry = self.position.rules, self.position.entries[seat]
        choices = seat_choices(rules, entry, partial(self.bench.set_entry, seat))
        self.app.push(Menu(self.app, self._names[seat], choices))

    def _copy(self) -> None:
        copy_text(format_position(self.position))
        self.app.notify(_("The position is copied as text"))

    def _read(self, text: str) -> None:
        known = RulesList(self.app, lambda rules: None)
        try:
            self.bench.load(parse_position(text, self.position.rules, known.named))
        except OfcError as error:
            self.app.push(Message(self.app, _("This text is not a position"), explain(error)))
