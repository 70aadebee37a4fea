"""The analysis board's desk: the cards to place, the discards, and the deck to take them from."""

from collections.abc import Callable
from functools import partial
from math import ceil

from ofc.engine.cards import (
    DECK,
    RANKS,
    SUITS,
    TEN,
    Card,
    Cards,
    rank_of,
)
from ofc.ui import theme
from ofc.ui.controls import Action, Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.widgets.chips import chip
from ofc.ui.widgets.deck import draw_deck

_CHIP_PITCH, _CHIP_HEIGHT = 40, 32
_LEAST_PITCH = 24


class Palette:
    """The deck. A card is chosen with a click, or by typing its rank and then its suit."""

    def __init__(self, choose: Callable[[Card], object]) -> None:
        self._choose = choose
        self._rank: int | None = None

    def draw(self, ui: Ui, box: Box, used: Cards) -> None:
        heading, grid = box.cut_top(22, 4)
        text = _("Click a card, or type it: Q then S")
        ui.text(text, heading, theme.SMALL, theme.MUTED)
        free = set(DECK).difference(used)
        for card, cell in draw_deck(ui, grid, free).items():
            if card in free and (ui.hovers(cell) or rank_of(card) == self._rank):
                ui.outline(cell.inset(-1.5), theme.ACCENT, 7, 3.5)
            ui.add(Control(("deck", card), cell, partial(self._choose, card), focusable=False))
        self._bind_keys(ui)

    def _bind_keys(self, ui: Ui) -> None:
        for rank, key in (*enumerate(RANKS.lower()), (TEN, "1")):
            ui.controls.bind("", partial(self._type_rank, rank), key)
        for suit, key in enumerate(SUITS):
            ui.controls.bind("", partial(self._type_suit, suit), key)

    def _type_rank(self, rank: int) -> None:
        self._rank = rank

    def _type_suit(self, suit: int) -> None:
        rank, self._rank = self._rank, None
        if rank is not None:
            self._choose(rank * 4 + suit)


def draw_pile(
    ui: Ui, box: Box, label: str, cards: Cards, aim: Action, remove: Callable[[Card], object]
) -> None:
    """Cards that are on no board. A click on one takes it away."""
    ui.fill(box, theme.WELL, 8)
    ui.add(Control(("pile", label), box, aim, focusable=False))
    heading, room = box.inset(8, 4).cut_top(22, 2)
    ui.text(label, heading, theme.SMALL, theme.MUTED)
    lines = 1 if len(cards) * _LEAST_PITCH <= room.w else 2
    across = max(1, ceil(len(cards) / lines))
    pitch, height = min(_CHIP_PITCH, room.w / across), min(_CHIP_HEIGHT, room.h / lines - 2)
    for index, card in enumerate(cards):
        line, column = divmod(index, across)
        place = Box(room.x + column * pitch, room.y + line * (height + 2), pitch - 2, height)
        chip(ui, place, card)
        ui.add(Control(("card", card), place, partial(remove, card), focusable=False))
