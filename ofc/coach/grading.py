"""One decision, graded by the expected points that it gave up."""

from enum import IntEnum
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from ofc.coach.hints import (
    LISTED,
    expected_royalties,
    in_order,
    move_key,
    quick_hint,
    with_certainty,
)
from ofc.engine.board import BOARD_SIZE
from ofc.engine.moves import Move
from ofc.engine.rules import Rules
from ofc.engine.view import View

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

_SEARCH_BUDGET = 6000
"""Positions for a second opinion: few enough that a table of bad players is reviewed in time."""
# Points against one opponent, where a foul costs six.
_NETWORK_ERROR, _SHOWDOWN_ERROR = 0.2, 0.05
_MISTAKE, _BLUNDER = 1, 3


class Grade(IntEnum):
    BEST = 0
    GOOD = 1
    """Behind the best move by no more than the noise of the estimate."""
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


class Decision(Struct, frozen=True):
    view: View
    played: "Advice"
    options: "tuple[Advice, ...]"
    """The leading moves and the one played, best first."""
    royalties: tuple[float, ...] = (0.0, 0.0)
    """To be expected after the move played and after the best, where the two differ enough."""

    @property
    def best(self) -> "Advice":
        return self.options[0]

    @property
    def loss(self) -> float:
        return self.best.ev - self.played.ev

    @property
    def noise(self) -> float:
        """Two standard errors of the estimate."""
        return 2 * max(_model_error(self.view), self.best.stderr, self.played.stderr)

    @property
    def grade(self) -> Grade:
        if self.loss <= self.noise:
            return Grade.BEST if self.played is self.best else Grade.GOOD
        each = self.loss / len(self.view.opponents) / _stakes(self.view.rules)
        if each < _MISTAKE:
            return Grade.INACCURACY
        return Grade.MISTAKE if each < _BLUNDER else Grade.BLUNDER


def is_forced(view: View) -> bool:
    return len(list(islice(view.placements(), 2))) == 1


@lru_cache(maxsize=128)  # the tutor, the review and the grader all ask about the latest hand
def judge(view: View, move: Move) -> Decision:
    """Grade a move by what its player knew. The same move always gets the same grade.

    The network finds the suspects, and a look ahead has the last word on them.
    """
    from ofc.bots.advice import assess

    others = [advice for advice in quick_hint(view) if move_key(advice.move) != move_key(move)]
    others = others[: LISTED - 1]
    played = with_certainty(view, assess(view, [move], "strong")[0])
    decision = _ranked(view, [played, *others])
    if decision.loss <= 2 * _model_error(view):
        return decision
    if view.to_place < BOARD_SIZE:
        moves = [move, *(advice.move for advice in others)]
        searched = assess(view, moves, "expert", budget=_SEARCH_BUDGET)
        decision = _ranked(view, [with_certainty(view, advice) for advice in searched])
    held = expected_royalties(view, [move, decision.best.move])
    return replace(decision, royalties=tuple(held))


def _ranked(view: View, played_first: "list[Advice]") -> Decision:
    options = in_order(view, played_first)
    played = next(advice for advice in options if advice.move == played_first[0].move)
    return Decision(view, played, tuple(options))


def _stakes(rules: Rules) -> float:
    """How large a game's points are, from 1 where a foul or a scoop costs six."""
    return max(rules.scoring.foul, 3 * rules.scoring.row, 1) / 6


def _model_error(view: View) -> float:
    finishes = view.to_place == sum(view.board.room)
    error = _SHOWDOWN_ERROR if finishes else _NETWORK_ERROR
    return float(error * _stakes(view.rules) * len(view.opponents) ** 0.5)
