"""Seeded random house rules and random play, for property tests."""

import random
from typing import get_args

from ofc.engine.board import BOARD_SIZE, Board
from ofc.engine.cards import DECK, RANKS
from ofc.engine.hand import Hand
from ofc.engine.match import Match
from ofc.engine.moves import Declare, Place, Surrender
from ofc.engine.naturals import Natural
from ofc.engine.players import Player
from ofc.engine.ranking import strength
from ofc.engine.rules import MAX_FACE_UP_STREET, RowRoyalties, StayHand
from ofc.rulebook.loading import rules_from_data

NAMES = ("Ann", "Bob", "Cy", "Di")


def players(count):
    return tuple(Player(name) for name in NAMES[:count])


def random_deck(rng: random.Random):
    return tuple(rng.sample(DECK, len(DECK)))


def random_rules(rng: random.Random):
    """Valid house rules in which every setting is drawn at random."""

    def points(*keys):
        return {key: rng.randint(0, 30) for key in keys}

    def chance(probability=0.5):
        return rng.random() < probability

    def hand_size():
        return rng.randint(BOARD_SIZE, largest_hand)

    face_down = chance(0.3)
    largest_hand = rng.choice([13, 13, 15, 17])
    if face_down:
        dealt = hand_size()
        streets = [{"deal": dealt, "discard": dealt - BOARD_SIZE}]
    else:
        streets = _random_streets(rng)
    stay_hands = get_args(StayHand)
    return rules_from_data(
        {
            "name": f"house-{rng.randrange(10_000)}",
            "deal": {"face_down": face_down, "streets": streets},
            "scoring": {"method": rng.choice(["plain", "2-4", "1-6"])}
            | points("row", "lead", "scoop", "foul"),
            "royalties": {
                "paid": rng.choice(["always", "row-won"]),
                "top": {
                    "lowest_pair": rng.choice([*RANKS, "none"]),
                    "trips": rng.choice(["after-aces", rng.randint(0, 30)]),
                }
                | points("pair", "pair_step", "trips_step"),
                "middle": points(*RowRoyalties.__struct_fields__),
                "bottom": points(*RowRoyalties.__struct_fields__),
            },
            "low_middle": {"enabled": chance(0.2), "highest": rng.choice("789TJQK")}
            | points("nine", "eight", "seven", "perfect"),
            "fantasyland": {
                "enabled": not face_down and chance(0.8),
                "entry_pair": rng.choice(["2", rng.choice(RANKS)]),
                "pair_cards": [hand_size() for _ in range(rng.randint(1, 4))],
                "trips_cards": hand_size(),
                "low_cards": hand_size(),
                "both_cards": hand_size(),
                "stay_top": rng.choice(["none", "trips", "entry"]),
                "stay_middle": rng.choice(stay_hands),
                "stay_bottom": rng.choice(stay_hands),
                "stay_keeps_count": chance(),
            },
            "button": {
                "direction": rng.choice(["left", "right"]),
                "holds_for_fantasyland": chance(),
            },
            "surrender": {"enabled": face_down and chance()} | points("cost"),
            "naturals": {"enabled": streets == [{"deal": 13, "discard": 0}] and chance(0.8)}
            | points(*(natural.name.lower() for natural in Natural)),
        }
    )


def _random_streets(rng):
    streets, left, spare = [], BOARD_SIZE, rng.choice([0, 0, 4, 13])
    while left:
        placed = rng.randint(1, min(left, MAX_FACE_UP_STREET))
        discard = rng.randint(0, min(spare, 2, MAX_FACE_UP_STREET - placed))
        streets.append({"deal": placed + discard, "discard": discard})
        left, spare = left - placed, spare - discard
    return streets


def random_move(view, rng: random.Random):
    """Any legal move of the seat to act, a false declaration included."""
    if view.rules.surrender.enabled and rng.random() < 0.1:
        return Surrender()
    if view.rules.naturals.enabled and rng.random() < 0.1:
        return Declare(rng.choice(list(Natural)))
    slots = [row for row, room in enumerate(view.board.room) for _ in range(room)]
    rows = [[], [], []]
    count = view.to_place
    for card, row in zip(rng.sample(view.cards, count), rng.sample(slots, count), strict=True):
        rows[row].append(card)
    if count == BOARD_SIZE:  # fouling less often lets the rows be compared
        rows[1:] = sorted(rows[1:], key=strength)
    return Place(*map(tuple, rows))


def play_out(game: Hand | Match, rng: random.Random):
    """Finish the hand in play with random moves."""
    while (hand := game.hand if isinstance(game, Match) else game).to_act:
        seat = rng.choice(hand.to_act)
        game = game.play(seat, random_move(hand.view(seat), rng))
    return game


def stacked_deck(rules, boards: list[Board], fantasyland=()):
    """A deck that deals each seat its board: the top's cards first, and discards from the rest."""
    spare = (card for card in DECK if all(card not in board.cards for board in boards))
    deck = []
    for board, owed in zip(boards, fantasyland or [0] * len(boards), strict=True):
        wanted = iter(board.cards)
        streets = [(street.placed, street.discard) for street in rules.deal.streets]
        for placed, discard in [(BOARD_SIZE, owed - BOARD_SIZE)] if owed else streets:
            deck += [next(wanted) for _ in range(placed)] + [next(spare) for _ in range(discard)]
    return (*deck, *spare)


def move_towards(board: Board, view):
    """Put the cards of a `stacked_deck` where `board` has them."""
    return Place(*(tuple(card for card in row if card in view.cards) for row in board.rows))


_JUNK_TEXT = [*"\0\t\r\n \"'#,./:;=[]{}|-09ATcs?ТéİⅧ♠\ufe0f\u2028\x1b", "10", "9" * 5000, "declare"]
_JUNK_VALUES = [None, True, -1, 0, 1, 3, 13, 99, 10**30, 1.5, "", "x", "??", "As", [], [0], {}]


def mangled_text(text: str, rng: random.Random):
    """The text with a few pieces dropped, repeated or replaced."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 2, 10])
        piece = rng.choice(["", text[start:end] * 2, rng.choice(_JUNK_TEXT)])
        text = text[:start] + piece + text[end:]
    return text


def mangled_data(data, rng: random.Random):
    """A copy of JSON-like data with one value somewhere dropped or replaced."""
    if not isinstance(data, dict | list | tuple) or not data or rng.random() < 0.05:
        typo = isinstance(data, str) and rng.random() < 0.5
        return mangled_text(data, rng) if typo else rng.choice(_JUNK_VALUES)
    copy = dict(data) if isinstance(data, dict) else list(data)
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = mangled_data(copy[key], rng)
    return copy
