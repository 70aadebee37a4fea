"""Advice for the seat to act, from its view alone.

The bots are imported on first use, here and in the rest of the coach, so that the window can
import the coach at once and leave loading them to another thread.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ofc.engine.appraisal import royalties
from ofc.engine.board import BOARD_SIZE
from ofc.engine.moves import Move, Place
from ofc.engine.view import View

if TYPE_CHECKING:
    from ofc.bots.advice import Advice

LISTED = 4
_LEAST_DOUBT = 0.001


def move_key(move: Move) -> Hashable:
    """Equal for moves that differ only in the order of a row's cards."""
    return tuple(map(frozenset, move.rows)) if isinstance(move, Place) else move


def quick_hint(view: View, limit: int = LISTED) -> list["Advice"]:
    """The best moves by the network alone, best first."""
    from ofc.bots.advice import rank_moves

    return rank_moves(view, "strong", limit=limit)


def hints(view: View) -> Iterator[list["Advice"]]:
    """The best moves at once, then again after a look ahead where that can change them."""
    from ofc.bots.advice import rank_moves

    yield quick_hint(view)
    if view.to_place < BOARD_SIZE:
        yield [with_certainty(view, advice) for advice in rank_moves(view, "expert", limit=LISTED)]


def odds(view: View, move: Move) -> "Advice":
    """The chances of a foul and of Fantasyland after a move, if the rest is played well."""
    from ofc.bots.advice import assess

    return with_certainty(view, assess(view, [move], "strong")[0])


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
