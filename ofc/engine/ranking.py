"""The strength of one row, as an integer: the greater number is the better poker hand.

A strength is the category, then five hexadecimal digits for the ranks that decide, most
important first. A missing kicker is 0, so rows of any length compare kicker by kicker.
"""

from collections.abc import Sequence
from enum import IntEnum

from ofc.engine.cards import ACE, FIVE, Card, parse_cards, rank_of, suit_of

CATEGORY_SHIFT = 20
_WHEEL = [ACE, 3, 2, 1, 0]


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


def strength(cards: Sequence[Card]) -> int:
    """Rank up to five cards. Fewer than five make no straight or flush."""
    suited = len(cards) == 5 and len({suit_of(card) for card in cards}) == 1
    return strength_of_ranks([rank_of(card) for card in cards], suited)


def strength_of_ranks(ranks: list[int], flush: bool) -> int:
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    deciding = [rank for _, rank in groups]
    largest, second = [*(size for size, _ in groups), 0, 0][:2]
    if len(deciding) == 5 and (deciding[0] - deciding[4] == 4 or deciding == _WHEEL):
        high = FIVE if deciding == _WHEEL else deciding[0]
        if not flush:
            return pack(Category.STRAIGHT, [high])
        return pack(Category.ROYAL_FLUSH if high == ACE else Category.STRAIGHT_FLUSH, [high])
    if flush:
        return pack(Category.FLUSH, deciding)
    if largest == 4:
        return pack(Category.QUADS, deciding)
    if largest == 3:
        return pack(Category.FULL_HOUSE if second == 2 else Category.TRIPS, deciding)
    if largest == 2:
        return pack(Category.TWO_PAIR if second == 2 else Category.PAIR, deciding)
    return pack(Category.HIGH_CARD, deciding)


def pack(category: Category, ranks: Sequence[int] = ()) -> int:
    """The least strength of a category that starts with these ranks."""
    digits = sum((rank + 1) << (16 - 4 * place) for place, rank in enumerate(ranks))
    return category << CATEGORY_SHIFT | digits


def category_of(row_strength: int) -> Category:
    return Category(row_strength >> CATEGORY_SHIFT)


def deciding_ranks(row_strength: int) -> list[int]:
    """The ranks that a strength compares, most important first."""
    digits = (row_strength >> shift & 15 for shift in (16, 12, 8, 4, 0))
    return [digit - 1 for digit in digits if digit]


PERFECT_LOW = strength(parse_cards("7c 5d 4c 3c 2c"))
