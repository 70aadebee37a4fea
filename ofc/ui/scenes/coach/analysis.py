"""The analysis board: any position with its moves ranked, or any showdown with its points."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ofc.coach import editing
from ofc.coach.editing import RowOf, Spot
from ofc.coach.hints import hints
from ofc.coach.positions import MAX_TEXT, Position, format_position, parse_position
from ofc.engine.board import Board, Row
from ofc.engine.cards import Card
from ofc.engine.errors import N_, OfcError
from ofc.engine.moves import Move, Place
from ofc.engine.players import Player
from ofc.engine.rules import MIN_SEATS, Rules
from ofc.engine.scoring import Entry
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
from ofc.ui.scenes.coach.jobs import Job
from ofc.ui.scenes.coach.moves import draw_moves, next_move
from ofc.ui.scenes.coach.palette import Palette, draw_pile
from ofc.ui.scenes.coach.seat_menu import entry_text, seat_choices
from ofc.ui.scenes.dialogs import Menu, Message
from ofc.ui.scenes.picker import RulesList, RulesPicker
from ofc.ui.scenes.table.layout import TableLayout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.scenes.table.seats import in_reading_order
from ofc.ui.widgets.buttons import Button, button, button_width
from ofc.ui.widgets.field import clipboard_text, copy_text
from ofc.ui.widgets.points import draw_points
from ofc.ui.words import named, shortened

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

Ranking = tuple[View, "list[Advice]"]
_PILES_WIDTH = 250


class AnalysisScene(Scene):
    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self.position = position
        self.spot: Spot = "cards"
        """Where the next card goes."""
        self.job: Job[Ranking | OfcError] | None = None
        self._chosen: Move | None = None
        self._earlier: list[Position] = []
        self._spots: dict[Spot, Box] = {}
        self._palette = Palette(self._add)
        self._motion = Motion()
        self._take_up(position)

    @property
    def shown(self) -> Move | None:
        """The ranked move on the board. It makes way while a row is being edited."""
        found = self.job.result if self.job else None
        if self.spot != "cards" or not isinstance(found, tuple):
            return None
        return self._chosen or found[1][0].move

    def close(self) -> None:
        if self.job:
            self.job.cancel()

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
            Button(_("Undo"), self._undo if self._earlier else None, "ctrl+z", "link"),
            Button(_("Clear"), self._clear, "x", "link"),
        ]
        seats = len(position.entries)
        layout, bar = draw_frame(ui, self.app, seats, not position.is_showdown, links)
        self._draw_setup(ui, bar)
        self._spots = {}
        if position.is_showdown:
            self._draw_showdown(ui, layout)
        else:
            self._draw_boards(ui, layout)
            self._draw_desk(ui, layout.desk)
            self._draw_ranking(ui, layout.side or layout.desk)
            ui.outline(self._spots[self.spot], theme.FOCUS, 8)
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
            Button(game, self._choose_rules, "g", id="game"),
            Button(players, self._change_seats, "p", id="players"),
        ]
        widths = [button_width(ui, spec) for spec in specs]
        room = bar.cut_left(min(bar.w, sum(widths) + 8))[0]
        first, second = room.columns(*widths, gap=8)
        _button_listed_as(ui, first, specs[0], _("Choose the game"))
        _button_listed_as(ui, second, specs[1], _("Number of players"))

    def _draw_boards(self, ui: Ui, layout: TableLayout) -> None:
        position = self.position
        seats = tuple(SeatView(entry.board) for entry in position.entries)
        view = View(position.rules, 0, -1, seats)
        for seat, (entry, name) in enumerate(zip(position.entries, self._names, strict=True)):
            status = entry_text(entry) or (_("Opponent") if seat else _("To play"))
            colour = theme.MUTED if seat else theme.ACCENT
            move = None if seat else self.shown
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
        text = _("Click a card to take it off its board.")
        ui.text(text, note, theme.SMALL, theme.MUTED, "centre", wrap=True)
        self._list_seats(ui, layout, view)

    def _list_seats(self, ui: Ui, layout: TableLayout, view: View) -> None:
        """A click aims at a row, takes a card away or opens a seat's choices."""
        for seat, place in enumerate(layout.seats):
            for row, places in zip(Row, place.rows, strict=True):
                spot = RowOf(seat, row)
                self._spots[spot] = places.band.inset(-6, 0).moved(0, -2)
                ui.add(Control(spot, places.band, partial(self._aim, spot), focusable=False))
                for card, slot in zip(view.seats[seat].board.rows[row], places.slots, strict=False):
                    remove = partial(self._remove, card)
                    ui.add(Control(("card", card), slot, remove, focusable=False))
            if len(self._seat_choices(seat)) > 1:
                aimed = seat == (self.spot.seat if isinstance(self.spot, RowOf) else 0)
                choose = partial(self._open_seat, seat)
                corner = place.rows[0].band.cut_right(54)[0].cut_top(32)[0].moved(4, 4)
                spec = Button("…", choose, "o" * aimed, id=("options", seat))
                _button_listed_as(ui, corner, spec, _("Fantasyland, naturals, surrender"))

    def _draw_desk(self, ui: Ui, desk: Box) -> None:
        position = self.position
        piles, deck = desk.inset(14, 12).cut_left(_PILES_WIDTH, 14)
        labels: dict[Spot, str] = {"cards": _("Cards to place"), "dead": _("Your discards")}
        for (spot, label), box in zip(labels.items(), piles.rows(1.5, 1, gap=8), strict=True):
            self._spots[spot] = box
            cards, aim = editing.cards_at(position, spot), partial(self._aim, spot)
            draw_pile(ui, box, label, cards, aim, self._remove)
        self._palette.draw(ui, deck, position.used)

    def _draw_ranking(self, ui: Ui, panel: Box) -> None:
        found = self.job.result if self.job else None
        if self.job and isinstance(found, tuple):
            view, options = found
            heading = _("Space: next · Enter: play it") if self.job.done else _("Thinking…")
            draw_moves(ui, panel, heading, view, options, self.shown, self._show)
            following = partial(self._show, next_move(options, self.shown))
            ui.controls.bind(_("Show the next move in the list"), following, "space")
            if isinstance(move := self.shown or options[0].move, Place):
                ui.controls.bind(_("Play the move"), partial(self._play, move), "enter")
            return
        if self.job:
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
        if cards := editing.cards_at(self.position, self.spot):
            take_back = partial(self._remove, cards[-1])
            ui.controls.bind(_("Take back one card"), take_back, "backspace", "delete")

    def _change(self, position: Position) -> None:
        if position != self.position:
            self._earlier.append(self.position)
            self._take_up(position)

    def _take_up(self, position: Position) -> None:
        self.close()
        self.position, self._chosen, self.job = position, None, None
        if isinstance(self.spot, RowOf) and self.spot.seat >= len(position.entries):
            self.spot = "cards"
        if position.cards and not position.is_showdown:
            self.job = Job(partial(_rankings, position), self.app.wake)

    def _undo(self) -> None:
        self._take_up(self._earlier.pop())

    def _clear(self) -> None:
        """The names stay, so that a real table can score hand after hand."""
        position = self.position
        self.spot = RowOf(0, Row.TOP) if position.is_showdown else "cards"
        self._change(Position(position.rules, (Entry(),) * len(position.names), position.names))

    def _add(self, card: Card) -> None:
        self._change(editing.with_card(self.position, self.spot, card))
        self.spot = editing.next_spot(self.position, self.spot)
        self.app.sound("place")

    def _remove(self, card: Card) -> None:
        self.spot = editing.spot_of(self.position, card)
        self._change(editing.without_card(self.position, card))

    def _aim(self, spot: Spot) -> None:
        self.spot = spot

    def _step(self, direction: tuple[int, int]) -> None:
        if self.spot in self._spots:
            self.spot = nearest(self._spots[self.spot], self._spots, direction) or self.spot
        else:
            self.spot = RowOf(0, Row.TOP)

    def _show(self, move: Move) -> None:
        self._chosen, self.spot = move, "cards"

    def _play(self, move: Place) -> None:
        self._change(editing.after_move(self.position, move))
        self.spot = "cards"

    def _choose_rules(self) -> None:
        def choose(rules: Rules) -> None:
            seats = min(len(self.position.entries), rules.max_seats)
            self._change(editing.with_seats(editing.with_rules(self.position, rules), seats))

        self.app.push(RulesPicker(self.app, self.position.rules, MIN_SEATS, choose))

    def _change_seats(self) -> None:
        seats = len(self.position.entries) + 1
        most = self.position.rules.max_seats
        self._change(editing.with_seats(self.position, seats if seats <= most else MIN_SEATS))

    def _seat_choices(self, seat: int) -> list[Button]:
        def choose(entry: Entry) -> None:
            self._change(editing.with_entry(self.position, seat, entry))

        return seat_choices(self.position.rules, self.position.entries[seat], choose)

    def _open_seat(self, seat: int) -> None:
        self.app.push(Menu(self.app, self._names[seat], self._seat_choices(seat)))

    def _copy(self) -> None:
        copy_text(format_position(self.position))
        self.app.notify(_("The position is copied as text"))

    def _read(self, text: str) -> None:
        known = RulesList(self.app, lambda rules: None)
        try:
            self._change(parse_position(text, self.position.rules, known.named))
            self.spot = "cards"
        except OfcError as error:
            self.app.push(Message(self.app, _("This text is not a position"), explain(error)))


def _button_listed_as(ui: Ui, box: Box, spec: Button, meaning: str) -> None:
    """For a button whose label would say nothing in the list of keys."""
    button(ui, box, spec)
    ui.controls.listed[-1].label = meaning


def _rankings(position: Position) -> Iterator[Ranking | OfcError]:
    try:
        view = position.view()
    except OfcError as error:
        yield error
    else:
        yield from ((view, options) for options in hints(view))
