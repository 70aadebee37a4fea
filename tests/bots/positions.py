"""Positions and rules for the bots' tests."""

from ofc.bots.levels import choose_move
from ofc.bots.position import position_view
from ofc.engine.board import Board
from ofc.engine.cards import parse_cards, shuffled_deck
from ofc.engine.hand import Hand
from ofc.engine.notation import parse_board
from ofc.engine.view import SeatView
from ofc.rulebook.catalogue import preset
from ofc.rulebook.loading import rules_from_json


def house(base, **changes):
    return rules_from_json({"base": base, "name": "house", **changes})


def typed_view(rules, cards, board="", opponents=(), dead=""):
    return position_view(
        preset(rules) if isinstance(rules, str) else rules,
        parse_cards(cards),
        parse_board(board) if board else Board(),
        [SeatView(parse_board(shown)) for shown in opponents],
        parse_cards(dead),
    )


def played(rules, seed, moves=None, seats=2, level="strong"):
    """A hand after so many moves by one level, or at its end."""
    hand = Hand.deal(rules, seats, deck=shuffled_deck(seed))
    while hand.to_act and len(hand.moves) != moves:
        hand = hand.play(hand.to_act[0], choose_move(level, hand.view(hand.to_act[0]), seed))
    return hand


def next_view(hand):
    return hand.view(hand.to_act[0])
