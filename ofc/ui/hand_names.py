"""What a row's hand is called. Each name is a whole phrase, so that it translates."""

from ofc.engine.board import Row
from ofc.engine.cards import RANKS, TEN, Cards, suit_of
from ofc.engine.errors import N_
from ofc.engine.ranking import Category, category_of, deciding_ranks, strength
from ofc.engine.rules import Rules
from ofc.ui.i18n import _

_BY_RANK = {
    Category.HIGH_CARD: (
        N_("Two high"),
        N_("Three high"),
        N_("Four high"),
        N_("Five high"),
        N_("Six high"),
        N_("Seven high"),
        N_("Eight high"),
        N_("Nine high"),
        N_("Ten high"),
        N_("Jack high"),
        N_("Queen high"),
        N_("King high"),
        N_("Ace high"),
    ),
    Category.PAIR: (
        N_("Pair of twos"),
        N_("Pair of threes"),
        N_("Pair of fours"),
        N_("Pair of fives"),
        N_("Pair of sixes"),
        N_("Pair of sevens"),
        N_("Pair of eights"),
        N_("Pair of nines"),
        N_("Pair of tens"),
        N_("Pair of jacks"),
        N_("Pair of queens"),
        N_("Pair of kings"),
        N_("Pair of aces"),
    ),
    Category.TRIPS: (
        N_("Three twos"),
        N_("Three threes"),
        N_("Three fours"),
        N_("Three fives"),
        N_("Three sixes"),
        N_("Three sevens"),
        N_("Three eights"),
        N_("Three nines"),
        N_("Three tens"),
        N_("Three jacks"),
        N_("Three queens"),
        N_("Three kings"),
        N_("Three aces"),
    ),
    Category.QUADS: (
        N_("Four twos"),
        N_("Four threes"),
        N_("Four fours"),
        N_("Four fives"),
        N_("Four sixes"),
        N_("Four sevens"),
        N_("Four eights"),
        N_("Four nines"),
        N_("Four tens"),
        N_("Four jacks"),
        N_("Four queens"),
        N_("Four kings"),
        N_("Four aces"),
    ),
}
_WITH_INDEXES = {
    Category.TWO_PAIR: N_("Two pair, {first} and {second}"),
    Category.STRAIGHT: N_("Straight to {first}"),
    Category.FLUSH: N_("Flush, {first} high"),
    Category.FULL_HOUSE: N_("Full house, {first} over {second}"),
    Category.STRAIGHT_FLUSH: N_("Straight flush to {first}"),
    Category.ROYAL_FLUSH: N_("Royal flush"),
}
_FLUSH_DRAWS = (N_("Four clubs"), N_("Four diamonds"), N_("Four hearts"), N_("Four spades"))


def rank_index(rank: int) -> str:
    """As it is printed on the card."""
    return "10" if rank == TEN else RANKS[rank]


def hand_name(rules: Rules, row: Row, cards: Cards, unseen: Cards | None = None) -> str:
    """For a row of any length. With `unseen`, a flush draw says how many cards can fill it."""
    if not cards:
        return ""
    row_strength = strength(cards)
    category, ranks = category_of(row_strength), deciding_ranks(row_strength)
    if row is Row.MIDDLE and rules.low_middle.enabled:
        if category is Category.HIGH_CARD:
            return _("Low {ranks}").format(ranks="-".join(map(rank_index, ranks)))
    elif len(cards) == 4 and len(suits := set(map(suit_of, cards))) == 1:
        name = _(_FLUSH_DRAWS[suit := suits.pop()])
        if unseen is None:
            return name
        left = sum(suit_of(card) == suit for card in unseen)
        return _("{hand} · {count} unseen").format(hand=name, count=left)
    if category in _BY_RANK:
        return _(_BY_RANK[category][ranks[0]])
    first, second = rank_index(ranks[0]), rank_index(ranks[-1] if len(ranks) < 2 else ranks[1])
    return _(_WITH_INDEXES[category]).format(first=first, second=second)
