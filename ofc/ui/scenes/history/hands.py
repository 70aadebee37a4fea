"""The hands of one match or file, each ready to be replayed."""

from functools import partial
from typing import NamedTuple

from ofc.engine.hand import Hand
from ofc.engine.record import HandRecord
from ofc.engine.scoring import PlayerResult, Standing
from ofc.store.history import Entry, hands_of
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.rule_text import title
from ofc.ui.scene import Scene
from ofc.ui.scenes.history.paging import PagedList
from ofc.ui.scenes.history.wording import entry_title, moment_text
from ofc.ui.theme import Colour
from ofc.ui.widgets.board import card_strip, in_reading_order
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.page import page
from ofc.ui.words import fantasyland_text, natural_name, signed


class Played(NamedTuple):
    when: int
    replayed: tuple[HandRecord, Hand] | None


class HandList(Scene):
    def __init__(self, app: App, entry: Entry, player: str) -> None:
        """A replay opens on `player`, if there is one."""
        super().__init__(app)
        self._entry, self._player = entry, player.casefold()
        self._hands = PagedList(entry.hands, self._read)

    def draw(self, ui: Ui) -> None:
        chosen = self._hands.chosen
        found = chosen.replayed if chosen else None
        replay = partial(self._replay, found[0]) if found else None
        buttons = [Button(_("Replay and review"), replay, "enter", "primary")]
        left, right, _footer = page(
            ui, entry_title(self._entry), self.app.pop, columns=(1, 1), buttons=buttons
        )
        for index, played, line in self._hands.lines(ui, left, 61):
            _draw_line(ui, line, index + 1, played)
            choose = partial(self._hands.choose, index)
            action = replay if index == self._hands.index else choose
            ui.controls.add(Control(("hand", index), line, action, focusable=False))
        if found:
            _draw_boards(ui, right, *found)

    def _read(self, start: int, count: int) -> list[Played]:
        stored = hands_of(self.app.database, self._entry.source_id, start, count)
        return [Played(hand.played_at, hand.replayed()) for hand in stored]

    def _replay(self, record: HandRecord) -> None:
        from ofc.ui.scenes.coach.review import ReviewScene

        people = [p.name for p in record.players if p.name.casefold() == self._player]
        self.app.push(ReviewScene(self.app, record, people))


def _draw_line(ui: Ui, line: Box, number: int, played: Played) -> None:
    upper, lower = line.inset(14, 7).rows(1.1, 1)
    name = _("Hand {number}").format(number=number)
    if not played.replayed or not played.replayed[1].showdown:
        ui.text(name, upper, theme.LABEL)
        ui.text(_("Damaged"), lower, theme.SMALL, theme.BAD)
        return
    record, totals = played.replayed[0], played.replayed[1].showdown.totals
    if record.played_at:
        when, upper = upper.cut_right(150, 8)
        ui.text(moment_text(played.when), when, theme.SMALL, theme.MUTED, "right")
    ui.text(f"{name} · {title(record.rules)}", upper, theme.LABEL, elide=True)
    draw_totals(ui, lower, [(p.name, won) for p, won in zip(record.players, totals, strict=True)])


def draw_totals(ui: Ui, box: Box, totals: list[tuple[str, int]]) -> None:
    """Names with their points, side by side. A long name is cut short, never a number."""
    for index, (player, points) in enumerate(totals):
        name, number = f"{player}:", signed(points)
        width = ui.text_width(number, theme.TAG)
        room = box.w / (len(totals) - index) - width - 20
        words, box = box.cut_left(min(ui.text_width(name, theme.SMALL), room), 4)
        figure, box = box.cut_left(width, 16)
        ui.text(name, words, theme.SMALL, theme.MUTED, elide=True)
        ui.text(number, figure, theme.TAG, theme.points_colour(points))


def _draw_boards(ui: Ui, box: Box, record: HandRecord, hand: Hand) -> None:
    assert hand.showdown
    two_rows = len(hand.seats) > 2
    bands = box.rows(1, 1, gap=14) if two_rows else [box.centred(box.w, 330)]
    places = [place for band in bands for place in band.columns(1, 1, gap=28)]
    for player, seat, result, place in zip(
        record.players, hand.seats, hand.showdown.players, places, strict=False
    ):
        header, rest = place.cut_top(26)
        note, rest = rest.cut_top(20, 6)
        points, header = header.cut_right(70, 6)
        ui.text(player.name, header, theme.LABEL, elide=True)
        colour = theme.points_colour(result.total)
        ui.text(signed(result.total), points, theme.HEADING, colour, "right")
        words, colour = _note(result, seat.entry.fantasyland)
        ui.text(words, note, theme.SMALL, colour)
        for cards, band in zip(seat.entry.board.rows, rest.rows(1, 1, 1, gap=6), strict=True):
            slots = card_strip(band, 5)
            for card, slot in zip(in_reading_order(cards), slots, strict=False):
                ui.card(card, slot)


def _note(result: PlayerResult, fantasyland: int) -> tuple[str, Colour]:
    if result.foul:
        return _("Foul"), theme.BAD
    if result.standing is Standing.SURRENDER:
        return _("Surrendered"), theme.MUTED
    if result.standing is Standing.FALSE_CLAIM:
        return _("False claim"), theme.BAD
    if result.declared:
        return natural_name(result.declared), theme.ACCENT
    if fantasyland:
        return fantasyland_text(fantasyland), theme.FANTASY
    return _("Fantasyland next") if result.next_fantasyland else "", theme.FANTASY
