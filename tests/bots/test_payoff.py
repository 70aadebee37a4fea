import random

import numpy as np
import pytest

from ofc.bots.outcomes import GAIN, observe, prices
from ofc.bots.payoff import Payoff
from ofc.bots.rows import row_tables
from ofc.bots.solver import strongest_first
from ofc.engine.board import Board
from ofc.engine.cards import DECK
from ofc.engine.ranking import strength
from ofc.engine.scoring import Entry, score
from ofc.rulebook.catalogue import preset
from tests.bots.positions import played
from tests.support import random_deck, random_rules


def test_a_row_has_the_engines_strength_in_any_order_and_size():
    rng, tables = random.Random(1), row_tables()
    for _ in range(3000):
        cards = rng.sample(rng.choice([DECK, DECK[1::4], DECK[:16]]), rng.randint(0, 5))
        assert tables.strengths[tables.level[tables.state_of(cards)]] == strength(cards)


@pytest.mark.parametrize("seed", range(20))
def test_points_equal_the_engines_under_any_rules(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    payoff = Payoff(rules, {count: count for count in rules.fantasyland_counts})
    for _ in range(25):
        deck, dealt = random_deck(rng), rng.choice([0, *rules.fantasyland_counts])
        boards = [strongest_first(payoff.scorer, cards) for cards in (deck[:17], deck[17:34])]
        if rng.random() < 0.2:
            boards[0] = Board(deck[:3], deck[3:8], deck[8:13])
        me, other = score(rules, [Entry(boards[0], fantasyland=dealt), boards[1]]).players
        mine, theirs = (row_tables().levels_of(board)[:, None] for board in boards)
        points = payoff.gain(mine, theirs, dealt) - payoff.holding(theirs)
        assert points == me.total + me.next_fantasyland - other.next_fantasyland


@pytest.mark.parametrize("name", ["open", "progressive-pineapple", "deuce-seven"])
def test_the_outputs_at_their_prices_add_up_to_the_gain(name):
    rules = preset(name)
    payoff = Payoff(rules, {count: 9 * (count - 13) for count in rules.fantasyland_counts})
    boards = [[seat.entry.board for seat in played(rules, seed).seats] for seed in range(20)]
    mine, theirs = np.array([list(map(row_tables().levels_of, two)) for two in boards]).T.swapaxes(
        0, 1
    )
    seen = observe(payoff, mine, theirs)
    assert seen @ prices(payoff) == pytest.approx(seen[:, GAIN], abs=1)
    assert seen[:, GAIN].std() > 3
