"""The whole deck as a grid, a line for each suit."""

from collections.abc import Container, Sequence

from ofc.engine.cards import CLUBS, DIAMONDS, HEARTS, RANKS, SPADES, Card, rank_of, suit_of
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.hand_names import rank_index
from ofc.ui.theme import Style

_SUIT_ORDER = (SPADES, HEARTS, DIAMONDS, CLUBS)
_SIGN = 18
_LEAST_LINE = 20


def draw_deck(ui: Ui, box: Box, lit: Container[Card]) -> dict[Card, Box]:
    """Returns each card's place."""
    inks, places = theme.SUITS_ON_PAPER[ui.settings.four_colour], {}
    for suit, line in zip(_SUIT_ORDER, _lines(box), strict=True):
        sign, cells = line.cut_left(_SIGN, 7)
        ui.suit(suit, sign.centred(_SIGN, _SIGN))
        for rank, cell in enumerate(reversed(cells.columns(*[1] * len(RANKS), gap=3))):
            places[rank * 4 + suit] = cell
    for card, cell in places.items():
        index = rank_index(rank_of(card))
        ui.fill(cell, theme.PAPER if card in lit else theme.FAINT, 6)
        if card in lit:
            ui.text(index, cell, Style(15, "Bold"), inks[suit_of(card)], "centre")
        else:
            ui.text(index, cell, theme.SMALL, theme.DISABLED, "centre")
    return places


def _lines(box: Box) -> Sequence[Box]:
    """A low box holds two suits side by side."""
    if box.h >= len(_SUIT_ORDER) * _LEAST_LINE:
        return box.rows(1, 1, 1, 1, gap=4)
    return [line for half in box.columns(1, 1, gap=20) for line in half.rows(1, 1, gap=3)]
