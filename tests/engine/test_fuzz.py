"""Mangled input is either read or refused with a one-line `OfcError`."""

import random

import msgspec

from ofc.engine.cards import parse_cards
from ofc.engine.hand import Hand
from ofc.engine.notation import parse_board, parse_boards
from ofc.engine.record import HandRecord, decode_record
from ofc.engine.scoring import score
from ofc.engine.text import decode_text
from ofc.rulebook.catalogue import preset, presets
from ofc.rulebook.formatting import format_rules
from ofc.rulebook.loading import rules_from_json
from tests.fuzzing import fuzz
from tests.rulebook.rule_files import loaded
from tests.support import mangled_data, mangled_text, play_out, players, random_deck

BOARDS = """Friday
Ann: Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh 10♥ # nice
Bob: surrender
2c3c4d | 5s6d7h8s9d | TcJdQcKsAd declare dragon
"""


def test_cards():
    fuzz(lambda rng: parse_cards(mangled_text("As 10d,9♣ kh2c", rng)), 5000)


def test_partial_boards():
    fuzz(lambda rng: parse_board(mangled_text("Qs / 8c 8d / Ah", rng)), 5000)


def test_boards_that_read_also_score():
    def attempt(rng):
        data = mangled_text(BOARDS, rng).encode(rng.choice(["utf-8", "utf-16", "utf-16-be"]))
        boards = parse_boards(decode_text(data[: rng.choice([None, None, -1])]), preset("closed"))
        assert sum(score(preset("closed"), [board.entry for board in boards]).totals) == 0

    fuzz(attempt, 3000)


def test_rule_files():
    files = [format_rules(preset("pineapple")), 'base = "closed"\n[scoring]\nmethod = "1-6"\n']
    fuzz(lambda rng: loaded(mangled_text(rng.choice(files), rng)), 1500)


def test_rules_that_read_can_be_played():
    def attempt(rng):
        rules = rules_from_json(mangled_data(msgspec.to_builtins(rng.choice(presets())), rng))
        hand = play_out(Hand.deal(rules, rules.max_seats, deck=random_deck(rng)), rng)
        assert sum(hand.showdown.totals) == 0

    fuzz(attempt, 2000)


def test_records():
    rng = random.Random(2)
    hands = [play_out(Hand.deal(rules, 3, deck=random_deck(rng)), rng) for rules in presets()]
    records = [
        msgspec.to_builtins(HandRecord.of(hand, players(3), seat=seat))
        for hand in hands
        for seat in (None, 1)
    ]

    def attempt(rng):
        decode_record(msgspec.json.encode(mangled_data(rng.choice(records), rng))).replay()

    fuzz(attempt, 2000)
