"""The seats: names, scores and boards."""

from ofc.engine.appraisal import fouling_rows
from ofc.engine.board import ROW_SIZES, Board, Row
from ofc.engine.cards import Cards
from ofc.engine.view import View
from ofc.table.handle import TableView
from ofc.ui import theme
from ofc.ui.canvas import PANEL_RADIUS
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, pgettext
from ofc.ui.painter import steady
from ofc.ui.scenes.table.layout import SeatLayout
from ofc.ui.scenes.table.motion import Motion
from ofc.ui.theme import Colour, Style
from ofc.ui.widgets.board import empty_slot, foul_caption, row_caption
from ofc.ui.words import fantasyland_text, player_kind, row_name, signed


@steady
def draw_header(
    ui: Ui, box: Box, name: str, total: int | None, status: tuple[str, Colour], button: bool
) -> None:
    upper, lower = box.cut_top(27)
    if total is not None:
        score_style = Style(24, "Bold")
        score, upper = upper.cut_right(ui.text_width(signed(total), score_style), 8)
        ui.text(signed(total), score.inset(0, -2), score_style, align="right")
    if button:
        place, lower = lower.cut_right(21, 4)
        disc = place.centred(21, 21)
        ui.fill(disc, theme.PAPER, 11)
        ui.text(pgettext("dealer button", "D"), disc, theme.TAG, theme.INK, "centre")
    _draw_name(ui, upper, name)
    ui.text(status[0], lower, theme.SMALL, status[1])


def _draw_name(ui: Ui, box: Box, name: str) -> None:
    if ui.text_width(name, theme.LABEL) <= box.w:
        ui.text(name, box, theme.HEADING, elide=True)
    else:
        ui.text(name, box.inset(0, -3).moved(0, -2), Style(14, "Bold"), wrap=True, elide=True)


def light_up(ui: Ui, layout: SeatLayout, colour: Colour) -> None:
    ui.outline(layout.panel, colour, PANEL_RADIUS, 2)


def draw_seat_in_play(
    ui: Ui,
    motion: Motion,
    layout: SeatLayout,
    state: TableView,
    seat: int,
    added: Board | None,
    unseen: Cards | None,
) -> None:
    """`added` is the draft of the person who is placing here; those cards draw themselves."""
    view = state.hand
    assert view
    shown, name = view.seats[seat], state.dealt_to[seat].name
    if added is not None or (seat in view.to_act and not shown.hidden):
        light_up(ui, layout, theme.FANTASY if shown.fantasyland else theme.ACCENT)
    status = _status(state, view, seat, acting=added is not None)
    draw_header(ui, layout.header, name, state.totals[name], status, seat == view.button)
    whole = shown.board.plus(added or Board())
    fouling = fouling_rows(view.rules, whole) if state.assists.foul_warning else ()
    for row, places in zip(Row, layout.rows, strict=True):
        if shown.hidden and shown.done:
            draw_backs(ui, motion, layout, seat, row)
            continue
        for slot in places.slots[len(shown.board.rows[row]) :]:
            empty_slot(ui, slot)
        draw_cards(ui, motion, layout, row, shown.board.rows[row])
        if row in fouling:
            foul_caption(ui, places.caption, view.rules, row)
        elif whole.rows[row]:
            row_caption(ui, places.caption, view.rules, row, whole.rows[row], unseen)
        elif added is not None:
            ui.text(row_name(view.rules, row), places.caption, theme.SMALL, theme.MUTED)


def draw_cards(
    ui: Ui, motion: Motion, layout: SeatLayout, row: Row, cards: Cards, turning: bool = False
) -> None:
    """Cards that are new come from the player's hand, or turn over if `turning`."""
    slots = layout.rows[row].slots
    origin = None if turning else _in_hand(layout)
    for card, slot in zip(cards, slots, strict=False):
        motion.show(ui, card, card, slot, origin)


def draw_backs(ui: Ui, motion: Motion, layout: SeatLayout, seat: int, row: Row) -> None:
    for index in range(ROW_SIZES[row]):
        motion.show(ui, (seat, row, index), None, layout.rows[row].slots[index], _in_hand(layout))


def _in_hand(layout: SeatLayout) -> Box:
    slot = layout.rows[Row.TOP].slots[0]
    return layout.header.centred(slot.w * 0.6, slot.h * 0.6)


def _status(state: TableView, view: View, seat: int, acting: bool) -> tuple[str, Colour]:
    shown, player = view.seats[seat], state.dealt_to[seat]
    if player.name in state.away:
        return (
            (_("Computer stands in"), theme.MUTED) if player.bot else (_("Disconnected"), theme.BAD)
        )
    if shown.fantasyland:
        return fantasyland_text(shown.fantasyland), theme.FANTASY
    if acting:
        return _("Your turn"), theme.ACCENT
    if shown.hidden and not view.sets_face_down(seat):
        return _("Hidden until you set"), theme.MUTED
    if player.bot:
        return player_kind(player.bot), theme.MUTED
    if seat in view.to_act:
        return _("Setting") if view.sets_face_down(seat) else _("To play"), theme.MUTED
    return _("Done") if shown.done else _("Waiting"), theme.MUTED
