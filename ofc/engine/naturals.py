"""Naturals: 13-card hands that win a closed game when they are declared."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import cache
from itertools import chain, product
from typing import TypeAlias

from ofc.engine.board import ROW_SIZES, Board
from ofc.engine.cards import ACE, SUITS, Card, is_red, rank_of, suit_of

_Patterns: TypeAlias = dict[tuple[int, ...], tuple[list[int], ...]]
"""The ranks or the suits of each row of a board, by all thirteen in order."""


class Natural(StrEnum):
    """Highest first."""

    DRAGON = "dragon"
    THIRTEEN_COLOUR = "thirteen-colour"
    TWELVE_COLOUR = "twelve-colour"
    SIX_PAIRS = "six-pairs"
    THREE_STRAIGHTS = "three-straights"
    THREE_FLUSHES = "three-flushes"

    def outranks(self, other: "Natural") -> bool:
        order = list(Natural)
        return order.index(self) < order.index(other)


def naturals_held(cards: Sequence[Card]) -> tuple[Natural, ...]:
    """Every natural in 13 cards, highest first."""
    rank_counts = Counter(map(rank_of, cards))
    red = sum(map(is_red, cards))
    one_colour = max(red, len(cards) - red)
    holds = {
        Natural.DRAGON: len(rank_counts) == 13,
        Natural.THIRTEEN_COLOUR: one_colour == 13,
        Natural.TWELVE_COLOUR: one_colour >= 12,
        Natural.SIX_PAIRS: sum(count // 2 for count in rank_counts.values()) == 6,
        Natural.THREE_STRAIGHTS: _as_straights(cards) is not None,
        Natural.THREE_FLUSHES: _as_flushes(cards) is not None,
    }
    return tuple(natural for natural in Natural if holds[natural])


def lay_out(natural: Natural, cards: Sequence[Card]) -> Board:
    """The cards in the order that best shows the claim, true or not."""
    if natural is Natural.THREE_STRAIGHTS and (board := _as_straights(cards)):
        return board
    if natural is Natural.THREE_FLUSHES and (board := _as_flushes(cards)):
        return board
    by_colour = natural in (Natural.THIRTEEN_COLOUR, Natural.TWELVE_COLOUR)
    ordered = tuple(sorted(cards, key=lambda card: (by_colour and is_red(card), card)))
    return Board(ordered[:3], ordered[3:8], ordered[8:])


def _as_straights(cards: Sequence[Card]) -> Board | None:
    return _as_pattern(cards, rank_of, _straight_patterns())


def _as_flushes(cards: Sequence[Card]) -> Board | None:
    return _as_pattern(cards, suit_of, _flush_patterns())


def _as_pattern(
    cards: Sequence[Card], kind_of: Callable[[Card], int], patterns: _Patterns
) -> Board | None:
    rows = patterns.get(tuple(sorted(map(kind_of, cards))))
    if rows is None:
        return None
    piles = {kind: sorted(c for c in cards if kind_of(c) == kind) for row in rows for kind in row}
    return Board(*(tuple(piles[kind].pop() for kind in row) for row in rows))


@cache
def _straight_patterns() -> _Patterns:
    def runs(length: int) -> list[list[int]]:
        starts = range(-1, ACE - length + 2)  # -1 is the ace played low
        return [[(start + step) % 13 for step in range(length)] for start in starts]

    return _by_contents(map(runs, ROW_SIZES))


@cache
def _flush_patterns() -> _Patterns:
    return _by_contents([[suit] * size for suit in range(len(SUITS))] for size in ROW_SIZES)


def _by_contents(choices: Iterable[list[list[int]]]) -> _Patterns:
    """Of boards with the same contents, the one with the lowest rows on top is kept."""
    return {tuple(sorted(chain(*rows))): rows for rows in reversed(list(product(*choices)))}
