import random
from collections import Counter
from itertools import combinations

import pytest

from ofc.engine.appraisal import is_foul
from ofc.engine.board import Board
from ofc.engine.cards import DECK, parse_cards, rank_of
from ofc.engine.moves import Place, placements, without
from ofc.engine.notation import parse_board
from ofc.engine.outlook import can_finish, is_needless_foul
from ofc.engine.view import SeatView, View
from ofc.rulebook.catalogue import preset


def by_brute_force(rules, board, unseen):
    endings = placements(board, unseen, sum(board.room))
    return any(not is_foul(rules, board.plus(ending)) for ending in endings)


def random_position(rng, empty, spare):
    """A board and some other cards, from few ranks so that rows compete for them."""
    ranks = rng.sample(range(10), rng.randint(7, 9))
    cards = rng.sample([card for card in DECK if rank_of(card) in ranks], 13 - empty + spare)
    slots = rng.sample([0] * 3 + [1] * 5 + [2] * 5, 13 - empty)
    rows = (tuple(c for c, s in zip(cards, slots, strict=False) if s == row) for row in range(3))
    return Board(*rows), tuple(cards[13 - empty :])


def view_of(rules, board, cards, to_place, unseen=DECK):
    dead = without(DECK, board.cards + cards + unseen)
    return View(rules, 0, 0, (SeatView(board),), (0,), cards, to_place, dead)


@pytest.mark.parametrize("name", ["open", "deuce-seven"])
def test_can_finish_agrees_with_brute_force(name):
    rng, rules, answers = random.Random(name), preset(name), Counter()
    for _ in range(500):
        empty = rng.randint(0, 5)
        board, unseen = random_position(rng, empty, empty + rng.randint(0, 2))
        answers[expected := by_brute_force(rules, board, unseen)] += 1
        assert can_finish(rules, board, unseen) is expected, (board, unseen)
    assert min(answers[True], answers[False]) > 50


@pytest.mark.parametrize("name", ["pineapple", "deuce-seven"])
def test_a_needless_foul_agrees_with_brute_force(name):
    rng, rules, answers = random.Random(name), preset(name), Counter()
    for _ in range(150):
        board, rest = random_position(rng, rng.choice([2, 4]), 7)
        view = view_of(rules, board, rest[:3], 2, rest[3:])
        safe = {m: by_brute_force(rules, board.plus(m), rest[3:]) for m in view.placements()}
        move = rng.choice(list(safe))
        answers[expected := any(safe.values()) and not safe[move]] += 1
        assert is_needless_foul(view, move) is expected
    assert min(answers[True], answers[False]) > 15


@pytest.mark.parametrize(
    ("board", "dead", "possible"),
    [
        (" / As Ks Qs Js Ts / ", "Ac Ad", True),
        (" / As Ks Qs Js Ts / ", "Ac Ad Th", False),
        ("As Ah / / Ks Qd Jc 9h 2s", "", False),
        ("Ks Kh Kd / As Ah 2c 3d / Ad 7c 7h", "7s", False),
        ("Ks Kh Kd / As Ah 2c 3d / Ad 7c 7h", "", True),
    ],
)
def test_a_single_way_out_is_found_among_a_million(board, dead, possible):
    board = parse_board(board)
    unseen = without(DECK, board.cards + parse_cards(dead))
    assert can_finish(preset("open"), board, unseen) is possible


def test_too_few_cards_finish_nothing():
    assert not can_finish(preset("open"), Board(), ())
    assert not can_finish(preset("open"), Board(), DECK[:12])


def test_setting_thirteen_cards_fouls_needlessly_only_if_they_can_be_set_legally():
    foul = parse_board("As Ah Ad / Ks Qh Jd 9c 8s / Kh Qs Jc 9d 7s")
    for name, needless in (("closed", True), ("deuce-seven", False)):
        view = view_of(preset(name), Board(), foul.cards, 13)
        assert is_needless_foul(view, Place(*foul.rows)) is needless


def test_any_low_among_seventeen_cards_is_found():
    highs = tuple(card for card in DECK if rank_of(card) > 8)[:12]
    for low in combinations(parse_cards("2c 3d 4h 5s 6c 7d"), 5):
        is_straight = rank_of(low[-1]) - rank_of(low[0]) == 4
        assert can_finish(preset("deuce-seven"), Board(), highs + low) is not is_straight
