"""Moving this turn's cards: by drag, by click then click, or by keys alone."""

from collections.abc import Callable
from functools import partial
from math import dist

from ofc.engine.board import Row
from ofc.engine.cards import Card
from ofc.engine.moves import Place
from ofc.engine.view import View
from ofc.ui import theme
from ofc.ui.controls import DIRECTIONS, Control, nearest
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box, Point
from ofc.ui.i18n import _
from ofc.ui.scenes.table.draft import Draft
from ofc.ui.scenes.table.layout import SeatLayout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.widgets.board import card_radius, card_strip, empty_slot, ring
from ofc.ui.words import row_name


class Arranger:
    def __init__(self, view: View, draft: Draft, on_placed: Callable[[], None]) -> None:
        self.view = view
        self.draft = draft
        self.cursor: Card = draft.order[0]
        """The card that a row's key, or a click on a row, moves."""
        self.picked: Card | None = None
        """A card that was clicked or marked with Space, waiting for its place or its swap."""
        self._on_placed = on_placed
        self._seat: SeatLayout | None = None
        self._places: dict[Card, Box] = {}

    def clear(self) -> None:
        self.draft.arrange(Place())
        self.cursor, self.picked = self.draft.order[0], None

    def draw(self, ui: Ui, motion: Motion, seat: SeatLayout, tray: Box) -> None:
        draft = self.draft
        homes = dict(zip(draft.order, card_strip(tray, len(draft.order)), strict=True))
        self._seat, self._places = seat, dict(homes)
        for row, layout in zip(Row, seat.rows, strict=True):
            free = layout.slots[len(self.view.board.rows[row]) :]
            self._places.update(zip(draft.rows[row], free, strict=False))
            self._draw_row(ui, row)
        ui.controls.add(Control("tray", tray, self._click_tray, focusable=False))
        for card, home in homes.items():
            if draft.row_of(card) is not None:
                empty_slot(ui, home)
        dealer = Box(ui.box.w / 2, -tray.h, tray.h / 1.4, tray.h)
        for card, place in self._places.items():
            self._draw_card(ui, motion, card, place, dealer)
        self._bind_keys(ui)

    def aimed_draft(self, ui: Ui) -> Draft | None:
        """What letting go of the held card, or a click on the row under the pointer, would give."""
        controls = ui.controls
        if not ui.interactive or (row := self._row_at(controls.pointer)) is None:
            return None
        held = next((card for card in self._places if _is_held(ui, card)), None)
        if held is None:
            # A finished draft keeps its own odds while the pointer crosses it to Confirm.
            on_card = any(place.contains(controls.pointer) for place in self._places.values())
            waiting = self.draft.left_to_place and not on_card
            return self.draft_with(self._clicked_card, row) if waiting else None
        if (other := self._displaced(held, row, controls.pointer)) is None:
            return self.draft_with(held, row)
        swapped = self.draft.copy()
        swapped.swap(held, other)
        return swapped

    def draft_with(self, card: Card, row: Row) -> Draft | None:
        """None if the card can't go there."""
        if not self.draft.can_put(card, row):
            return None
        tried = self.draft.copy()
        tried.put(card, row)
        return tried

    @property
    def _clicked_card(self) -> Card:
        return self.cursor if self.picked is None else self.picked

    def _draw_row(self, ui: Ui, row: Row) -> None:
        assert self._seat
        layout, controls = self._seat.rows[row], ui.controls
        if room := self.draft.room(row):
            target = layout.slots[-room]
            aimed = ui.interactive and layout.band.contains(controls.pointer)
            if aimed and (controls.dragging or self.draft.can_put(self.cursor, row)):
                ui.fill(target, theme.HOVER, card_radius(target))
            ui.text(str(row + 1), target, theme.HEADING, theme.MUTED, "centre")
        label = _("Place in row {number}: {row}").format(
            number=row + 1, row=row_name(self.view.rules, row)
        )
        place = partial(self._click_row, row)
        controls.add(Control(("row", row), layout.band, place, focusable=False))
        controls.bind(label, partial(self._put_cursor, row), str(row + 1))

    def _draw_card(self, ui: Ui, motion: Motion, card: Card, place: Box, dealer: Box) -> None:
        controls, control_id = ui.controls, ("card", card)
        click, drop = partial(self._click_card, card), partial(self._drop, card)
        controls.add(Control(control_id, place, click, focusable=False, on_drop=drop))
        if _is_held(ui, card):
            (x, y), (from_x, from_y) = controls.pointer, controls.pressed_at
            motion.carry(card, card, place.moved(x - from_x, y - from_y))
            return
        shown = place.moved(0, -8) if card == self.picked else place
        if not motion.show(ui, card, card, shown, dealer):
            return
        on_board = self.draft.row_of(card) is not None
        if not on_board and not self.draft.left_to_place:
            ui.fill(shown, (0, 0, 0, 110), card_radius(shown))
            ui.cross(shown.centred(shown.w * 0.4, shown.w * 0.4), theme.TEXT, 3)
        if card == self.cursor and len(self.draft.order) > 1:
            ring(ui, shown, theme.FOCUS, 3.5)
            # The knob tells this ring from a placed card's by more than its colour.
            ui.fill(Box(shown.centre[0] - 7, shown.y - 5, 14, 14), theme.FOCUS, 7)
        elif card == self.picked or (on_board and self.view.board.cards):
            ring(ui, shown, theme.ACCENT)

    def _bind_keys(self, ui: Ui) -> None:
        bind = ui.controls.bind
        if len(self.draft.order) > 1:
            for key, direction in DIRECTIONS.items():
                bind(_("Choose a card"), partial(self._move_cursor, direction), key)
            bind(_("Mark two cards to swap them"), self._mark, "space")
        bind(_("Take back one card"), self._take_back_one, "backspace", "delete")

    def _move_cursor(self, direction: tuple[int, int]) -> None:
        found = nearest(self._places[self.cursor], self._places, direction)
        self.cursor = self.cursor if found is None else found

    def _mark(self) -> None:
        if self.picked is None or self.picked == self.cursor:
            self.picked = None if self.picked == self.cursor else self.cursor
        else:
            self._swap(self.picked, self.cursor)

    def _take_back_one(self) -> None:
        on_board = self.draft.row_of(self.cursor) is not None
        card = self.cursor if on_board else self.draft.last_placed
        if card is not None:
            self._take_back(card)

    def _put_cursor(self, row: Row) -> None:
        self._put(self.cursor, row)

    def _click_row(self, row: Row) -> None:
        self._put(self._clicked_card, row)

    def _click_tray(self) -> None:
        if self.picked is not None:
            self._take_back(self.picked)

    def _click_card(self, card: Card) -> None:
        picked, row = self.picked, self.draft.row_of(card)
        if picked == card:
            self.picked = None
        elif picked is None or (row is None and self.draft.row_of(picked) is None):
            self.picked = self.cursor = card
        elif row is not None and self.draft.can_put(picked, row):
            self._put(picked, row)
        else:
            self._swap(picked, card)

    def _drop(self, card: Card, point: Point) -> None:
        if (row := self._row_at(point)) is None:
            self._take_back(card)
        elif (other := self._displaced(card, row, point)) is None:
            self._put(card, row)
        else:
            self._swap(card, other)

    def _row_at(self, point: Point) -> Row | None:
        rows = zip(Row, self._seat.rows, strict=True) if self._seat else ()
        return next((row for row, layout in rows if layout.band.contains(point)), None)

    def _displaced(self, card: Card, row: Row, point: Point) -> Card | None:
        """The card that one dropped here would change places with."""
        if self.draft.can_put(card, row):
            return None
        return min(self.draft.rows[row], key=partial(self._distance, point), default=None)

    def _distance(self, point: Point, card: Card) -> float:
        return dist(point, self._places[card].centre)

    def _put(self, card: Card, row: Row) -> None:
        from_tray = self.draft.row_of(card) is None
        self.draft.put(card, row)
        self.cursor, self.picked = card, None
        if from_tray and self.draft.left_to_place:
            order, tray = self.draft.order, self.draft.tray
            self.cursor = next((c for c in order[order.index(card) :] if c in tray), tray[0])
        self._on_placed()

    def _swap(self, one: Card, other: Card) -> None:
        self.draft.swap(one, other)
        self.picked = None
        self._on_placed()

    def _take_back(self, card: Card) -> None:
        self.draft.take_back(card)
        self.cursor, self.picked = card, None


def _is_held(ui: Ui, card: Card) -> bool:
    return ui.controls.dragging and ui.controls.pressed == ("card", card)
