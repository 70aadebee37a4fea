"""Ranked moves, one to a line, and the small cards that they are written in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ofc.coach.hints import LISTED, move_key
from ofc.coach.reasons import percent
from ofc.engine.board import BOARD_SIZE, Row
from ofc.engine.cards import Card, rank_of, suit_of
from ofc.engine.moves import Declare, Move, Place
from ofc.engine.view import View
from ofc.ui import theme
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.hand_names import rank_index
from ofc.ui.i18n import _, pgettext
from ofc.ui.scenes.coach.words import points_text
from ofc.ui.scenes.table.seats import in_reading_order
from ofc.ui.theme import Style
from ofc.ui.words import natural_name

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

_NUMBER_WIDTH = 56
_WIDE_CHIP = 34
_UNLIT = theme.tinted(theme.TEXT, 70)
_SIGN_WIDTH, _GROUP_GAP = 20, 9


def chip(ui: Ui, box: Box, card: Card) -> None:
    """A card as its rank and suit alone, which stays legible where a face would not."""
    ui.fill(box, theme.PAPER, 5)
    if box.w >= _WIDE_CHIP - 1:
        sign, rank = box.inset(1, 0).cut_right(13)
    else:
        sign, rank = box.inset(0, 1).cut_bottom(12)
    ink = theme.SUITS_ON_PAPER[ui.settings.four_colour][suit_of(card)]
    ui.text(rank_index(rank_of(card)), rank, Style(14, "Bold"), ink, "centre")
    ui.suit(suit_of(card), sign.centred(11, 11), on_paper=True)


def draw_moves(
    ui: Ui,
    panel: Box,
    title: str,
    view: View,
    options: "Sequence[Advice]",
    shown: Move | None,
    show: Callable[[Move], object],
    played: Move | None = None,
) -> None:
    """`shown` is the move on the board. A dot marks the one `played`."""
    header, body = panel.inset(12, 9).cut_top(26, 4)
    whole_hand, rules = view.to_place == BOARD_SIZE, view.rules
    columns: dict[str, Callable[[Advice], str]] = {}
    if rules.fantasyland.enabled:
        columns[pgettext("short for Fantasyland", "Fant.")] = lambda a: percent(a.fantasyland)
    if not whole_hand:  # a finished board shows whether it fouls
        columns[pgettext("column", "Foul")] = lambda advice: percent(advice.foul)
    columns[pgettext("column", "Points")] = lambda advice: points_text(advice.ev)
    header = header.inset(8, 0)
    for label in columns:
        cell, header = header.cut_right(_NUMBER_WIDTH)
        ui.text(label, cell, theme.SMALL, theme.MUTED, "right")
    ui.text(title, header, theme.LABEL)
    for index, (advice, line) in enumerate(
        zip(options, body.rows(*[1] * LISTED, gap=2), strict=False)
    ):
        key = move_key(advice.move)
        chosen = shown is not None and key == move_key(shown)
        ui.fill(line, theme.RAISED if chosen or ui.hovers(line) else theme.FAINT, 8)
        if chosen:
            ui.outline(line, theme.ACCENT, 8, 1.5)
        rest = line.inset(8, 3)
        for number, text in enumerate(columns.values(), start=1):
            cell, rest = rest.cut_right(_NUMBER_WIDTH)
            style = theme.LABEL if number == len(columns) else theme.SMALL
            ui.text(text(advice), cell, style, align="right")
        if played is not None:
            mark, rest = rest.cut_left(8, 6)
            if key == move_key(played):
                ui.fill(mark.centred(8, 8), theme.TEXT, 4)
        _draw_move(ui, rest.cut_right(0, 4)[1], advice.move)
        ui.add(Control(("move", index), line, partial(show, advice.move)), 8)


def next_move(options: "Sequence[Advice]", shown: Move | None) -> Move:
    """The one after `shown`, going round; the best if `shown` is none of them."""
    keys = [move_key(advice.move) for advice in options]
    key = None if shown is None else move_key(shown)
    return options[(keys.index(key) + 1) % len(keys) if key in keys else 0].move


def claim_name(move: Move) -> str:
    if isinstance(move, Declare):
        return _("Declare: {natural}").format(natural=natural_name(move.natural))
    return _("Surrender")


def _draw_move(ui: Ui, box: Box, move: Move) -> None:
    if not isinstance(move, Place):
        ui.text(claim_name(move), box, theme.LABEL)
        return
    rows = [row for row in Row if move.rows[row]]
    sign = 0 if move.is_full else _SIGN_WIDTH  # three full rows need no names
    room = box.w + _GROUP_GAP - len(rows) * (sign + _GROUP_GAP)
    pitch, x = min(_WIDE_CHIP + 2, room / len(move.cards)), box.x
    for row in rows:
        if sign:
            _draw_row_sign(ui, Box(x, box.y, sign - 5, box.h), row)
        x += sign
        for card in in_reading_order(move.rows[row]):
            chip(ui, Box(x, box.y, pitch - 2, box.h), card)
            x += pitch
        x += _GROUP_GAP


def _draw_row_sign(ui: Ui, box: Box, lit: Row) -> None:
    """A board in three strokes."""
    for row, stroke in zip(Row, box.centred(box.w, 20).rows(1, 1, 1, gap=2.5), strict=True):
        width = stroke.w * (0.6 if row is Row.TOP else 1)
        ui.fill(stroke.centred(width, stroke.h), theme.ACCENT if row is lit else _UNLIT, 1.5)
