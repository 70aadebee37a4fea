"""Naturals: 13-card hands that win a closed game when they are declared."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from itertools import product

from ofc.engine.board import ROW_SIZES, Board
from ofc.engine.cards import ACE, Card, is_red, rank_of, suit_of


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
    held = sorted(map(rank_of, cards))

    def runs(length: int) -> list[list[int]]:
        starts = range(-1, ACE - length + 2)  # -1 is the ace played low
        every = ([(start + step) % 13 for step in range(length)] for start in starts)
        return [run for run in every if all(rank in held for rank in run)]

    for top, middle, bottom in product(*map(runs, ROW_SIZES)):
        if sorted(top + middle + bottom) == held:
            piles = {rank: [card for card in cards if rank_of(card) == rank] for rank in held}
            return Board(*(tuple(piles[rank].pop() for rank in r) for r in (top, middle, bottom)))
    return None


def _as_flushes(cards: Sequence[Card]) -> Board | None:
    held = sorted(map(suit_of, cards))
    for top, middle, bottom in product(set(held), repeat=3):
        if sorted([top] * 3 + [middle] * 5 + [bottom] * 5) == held:
            piles = {suit: sorted(c for c in cards if suit_of(c) == suit) for suit in held}
            rows = zip((top, middle, bottom), ROW_SIZES, strict=True)
            return Board(*(tuple(piles[suit].pop() for _ in range(size)) for suit, size in rows))
    return None
