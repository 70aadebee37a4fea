import random

import numpy as np
import pytest

from ofc.bots.advice import assess, best_move, fantasyland_points, rank_moves
from ofc.bots.closed import Field
from ofc.bots.facedown import Setter, setter_for
from ofc.bots.levels import LEVELS, YARDSTICK
from ofc.bots.ratings import EV
from ofc.engine.cards import parse_cards, shuffled_deck
from ofc.engine.errors import IllegalMove
from ofc.engine.hand import Hand
from ofc.engine.moves import Declare, Place, Surrender
from ofc.engine.naturals import Natural
from ofc.rulebook.catalogue import preset
from tests.bots.positions import house, next_view, played, typed_view

DRAGON = "2c 3c 4d 5s 6d 7h 8s 9d Tc Jd Qc Ks Ad"
RAGS = "2c 2d 3h 4s 5c 7d 8h 9s 9c Jd Qh Ks 3s"


@pytest.mark.parametrize("level", [*LEVELS, YARDSTICK])
@pytest.mark.parametrize("moves", [0, 4, 7, 10, 13])
def test_every_move_is_ranked_and_the_first_is_played(level, moves):
    view = next_view(played(preset("pineapple"), 2, moves, seats=3))
    ranked = rank_moves(view, level, seed=1, budget=2000)
    rows = [tuple(map(frozenset, advice.move.rows)) for advice in ranked]
    assert set(rows) == {tuple(map(frozenset, move.rows)) for move in view.placements()}
    assert [advice.ev for advice in ranked] == sorted((a.ev for a in ranked), reverse=True)
    assert all(0 <= a.foul <= 1 and 0 <= a.fantasyland <= 1 for a in ranked)
    assert ranked[0].move == best_move(view, level, 1, 2000)


@pytest.mark.parametrize(
    ("name", "moves"), [("open", 0), ("turbo", 3), ("turbo", 4), ("closed", 1)]
)
def test_assessing_gives_the_numbers_of_ranking(name, moves):
    view = next_view(played(preset(name), 3, moves))
    ranked = rank_moves(view)[::-3]
    assessed = assess(view, [advice.move for advice in ranked])
    assert [advice.move for advice in assessed] == [advice.move for advice in ranked]
    assert [advice.ev for advice in assessed] == pytest.approx([a.ev for a in ranked], abs=1e-4)


def test_expected_points_foretell_the_result():
    rules, said, scored = preset("open"), [], []
    for seed in range(80):
        said.append(rank_moves(view := next_view(played(rules, seed, 14)))[0].ev)
        scored.append(played(rules, seed).showdown.totals[view.seat])
    assert np.polyfit(said, scored, 1)[0] == pytest.approx(1, abs=0.2)


def test_a_certain_foul_is_known():
    view = typed_view("pineapple", "9c 4d 2h", "As Ah / Kc Qd 7s 6s / 8c 8d 8h")
    (sealed,) = assess(view, [Place.parse("2h", "9c", "")])
    assert sealed.foul > 0.97
    assert sealed.fantasyland < 0.03


def test_fantasyland_is_worth_more_with_more_cards():
    worth = fantasyland_points(preset("progressive-pineapple"))
    assert 6 < worth[14] < worth[15] < worth[16] < worth[17] < 40
    assert fantasyland_points(preset("open")) == {}


def test_a_natural_is_declared_and_rags_are_surrendered_when_that_is_cheap():
    assert best_move(typed_view("closed", DRAGON), "strong") == Declare(Natural.DRAGON)
    for cost, surrenders in ((1, True), (9, False)):
        view = typed_view(house("closed", surrender={"cost": cost}), RAGS)
        assert (best_move(view, "strong") == Surrender()) is surrenders


@pytest.mark.parametrize("name", ["closed", "closed-1-6"])
def test_closed_moves_are_rated_as_the_engine_scores_them(name):
    rules, rng = preset(name), random.Random(1)
    six_pairs = "2d 2h 3d 3h 4c 4h 5c 5d 6c 6h 7c 7d Ah"
    pairs = [
        parse_cards(f"{one} {other}") for one, other in [(DRAGON, six_pairs), (six_pairs, DRAGON)]
    ]
    for cards in pairs + [shuffled_deck(seed)[:26] for seed in range(5)]:
        rest = tuple(card for card in range(52) if card not in cards)
        hand = Hand.deal(rules, 2, deck=cards + rest)
        mine, theirs = cards[:13], cards[13:]
        anyhow = [Place(mine[:3], mine[3:8], mine[8:]), Declare(rng.choice(list(Natural)))]
        moves = setter_for(rules).candidates(mine, 1) + anyhow
        replies = setter_for(rules).ranked(theirs)
        for reply in replies:
            setter = Setter(setter_for(rules).payoff, Field.of_hands([theirs], [[reply, *replies]]))
            true = [hand.play(0, move).play(1, reply).showdown.totals[0] for move in moves]
            assert setter.rate(mine, moves).numbers[EV] == pytest.approx(true)


@pytest.mark.parametrize(
    "move",
    [
        Place.parse("9c 4d", "", ""),
        Place.parse("", "9c", ""),
        Place.parse("", "9c", "9c"),
        Place.parse("", "9c", "3s"),
        Surrender(),
        Declare(Natural.DRAGON),
    ],
)
def test_an_illegal_move_is_not_assessed(move):
    with pytest.raises(IllegalMove):
        assess(typed_view("pineapple", "9c 4d 2h", "As Ah / Kc / 8c 8d"), [move])


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(IllegalMove, match="not your turn"):
        rank_moves(played(preset("open"), 1, 0).view(0))
