"""Fields: samples of the boards that opponents set face down."""

from pathlib import Path

import numpy as np

from ofc.bots.closed import Field
from ofc.bots.facedown import Setter
from ofc.bots.goals import Goal
from ofc.bots.network import FORMAT
from ofc.bots.payoff import Payoff
from ofc.bots.rows import Ints, row_tables
from ofc.bots.solver import best_settings, strongest_first
from ofc.engine.board import BOARD_SIZE
from ofc.engine.cards import Cards, shuffled_deck
from ofc.engine.moves import Move
from ofc.engine.rules import MAX_CARDS_AT_ONCE, Rules

_NOMINAL_STAY = 8.0
_SWEEPS, _BATCHES = 2, 8


def _hands(count: int, dealt: int) -> list[Cards]:
    return [shuffled_deck(f"field {dealt} {number}")[:dealt] for number in range(count)]


def _plainly_set(payoff: Payoff, hands: list[Cards]) -> Ints:
    boards = (strongest_first(payoff.scorer, cards) for cards in hands)
    return np.stack([row_tables().levels_of(board) for board in boards], axis=1)


def _solved(rules: Rules, count: int) -> Ints:
    payoff = Payoff(rules, dict.fromkeys(rules.fantasyland_counts, _NOMINAL_STAY))
    plain = _plainly_set(payoff, _hands(count, BOARD_SIZE))
    by_size = []
    for dealt in range(BOARD_SIZE, MAX_CARDS_AT_ONCE + 1):
        hands, goal = _hands(count, dealt), Goal("points", payoff, plain, dealt)
        boards = _plainly_set(payoff, hands)
        for number, cards in enumerate(hands):
            if len((best := best_settings(payoff.scorer, cards, goal)).values):
                boards[:, number] = best.levels[:, 0]
        by_size.append(boards)
    return np.stack(by_size)


def save_solved(high: Rules, low: Rules, count: int, out: Path) -> None:
    np.savez_compressed(out, format=FORMAT, high=_solved(high, count), low=_solved(low, count))


def save_closed(rules: Rules, count: int, out: Path) -> None:
    """Reset the field's hands, a batch at a time, to the best reply to the field itself."""
    payoff, hands = Payoff(rules, {}), _hands(count, BOARD_SIZE)
    moves: list[list[Move]] = [[strongest_first(payoff.scorer, cards)] for cards in hands]
    for batch in list(range(_BATCHES)) * _SWEEPS:
        setter = Setter(payoff, Field.of_hands(hands, moves))
        moves[batch::_BATCHES] = map(setter.ranked, hands[batch::_BATCHES])
    Field.of_hands(hands, moves).save(rules, out)
