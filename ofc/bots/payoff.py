"""The showdown for arrays of finished boards, given as levels."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from ofc.bots.rows import Flags, Floats, Ints, row_tables
from ofc.engine.appraisal import entry_cards, low_limit, row_stays, royalty
from ofc.engine.board import ROW_SIZES, Row
from ofc.engine.ranking import PERFECT_LOW
from ofc.engine.rules import MAX_CARDS_AT_ONCE, Rules
from ofc.engine.scoring import method_bonus


class Scorer:
    """One set of rules as tables by level."""

    def __init__(self, rules: Rules) -> None:
        tables = row_tables()
        self.rules = rules
        self.low = rules.low_middle.enabled
        self.low_limit = int(np.searchsorted(tables.strengths, low_limit(rules)))
        self.perfect_low = int(np.searchsorted(tables.strengths, PERFECT_LOW))
        self.royalty = np.zeros((3, len(tables.strengths)), dtype=np.float32)
        self.stays = np.zeros(self.royalty.shape, dtype=np.bool_)
        self._entry = np.zeros((2, len(tables.strengths)), dtype=np.int8)
        for row in Row:
            self._tabulate(row, np.unique(tables.level[tables.size == ROW_SIZES[row]]))
        scoring = rules.scoring
        self.by_margin = np.array(
            [scoring.row * net + method_bonus(scoring, net) for net in range(-3, 4)], np.float32
        )
        """Points for each number of rows won less rows lost, from -3."""

    def _tabulate(self, row: Row, levels: Ints) -> None:
        strengths = row_tables().strengths[levels]
        # Nothing but the perfect low pays by its kickers, so one row speaks for each leading rank.
        kinds = np.where(strengths == PERFECT_LOW, -1, strengths >> 16)
        _, first, kind = np.unique(kinds, return_index=True, return_inverse=True)
        samples, rules = strengths[first].tolist(), self.rules
        self.royalty[row, levels] = np.take([royalty(rules, row, s) for s in samples], kind)
        if not rules.fantasyland.enabled:
            return
        self.stays[row, levels] = np.take([row_stays(rules, row, s) for s in samples], kind)
        if row is Row.TOP:
            for entry, middle in zip(self._entry, (0, PERFECT_LOW), strict=True):
                entry[levels] = np.take([entry_cards(rules, s, middle) for s in samples], kind)

    def legal(self, boards: Ints) -> Flags:
        top, middle, bottom = boards
        legal: Flags = (
            (top <= bottom) & (middle < self.low_limit)
            if self.low
            else (top <= middle) & (middle <= bottom)
        )
        return legal

    def royalties(self, boards: Ints) -> Floats:
        """What the boards hold if they are legal."""
        top, middle, bottom = (self.royalty[row].take(boards[row]) for row in range(3))
        total: Floats = top + middle + bottom
        return total

    def owed(self, boards: Ints, dealt: int = 0) -> Ints:
        """Fantasyland cards for the boards if they are legal; `dealt` as in the engine."""
        if dealt:
            keeps = self.rules.fantasyland.stay_keeps_count
            again = dealt if keeps else min(self.rules.fantasyland_counts, default=0)
            top, middle, bottom = (self.stays[row].take(boards[row]) for row in range(3))
            return np.where(top | middle | bottom, again, 0)
        cards: Ints = self._entry[0].take(boards[0])
        if self.low:
            return np.where(boards[1] == self.perfect_low, self._entry[1].take(boards[0]), cards)
        return cards

    def outcomes(self, mine: Ints, theirs: Ints) -> Ints:
        """1, 0 or -1 for each row won, tied or lost."""
        signs: Ints = np.sign(mine - theirs)
        if self.low:
            signs[1] *= -1
        return signs

    def duel(self, mine: Ints, theirs: Ints) -> Floats:
        """A pair's result, less the difference between the royalties that the two hold."""
        signs = self.outcomes(mine, theirs)
        points: Floats = self.by_margin.take(signs[0] + signs[1] + signs[2] + 3)
        if self.rules.royalties.paid == "row-won":
            for row, table in enumerate(self.royalty):
                if table.any():
                    points -= table.take(mine[row]) * (signs[row] < 1)
                    points += table.take(theirs[row]) * (signs[row] > -1)
        my_legal, their_legal = self.legal(mine), self.legal(theirs)
        if my_legal.all() and their_legal.all():
            return points
        fouls = (my_legal.astype(np.float32) - their_legal) * self.rules.scoring.foul
        return np.where(my_legal & their_legal, points, fouls)


@lru_cache(maxsize=16)
def scorer(rules: Rules) -> Scorer:
    return Scorer(rules)


class Payoff:
    """Scoring in which the Fantasyland that a board earns counts as points."""

    def __init__(self, rules: Rules, fantasyland: Mapping[int, float]) -> None:
        self.rules = rules
        self.scorer = scorer(rules)
        self.worth = np.zeros(MAX_CARDS_AT_ONCE + 1, dtype=np.float32)
        """Points against each opponent, by the number of cards owed."""
        self.worth[list(fantasyland)] = list(fantasyland.values())

    def holding(self, boards: Ints, dealt: int = 0) -> Floats:
        """What boards collect by themselves: royalties and Fantasyland."""
        held = self.scorer.royalties(boards)
        if self.rules.fantasyland.enabled:
            held += self.worth.take(self.scorer.owed(boards, dealt))
        return held * self.scorer.legal(boards)

    def forecast(self, boards: Ints, dealt: int = 0) -> Floats:
        """The foul and Fantasyland "chances" of finished boards: each is 0 or 1."""
        legal = self.scorer.legal(boards)
        return np.stack([~legal, legal & (self.scorer.owed(boards, dealt) > 0)], dtype=np.float32)

    def gain(self, mine: Ints, theirs: Ints, dealt: int = 0) -> Floats:
        """A pair's result before the other's holding, which no move of mine changes, is paid."""
        return self.holding(mine, dealt) + self.scorer.duel(mine, theirs)
