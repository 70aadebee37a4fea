from collections import Counter
from itertools import chain, combinations, pairwise

import numpy as np
import pytest
from phevaluator import evaluate_5cards

from ofc.engine.batch import strengths
from ofc.engine.cards import DECK, parse_cards
from ofc.engine.ranking import CATEGORY_SHIFT, Category, category_of, strength


def every_hand(size):
    cards = chain.from_iterable(combinations(DECK, size))
    return np.fromiter(cards, dtype=np.uint8).reshape(-1, size)


def rank(text):
    return strength(parse_cards(text))


def test_all_five_card_hands_rank_as_phevaluator_ranks_them():
    hands = every_hand(5)
    ours = strengths(hands)
    assert len(hands) == 2_598_960
    assert dict(zip(Category, np.bincount(ours >> CATEGORY_SHIFT), strict=True)) == {
        Category.HIGH_CARD: 1_302_540,
        Category.PAIR: 1_098_240,
        Category.TWO_PAIR: 123_552,
        Category.TRIPS: 54_912,
        Category.STRAIGHT: 10_200,
        Category.FLUSH: 5_108,
        Category.FULL_HOUSE: 3_744,
        Category.QUADS: 624,
        Category.STRAIGHT_FLUSH: 36,
        Category.ROYAL_FLUSH: 4,
    }
    classes, examples, place = np.unique(ours, return_index=True, return_inverse=True)
    assert len(classes) == 7462
    # phevaluator numbers cards as we do, and hands from 1 for the best.
    theirs = np.fromiter(map(evaluate_5cards, *hands.T.tolist()), dtype=np.int32)
    assert np.array_equal(7462 - place, theirs)
    assert [strength(hand) for hand in hands[examples].tolist()] == classes.tolist()


@pytest.mark.parametrize("size", [1, 2, 3])
def test_batch_equals_single_for_every_short_row(size):
    hands = every_hand(size)
    assert strengths(hands).tolist() == [strength(hand) for hand in hands.tolist()]


@pytest.mark.parametrize("size", [4, 5])
def test_batch_equals_single_in_any_card_order(size):
    hands = np.random.default_rng(size).random((20_000, 52)).argsort()[:, :size]
    assert strengths(hands).tolist() == [strength(hand) for hand in hands.tolist()]


def test_batch_keeps_the_shape_of_any_integer_array():
    hands = np.arange(30).reshape(5, 3, 2).T
    assert strengths(hands).tolist() == [list(map(strength, rows)) for rows in hands.tolist()]
    assert strengths(np.empty((0, 5), dtype=np.int8)).shape == (0,)


def test_the_top_knows_only_high_card_pair_and_trips():
    found = Counter(map(category_of, strengths(every_hand(3)).tolist()))
    assert found == {Category.HIGH_CARD: 18_304, Category.PAIR: 3744, Category.TRIPS: 52}


@pytest.mark.parametrize(
    ("cards", "category"),
    [
        ("As 2d 3c 4h 5s", Category.STRAIGHT),
        ("As 2s 3s 4s 5s", Category.STRAIGHT_FLUSH),
        ("Ts Js Qs Ks As", Category.ROYAL_FLUSH),
        ("Qs Kd Ac 2h 3s", Category.HIGH_CARD),
        ("2s 3s 4s 5s", Category.HIGH_CARD),
    ],
)
def test_categories(cards, category):
    assert category_of(rank(cards)) is category


def test_rows_of_three_and_five_compare_kicker_by_kicker():
    rising = [
        "Qs Qh 6c 5d 4s",
        "Qc Qd 7h",
        "Qs Qh 7c 3d 2s",
        "Qc Qd 8h",
        "3s 3h 2c 2d 4s",
        "2s2h2c",
    ]
    assert all(rank(lower) < rank(higher) for lower, higher in pairwise(rising))
