import random

import pytest
from msgspec.structs import replace

from ofc.bots.advice import fantasyland_points
from ofc.coach.grading import Grade
from ofc.coach.review import concealing, review_hand, steps
from ofc.engine.board import Board
from ofc.engine.cards import format_card
from ofc.engine.errors import RecordError
from ofc.engine.hand import Hand
from ofc.engine.record import HandRecord
from ofc.rulebook.catalogue import preset, preset_names
from tests.coach.hands import RIVAL, last_turn_blunder, played
from tests.support import move_towards, players, random_rules, stacked_deck


@pytest.mark.parametrize("name", preset_names())
def test_every_preset_is_reviewed_and_its_books_balance(name):
    record = played(name, "random", "strong")
    review = review_hand(record)
    careless, strong = review.accounts.values()
    assert careless.loss > 1 and strong.loss < 0.01
    assert careless.skill == pytest.approx(strong.loss - careless.loss) == -strong.skill
    assert careless.luck == pytest.approx(-strong.luck)
    assert (careless.points, strong.points) == record.replay().showdown.totals


@pytest.mark.parametrize("seed", range(3))
def test_house_rules_are_reviewed(seed):
    review = review_hand(played(random_rules(random.Random(seed)), "random", "random", seed=seed))
    assert review.decisions
    assert all(d.loss > -0.001 and d.played in d.options for d in review.decisions.values())


def test_forced_moves_are_not_decisions():
    record = played("open", "strong", "strong")
    review = review_hand(record)
    free = [step.number for step in steps(record) if len(list(step.view.placements())) > 1]
    assert list(review.decisions) == free
    assert len(free) <= len(record.moves) - 2


def test_a_grade_depends_only_on_what_the_player_saw():
    record = last_turn_blunder()
    own = HandRecord.of(record.replay(), record.players, seat=0)
    whole, partial = review_hand(record), review_hand(own)
    assert list(partial.accounts) == [0]
    assert partial.decisions == {n: d for n, d in whole.decisions.items() if d.view.seat == 0}
    assert partial.decisions[9].grade is Grade.BLUNDER


def test_one_seats_record_grades_everyone_where_nothing_was_hidden():
    record = played("turbo", "casual", "casual")
    own = HandRecord.of(record.replay(), record.players, seat=1)
    assert review_hand(own) == review_hand(record)


def test_concealing_takes_out_discards_and_nothing_else():
    record = last_turn_blunder()
    hidden = set(record.deck.split()) - set(concealing(record, ["Bot"]).deck.split())
    assert hidden == set(map(format_card, record.replay().seats[1].discards))


def test_a_fantasyland_hand_is_not_counted_as_luck():
    record = played("pineapple", "strong", "strong", fantasyland=(14, 0))
    worth = fantasyland_points(preset("pineapple"))[14]
    stays, enters = (p.next_fantasyland > 0 for p in record.replay().showdown.players)
    account = review_hand(record).accounts[0]
    assert account.fantasyland == pytest.approx(worth * (stays - enters - 1))
    assert account.luck == pytest.approx(account.points + account.fantasyland, abs=0.01)


def test_an_unfinished_hand_is_refused():
    record = last_turn_blunder()
    with pytest.raises(RecordError, match="not finished"):
        review_hand(replace(record, moves=record.moves[:-1]))


def test_fantasyland_counts_for_the_player_who_earned_it():
    rules = preset("turbo")
    boards = [Board.parse("Qs Qh 2d", "Ks Kh 9c 8d 3c", "Ah Jh 7h 4h 2h"), RIVAL]
    hand = Hand.deal(rules, 2, deck=stacked_deck(rules, boards))
    while hand.to_act:
        hand = hand.play(seat := hand.to_act[0], move_towards(boards[seat], hand.view(seat)))
    earner, other = review_hand(HandRecord.of(hand, players(2))).accounts.values()
    assert earner.fantasyland == -other.fantasyland == fantasyland_points(rules)[13] > 0
