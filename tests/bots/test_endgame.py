from itertools import combinations

import numpy as np
import pytest

from ofc.bots.advice import fantasyland_points, rank_moves
from ofc.bots.endgame import draws, last_draw
from ofc.bots.library import policy_for
from ofc.bots.rows import row_tables
from ofc.engine.cards import parse_cards
from ofc.engine.moves import placements
from ofc.engine.notation import parse_board
from ofc.engine.scoring import score
from ofc.rulebook.catalogue import preset
from tests.bots.positions import next_view, played, typed_view


def points(rules, mine, theirs):
    worth = fantasyland_points(rules) | {0: 0}
    me, other = score(rules, [mine, theirs]).players
    return me.total + worth[me.next_fantasyland] - worth[other.next_fantasyland]


def finishes(board, cards):
    return [board.plus(move) for move in placements(board, cards, sum(board.room))]


@pytest.mark.parametrize("name", ["pineapple", "deuce-seven", "turbo"])
def test_the_last_move_of_a_hand_is_rated_at_its_true_score(name):
    rules = preset(name)
    for seed in range(5):
        view = next_view(played(rules, seed, moves=2 * len(rules.deal.streets) - 1))
        ranked = rank_moves(view)
        assert len(ranked) == len(list(view.placements()))
        for advice in ranked:
            true = points(rules, view.board.plus(advice.move), view.opponents[0].board)
            assert advice.ev == pytest.approx(true, abs=1e-4)


def test_the_last_move_allows_for_every_draw_and_reply_of_the_opponent():
    dead = "2c 2d 2h 3c 3d 3h 4c 4d 5c 5d 6c 6d 7c 7d"
    mine, theirs = "Qs Qh / 8c 8d Kc 2s / Ah Kh Jh Th 9h", "As 4s / 9c 9d 5s 6s 7s / Tc Td Js 3s"
    view = typed_view("pineapple", "Kd 8h 4h", mine, [theirs], dead + " Jc")
    rival = view.opponents[0].board
    for advice in rank_moves(view, "expert"):
        board = view.board.plus(advice.move)
        worst = [
            min(points(view.rules, board, end) for end in finishes(rival, draw))
            for draw in combinations(view.unseen, 3)
        ]
        assert advice.ev == pytest.approx(np.mean(worst), abs=1e-4)
        assert advice.stderr == 0


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("pineapple", "Qs Qh / 8c 8d Kc 2s / Ah Kh Jh Th 9h"),
        ("deuce-seven", "Ks Kh 9h / 8c 2s 4h 5h / Ah Jh Th Qh"),
        ("open", "Qs Qh 2h / 8c 8d Kc 2s / Ah Kh Jh Th 9h"),
    ],
)
def test_the_last_draw_search_equals_full_enumeration(name, typed):
    rules, board = preset(name), parse_board(typed)
    rival = parse_board("As 4s 3s / 9c 7d 5s 6s 2d / Tc Td Js Jd 4d")
    unseen = parse_cards("Kd 8h 8s Qd Ac 2c 3h 6h 7c 7s")
    street, payoff = rules.deal.streets[-1], policy_for(rules).payoff
    dealt, exact = draws(np.array(unseen), street, np.random.default_rng(0))
    theirs = row_tables().levels_of(rival)[:, None]
    gain, foul, _ = last_draw(payoff, row_tables().states_of(board), street, dealt, [theirs])

    every = [finishes(board, draw) for draw in combinations(unseen, street.deal)]
    best = [max(ends, key=lambda end: points(rules, end, rival)) for ends in every]
    assert exact
    assert gain - payoff.holding(theirs) == pytest.approx([points(rules, b, rival) for b in best])
    assert foul.tolist() == [score(rules, [end]).players[0].foul for end in best]
    assert 0 < foul.mean() < 1


def test_the_expert_gives_the_exact_foul_risk_before_the_last_card():
    mine, theirs = "Qs Qh / 8c 8d Kc 2s / Ah Kh Jh Th 9h", "As 4s / 9c 9d 5s 6s / Tc Td Js 3s Jd"
    view = typed_view("open", "3d", mine, [theirs])
    best = rank_moves(view, "expert")[0]
    outs = len(parse_cards("8h 8s Kd Ks 2c 2d 2h"))
    assert best.move.top == parse_cards("3d")
    assert best.foul == pytest.approx(1 - outs / len(view.unseen))
