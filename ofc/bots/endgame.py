"""The last draws, counted out instead of estimated."""

from math import comb

import numpy as np

from ofc.bots.choices import Choices, choices, every_subset
from ofc.bots.payoff import Payoff
from ofc.bots.ratings import EV, FANTASYLAND_CHANCE, FOUL_CHANCE, STDERR
from ofc.bots.rows import Floats, Ints, row_tables
from ofc.bots.turn import ME, Turn
from ofc.engine.rules import Street

_MOST_FINISHES = 54_000
"""Enough for every draw of three cards; a bigger street is sampled."""
_MOST_PAIRS = 1_500_000
_FIELD = 512
_STEP = 60_000
"""Pairs of boards in one array operation."""


def draws(
    unseen: Ints, street: Street, rng: np.random.Generator, most: int | None = None
) -> tuple[Ints, bool]:
    """Every draw [draw, card] of a last street, or a sample of many; and whether it is all."""
    count, ways = street.deal, choices(street.deal, street.placed)
    most = min(most or _MOST_FINISHES, _MOST_FINISHES // ways.most_finishing)
    if comb(len(unseen), count) <= most:
        return unseen[every_subset(len(unseen), count).members.T], True
    return unseen[rng.random((most, len(unseen))).argsort(axis=1)[:, :count]], False


def _finishes(board: Ints, dealt: Ints, ways: Choices) -> Ints:
    """Levels [row, draw, option] of each way to fill one board [row] from each draw."""
    board = board[:, None]
    grown = ways.grow(board.repeat(len(dealt), axis=1), dealt)
    moves = np.unique(ways.finishing(board))[None]
    return row_tables().level.take(ways.after(grown, np.arange(len(dealt))[:, None], moves))


def last_street(turn: Turn, most_draws: int | None, rng: np.random.Generator) -> Floats:
    """Rate the moves that finish the board. A rival still to draw answers each as best they can."""
    payoff, tables, level = turn.payoff, turn.tables, row_tables().level
    mine = level.take(turn.boards_after())
    numbers = np.zeros((4, mine.shape[1]))
    numbers[[FOUL_CHANCE, FANTASYLAND_CHANCE]] = payoff.forecast(mine)
    numbers[EV] = payoff.holding(mine) * tables.rivals

    def face(theirs: Ints, holding: Floats, exact: bool) -> None:
        step = max(1, _STEP // holding.size)
        for start in range(0, mine.shape[1], step):
            part = slice(start, start + step)
            duel = payoff.scorer.duel(mine[:, part, None, None], theirs[:, None])
            points = (duel - holding).min(axis=2)
            numbers[EV, part] += points.mean(axis=1)
            if not exact:
                numbers[STDERR, part] += points.var(axis=1) / len(holding)

    for seat, played in enumerate(turn.played):
        if seat == ME:
            continue
        theirs, exact = level.take(tables.boards[seat])[:, :, None], True
        if played == turn.last_street:
            affordable = max(2, _MOST_PAIRS // mine.shape[1] // turn.choices.most_finishing)
            most = min(most_draws or affordable, affordable)
            dealt, exact = draws(turn.unseen_cards, tables.streets[-1], rng, most)
            theirs = _finishes(tables.boards[seat][:, 0], dealt, turn.choices)
        face(theirs, payoff.holding(theirs), exact)
    for hidden in tables.hidden:
        holding = turn.hidden_holding(hidden)[:_FIELD, None]
        face(turn.policy.field(hidden)[:, :_FIELD, None], holding, exact=False)
    numbers[STDERR] **= 0.5
    return numbers


def last_draw(
    payoff: Payoff, board: Ints, street: Street, dealt: Ints, rivals: list[Ints]
) -> Floats:
    """Gain, foul and Fantasyland [3, draw] when a board is finished in the best way from each draw.

    Each rival is a list [row, board] of equally likely ends.
    """
    finishes = _finishes(board, dealt, choices(street.deal, street.placed))
    shape = (len(row_tables().strengths),) * 3
    # All fouls score alike, and far fewer boards differ than there are draws.
    legal = payoff.scorer.legal(finishes)
    codes = np.ravel_multi_index(tuple(finishes), shape)
    codes[~legal] = codes.flat[legal.argmin()]
    distinct, kind = np.unique(codes, return_inverse=True)
    mine = np.array(np.unravel_index(distinct, shape), dtype=np.int16)
    gain = payoff.holding(mine).astype(float) * len(rivals)
    step = max(1, _STEP // len(distinct))
    for every_end in rivals:
        ends = every_end[:, : max(1, _MOST_PAIRS // len(rivals) // len(distinct))]
        for start in range(0, ends.shape[1], step):
            duel = payoff.scorer.duel(mine[:, :, None], ends[:, None, start : start + step])
            gain += duel.sum(axis=1) / ends.shape[1]
    best = kind[np.arange(len(dealt)), gain[kind].argmax(axis=1)]
    return np.vstack([gain, payoff.forecast(mine)])[:, best]
