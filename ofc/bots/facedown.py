"""Setting a whole hand at once: the closed game and Fantasyland."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ofc.bots.closed import NATURALS, SETS, SURRENDERS, Field, closed_field
from ofc.bots.fantasyland import solved_boards
from ofc.bots.goals import Goal
from ofc.bots.library import policy_for
from ofc.bots.payoff import Payoff
from ofc.bots.ratings import EV, FANTASYLAND_CHANCE, FOUL_CHANCE, STDERR, Ratings
from ofc.bots.rows import Floats, Ints, row_tables
from ofc.bots.solver import best_settings, strongest_first
from ofc.engine.board import BOARD_SIZE
from ofc.engine.cards import Cards
from ofc.engine.moves import Declare, Move, Place, Surrender
from ofc.engine.naturals import naturals_held
from ofc.engine.rules import Rules

_ORDINARY_BOARDS = 2048
_RECHECKED, _RECHECK_MARGIN = 4, 0.25
"""The solver takes rows as independent, so its near misses are weighed against the field too."""


class Setter:
    """Sets hands under one set of rules, against opponents like those in `field`."""

    def __init__(self, payoff: Payoff, field: Field) -> None:
        self.payoff, self.field = payoff, field
        self._goals: dict[tuple[str, int], Goal] = {}
        self._rivals: dict[int, tuple[Field, Floats]] = {}

    def dealt(self, cards: Cards) -> int:
        """The Fantasyland count of a hand, or 0 under rules without it."""
        return len(cards) if self.payoff.rules.fantasyland.enabled else 0

    def goal(self, name: str, dealt: int) -> Goal:
        if (name, dealt) not in self._goals:
            boards = self.field.levels[:, self.field.choices == SETS]
            self._goals[name, dealt] = Goal(name, self.payoff, boards, dealt)
        return self._goals[name, dealt]

    def settings(self, cards: Cards, goal: str, limit: int, margin: float = np.inf) -> list[Place]:
        """Best first. If every setting fouls, just one of them."""
        cards, scorer = tuple(sorted(cards)), self.payoff.scorer
        found = best_settings(scorer, cards, self.goal(goal, self.dealt(cards)), limit, margin)
        places = [found.place(cards, setting) for setting in range(len(found.values))]
        return places or [strongest_first(scorer, cards)]

    def candidates(self, cards: Cards, limit: int) -> list[Move]:
        """Moves among which the `limit` best for points are found."""
        rules = self.payoff.rules
        margin = _RECHECK_MARGIN * max(1, rules.scoring.row) if limit == 1 else np.inf
        moves: list[Move] = [*self.settings(cards, "points", limit - 1 + _RECHECKED, margin)]
        if rules.naturals.enabled and len(cards) == BOARD_SIZE:
            moves += map(Declare, naturals_held(cards))
        return [*moves, Surrender()] if rules.surrender.enabled else moves

    def ranked(self, cards: Cards) -> list[Move]:
        """The best move against one opponent, then its nearest rivals."""
        return [advice.move for advice in self.rate(cards, self.candidates(cards, 1)).best()]

    def rate(self, cards: Cards, moves: Sequence[Move], rivals: Sequence[int] = (0,)) -> Ratings:
        """`rivals` has each opponent's Fantasyland count, or 0."""
        numbers, dealt = np.zeros((4, len(moves))), self.dealt(cards)
        places = [number for number, move in enumerate(moves) if isinstance(move, Place)]
        boards = [row_tables().levels_of(move) for move in moves if isinstance(move, Place)]
        mine = np.array(boards, dtype=np.int16).reshape(-1, 3).T
        numbers[FOUL_CHANCE, places], numbers[FANTASYLAND_CHANCE, places] = self.payoff.forecast(
            mine, dealt
        )
        for count, alike in Counter(rivals).items():
            field, holding = self._rival(count)
            points = np.empty((len(moves), len(field.choices)), dtype=np.float32)
            points[places] = self._board_points(mine[:, :, None], dealt, field, holding)
            for number, move in enumerate(moves):
                if not isinstance(move, Place):
                    points[number] = self._claim_points(cards, move).take(field.choices)
            weights = field.weights(cards)
            mean = points @ weights
            numbers[EV] += alike * mean
            numbers[STDERR] += alike**2 * ((points - mean[:, None]) ** 2 @ weights**2)
        numbers[STDERR] **= 0.5
        return Ratings(moves.__getitem__, numbers)

    def _rival(self, count: int) -> tuple[Field, Floats]:
        """The hands of an opponent with this Fantasyland count, and what each collects."""
        if count not in self._rivals:
            low = self.payoff.scorer.low
            field = Field.of_boards(solved_boards(low, count)) if count else self.field
            self._rivals[count] = field, self.payoff.holding(field.levels, count)
        return self._rivals[count]

    def _board_points(self, mine: Ints, dealt: int, field: Field, holding: Floats) -> Floats:
        """[board, hand of the field], for boards [row, board, 1]."""
        payoff, rules = self.payoff, self.payoff.rules
        points = payoff.gain(mine, field.levels[:, None], dealt) - holding
        claims = field.choices[field.claims]
        fixed = [*(-rules.naturals.value(natural) for natural in NATURALS), rules.surrender.cost]
        foul = ~payoff.scorer.legal(mine) * rules.scoring.foul
        points[:, field.claims] = np.take(fixed, claims) - foul * (claims == SURRENDERS)
        return points

    def _claim_points(self, cards: Cards, move: Declare | Surrender) -> Ints:
        """Against each of an opponent's choices."""
        rules = self.payoff.rules
        if isinstance(move, Surrender):
            return np.where(np.arange(SETS + 1) == SURRENDERS, 0, -rules.surrender.cost)
        value, cost = rules.naturals.value(move.natural), rules.surrender.cost
        values = np.array([rules.naturals.value(natural) for natural in NATURALS])
        if move.natural not in naturals_held(cards):
            return np.array([*-np.maximum(values, value), cost - value, -value])
        lower = np.arange(len(NATURALS)) - NATURALS.index(move.natural)
        return np.array([*np.select([lower > 0, lower < 0], [value, -values]), cost, value])


@lru_cache(maxsize=3)  # each holds several megabytes
def setter_for(rules: Rules) -> Setter:
    if rules.deal.face_down:
        return Setter(Payoff(rules, {}), closed_field(rules))
    policy = policy_for(rules)
    return Setter(policy.payoff, Field.of_boards(policy.network.finals[:, :_ORDINARY_BOARDS]))
