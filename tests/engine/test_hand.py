import random

import pytest

from ofc.engine.board import Board
from ofc.engine.cards import DECK, UNKNOWN, shuffled_deck
from ofc.engine.errors import (
    CardNotHeld,
    ChoiceNotOffered,
    OutOfTurn,
    PositionError,
    RowFull,
    RulesError,
    WrongCardCount,
)
from ofc.engine.hand import Hand
from ofc.engine.moves import Declare, Place, Surrender, placements
from ofc.engine.naturals import Natural
from ofc.rulebook.catalogue import preset
from tests.support import play_out, random_move


def dealt(rules, players=2, **options):
    """Seat 0 is first to act, and its cards count up from 0."""
    return Hand.deal(preset(rules), players, **{"button": players - 1, "deck": DECK} | options)


def step(hand, seat):
    return hand.play(seat, random_move(hand.view(seat), random.Random(0)))


@pytest.mark.parametrize(
    ("rules", "streets"),
    [
        ("open", [(5, 5)] + [(1, 1)] * 8),
        ("standard", [(5, 5)] + [(1, 1)] * 8),
        ("turbo", [(5, 5), (4, 4), (4, 4)]),
        ("pineapple", [(5, 5)] + [(3, 2)] * 4),
        ("progressive-pineapple", [(5, 5)] + [(3, 2)] * 4),
        ("deuce-seven", [(5, 5)] + [(3, 2)] * 4),
    ],
)
def test_every_street_starts_left_of_the_button(rules, streets):
    hand = dealt(rules, 3, button=1)
    for cards, to_place in streets:
        for seat in (2, 0, 1):
            assert hand.to_act == (seat,)
            assert [len(hand.view(s).cards) for s in range(3)] == [
                cards * (s == seat) for s in range(3)
            ]
            assert hand.view(seat).to_place == to_place
            hand = step(hand, seat)
    assert hand.to_act == ()
    assert hand.showdown is not None


def test_closed_players_choose_in_any_order_and_unseen():
    hand = dealt("closed", 3)
    assert hand.to_act == (0, 1, 2)
    choices = Surrender(), Declare(Natural.DRAGON), next(hand.view(2).placements())
    seen_by_others = {hand.play(2, move).view(seat) for move in choices for seat in (0, None)}
    assert len(seen_by_others) == 2
    assert hand.play(2, Surrender()).to_act == (0, 1)


def test_fantasyland_is_set_blind_and_turns_over_at_the_showdown():
    hand = dealt("pineapple", 3, fantasyland=(0, 14, 0))
    assert set(hand.to_act) == {0, 1}
    hand = step(step(hand, 0), 2)
    view = hand.view(1)
    assert (len(view.cards), view.to_place) == (14, 13)
    assert [seat.board for seat in view.opponents] == [Board(), Board()]
    hand = step(hand, 1)
    assert [len(seat.board.cards) for seat in hand.view(1).seats] == [5, 13, 5]
    assert [len(seat.board.cards) for seat in hand.view(0).seats] == [5, 0, 5]
    assert len(hand.view(1).discards) == 1
    hand = play_out(hand, random.Random(1))
    assert all(seat.board.is_full for seat in hand.view(None).seats)


@pytest.mark.parametrize(
    ("seat", "move", "error", "message"),
    [
        (1, Place(bottom=(13, 14, 15, 16, 17)), OutOfTurn, "not your turn"),
        (7, Surrender(), OutOfTurn, "not your turn"),
        (0, Place(bottom=(0, 1, 2, 3, 5)), CardNotHeld, "3d is not one of"),
        (0, Place(bottom=(0, 1, 2, 3, 99)), CardNotHeld, "99 is not a card"),
        (0, Place(bottom=(0, 1, 2, 3, UNKNOWN)), CardNotHeld, "is not one of"),
        (0, Place((0,), (0, 1, 2, 3)), CardNotHeld, "2c is used twice"),
        (0, Place(bottom=(0, 1, 2, 3)), WrongCardCount, "5, not 4"),
        (0, Place((0, 1, 2, 3), (4,)), RowFull, "top row"),
        (0, Surrender(), ChoiceNotOffered, "no surrender"),
        (0, Declare(Natural.DRAGON), ChoiceNotOffered, "no naturals"),
    ],
)
def test_an_illegal_move_says_why(seat, move, error, message):
    with pytest.raises(error, match=message):
        dealt("open").play(seat, move)


def test_a_confirmed_card_never_moves_and_a_discard_never_returns():
    hand = step(dealt("pineapple").play(0, Place(bottom=(0, 1, 2, 3, 4))), 1)
    with pytest.raises(CardNotHeld, match="never moves"):
        hand.play(0, Place(top=(0, 5)))
    with pytest.raises(RowFull, match="bottom"):
        hand.play(0, Place(top=(5,), bottom=(6,)))
    with pytest.raises(WrongCardCount):
        hand.play(0, Place(top=(5, 6, 7)))
    hand = step(hand.play(0, Place(top=(5, 6))), 1)
    assert hand.view(0).discards == (7,)
    assert 7 in hand.view(1).unseen
    with pytest.raises(CardNotHeld):
        hand.play(0, Place(middle=(7, 8)))


def test_a_finished_hand_takes_no_move():
    with pytest.raises(OutOfTurn, match="over"):
        play_out(dealt("closed"), random.Random(1)).play(0, Surrender())


@pytest.mark.parametrize(
    "options",
    [
        {"deck": DECK[1:]},
        {"deck": (1, *DECK[1:])},
        {"deck": (52, *DECK[1:])},
        {"button": 2},
        {"fantasyland": (14,)},
        {"fantasyland": (17, 0)},
    ],
)
def test_an_impossible_deal_is_refused(options):
    with pytest.raises(PositionError):
        dealt("pineapple", **options)


@pytest.mark.parametrize(
    ("rules", "players", "reason"),
    [("open", 1, "2 to 4"), ("open", 5, "2 to 4"), ("pineapple", 4, "need 68")],
)
def test_the_deck_must_serve_the_table(rules, players, reason):
    with pytest.raises(RulesError, match=reason):
        dealt(rules, players)


@pytest.mark.parametrize("seat", [-1, 2])
def test_only_a_real_seat_has_a_view(seat):
    with pytest.raises(PositionError, match="no seat"):
        dealt("open").view(seat)


def test_placements_are_every_legal_move_once():
    first = list(placements(Board(), DECK[:5], 5))
    assert len(first) == len(set(first)) == 232
    assert len(set(placements(Board(), DECK[:13], 13))) == 72_072
    assert len(set(placements(Board(DECK[10:13], DECK[13:17]), DECK[:3], 2))) == 9


def test_only_a_seed_repeats_a_shuffle():
    assert shuffled_deck(0) == shuffled_deck(0) != shuffled_deck(1)
    assert shuffled_deck() != shuffled_deck()
    assert sorted(shuffled_deck()) == list(DECK)
