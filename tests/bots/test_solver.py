import random
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from ofc.bots.advice import solve
from ofc.bots.facedown import setter_for
from ofc.bots.rows import row_tables
from ofc.bots.solver import _Search, best_settings
from ofc.engine.appraisal import is_foul, low_limit, next_fantasyland, row_stays, royalties, royalty
from ofc.engine.board import Row
from ofc.engine.cards import DECK, parse_cards
from ofc.engine.errors import OfcError
from ofc.engine.ranking import strength
from ofc.rulebook.catalogue import preset
from tests.bots.positions import house
from tests.support import random_rules

PRESETS = ["pineapple", "standard", "deuce-seven", "closed", "closed-1-6"]


@cache
def every_setting(count):
    """The masks [row, setting] of all ways to set 13 of `count` cards."""
    fives, threes = (
        np.array([sum(1 << i for i in row) for row in combinations(range(count), size)], np.int16)
        for size in (5, 3)
    )
    middle, bottom = fives[np.array(np.nonzero(fives[:, None] & fives == 0))]
    found = []
    for top in threes:
        fits = (middle | bottom) & top == 0
        found.append([np.full(fits.sum(), top), middle[fits], bottom[fits]])
    return np.hstack(found)


def brute_force(rules, cards):
    """The strengths, royalties and stays of every legal setting, by the engine's own functions."""
    tables = np.zeros((3, 3, 1 << len(cards)), dtype=np.int64)
    for row, size in zip(Row, (3, 5, 5), strict=True):
        for places in combinations(range(len(cards)), size):
            made = strength([cards[i] for i in places])
            facts = made, royalty(rules, row, made), row_stays(rules, row, made)
            tables[:, row, sum(1 << i for i in places)] = facts
    masks, rows = every_setting(len(cards)), np.arange(3)[:, None]
    top, middle, bottom = tables[0][rows, masks]
    if rules.low_middle.enabled:
        legal = (top <= bottom) & (middle < low_limit(rules))
    else:
        legal = (top <= middle) & (middle <= bottom)
    strengths, paid, stays = (table[rows, masks[:, legal]] for table in tables)
    return strengths, paid.sum(axis=0), stays.any(axis=0) & rules.fantasyland.enabled


@pytest.mark.parametrize("seed", range(40))
def test_every_goal_equals_brute_force(seed):
    rng = random.Random(seed)
    rules = preset(PRESETS[seed // 2 % 5]) if seed % 2 else random_rules(rng)
    # A thinned deck makes the big hands that stays and royalties turn on.
    cards = tuple(rng.sample(rng.choice([DECK, DECK[:32], DECK[::2]]), 13 + (seed % 3 == 0)))
    strengths, paid, stays = brute_force(rules, cards)
    richest, staying = (solve(rules, cards, goal)[0].move for goal in ("royalties", "stay"))
    assert len(set(richest.cards) & set(cards)) == 13
    assert is_foul(rules, richest) == is_foul(rules, staying) == (not len(paid))
    if not len(paid):
        return
    assert sum(royalties(rules, richest)) == paid.max()
    assert bool(next_fantasyland(rules, staying, len(cards))) == stays.any()
    assert sum(royalties(rules, staying)) == paid[stays if stays.any() else ...].max()

    setter = setter_for(rules)
    goal = setter.goal("points", setter.dealt(cards))
    best = goal.value(np.searchsorted(row_tables().strengths, strengths)).max()
    for limit in (1, 5):
        found = best_settings(setter.payoff.scorer, cards, goal, limit)
        assert found.values[0] == pytest.approx(best, abs=1e-9)
        assert not is_foul(rules, found.place(cards, 0))


@pytest.mark.parametrize("seed", range(12))
def test_the_sift_of_13_cards_lists_what_the_search_does(seed):
    rng, setter = random.Random(seed), setter_for(preset("closed-1-6"))
    cards = tuple(rng.sample(rng.choice([DECK, DECK[:28]]), 13))
    asked = setter.payoff.scorer, cards, setter.goal("points", 0), 50, np.inf
    sifted, searched = best_settings(*asked), _Search(*asked).run()
    assert sifted.levels.tolist() == searched.levels.tolist()
    for setting, levels in enumerate(sifted.levels.T):
        assert row_tables().levels_of(sifted.place(cards, setting)).tolist() == levels.tolist()


def test_a_weaker_row_is_chosen_where_house_rules_pay_more_for_it():
    rules = house("open", royalties={"bottom": {"trips": 60}})
    cards = parse_cards("Ac Ad Ah As Kc Qd 9h 8s 7c 5d 4h 3s 2c")
    assert royalties(rules, solve(rules, cards, "royalties")[0].move)[2] == 60


def test_a_stay_is_worth_giving_up_royalties():
    cards = parse_cards("2c 2d 2h 3c 3d 3h Ah Kh 9h 7h 5h As Ad 4s Qh 6c 4c")
    rules = preset("progressive-pineapple")
    (staying,) = solve(rules, cards, "stay")
    assert staying.fantasyland == 1
    assert next_fantasyland(rules, staying.move, 17) == 14


def test_a_hand_with_no_low_still_gets_a_setting():
    cards = parse_cards("Ac Ad Ah As Kc Kd Kh Ks Qc Qd Qh Qs Jc Jd")
    (advice,) = solve(preset("deuce-seven"), cards)
    assert advice.move.is_full
    assert advice.foul == 1


def test_no_listed_setting_is_beaten_in_every_row_by_another():
    listed = solve(preset("closed"), parse_cards("As Ah Kd Qc Js Th 9d 9c 7h 5h 4h 2h 2c"), limit=8)
    rows = [list(map(strength, advice.move.rows)) for advice in listed]
    assert len(rows) == 8
    assert [advice.ev for advice in listed] == sorted((a.ev for a in listed), reverse=True)
    for one, other in combinations(np.array(rows), 2):
        assert (one > other).any()
        assert (one < other).any()


@pytest.mark.parametrize(
    ("cards", "goal", "reason"),
    [
        (DECK[:12], "points", "13 to 17 cards, not 12"),
        (DECK[:18], "points", "not 18"),
        ((0, *DECK[:13]), "points", "2c is used twice"),
        (DECK[:13], "win", "no goal 'win'"),
    ],
)
def test_refusals(cards, goal, reason):
    with pytest.raises(OfcError, match=reason):
        solve(preset("open"), cards, goal)
