import pytest
from msgspec.structs import replace

from ofc.bots.advice import Advice
from ofc.bots.levels import choose_move
from ofc.bots.position import position_view
from ofc.coach.grading import Decision, Grade, is_forced, judge
from ofc.coach.hints import hints, odds, quick_hint
from ofc.coach.reasons import percent, reasons
from ofc.engine.appraisal import is_foul
from ofc.engine.cards import parse_cards
from ofc.engine.moves import Declare, Place, Surrender
from ofc.engine.naturals import Natural
from ofc.engine.notation import parse_board
from ofc.engine.view import SeatView
from ofc.rulebook.catalogue import preset

RIVAL = "4s 5d 7c / Ts Td 6c 9d 3s / As Ad Ac Js 8s"
DRAGON = "2c 3d 4h 5s 6c 7d 8h 9s Tc Jd Qh Ks Ac"


def position(rules, cards, board="", *opponents):
    rivals = [SeatView(parse_board(opponent)) for opponent in opponents]
    return position_view(preset(rules), parse_cards(cards), parse_board(board), rivals)


def test_a_needless_foul_loses_exactly_what_the_showdown_would_pay():
    view = position("pineapple", "Kd 3c 5s", "Ks 2d / Qs Qh 9c 8d / Ah Jh 7h 4h 2h", RIVAL)
    decision = judge(view, Place.parse("Kd", "3c"))
    # A foul pays 6. The legal board scoops for 6, with 4 for its flush.
    assert (decision.played.ev, decision.best.ev, decision.loss) == (-6, 10, 16)
    assert decision.grade is Grade.BLUNDER
    assert list(map(str, reasons(decision))) == [
        "Foul risk 100% (best move: 0%).",
        "Expected points −6.0 (best move: +10.0).",
    ]


def test_a_missed_royalty_and_fantasyland_are_named():
    view = position("pineapple", "Qd 3c 5s", "Qs 2d / Ks Kh 9c 8d / Ah Jh 7h 4h 2h", RIVAL)
    said = list(map(str, reasons(judge(view, Place.parse("3c", "5s")))))
    assert said[:2] == ["Fantasyland chance 0% (best move: 100%).", "Royalties 4 (best move: 11)."]


def test_a_broken_flush_is_told_in_expected_royalties():
    view = position("open", "Ah Jh 8h 5h 2h")
    decision = judge(view, Place.parse("2h", "8h 5h", "Ah Jh"))
    assert decision.best.move == Place.parse("", "", "Ah Jh 8h 5h 2h")
    held, missed = decision.royalties
    assert missed > max(held + 1, 3.5)
    assert any(str(reason).startswith("Expected royalties") for reason in reasons(decision))


def test_the_hinted_move_is_best_however_its_cards_are_ordered():
    view = position("standard", "Ah Ad 8c 8s 2d")
    hinted = quick_hint(view)[0].move
    decision = judge(view, Place(*(row[::-1] for row in hinted.rows)))
    assert (decision.grade, decision.loss, len(decision.options)) == (Grade.BEST, 0, 4)


@pytest.mark.parametrize(
    ("gap", "stderr", "grade"),
    [
        (0.3, 0, Grade.GOOD),
        (0.5, 0, Grade.INACCURACY),
        (1.5, 0, Grade.MISTAKE),
        (1.5, 0.8, Grade.GOOD),
        (3, 0.8, Grade.BLUNDER),
    ],
)
def test_a_difference_within_the_noise_is_no_mistake(gap, stderr, grade):
    view = position("standard", "Ah Ad 8c 8s 2d")
    best = Advice(Place(), 5, 0, 0, stderr)
    played = replace(best, ev=5 - gap)
    assert Decision(view, played, (best, played)).grade is grade


def test_claims_are_graded_like_boards():
    view = position("closed", DRAGON)
    assert judge(view, Declare(Natural.DRAGON)).grade is Grade.BEST
    for move in (Surrender(), Declare(Natural.SIX_PAIRS)):
        decision = judge(view, move)
        assert (decision.grade, decision.best.move) == (Grade.BLUNDER, Declare(Natural.DRAGON))


def test_only_a_move_with_no_alternative_is_forced():
    assert is_forced(position("open", "3c", "Ks 2d 5s / Qs Qh 9c / Ah Jh 7h 4h 2h"))
    assert not is_forced(position("open", "3c", "Ks 2d / Qs Qh 9c 5s / Ah Jh 7h 4h 2h"))


def test_the_odds_say_certain_only_of_a_board_that_no_card_can_save():
    view = position("open", "Kd", "Ks / Qs Qh 9c 8d 3c / Ah Jh")
    assert odds(view, Place.parse("Kd")).foul == 1
    assert odds(view, Place.parse("", "", "Kd")).foul < 1
    chances = (0, 0.001, 0.41, 0.999, 1)
    assert list(map(percent, chances)) == ["0%", "<1%", "41%", ">99%", "100%"]


def test_a_hint_refines_to_the_counted_odds():
    view = position(
        "open", "3c", "2d 5s / Qs Qh 9c 8d / Ah Jh 7h 4h 6s", "4s 5d / Ts Td 6c 9d 3s / As Ad Ac Js"
    )
    _, refined = hints(view)
    # Nothing beats the ace-high bottom but the queens above it.
    assert [advice.foul for advice in refined] == [1, 1]
    view = position(
        "open", "3c", "2d 5s / Qs Qh 9c 8d 6s / Ah Jh 7h 4h", "4s 5d / Ts Td 6c 9d 3s / As Ad Ac Js"
    )
    _, (best, _) = hints(view)
    # Of 29 unseen cards, 8 hearts save the bottom, and no ace is left.
    assert (best.move, best.foul) == (Place.parse("3c"), pytest.approx(21 / 29))
    assert odds(view, best.move).foul == best.foul


def test_a_dead_move_reads_as_certain_and_never_ranks_above_a_live_one():
    view = position("pineapple", "5s 5h Td", "Js Jc / 3s / 3d 2h Qh 9h", "Ah / 6s 4h 6c / Qd 8d 8s")
    view, dead = replace(view, discards=parse_cards("7c")), Place.parse("", "5s 5h")
    for ranked in hints(view):
        assert ranked[0].foul < 1
    decision = judge(view, dead)
    assert decision.played.foul == odds(view, dead).foul == 1
    assert all(a.ev >= decision.played.ev for a in decision.options if a.foul < 1)
    assert decision.best.foul < 1


def test_a_foul_that_only_ties_with_a_legal_board_is_neither_hinted_nor_played():
    rival = "Qs 8c Qc / Kh 5s 9h Ks 8d / 6s 6h 3h 3d 5c"
    view = position("turbo", "6c Qh Ah Kc", "6d 2d / 9s 3s Ts 4s / Jh 7h 5h", rival)
    for ranked in hints(view):
        assert (ranked[0].foul, ranked[0].ev) == (0, ranked[-1].ev)
    assert not is_foul(view.rules, view.board.plus(choose_move("strong", view)))
