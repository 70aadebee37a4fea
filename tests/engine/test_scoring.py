import random
from itertools import permutations

import pytest

from ofc.engine.appraisal import is_foul, next_fantasyland, royalty
from ofc.engine.board import Board, Row
from ofc.engine.cards import RANKS, parse_cards
from ofc.engine.errors import PositionError
from ofc.engine.hand import Hand
from ofc.engine.naturals import Natural, lay_out, naturals_held
from ofc.engine.notation import parse_board, parse_boards
from ofc.engine.ranking import strength
from ofc.engine.scoring import Entry, score
from ofc.rulebook.catalogue import preset
from ofc.rulebook.loading import rules_from_data
from tests.support import play_out, random_deck, random_rules

PAYING_HANDS = (
    "9s 9h 9d 4c 2s",
    "9s 8h 7d 6c 5s",
    "Ks 9s 7s 4s 2s",
    "9s 9h 9d 4c 4s",
    "9s 9h 9d 9c 2s",
    "As 2s 3s 4s 5s",
    "As Ks Qs Js Ts",
)


def held(rules, row, cards):
    return royalty(preset(rules), row, strength(parse_cards(cards)))


def totals(rules, *lines):
    return score(rules, [board.entry for board in parse_boards("\n".join(lines), rules)]).totals


@pytest.mark.parametrize(
    ("rules", "row", "table"),
    [
        ("open", Row.BOTTOM, [0, 2, 4, 6, 8, 10, 15]),
        ("open", Row.MIDDLE, [2, 4, 8, 12, 16, 20, 30]),
        ("standard", Row.BOTTOM, [0, 2, 4, 6, 10, 15, 25]),
        ("pineapple", Row.MIDDLE, [2, 4, 8, 12, 20, 30, 50]),
        ("closed", Row.MIDDLE, [0] * 7),
        ("closed", Row.BOTTOM, [0] * 7),
        ("closed-1-6", Row.MIDDLE, [0, 0, 0, 2, 8, 10, 10]),
        ("closed-1-6", Row.BOTTOM, [0, 0, 0, 0, 4, 5, 5]),
    ],
)
def test_five_card_royalties(rules, row, table):
    assert [held(rules, row, cards) for cards in PAYING_HANDS] == table
    assert held(rules, row, "As Ah Ks Kh 2d") == 0


@pytest.mark.parametrize(
    ("rules", "pairs", "trips"),
    [
        ("open", range(1, 14), range(14, 27)),
        ("standard", [0, 0, 0, 0, *range(1, 10)], range(10, 23)),
        ("closed", [0] * 13, [0] * 13),
        ("closed-1-6", [0] * 13, [3] * 13),
    ],
)
def test_top_royalties(rules, pairs, trips):
    assert [held(rules, Row.TOP, f"{r}s {r}h") for r in RANKS] == list(pairs)
    assert [held(rules, Row.TOP, f"{r}s {r}h {r}d") for r in RANKS] == list(trips)


@pytest.mark.parametrize(
    ("middle", "fouls", "pays"),
    [
        ("7s 5h 4d 3c 2s", False, 8),
        ("7s 6h 4d 3c 2s", False, 4),
        ("8s 7h 6d 5c 3s", False, 2),
        ("9s 5h 4d 3c 2s", False, 1),
        ("Ts 9h 8d 7c 5s", False, 0),
        ("Js 5h 4d 3c 2s", True, 0),
        ("As 5h 4d 3c 2s", True, 0),
        ("6s 5h 4d 3c 2s", True, 0),
        ("7s 5s 4s 3s 2s", True, 0),
        ("2h 5h 4d 3c 2s", True, 0),
    ],
)
def test_the_low_middle(middle, fouls, pays):
    board = parse_board(f"Qs Qh Jd / {middle} / Ks Kh Kd Jc Tc")
    assert is_foul(preset("deuce-seven"), board) is fouls
    assert held("deuce-seven", Row.MIDDLE, middle) == pays


@pytest.mark.parametrize(
    ("board", "fouls"),
    [
        ("Qs Qh 7c / Qc Qd 6s 5h 4d / As Ah Ad 9c 9d", True),
        ("Qs Qh 7c / Qc Qd 7s 3h 2d / As Ah Ad 9c 9d", False),
        ("2s 3h 4c / 9c 8d 7s 6h 5d / 9s 8h 7d 6c 5c", False),
        ("2s 3h 4c / Tc 9d 8s 7h 6d / 9s 8h 7d 6c 5c", True),
    ],
)
def test_only_a_stronger_upper_row_fouls(board, fouls):
    assert is_foul(preset("open"), parse_board(board)) is fouls


# Against RIVAL, the first of each row wins, the second ties and the third loses.
RIVAL = "6c 4c 3d / 9c 8c 7d 5c 2d / Kc Qc Jd 9d 8d"
TOPS = {1: "7s 4s 3h", 0: "6s 4s 3h", -1: "6s 4s 2h"}
MIDDLES = {1: "Ts 8s 7h 5s 2s", 0: "9s 8s 7h 5s 2s", -1: "9s 8s 6h 5s 2s"}
BOTTOMS = {1: "As Qs Jh 9h 8h", 0: "Ks Qs Jh 9h 8h", -1: "Ks Qs Th 9h 8h"}


@pytest.mark.parametrize(
    ("outcomes", "two_four", "one_six", "plain"),
    [
        ((1, 1, 1), 4, 6, 3),
        ((1, 1, 0), 3, 2, 2),
        ((1, 1, -1), 2, 1, 1),
        ((1, 0, 0), 2, 1, 1),
        ((1, 0, -1), 0, 0, 0),
        ((0, 0, 0), 0, 0, 0),
    ],
)
def test_the_scoring_methods(outcomes, two_four, one_six, plain):
    plain_rules = rules_from_data({"base": "closed", "scoring": {"method": "plain"}})
    expected = {
        preset("closed"): two_four,
        preset("closed-1-6"): one_six,
        preset("standard"): one_six,
        plain_rules: plain,
        preset("open"): 2 * plain,
    }
    for sign in (1, -1):
        for top, middle, bottom in permutations(sign * outcome for outcome in outcomes):
            board = f"{TOPS[top]} / {MIDDLES[middle]} / {BOTTOMS[bottom]}"
            for rules, points in expected.items():
                assert totals(rules, board, RIVAL) == (sign * points, -sign * points)


def suited(template, suit):
    return " ".join(
        word if len(word) != 1 or word == "/" else word + suit for word in template.split()
    )


def closed_hands(suit):
    """Each thing that a closed player can do with a whole suit, which holds most naturals."""
    legal = suited("2 3 4 / 5 6 7 8 T / 9 J Q K A", suit)
    return {
        "surrender": "surrender",
        "false": f"{legal} declare six-pairs",
        "foul": suited("2 3 4 / 9 J Q K A / 5 6 7 8 T", suit),
        "legal": legal,
        "dragon": f"{legal} declare dragon",
        "colour": f"{legal} declare thirteen-colour",
        "flushes": f"{legal} declare three-flushes",
    }


# What the row owes the column, in the order of the rows.
OWES = {
    "surrender": [0, 3, 3, 3, 3, 3, 3],
    "false": [3, 3, 3, 3, 13, 13, 3],
    "foul": [6, 6, 6, 6, 13, 13, 3],
    "legal": [0, 0, 0, 0, 13, 13, 3],
    "dragon": [0, 0, 0, 0, 0, 0, 0],
    "colour": [0, 0, 0, 0, 13, 0, 0],
    "flushes": [0, 0, 0, 0, 13, 13, 0],
}


@pytest.mark.parametrize("one", OWES)
def test_what_one_closed_player_owes_another(one):
    for column, other in enumerate(OWES):
        net = OWES[other][list(OWES).index(one)] - OWES[one][column]
        lines = closed_hands("s")[one], closed_hands("h")[other]
        assert totals(preset("closed-1-6"), *lines) == (net, -net), other


def test_a_foul_pays_the_royalties_and_a_surrender_does_not():
    bonuses = "2s 2h 2d / 3s 3h 3d 4s 4h / 5s 5h 5d 5c 6s"
    foul = "As Ah Ad / Ks Qh Jd 9c 8s / Kh Qs Jc 9d 7s"
    assert totals(preset("closed-1-6"), bonuses, foul, "surrender") == (18, -18, 0)
    assert totals(preset("open"), bonuses, foul) == (40, -40)


def test_royalties_are_paid_on_lost_rows_and_row_bonuses_are_not():
    boards = "2s 2h 2d / 3s 3h 3d 4s 6h / 5s 5h 5d 5c 6s", "7s 7h 7d / 8s 8h 8d 9s Th / AsAhAdAcKs"
    assert totals(preset("standard"), *boards) == (-11, 11)
    assert totals(preset("closed-1-6"), *boards) == (-13, 13)


@pytest.mark.parametrize(
    ("cards", "naturals"),
    [
        ("2s 3h 4d 5c 6s 7h 8d 9c Ts Jh Qd Kc As", ["dragon", "three-straights"]),
        (
            "2s 2c 3s 3c 5s 5c 7s 9s Js Jc Ks Kc Qs",
            ["thirteen-colour", "twelve-colour", "three-flushes"],
        ),
        ("2h 2d 3h 3d 5h 5d 7h 9h Jh Jd Kh Qd 8s", ["twelve-colour"]),
        ("2s 2h 2d 2c 5s 5h 5d 7s 7h 9c 9d Js Jh", ["six-pairs"]),
        ("2s 2h 2d 5s 5h 5d 7s 7h 9c 9d Js Jh Kc", []),
        ("As 2h 3d 4s 5h 6d 7c 8s 4h 5d 6c 7s 8h", ["three-straights"]),
        ("Qs Kh Ad 4s 5h 6d 7c 8s 4h 5d 6c 7s 8h", ["three-straights"]),
        ("Ks Ah 2d 4s 5h 6d 7c 8s 4h 5d 6c 7s 8h", []),
        ("As 2h 3d 4s 5h Ad Kc Qs Jh Td 3c 4h 5s", ["three-straights"]),
        ("2s 5s 9s 2h 4h 7h Jh Kh 3d 4d 8d Jd Qd", ["three-flushes"]),
        ("2s 5s 9s Ks 4h 7h Jh Kh 3d 4d 8d Jd Qd", []),
    ],
)
def test_naturals(cards, naturals):
    hand = parse_cards(cards)
    assert list(naturals_held(hand)) == naturals
    for natural in Natural:
        board = lay_out(natural, hand)
        assert board.is_full
        assert sorted(board.cards) == sorted(hand)


SETS = "3s 3h 3d 9c 8c / 4s 4h 4d 9d 9h"
LOW = "7s 5h 4d 3c 2s / As Ah Ad 9d 8h"


@pytest.mark.parametrize(
    ("rules", "board", "dealt", "owed"),
    [
        ("open", f"Qs Qh 5c / {SETS}", 0, 0),
        ("standard", f"Js Jh Ac / {SETS}", 0, 0),
        ("standard", f"Qs Qh 2c / {SETS}", 0, 13),
        ("standard", f"As Ah Ac / {SETS}", 0, 0),
        ("pineapple", f"2s 2h 2c / {SETS}", 0, 14),
        ("progressive-pineapple", f"Qs Qh 5c / {SETS}", 0, 14),
        ("progressive-pineapple", f"Ks Kh 5c / {SETS}", 0, 15),
        ("progressive-pineapple", f"As Ah 5c / {SETS}", 0, 16),
        ("progressive-pineapple", f"2s 2h 2c / {SETS}", 0, 17),
        ("progressive-pineapple", f"2s 2h 2c / {SETS}", 17, 14),
        ("progressive-pineapple", f"As Ah 5c / {SETS}", 14, 0),
        ("standard", "2s 5h 7c / 3s 3h 3d 8s 8c / 4s 4h 4d 9d 9h", 13, 13),
        ("turbo", "2s 5h 7c / 3s 3h 3d 8s 8c / 4s 4h 4d 9d 9h", 13, 13),
        ("pineapple", "2s 5h 7c / 3s 3h 3d 8s 8c / 4s 4h 4d 9d 9h", 14, 0),
        ("pineapple", "2s 5h 7c / 3s 3h Td 8s 8c / 4s 4h 4d 4c 9h", 14, 14),
        ("pineapple", "2s 5h 7c / 3s 3h Td 8s 8c / 4s 4h 4d 4c 9h", 0, 0),
        ("deuce-seven", f"Qs Qh 6c / {LOW}", 0, 14),
        ("deuce-seven", f"Ks Kh 6c / {LOW}", 0, 15),
        ("deuce-seven", f"Ks Kh 6c / {LOW.replace('7s', '8s')}", 0, 14),
        ("deuce-seven", f"Qs Qh 6c / {LOW.replace('7s', '8s')}", 0, 0),
        ("deuce-seven", f"Ks Kh 6c / {LOW}", 15, 0),
        ("deuce-seven", f"Ks Kh Kc / {LOW}", 15, 14),
    ],
)
def test_fantasyland_entry_and_stay(rules, board, dealt, owed):
    assert next_fantasyland(preset(rules), parse_board(board), dealt) == owed


def test_an_ultimate_stay_keeps_the_count():
    changes = {"base": "progressive-pineapple", "fantasyland": {"stay_keeps_count": True}}
    assert next_fantasyland(rules_from_data(changes), parse_board(f"2s2h2c / {SETS}"), 16) == 16


def test_each_pair_settles_on_its_own_in_either_order():
    rng = random.Random(1)
    for _ in range(100):
        rules = random_rules(rng)
        hand = play_out(Hand.deal(rules, rules.max_seats, deck=random_deck(rng)), rng)
        for pair in hand.showdown.pairs:
            swapped = [hand.seats[pair.second].entry, hand.seats[pair.first].entry]
            assert score(rules, swapped).totals == (-pair.total, pair.total)


FULL = parse_board(RIVAL)


@pytest.mark.parametrize(
    ("rules", "entries", "message"),
    [
        ("open", [], "1 to 4 boards"),
        ("closed", [Entry(surrendered=True)] * 5, "1 to 4 boards"),
        ("open", [FULL, FULL], "6c is used twice"),
        ("open", [Board(FULL.middle, FULL.top, FULL.bottom)], "5/3/5"),
        ("open", [Entry(surrendered=True)], "no surrender"),
        ("open", [Entry(FULL, Natural.DRAGON)], "no naturals"),
        ("closed", [Entry(FULL, Natural.DRAGON, surrendered=True)], "both"),
        ("pineapple", [Entry(FULL, fantasyland=13)], "no Fantasyland of 13"),
    ],
)
def test_impossible_showdowns_are_refused(rules, entries, message):
    with pytest.raises(PositionError, match=message):
        score(preset(rules), entries)
