"""A table away from play: its frame, and seats that show a view or a showdown."""

from collections.abc import Sequence

from msgspec.structs import replace

from ofc.engine.board import BOARD_SIZE, Board
from ofc.engine.match import Match
from ofc.engine.moves import Move, Place
from ofc.engine.players import Player
from ofc.engine.view import View
from ofc.store.options import Assists
from ofc.table.handle import TableView
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scenes.table.layout import SeatLayout, TableLayout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.scenes.table.seats import draw_header, light_up
from ofc.ui.scenes.table.showdown import Reveal
from ofc.ui.theme import Colour
from ofc.ui.widgets.board import in_reading_order, still_board
from ofc.ui.widgets.buttons import Button, button_row
from ofc.ui.widgets.page import back_link
from ofc.ui.widgets.points import ALL_SHOWN
from ofc.ui.words import fantasyland_text, player_kind


def draw_frame(ui: Ui, app: App, layout: TableLayout, links: Sequence[Button] = ()) -> Box:
    """The felt, and a bar with Back and some links. Returns the room left in the bar."""
    ui.backdrop(layout.panels, layout.bar)
    rest = back_link(ui, layout.bar, app.pop)
    return button_row(ui, rest, links, gap=2) if links else rest


def draw_seat(
    ui: Ui,
    layout: SeatLayout,
    view: View,
    seat: int,
    name: str,
    status: tuple[str, Colour],
    move: Move | None = None,
    pending: Board | None = None,
) -> None:
    """The cards of `move` are added and ringed; those `pending` draw themselves."""
    draw_header(ui, layout.header, name, None, status, seat == view.button)
    shown, area = view.seats[seat], board_area(layout)
    if shown.hidden and shown.done:
        for slot in (slot for row in layout.rows for slot in row.slots):
            ui.card(None, slot)
        return
    added = Board(*map(in_reading_order, move.rows)) if isinstance(move, Place) else Board()
    ringed = added.cards if len(added.cards) < BOARD_SIZE else ()
    still_board(ui, area, view.rules, shown.board.plus(added), ringed, pending)


def draw_turn_seats(
    ui: Ui,
    layout: TableLayout,
    view: View,
    players: Sequence[Player],
    status: tuple[str, Colour],
    move: Move | None = None,
    pending: Board | None = None,
) -> None:
    """The table as the seat to act saw it. The last three arguments are about that seat."""
    for seat, (place, player) in enumerate(zip(layout.seats, players, strict=True)):
        if seat == view.seat:
            light_up(ui, place, theme.ACCENT)
            draw_seat(ui, place, view, seat, player.name, status, move, pending)
        else:
            draw_seat(ui, place, view, seat, player.name, _status(view, seat, player))


def draw_showdown_seats(
    ui: Ui, app: App, motion: Motion, layout: TableLayout, view: View, names: Sequence[str]
) -> None:
    assert view.showdown
    reveal = Reveal(app, view, view.showdown)
    reveal.stage = ALL_SHOWN
    players = tuple(map(Player, names))
    state = replace(
        TableView.of(Match(view.rules, players, 0, (), {}), None, Assists()),
        dealt_to=players,
        totals=dict(zip(names, view.showdown.totals, strict=True)),
    )
    for seat, place in enumerate(layout.seats):
        reveal.draw_seat(ui, motion, place, state, seat)


def board_area(layout: SeatLayout) -> Box:
    top, bottom = layout.rows[0].band, layout.rows[-1].band
    return top._replace(h=bottom.bottom - top.y)


def _status(view: View, seat: int, player: Player) -> tuple[str, Colour]:
    shown = view.seats[seat]
    if shown.fantasyland:
        return fantasyland_text(shown.fantasyland), theme.FANTASY
    if shown.hidden:
        return _("Not seen at this point"), theme.MUTED
    return player_kind(player.bot) if player.bot else "", theme.MUTED
