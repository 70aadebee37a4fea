import json
import random
import re

import pytest

from ofc.cli.showdown_text import describe_showdown, hand_name
from ofc.engine.cards import parse_cards
from ofc.engine.hand import Hand
from ofc.engine.notation import TypedEntry
from tests.cli.running import ofc
from tests.support import NAMES, play_out, random_deck, random_rules

BOARDS = """\
Ann: Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh Th
Bob: 3c 4c 7d / 5s 5d 9h 9s Jd / 6c 6d 6h As Ad
"""


def test_the_report():
    foul = "Cy: Ks Kd 2c / 3s 3h 7c 8s 9c / Ts Td 4s 4h Qc"
    code, out, _ = ofc("score", "--rules", "standard", "-", stdin=BOARDS + foul)
    assert code == 0
    assert "  top     Qs Qh 2d        pair of queens, royalty 7\n" in out
    assert "  Fantasyland next hand, with 13 cards\n" in out
    assert "  fouls: the top beats the middle\n" in out
    assert out.endswith(
        """
Ann against Bob
    +1  top to Ann
    +1  middle to Ann
    -1  bottom to Bob
   +11  royalties of Ann
    -6  royalties of Bob
    +6  in all, for Ann

Ann against Cy
    +6  Cy fouls
   +11  royalties of Ann
   +17  in all, for Ann

Bob against Cy
    +6  Cy fouls
    +6  royalties of Bob
   +12  in all, for Bob

Total
   +23  Ann
    +6  Bob
   -29  Cy
"""
    )


def test_the_reasons_add_up_under_any_rules():
    rng = random.Random(1)
    for _ in range(200):
        rules = random_rules(rng)
        hand = play_out(Hand.deal(rules, 2, deck=random_deck(rng)), rng)
        boards = [TypedEntry(NAMES[n], seat.entry) for n, seat in enumerate(hand.seats)]
        pair = describe_showdown(rules, boards, hand.showdown).split("\n\n")[-2]
        *reasons, in_all = map(int, re.findall(r"^ +([-+]?\d+)  ", pair, re.MULTILINE))
        assert sum(reasons) == in_all == hand.showdown.totals[0]


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("6s 6h 6d", "three sixes"),
        ("As 2h 3d 4c 5s", "five-high straight"),
        ("2s 2h 2d Kc Ks", "twos full of kings"),
        ("Js 2h 9d Jc 9s", "jacks and nines"),
    ],
)
def test_hand_names(cards, name):
    assert hand_name(parse_cards(cards)) == name


def test_json_from_windows_files(tmp_path):
    boards, rules = tmp_path / "boards.txt", tmp_path / "rules.toml"
    boards.write_text(BOARDS, encoding="utf-16", newline="\r\n")
    rules.write_text('base = "standard"\nscoring.row = 5', encoding="utf-8-sig")
    players = json.loads(ofc("score", "--json", "--rules", rules, boards).out)["players"]
    assert [player["total"] for player in players] == [10, -10]
    assert players[0]["royalties"] == [7, 2, 2]


def test_bad_input_names_its_place(tmp_path):
    path = tmp_path / "boards.txt"
    assert "boards.txt: No such file" in ofc("score", path).complaint
    path.write_text(BOARDS.replace("3c", "Qs"))
    assert "boards.txt: line 2: Qs is used twice" in ofc("score", path).complaint
    assert "standard input: line 1 is not UTF-8" in ofc("score", "-", stdin=b"\xe9:").complaint


def test_the_limit_is_one_megabyte():
    at_limit = BOARDS.ljust(2**20, "#")
    assert ofc("score", "-", stdin=at_limit).code == 0
    assert "limit of 1 MB" in ofc("score", "-", stdin=at_limit + "#").complaint
