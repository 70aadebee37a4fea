"""Moves ranked and assessed by any level of bot. Every level sees only the view."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ofc.bots.baseline import rate_by_filling
from ofc.bots.endgame import last_street
from ofc.bots.facedown import setter_for
from ofc.bots.goals import GOALS
from ofc.bots.levels import YARDSTICK, check_level
from ofc.bots.payoff import scorer
from ofc.bots.ratings import EV, FOUL_CHANCE, Advice, Ratings
from ofc.bots.search import BUDGET, refine
from ofc.bots.solver import strongest_first
from ofc.bots.turn import Turn
from ofc.engine.board import BOARD_SIZE
from ofc.engine.cards import Cards, check_distinct
from ofc.engine.errors import N_, ChoiceNotOffered, IllegalMove, OfcError, OutOfTurn, PositionError
from ofc.engine.moves import Declare, Move, Place, Surrender, placements
from ofc.engine.rules import MAX_CARDS_AT_ONCE, Rules
from ofc.engine.text import quoted
from ofc.engine.view import SeatView, View

__all__ = ["Advice", "assess", "best_move", "fantasyland_points", "rank_moves", "solve"]

MOST_SETTINGS = 50
"""A whole hand has up to 171 million settings, so only the best are ever listed."""
_DEFAULT_SETTINGS = 10
_QUICK_DRAWS = 64
_CONSIDERED = 6
_WHOLE_HAND_VAGUENESS = 1.5
"""One decision must hold the mistakes that a face-up hand spreads over many."""


class _Flaws(NamedTuple):
    """How a weak level goes wrong, besides ignoring the opponents' cards."""

    vagueness: float
    """The most points by which it misjudges a move, so it never misses the obvious."""
    optimism: float
    """How much it likes a gamble with a foul, in foul penalties."""


_WEAK = {"beginner": _Flaws(3.6, 2.0), "casual": _Flaws(1.8, 0.7)}


def rank_moves(
    view: View,
    level: str = "strong",
    *,
    limit: int | None = None,
    seed: int | None = None,
    budget: int = BUDGET,
) -> list[Advice]:
    """The moves of the seat to act, best first, with the numbers that this level believes.

    With no `limit`: every face-up move, or the ten best settings of a whole hand that no other
    beats in every row. `strong` and `expert` repeat their answers even without a seed.
    """
    return _rate(view, level, (), limit, seed, budget).best(limit)


def assess(
    view: View,
    moves: Sequence[Move],
    level: str = "strong",
    *,
    seed: int | None = None,
    budget: int = BUDGET,
) -> list[Advice]:
    """Advice on any legal moves, in the order given, on the scale of `rank_moves`."""
    _check_turn(view, level)
    for move in moves:
        _check_move(view, move)
    if not moves:
        return []
    if _sets_whole_hand(view):
        ratings = setter_for(view.rules).rate(view.cards, moves, _rivals(view))
        return [ratings.advice(option) for option in range(len(moves))]
    turn = Turn(view)
    options = [turn.option(move) for move in moves if isinstance(move, Place)]
    ratings = _rate(view, level, options, None, seed, budget)
    return [replace(ratings.advice(o), move=move) for o, move in zip(options, moves, strict=True)]


def best_move(view: View, level: str, seed: int | None = None, budget: int = BUDGET) -> Move:
    """The first of `rank_moves`, without the work that can't change which it is."""
    _check_turn(view, level)
    if _sets_whole_hand(view):
        if level == YARDSTICK and view.rules.deal.face_down:
            return strongest_first(scorer(view.rules), tuple(sorted(view.cards)))
    elif len(view.cards) == view.to_place == max(view.board.room) == sum(view.board.room):
        return next(placements(view.board, tuple(sorted(view.cards, reverse=True)), view.to_place))
    elif level == "strong" and view.to_place < sum(view.board.room):
        turn = Turn(view)
        return turn.choices.place(turn.held, int(turn.judged().gain.argmax()))
    return _rate(view, level, (), 1, seed, budget).best(1)[0].move


def solve(rules: Rules, cards: Cards, goal: str = "points", limit: int = 1) -> list[Advice]:
    """The best ways to set 13 to 17 cards against one opponent, best for the goal first."""
    if goal not in GOALS:
        raise OfcError(
            N_("there is no goal {goal}; choose from {choices}"),
            goal=quoted(goal),
            choices=", ".join(GOALS),
        )
    if not BOARD_SIZE <= len(cards) <= MAX_CARDS_AT_ONCE:
        raise PositionError(N_("the solver sets 13 to 17 cards, not {count}"), count=len(cards))
    check_distinct(cards)
    setter, limit = setter_for(rules), min(limit, MOST_SETTINGS)
    if goal == "points":
        return setter.rate(cards, setter.candidates(cards, limit)).best(limit)
    places = setter.settings(cards, goal, limit)
    return list(map(setter.rate(cards, places).advice, range(len(places))))


def fantasyland_points(rules: Rules) -> dict[int, float]:
    """What the bots count Fantasyland as against each opponent, by the number of cards."""
    worth = setter_for(rules).payoff.worth
    return {count: float(worth[count]) for count in rules.fantasyland_counts}


def _rate(
    view: View, level: str, wanted: Sequence[int], limit: int | None, seed: int | None, budget: int
) -> Ratings:
    _check_turn(view, level)
    steady = seed is None and level in ("strong", "expert")
    rng = np.random.default_rng(0 if steady else None if seed is None else seed % 2**64)
    if _sets_whole_hand(view):
        ratings = _rate_whole_hand(view, level, limit)
    elif level == YARDSTICK:
        return rate_by_filling(view, rng)
    else:
        turn = Turn(_blinkered(view) if level in _WEAK else view)
        ratings = _rate_turn(turn, wanted, budget if level == "expert" else 0, rng)
    if level in _WEAK:
        _misjudge(view, ratings, _WEAK[level], rng)
    return ratings


def _rate_turn(turn: Turn, wanted: Sequence[int], budget: int, rng: np.random.Generator) -> Ratings:
    if turn.street == turn.last_street:
        return Ratings(turn.place, last_street(turn, None if budget else _QUICK_DRAWS, rng))
    numbers = np.vstack([turn.policy.forecast(turn.judged().hidden), np.zeros(len(turn.moves))])
    if budget:
        refine(turn, numbers, wanted, budget, rng)
    numbers[EV] -= turn.rivals_holding()
    return Ratings(turn.place, numbers)


def _rate_whole_hand(view: View, level: str, limit: int | None) -> Ratings:
    setter, limit = setter_for(view.rules), min(limit or _DEFAULT_SETTINGS, MOST_SETTINGS)
    moves: Sequence[Move]
    if level == YARDSTICK and view.rules.deal.face_down:
        moves = [best_move(view, level)]
    elif level in _WEAK:
        moves = setter.candidates(view.cards, max(limit, _CONSIDERED))
        moves = [move for move in moves if not isinstance(move, Surrender)]
    else:
        moves = setter.candidates(view.cards, limit)
    return setter.rate(view.cards, moves, _rivals(view))


def _blinkered(view: View) -> View:
    seats = tuple(
        shown if seat == view.seat else SeatView(hidden=True, fantasyland=shown.fantasyland)
        for seat, shown in enumerate(view.seats)
    )
    return replace(view, seats=seats)


def _misjudge(view: View, ratings: Ratings, flaws: _Flaws, rng: np.random.Generator) -> None:
    """Shuffle the few best moves only, so that a mistake is one that a person might make."""
    ev, foul = ratings.numbers[EV], ratings.numbers[FOUL_CHANCE]
    rivals = len(view.opponents)
    # Hope fades as a foul becomes certain.
    ev += flaws.optimism * rivals * view.rules.scoring.foul * foul * (1 - foul)
    considered = np.argsort(-ev, kind="stable")[:_CONSIDERED]
    vagueness = flaws.vagueness * (_WHOLE_HAND_VAGUENESS if _sets_whole_hand(view) else 1)
    ev[considered] += vagueness * rivals * rng.random(len(considered))


def _sets_whole_hand(view: View) -> bool:
    return view.to_place == BOARD_SIZE


def _rivals(view: View) -> list[int]:
    return [rival.fantasyland for rival in view.opponents]


def _check_turn(view: View, level: str) -> None:
    check_level(level)
    if not view.cards:
        raise OutOfTurn(N_("it is not your turn"))


def _check_move(view: View, move: Move) -> None:
    if isinstance(move, Declare) and not view.rules.naturals.enabled:
        raise ChoiceNotOffered(N_("these rules have no naturals"))
    if isinstance(move, Surrender) and not view.rules.surrender.enabled:
        raise ChoiceNotOffered(N_("these rules have no surrender"))
    if isinstance(move, Place) and not (
        len(move.cards) == len(set(move.cards) & set(view.cards)) == view.to_place
        and min(view.board.plus(move).room) >= 0
    ):
        raise IllegalMove(N_("{move} is not a way to place this turn's cards"), move=move)
