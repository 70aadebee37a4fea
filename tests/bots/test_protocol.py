import json
import random

import pytest

from ofc.bots.levels import choose_move
from ofc.bots.protocol import advise_reply, advise_request, replied_move, solve_reply
from ofc.engine.errors import OfcError
from ofc.engine.hand import Hand
from tests.support import mangled_data, random_deck, random_rules

ADVISE = {
    "op": "advise",
    "rules": "pineapple",
    "level": "strong",
    "cards": "Qd 9h 2c",
    "board": {"top": "Qs", "middle": "8c 8d", "bottom": "Ah Kh"},
    "opponents": [{"middle": "3c 3d", "bottom": "5s 6s 7s"}, {"hidden": True}],
    "dead": "",
}
SOLVE = {"op": "solve", "rules": "closed", "cards": "2c 3c 4d 5s 6d 7h 8s 9d Tc Jd Qc Ks Ad"}


def test_advice_lists_five_moves_that_each_account_for_every_card():
    moves = advise_reply(ADVISE)["moves"]
    assert len(moves) == 5
    for move in moves:
        cards = " ".join(move[key] for key in ("top", "middle", "bottom", "discard"))
        assert sorted(cards.split()) == ["2c", "9h", "Qd"]
        assert len(move["discard"].split()) == 1


def test_only_the_points_goal_declares():
    assert [move["declare"] for move in solve_reply(SOLVE)["moves"]] == ["dragon"]
    (move,) = solve_reply(SOLVE | {"goal": "royalties"})["moves"]
    assert "declare" not in move
    assert [len(move[row].split()) for row in ("top", "middle", "bottom")] == [3, 5, 5]


@pytest.mark.parametrize("seed", range(8))
def test_the_request_for_a_seat_gets_that_seats_move(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    hand = Hand.deal(rules, rules.max_seats, deck=random_deck(rng))
    while hand.to_act:
        view = hand.view(seat := hand.to_act[0])
        reply = advise_reply(json.loads(json.dumps(advise_request(view))) | {"limit": 1})
        move = replied_move(json.dumps(reply).encode())
        assert move == choose_move("strong", view)
        hand = hand.play(seat, move)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"cards": "Qd 9h"}, "cards dealt on this turn: 3, not 2"),
        ({"board": {}}, "5 or 14, not 3"),
        ({"cards": "Qd 9h 3c"}, "3c is used twice"),
        ({"dead": "Ah"}, "Ah is used twice"),
        ({"dead": "Zz"}, "dead: 'Zz' is not a card"),
        ({"board": {"top": "As Ks Js Ts", "bottom": "4h"}}, "top row holds 4 cards"),
        ({"board": {"top": "As"}}, "holds 0, 5, 7, 9, 11 or 13 cards under these rules, not 1"),
        ({"opponents": [{"top": "2d"}]}, "opponent 1: between turns"),
        ({"opponents": [{}, {}, {}]}, "the deck has 52"),
        ({"opponents": [{"fantasyland": 17}]}, "no Fantasyland of 17"),
        ({"dead": "2d 2h 2s 3h 3s 4c 4d 4h 4s"}, "the hand needs 35 more cards, and only 30"),
        ({"level": "hard"}, "no bot level"),
        ({"limit": 0}, "limit"),
        ({"card": "As"}, "unknown field"),
    ],
)
def test_an_impossible_position_gets_the_reason(change, reason):
    with pytest.raises(OfcError, match=reason):
        advise_reply(ADVISE | change)


@pytest.mark.parametrize(("answer", "clean"), [(advise_reply, ADVISE), (solve_reply, SOLVE)])
def test_a_mangled_request_is_answered_or_refused(answer, clean):
    rng, refused = random.Random(1), 0
    for _ in range(300):
        try:
            assert answer(mangled_data(clean | {"limit": 2}, rng))["moves"]
        except OfcError:
            refused += 1
    assert 100 < refused < 300
