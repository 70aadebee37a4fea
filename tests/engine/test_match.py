import random
from decimal import Decimal

import pytest

from ofc.engine.cards import DECK
from ofc.engine.errors import MatchError, NotationError, RulesError
from ofc.engine.match import Match
from ofc.engine.money import Payment, parse_stake, settle
from ofc.engine.moves import Surrender
from ofc.engine.notation import parse_board
from ofc.engine.players import Player, clean_name
from ofc.rulebook.catalogue import preset
from ofc.rulebook.loading import rules_from_data
from tests.support import move_towards, players, stacked_deck

ENTERS = parse_board("Qs Qh 2c / Ks Kh 3c 4c 6d / As Ah Ad 5c 7d")
STAYS = parse_board("Qs Qh Qc / Ks Kh Kd 4c 6d / As Ah Ad 5c 7d")
PLAIN = parse_board("2s 3s 4h / 5s 5h 8c 9c Jd / 6s 6h 8d 9d Tc")
OTHER = parse_board("2h 3h 4s / 7s 7h 8s 9s Jc / Ts Th 8h 9h Js")


def start(rules, seats=2, **options):
    return Match.start(preset(rules), players(seats), **{"button": 0} | options)


def play(match, *boards):
    rules = match.deal(DECK).rules
    match = match.deal(stacked_deck(rules, boards, match.owed))
    while match.in_hand:
        seat = match.hand.to_act[0]
        match = match.play(seat, move_towards(boards[seat], match.hand.view(seat)))
    return match


@pytest.mark.parametrize(("rules", "button"), [("open", 1), ("closed", 2), ("closed-1-6", 1)])
def test_the_button_moves_by_the_rules_of_the_finished_hand(rules, button):
    match = play(start(rules, 3), ENTERS, PLAIN, OTHER)
    assert match.button == button
    for following in ("open", "closed"):
        assert match.switch_rules(preset(following)).deal(DECK).hand.button == button


def test_the_button_holds_while_someone_is_in_fantasyland():
    match = play(start("pineapple"), ENTERS, PLAIN)
    assert (match.owed, match.button) == ((14, 0), 0)
    match = play(match, STAYS, PLAIN)
    assert (match.owed, match.button) == ((14, 0), 0)
    match = play(match, ENTERS, PLAIN)
    assert (match.owed, match.button) == ((0, 0), 1)


def test_a_house_rule_lets_the_button_move_on():
    rules = rules_from_data({"base": "standard", "button": {"holds_for_fantasyland": False}})
    match = play(Match.start(rules, players(2), button=0), ENTERS, PLAIN)
    assert (match.owed, match.button) == ((13, 0), 1)


def test_an_owed_hand_is_played_past_the_limit():
    match = play(start("standard", hand_limit=1), ENTERS, PLAIN)
    assert not match.is_over
    match = play(match, ENTERS, PLAIN)
    assert match.is_over
    assert [line.points for line in match.sheet] == [(13, -13), (13, -13)]
    assert match.totals == {"Ann": 26, "Bob": -26}
    with pytest.raises(MatchError, match="over"):
        match.deal(DECK)


def test_an_owed_hand_is_played_before_the_end_or_a_switch():
    owing = play(start("standard"), ENTERS, PLAIN)
    assert not owing.end().is_over
    assert owing.deal(DECK).end().in_hand
    assert play(owing.end(), PLAIN, OTHER).is_over
    match = play(owing.switch_rules(preset("closed")), PLAIN, OTHER)
    assert match.rules == preset("standard")
    assert match.deal(DECK).hand.rules == preset("closed")


def test_a_switch_in_mid_hand_waits_and_can_be_taken_back():
    match = start("open").deal(DECK).switch_rules(preset("closed"))
    assert (match.hand.rules, match.next_rules) == (preset("open"), preset("closed"))
    assert match.switch_rules(preset("open")).next_rules is None
    with pytest.raises(RulesError, match="the deck has 52"):
        start("open", 4).switch_rules(preset("pineapple"))


def test_ending_drops_an_unfinished_hand():
    match = play(start("open"), ENTERS, PLAIN)
    ended = match.deal(DECK).end()
    assert ended.is_over
    assert ended.totals == match.totals


def test_a_score_waits_for_whoever_left():
    match = play(start("open", 3), ENTERS, PLAIN, OTHER)
    before = match.totals
    match = play(match.leave(0), PLAIN, OTHER).join(Player(" ANN "))
    assert [player.name for player in match.players] == ["Bob", "Cy", "Ann"]
    assert match.totals["Ann"] == before["Ann"] > 0
    assert sum(match.totals.values()) == 0


@pytest.mark.parametrize(
    ("rules", "leaves", "holder"),
    [("open", 0, "Bob"), ("open", 1, "Cy"), ("open", 2, "Bob"), ("closed", 1, "Ann")],
)
def test_the_button_stays_with_its_player_or_moves_on(rules, leaves, holder):
    match = start(rules, 3, button=1).leave(leaves)
    assert match.players[match.button].name == holder


def test_leaving_gives_up_fantasyland_and_frees_the_button():
    match = play(start("standard", 3), PLAIN, OTHER, ENTERS).leave(2)
    assert (match.owed, match.button) == ((0, 0), 1)


def test_seats_suit_the_rules_of_the_coming_hands():
    with pytest.raises(RulesError):
        start("pineapple", 3).join(Player("Di"))
    owing = play(start("pineapple", 3), ENTERS, PLAIN, OTHER).switch_rules(preset("open"))
    with pytest.raises(RulesError):
        owing.join(Player("Di"))
    streets = [{"deal": 2, "discard": 1}] * 13
    heads_up = rules_from_data({"base": "open", "deal": {"streets": streets}})
    match = Match.start(heads_up, players(2), button=0).switch_rules(preset("open"))
    assert len(match.join(Player("Cy")).join(Player("Di")).leave(0).players) == 3


def test_a_computer_takes_over_a_seat_in_mid_hand():
    match = start("open").deal(DECK).hand_over(1, "strong")
    assert match.players[1] == match.dealt_to[1] == Player("Bob", "strong")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: start("open").deal(DECK).deal(DECK), "finish this hand"),
        (lambda: start("open").deal(DECK).join(Player("Cy")), "finish this hand"),
        (lambda: start("open", 3).deal(DECK).leave(0), "finish this hand"),
        (lambda: start("open").play(0, Surrender()), "no hand"),
        (lambda: start("open").join(Player("bob")), "two players"),
        (lambda: start("open", 3).leave(3), "no seat"),
        (lambda: start("open", button=2), "no seat"),
        (lambda: start("open", hand_limit=0), "hands"),
        (lambda: start("open", stake=Decimal("NaN")), "value per point"),
        (lambda: clean_name(" \t"), "needs a name"),
        (lambda: clean_name("x" * 33), "at most 32"),
        (lambda: clean_name("a\x1b[0m"), "can't be shown"),
    ],
)
def test_a_refusal_says_why(action, message):
    with pytest.raises(MatchError, match=message):
        action()


def test_money_is_exact():
    match = play(start("standard", stake=parse_stake("0,10")), ENTERS, PLAIN)
    assert match.payments == (Payment("Bob", "Ann", 13, Decimal("1.30")),)


def test_payments_level_everyone():
    rng = random.Random(1)
    for _ in range(200):
        points = [rng.randint(-50, 50) for _ in range(rng.randint(1, 5))]
        balance = {str(seat): total for seat, total in enumerate([*points, -sum(points)])}
        payments = settle(balance, None)
        assert len(payments) <= len(points)
        for payment in payments:
            assert balance[payment.payer] < 0 < balance[payment.payee]
            balance[payment.payer] += payment.points
            balance[payment.payee] -= payment.points
        assert not any(balance.values())


@pytest.mark.parametrize(
    ("typed", "stake"),
    [("", None), ("0", None), ("5", 5), (".5", "0.5"), ("0,125", "0.125"), ("1 000", 1000)],
)
def test_stakes(typed, stake):
    assert parse_stake(typed) == (stake and Decimal(stake))


@pytest.mark.parametrize("typed", ["-1", "1e9", "NaN", "five", "1,000", "1.2.3"])
def test_a_bad_or_ambiguous_stake_is_refused(typed):
    with pytest.raises(NotationError):
        parse_stake(typed)
