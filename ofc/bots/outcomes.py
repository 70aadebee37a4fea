"""What the network predicts about the end of a hand, and what any rules pay for each part.

The first output is the gain under the rules that the network learned. The others let it follow
different rules: add each prediction times the change in its price.
"""

from functools import cache

import numpy as np

from ofc.bots.payoff import Payoff, Scorer
from ofc.bots.rows import Floats, Ints, row_tables
from ofc.engine.cards import RANKS, SEVEN
from ofc.engine.ranking import CATEGORY_SHIFT, PERFECT_LOW, Category

GAIN, ROWS, LEAD, SCOOP, FOUL_EDGE, FOUL = range(6)
"""From `FOUL` on, every output is a probability."""
TOP = slice(6, 20)
"""Each pair, then trips."""
MIDDLE = slice(20, 27)
"""Trips to royal flush; for a low middle, nine-high, eight, seven and the perfect low."""
BOTTOM = slice(27, 34)
OUTPUTS = BOTTOM.stop
_PERFECT = MIDDLE.start + 3


@cache
def _columns(low: bool) -> Ints:
    """The output that each [row, level] counts for, or `OUTPUTS` for none."""
    strengths = row_tables().strengths
    category, lead = strengths >> CATEGORY_SHIFT, (strengths >> 16 & 15) - 1
    made = category - Category.TRIPS
    top = np.select([category == Category.PAIR, made == 0], [lead, len(RANKS)], OUTPUTS)
    middle = bottom = np.where(made >= 0, made, OUTPUTS)
    if low:
        pays = (category == Category.HIGH_CARD) & (lead >= SEVEN) & (lead <= SEVEN + 2)
        middle = np.select([strengths == PERFECT_LOW, pays], [3, SEVEN + 2 - lead], OUTPUTS)
    return np.minimum([top + TOP.start, middle + MIDDLE.start, bottom + BOTTOM.start], OUTPUTS)


def observe(payoff: Payoff, mine: Ints, theirs: Ints) -> Floats:
    """The true outputs [board, output] of finished boards."""
    scorer = payoff.scorer
    legal, their_legal = scorer.legal(mine), scorer.legal(theirs)
    margin = scorer.outcomes(mine, theirs).sum(axis=0) * (legal & their_legal)
    seen = np.zeros((len(legal), OUTPUTS + 1), dtype=np.float32)
    seen[:, GAIN] = payoff.gain(mine, theirs)
    seen[:, ROWS], seen[:, LEAD], seen[:, SCOOP] = margin, np.sign(margin), np.trunc(margin / 3)
    seen[:, FOUL_EDGE] = legal.astype(np.float32) - their_legal
    seen[:, FOUL] = ~legal
    for columns, levels in zip(_columns(scorer.low), mine, strict=True):
        seen[np.arange(len(legal)), columns[levels]] = legal
    return seen[:, :OUTPUTS]


def prices(payoff: Payoff) -> Floats:
    """The points that each output brings."""
    tables, scorer, scoring = row_tables(), payoff.scorer, payoff.rules.scoring
    price = np.zeros(OUTPUTS, dtype=np.float32)
    price[ROWS], price[FOUL_EDGE] = scoring.row, scoring.foul
    price[LEAD] = scoring.lead * (scoring.method == "2-4")
    price[SCOOP] = scoring.scoop * (scoring.method == "1-6")
    for row, columns in enumerate(_columns(scorer.low)):
        levels = np.unique(tables.level[tables.size == (5 if row else 3)])
        for column in np.setdiff1d(columns[levels], [OUTPUTS]):
            price[column] = scorer.royalty[row, levels[columns[levels] == column]].mean()
    return price + payoff.worth[entries(scorer)]


def entries(scorer: Scorer) -> Ints:
    """The Fantasyland cards that each output earns."""
    tables = row_tables()
    tops = np.unique(tables.level[tables.size == 3])
    cards = np.zeros(OUTPUTS + 1, dtype=np.int64)
    cards[_columns(scorer.low)[0, tops]] = scorer.owed(np.stack([tops, 0 * tops, 0 * tops]))
    if scorer.low and scorer.rules.fantasyland.enabled:
        cards[_PERFECT] = scorer.rules.fantasyland.low_cards
    return cards[:OUTPUTS]
