"""Ranked moves, one to a line."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ofc.coach.hints import LISTED, move_key
from ofc.coach.reasons import percent
from ofc.engine.board import BOARD_SIZE
from ofc.engine.moves import Declare, Move, Place, without
from ofc.engine.view import View
from ofc.ui import theme
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, pgettext
from ofc.ui.scenes.coach.words import expected_text
from ofc.ui.widgets.chips import placement
from ofc.ui.words import declaration_text

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

_NUMBER_WIDTH = 54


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
    header, body = panel.inset(12, 5).cut_top(26, 1)
    note, body = body.cut_bottom(20, 1)
    meaning = _("Points: expected total against all opponents")
    ui.text(meaning, note.inset(8, 0), theme.SMALL, theme.MUTED, "right")
    whole_hand, rules = view.to_place == BOARD_SIZE, view.rules
    columns: dict[str, Callable[[Advice], str]] = {}
    if rules.fantasyland.enabled:
        columns[pgettext("short for Fantasyland", "Fant.")] = lambda a: percent(a.fantasyland)
    if not whole_hand:  # a finished board shows whether it fouls
        columns[pgettext("column", "Foul")] = lambda advice: percent(advice.foul)
    columns[pgettext("column", "Points")] = lambda advice: expected_text(advice.ev)
    header, width = header.inset(8, 0), _NUMBER_WIDTH * ui.text_factor
    for label in columns:
        cell, header = header.cut_right(width)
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
        rest = line.inset(8, 2)
        for number, text in enumerate(columns.values(), start=1):
            cell, rest = rest.cut_right(width)
            style = theme.LABEL if number == len(columns) else theme.SMALL
            ui.text(text(advice), cell, style, align="right")
        if played is not None:
            mark, rest = rest.cut_left(8, 6)
            if key == move_key(played):
                ui.fill(mark.centred(8, 8), theme.TEXT, 4)
        rest = rest.cut_right(0, 4)[1]
        if isinstance(advice.move, Place):
            # A whole hand leaves no room for its discards, and they follow from the rest.
            discards = () if whole_hand else without(view.cards, advice.move.cards)
            placement(ui, rest, advice.move, discards)
        else:
            ui.text(claim_name(advice.move), rest, theme.LABEL)
        ui.add(Control(("move", index), line, partial(show, advice.move)), 8)


def next_move(options: "Sequence[Advice]", shown: Move | None) -> Move:
    """The one after `shown`, going round; the best if `shown` is none of them."""
    keys = [move_key(advice.move) for advice in options]
    key = None if shown is None else move_key(shown)
    return options[(keys.index(key) + 1) % len(keys) if key in keys else 0].move


def claim_name(move: Move) -> str:
    if isinstance(move, Declare):
        return declaration_text(move.natural)
    return _("Surrender")
