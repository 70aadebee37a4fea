"""Advice for the seat to act, from its view alone.

The bots are imported on first use, here and in the rest of the coach, so that the window can
import the coach at once and leave loading them to another thread.
"""

from collections.abc import Hashable, Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ofc.engine.appraisal import royalties
from ofc.engine.board import BOARD_SIZE, Row
from ofc.engine.cards import DECK
from ofc.engine.hand import Hand
from ofc.engine.moves import Move, Place
from ofc.engine.rules import MIN_SEATS, Rules
from ofc.engine.scoring import method_bonus
from ofc.engine.view import View

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

LISTED = 4
_LEAST_DOUBT = 0.001
_SUSPECT = 0.3
"""A foul risk above which a listed move is checked for being dead."""
_RIVAL_BOARDS = 16
"""They only choose among legal finishes, so a few are enough for the chances."""


def move_key(move: Move) -> Hashable:
    """Equal for moves that differ only in the order of a row's cards."""
    return tuple(map(frozenset, move.rows)) if isinstance(move, Place) else move


def quick_hint(view: View, limit: int = LISTED) -> list["Advice"]:
    """The best moves by the network alone, best first."""
    from ofc.bots.advice import rank_moves

    if view.to_place == BOARD_SIZE:
        return in_order(view, rank_moves(view, "strong", limit=limit))
    # Twice as many, since some may prove dead.
    found = rank_moves(view, "strong", limit=2 * limit)
    return in_order(view, [with_certainty(view, a) if a.foul > _SUSPECT else a for a in found])[
        :limit
    ]


def warm_up(rules: Rules) -> None:
    """Load all that a first hint under these rules would have to wait for."""
    hand = Hand.deal(rules, MIN_SEATS, button=MIN_SEATS - 1, deck=DECK)
    quick_hint(hand.view(0))


def hints(view: View) -> Iterator[list["Advice"]]:
    """The best moves at once, then again after a look ahead where that can change them."""
    from ofc.bots.advice import rank_moves

    yield quick_hint(view)
    if view.to_place < BOARD_SIZE:
        found = in_order(
            view, [with_certainty(view, a) for a in rank_moves(view, "expert", limit=2 * LISTED)]
        )
        yield [_counted(view, advice) for advice in found[:LISTED]]


def in_order(view: View, options: Sequence["Advice"]) -> list["Advice"]:
    """Best first. A certain foul loses a tie with a live board, and beats one only where the
    rules make a foul cheaper than a scoop.
    """
    scoring, least = view.rules.scoring, inf
    if scoring.foul >= len(Row) * scoring.row + method_bonus(scoring, len(Row)):
        least = min((advice.ev for advice in options if advice.foul < 1), default=inf)
    capped = (replace(a, ev=min(a.ev, least)) if a.foul == 1 else a for a in options)
    # The cap makes ties that the bots never saw. Rounded, so that equal moves keep their order.
    return sorted(capped, key=lambda advice: (-round(advice.ev, 3), advice.foul == 1))


def odds(view: View, move: Move) -> "Advice":
    """The chances of a foul and of Fantasyland after a move, if the rest is played well."""
    from ofc.bots.advice import assess

    return _counted(view, assess(view, [move], "strong")[0])


def expected_royalties(view: View, moves: Sequence[Move]) -> list[float]:
    """What the board should end up holding after each move, with a foul counted as none."""
    from ofc.bots.outcomes import TOP, prices
    from ofc.bots.payoff import Payoff
    from ofc.bots.turn import Turn

    places = [move for move in moves if isinstance(move, Place)]
    if view.to_place == sum(view.board.room):
        held = {place: sum(royalties(view.rules, view.board.plus(place))) for place in places}
        return [held[move] if isinstance(move, Place) else 0 for move in moves]
    turn, price = Turn(view), prices(Payoff(view.rules, {}))[TOP.start :]
    hidden = turn.judged().hidden
    outputs = (turn.policy.network.outputs(hidden[:, turn.option(place)]) for place in places)
    return [float(chances.mean(axis=0)[TOP.start :] @ price) for chances in outputs]


def with_certainty(view: View, advice: "Advice") -> "Advice":
    """The same advice, with a foul risk of 1 if and only if no card can save the board."""
    from ofc.engine.outlook import can_finish

    if not isinstance(advice.move, Place) or (board := view.board.plus(advice.move)).is_full:
        return advice
    if can_finish(view.rules, board, view.unseen):
        return replace(advice, foul=min(advice.foul, 1 - _LEAST_DOUBT))
    return replace(advice, foul=1.0, fantasyland=0.0)


def _counted(view: View, advice: "Advice") -> "Advice":
    """With one draw to come, the chances are counted: there the network's are least exact."""
    import numpy as np

    from ofc.bots.endgame import draws, last_draw
    from ofc.bots.library import policy_for
    from ofc.bots.rows import row_tables

    last = view.rules.deal.streets[-1]
    if isinstance(advice.move, Place) and sum(view.board.room) - view.to_place == last.placed:
        policy = policy_for(view.rules)
        board = np.array(row_tables().states_of(view.board.plus(advice.move)))
        dealt, _ = draws(np.array(view.unseen), last, np.random.default_rng(0))
        rivals = [policy.network.finals[:, :_RIVAL_BOARDS]]
        _, foul, fantasyland = last_draw(policy.payoff, board, last, dealt, rivals).mean(axis=1)
        advice = replace(advice, foul=float(foul), fantasyland=float(fantasyland))
    return with_certainty(view, advice)
