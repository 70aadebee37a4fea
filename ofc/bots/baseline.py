"""The yardstick: a plain player that the other levels are measured against."""

from functools import lru_cache

import numpy as np

from ofc.bots.choices import choices
from ofc.bots.payoff import Payoff
from ofc.bots.ratings import Ratings
from ofc.bots.rows import Ints, row_tables
from ofc.engine.board import ROW_SIZES
from ofc.engine.rules import Rules
from ofc.engine.view import View

FILLS = 200
FANTASYLAND_POINTS = 9
_STEP = 256
"""Moves in one array operation."""


@lru_cache(maxsize=16)
def _payoff(rules: Rules) -> Payoff:
    return Payoff(rules, dict.fromkeys(rules.fantasyland_counts, FANTASYLAND_POINTS))


def rate_by_filling(view: View, rng: np.random.Generator) -> Ratings:
    """Each move's mean score when all empty slots get random cards, the same for every move."""
    tables, payoff = row_tables(), _payoff(view.rules)
    held = tuple(sorted(view.cards, reverse=True))
    ways, board = choices(len(held), view.to_place), tables.states_of(view.board)[:, None]
    moves = np.flatnonzero(ways.fits(board))
    boards = ways.after(ways.grow(board, np.array([held])), np.zeros_like(moves), moves)
    decks = rng.permuted(np.tile(np.array(view.unseen, np.int32)[:, None], FILLS), axis=0)
    rivals = []
    for rival in view.opponents:
        theirs = _filled(tables.states_of(rival.board)[:, None], decks)
        rivals.append((theirs, payoff.holding(theirs, rival.fantasyland)))
        decks = decks[sum(rival.board.room) :]
    numbers = []
    for start in range(0, len(moves), _STEP):
        mine = _filled(boards[:, start : start + _STEP], decks)
        points = payoff.holding(mine) * len(rivals)
        for theirs, holding in rivals:
            points += payoff.scorer.duel(mine, theirs) - holding
        chances = payoff.forecast(mine).mean(axis=2)
        numbers.append(np.vstack([points.mean(axis=1), chances, points.std(axis=1) / FILLS**0.5]))
    return Ratings(lambda option: ways.place(held, moves[option]), np.hstack(numbers))


def _filled(boards: Ints, decks: Ints) -> Ints:
    """Levels [row, board, fill] of boards [row, board] filled from decks [card, fill]."""
    tables = row_tables()
    room = np.array(ROW_SIZES)[:, None] - tables.size[boards]
    starts = room.cumsum(axis=0) - room
    states = boards[:, :, None].repeat(FILLS, axis=2)
    for slot in range(room.max()):
        unfilled = room > slot
        states[unfilled] = tables.add(states[unfilled], decks[starts[unfilled] + slot])
    return tables.level.take(states)
