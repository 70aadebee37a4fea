"""The three things a player can do."""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

from msgspec import Struct

from ofc.engine.board import Board
from ofc.engine.cards import Cards
from ofc.engine.naturals import Natural


class Place(Board, frozen=True):
    """The cards added to each row. The rest of the turn's cards are discarded."""


class Declare(Struct, frozen=True):
    natural: Natural


class Surrender(Struct, frozen=True):
    pass


Move: TypeAlias = Place | Declare | Surrender


def without(cards: Cards, removed: Cards) -> Cards:
    return tuple(card for card in cards if card not in removed)


def placements(board: Board, cards: Cards, count: int) -> Iterator[Place]:
    """Every way to add `count` of the cards to the board."""
    top_room, middle_room, bottom_room = board.room
    for kept in combinations(cards, count):
        for to_bottom in range(min(count, bottom_room), -1, -1):
            left = count - to_bottom
            for to_middle in range(min(left, middle_room), max(0, left - top_room) - 1, -1):
                for bottom in combinations(kept, to_bottom):
                    rest = without(kept, bottom)
                    for middle in combinations(rest, to_middle):
                        yield Place(without(rest, middle), middle, bottom)
