"""Cards as small integers, ``rank * 4 + suit``, and as text such as ``As Td 9c``."""

import random
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeAlias

from ofc.engine.errors import N_, NotationError, PositionError
from ofc.engine.text import plain_text

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
TWO, FIVE, SEVEN, TEN, QUEEN, ACE = (RANKS.index(rank) for rank in "257TQA")
DECK: Cards = tuple(range(52))
UNKNOWN: Card = -1
"""Stands in one seat's record for a card that the seat never saw."""

_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "ccddhhhss")
_CARD = re.compile("(10|[2-9tjqka])([cdhs])")
_CYRILLIC_SUIT = re.compile("(10|[2-9tjqka])[\u0400-\u04ff]")
_CYRILLIC_RANK = re.compile("[тдвка](?=[cdhs\u0400-\u04ff]?(?:$|[0-9tjqkaтдвка]))")


def rank_of(card: Card) -> int:
    """From 0 for a two to 12 for an ace."""
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return suit_of(card) in (DIAMONDS, HEARTS)


def format_card(card: Card) -> str:
    return "??" if card == UNKNOWN else RANKS[rank_of(card)] + SUITS[suit_of(card)]


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(format_card, cards))


_SPELLINGS = {format_card(card): card for card in DECK}


def parse_cards(text: str) -> Cards:
    """Read cards as people type them: any case, ``10`` or ``T``, suit signs, spaced or not."""
    with suppress(KeyError):  # records and messages use the plain spelling, and are read often
        return tuple([_SPELLINGS[word] for word in text.split()])
    words = plain_text(text).replace(",", " ").split()
    return tuple(card for word in words for card in _parse_word(word))


def _parse_word(word: str) -> Iterable[Card]:
    spelling = word.lower().translate(_SUIT_SIGNS)
    position = 0
    while position < len(spelling):
        found = _CARD.match(spelling, position)
        if not found:
            raise _unreadable(word, spelling, position)
        rank, suit = found.groups()
        yield RANKS.index("T" if rank == "10" else rank.upper()) * 4 + SUITS.index(suit)
        position = found.end()


def _unreadable(word: str, spelling: str, position: int) -> NotationError:
    shown = repr(word[position : position + 20])
    if _CYRILLIC_SUIT.match(spelling, position):
        return NotationError(
            N_("{card} has a Cyrillic suit letter: type the Latin c, d, h or s"), card=shown
        )
    if _CYRILLIC_RANK.match(spelling, position):
        return NotationError(
            N_(
                "{card} has a Cyrillic rank letter, which is ambiguous (Т looks like ten and "
                "means the ace): type the Latin A, K, Q, J or T"
            ),
            card=shown,
        )
    # "Ash" is a wrong word, where "AsKdXh" has a wrong card.
    if position <= 2 and word.isalpha() and len(word) % 2:
        shown = repr(word[:20])
    return NotationError(N_("{card} is not a card: write it like As, Td or 9c"), card=shown)


def check_distinct(cards: Iterable[Card]) -> None:
    """Raise unless these are different cards of one deck."""
    seen: set[Card] = set()
    for card in cards:
        if not 0 <= card < len(DECK):
            raise PositionError(N_("{number} is not a card of the deck"), number=card)
        if card in seen:
            raise PositionError(N_("{card} is used twice"), card=format_card(card))
        seen.add(card)


def random_source(seed: int | str | None = None) -> random.Random:
    """The system's randomness, unless a seed asks for a repeatable run."""
    return random.SystemRandom() if seed is None else random.Random(str(seed))


def shuffled_deck(seed: int | str | None = None) -> Cards:
    return tuple(random_source(seed).sample(DECK, len(DECK)))
