"""Hands for the coach's tests."""

import random

from ofc.bots.levels import choose_move
from ofc.engine.board import Board
from ofc.engine.cards import shuffled_deck
from ofc.engine.hand import Hand
from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.rulebook.catalogue import preset
from ofc.store.hands import add_hand
from tests.support import NAMES, move_towards, random_move, stacked_deck

# In Pineapple, Ann's last turn deals her Kd 3c and a spare: the king on top fouls a sure thing.
FOULED = Board.parse("Ks 2d Kd", "Qs Qh 9c 8d 3c", "Ah Jh 7h 4h 2h")
RIVAL = Board.parse("4s 5d 7c", "Ts Td 6c 9d 3s", "As Ad Ac Js 8s")


def played(rules, *styles, seed=1, fantasyland=(), names=NAMES):
    """The record of a hand among people who play like these bot levels, or at `random`."""
    rules, rng = preset(rules) if isinstance(rules, str) else rules, random.Random(seed)
    hand = Hand.deal(rules, len(styles), deck=shuffled_deck(seed), fantasyland=fantasyland)
    while hand.to_act:
        seat = hand.to_act[0]
        view, style = hand.view(seat), styles[seat]
        move = random_move(view, rng) if style == "random" else choose_move(style, view, seed)
        hand = hand.play(seat, move)
    return HandRecord.of(hand, [Player(name) for name in names[: len(styles)]])


def last_turn_blunder(players=None):
    """Ann fouls with her last two cards, which the other way round make a legal board."""
    rules = preset("pineapple")
    hand = Hand.deal(rules, 2, button=0, deck=_blunder_deck(rules))
    while hand.to_act:
        seat = hand.to_act[0]
        hand = hand.play(seat, move_towards((FOULED, RIVAL)[seat], hand.view(seat)))
    return HandRecord.of(hand, players or (Player("Ann"), Player("Bot", "strong")))


def _blunder_deck(rules):
    order = Board.parse("Ah Jh 7h 4h 2h Qs Qh 9c 8d Ks 2d Kd 3c")
    return stacked_deck(rules, [order, RIVAL])


def store(database, *records):
    with database.writing() as connection:
        for record in records:
            add_hand(connection, record, "match")
