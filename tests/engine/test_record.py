import json
import random

import pytest

from ofc.engine.cards import DECK
from ofc.engine.errors import RecordError
from ofc.engine.hand import Hand
from ofc.engine.record import HandRecord, decode_record, format_record
from ofc.rulebook.catalogue import preset
from tests.support import play_out, players

DEALT = Hand.deal(preset("pineapple"), 2, button=1, deck=DECK)
RECORD = json.loads(format_record(HandRecord.of(play_out(DEALT, random.Random(1)), players(2))))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2, "unheard_of": 1}, "newer ofc"),
        ({"rules": "pineapple"}, "rules"),
        ({"deck": "As As"}, "deal is impossible: the deck has 2 cards"),
        ({"players": [{"name": "Ann"}] * 2}, "two players are called Ann"),
        ({"seat": 2}, "no seat 2"),
        ({"moves": RECORD["moves"][1:]}, "move 1: it is not your turn"),
        ({"moves": RECORD["moves"] * 2}, "move 11: the hand is over"),
        ({"moves": [{"seat": 0, "top": "2c", "surrender": True}]}, "one of the three"),
    ],
)
def test_a_bad_record_says_why(changes, message):
    with pytest.raises(RecordError, match=message):
        decode_record(json.dumps(RECORD | changes)).replay()


@pytest.mark.parametrize(
    "line", ["", "[]", "{", b'{"version": 1, "deck": "\xff"}', '{"x":' + "[" * 5000], ids=range(5)
)
def test_other_text_is_not_a_record(line):
    with pytest.raises(RecordError, match="not a hand record"):
        decode_record(line)


def test_an_unfinished_hand_resumes_but_has_no_record_for_one_seat():
    hand = DEALT.play(0, next(DEALT.view(0).placements()))
    assert decode_record(format_record(HandRecord.of(hand, players(2)))).replay() == hand
    with pytest.raises(RecordError):
        HandRecord.of(hand, players(2), seat=0)
