"""The showdown: the rows turn over and compare one by one."""

from ofc.engine.appraisal import fouling_rows
from ofc.engine.board import Row
from ofc.engine.scoring import PlayerResult, Showdown, Standing
from ofc.engine.view import View
from ofc.table.handle import TableView
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.hand_names import hand_name
from ofc.ui.i18n import _
from ofc.ui.painter import steady
from ofc.ui.scenes.table.celebration import celebrate_fantasyland
from ofc.ui.scenes.table.layout import SeatLayout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.scenes.table.seats import (
    draw_backs,
    draw_cards,
    draw_header,
    light_up,
)
from ofc.ui.sound import SoundName
from ofc.ui.theme import Colour
from ofc.ui.widgets.board import empty_slot, foul_caption, in_reading_order, is_roomy, royalty_tag
from ofc.ui.widgets.page import pill
from ofc.ui.widgets.points import ALL_SHOWN
from ofc.ui.words import natural_name, signed

_STAGE_SECONDS = 0.85


class Reveal:
    """Stage 0 is a pause, 1 to 3 add a row each, and the last stage adds up."""

    def __init__(self, app: App, view: View, showdown: Showdown) -> None:
        self.stage = 0
        self._app, self._view, self._showdown = app, view, showdown
        self._stage_began = app.clock()

    @property
    def finished(self) -> bool:
        return self.stage == ALL_SHOWN

    def skip(self) -> None:
        self._enter(ALL_SHOWN)

    def advance(self, ui: Ui) -> None:
        if self.finished:
            return
        wait = _STAGE_SECONDS * ui.slowness
        if not wait:
            self.skip()
        elif ui.now >= self._stage_began + wait:
            self._enter(self.stage + 1)
        ui.redraw_in(self._stage_began + wait - ui.now)

    def draw_seat(
        self, ui: Ui, motion: Motion, layout: SeatLayout, state: TableView, seat: int
    ) -> None:
        view, result, name = self._view, self._showdown.players[seat], state.dealt_to[seat].name
        total = state.totals[name] - (0 if self.finished else result.total)
        status = self._status(result)
        if self.finished and name in state.away and name in state.waiting_for:
            status = _("Disconnected"), theme.BAD
        draw_header(ui, layout.header, name, total, status, seat == view.button)
        if self.finished and 0 < result.total == max(self._showdown.totals):
            light_up(ui, layout, theme.ACCENT)
        face_down = view.sets_face_down(seat)
        for row, places in zip(Row, layout.rows, strict=True):
            cards = view.seats[seat].board.rows[row]
            if self.stage == row + 1:
                ui.fill(places.band.inset(-6, 0).moved(0, -2), theme.FAINT, 8)
            if result.standing is Standing.SURRENDER:
                for slot in places.slots:
                    empty_slot(ui, slot)
            elif face_down and self.stage <= row and seat != view.seat:
                draw_backs(ui, motion, layout, seat, row)
            else:
                sorts = (face_down or self.stage > row) and not result.declared
                ordered = in_reading_order(cards) if sorts else cards
                draw_cards(ui, motion, layout, row, ordered, turning=face_down)
                if not result.declared:
                    _draw_caption(ui, places.caption, view, seat, row, self.stage)

    def celebrate(self, ui: Ui, seats: tuple[SeatLayout, ...]) -> None:
        for layout, result, shown in zip(
            seats, self._showdown.players, self._view.seats, strict=True
        ):
            if self.finished and result.next_fantasyland:
                seconds = ui.now - self._stage_began
                celebrate_fantasyland(ui, layout, seconds, staying=shown.fantasyland > 0)

    def _enter(self, stage: int) -> None:
        self.stage, self._stage_began = stage, self._app.clock()
        if sound := self._closing_sound() if self.finished else "flip":
            self._app.sound(sound)

    def _closing_sound(self) -> SoundName | None:
        showdown, seat = self._showdown, self._view.seat
        ours = showdown.players if seat is None else [showdown.players[seat]]
        scoops = [
            pair.first if sum(pair.outcomes) > 0 else pair.second
            for pair in showdown.pairs
            if abs(sum(pair.outcomes)) == len(Row)
        ]
        if any(player.next_fantasyland for player in ours):
            return "fantasyland"
        if scoops and (seat is None or seat in scoops):
            return "scoop"
        if any(player.standing in (Standing.FOUL, Standing.FALSE_CLAIM) for player in ours):
            return "foul"
        paid = (any(player.royalties) or player.declared for player in ours)
        return "royalty" if any(paid) else None

    def _status(self, result: PlayerResult) -> tuple[str, Colour]:
        notes = []
        if result.standing is Standing.SURRENDER:
            notes.append(_("Surrendered"))
        elif self.finished and result.standing is Standing.FALSE_CLAIM:
            notes.append(_("False claim"))
        elif result.declared:
            notes.append(natural_name(result.declared))
        if not self.finished:
            return "".join(notes), theme.MUTED
        if result.next_fantasyland:
            owed = _("Fantasyland next: {count} cards").format(count=result.next_fantasyland)
            return f"{signed(result.total)} · {owed}", theme.FANTASY
        points = signed(result.total)
        text = f"{points} · {notes[0]}" if notes else _("{points} this hand").format(points=points)
        return text, theme.points_colour(result.total)


@steady
def _draw_caption(ui: Ui, box: Box, view: View, seat: int, row: Row, stage: int) -> None:
    assert view.showdown
    rules, board = view.rules, view.seats[seat].board
    result, roomy = view.showdown.players[seat], is_roomy(box)
    name = hand_name(rules, row, board.rows[row])
    all_seen = stage > Row.BOTTOM or not view.sets_face_down(seat)
    if result.foul and all_seen and row in fouling_rows(rules, board):
        foul_caption(ui, box, rules, row)
        return
    pairs = [p for p in view.showdown.pairs if seat in (p.first, p.second) and p.outcomes]
    if pairs and stage > row:
        points = sum(p.rows[row] if p.first == seat else -p.rows[row] for p in pairs)
        box = pill(ui, box, signed(points), theme.points_colour(points))
    box = royalty_tag(ui, box, rules, result.royalties[row], roomy)
    ui.text(name, box, theme.SMALL, theme.MUTED)
