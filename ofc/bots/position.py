"""A view from a position that someone describes, checked to be one that can be played."""

from collections.abc import Sequence

from msgspec.structs import replace

from ofc.bots.turn import street_starts
from ofc.engine.board import BOARD_SIZE, ROW_SIZES, Board
from ofc.engine.cards import Cards, check_distinct
from ofc.engine.errors import N_, OfcError, Phrase, PositionError, either
from ofc.engine.rules import Rules
from ofc.engine.scoring import check_fantasyland
from ofc.engine.view import SeatView, View


def position_view(
    rules: Rules,
    cards: Cards,
    board: Board = Board(),  # noqa: B008 - a board is frozen
    opponents: Sequence[SeatView] = (),
    dead: Cards = (),
) -> View:
    """The view of a player about to place `cards`, or an error that says why there is none.

    Opponents are in seat order from the player's left. With none, there is one unknown player.
    """
    opponents = tuple(opponents) or (SeatView(hidden=True),)
    rules.check_seats(1 + len(opponents))
    check_distinct(cards + dead + board.cards + sum((o.board.cards for o in opponents), ()))
    _check_board(rules, board)
    to_place, fantasyland = _street(rules, board, len(cards))
    for number, opponent in enumerate(opponents, start=1):
        try:
            check_fantasyland(rules, opponent.fantasyland)
            _check_board(rules, opponent.board)
            if opponent.board.cards and (opponent.hidden or to_place == BOARD_SIZE):
                raise PositionError(N_("no cards show until the face-down boards are set"))
        except OfcError as error:
            raise PositionError(
                N_("opponent {number}: {reason}"), number=number, reason=error
            ) from error
    seats = (
        SeatView(board, fantasyland=fantasyland),
        *(replace(o, hidden=o.hidden or to_place == BOARD_SIZE) for o in opponents),
    )
    view = View(rules, 0, len(opponents), seats, (0,), cards, to_place, dead)
    if (needed := _still_to_deal(view)) > len(view.unseen):
        raise PositionError(
            N_("the hand needs {needed} more cards, and only {left} are left"),
            needed=needed,
            left=len(view.unseen),
        )
    return view


def hidden_opponent(rules: Rules, cards: Cards) -> SeatView:
    """One whom the holder of `cards` can't see. Only Fantasyland hides from a face-up player."""
    count = min(rules.fantasyland_counts, default=0) if len(cards) < BOARD_SIZE else 0
    return SeatView(hidden=True, fantasyland=count)


def _check_board(rules: Rules, board: Board) -> None:
    for row, size, name in zip(board.rows, ROW_SIZES, ("top", "middle", "bottom"), strict=True):
        if len(row) > size:
            raise PositionError(
                N_("the {row} row holds {count} cards, and has room for {size}"),
                row=name,
                count=len(row),
                size=size,
            )
    if len(board.cards) not in (starts := street_starts(rules)):
        raise PositionError(
            N_("between turns a board holds {counts} cards under these rules, not {count}"),
            counts=_either(starts),
            count=len(board.cards),
        )


def _street(rules: Rules, board: Board, dealt: int) -> tuple[int, int]:
    """How many of the cards to place, and the Fantasyland count if this is such a hand."""
    if board.is_full:
        raise PositionError(N_("the board is full: there is no move to make"))
    whole_hands = () if board.cards else rules.fantasyland_counts
    if dealt in whole_hands:
        return BOARD_SIZE, dealt
    street = rules.deal.streets[street_starts(rules).index(len(board.cards))]
    if dealt != street.deal:
        raise PositionError(
            N_("cards dealt on this turn: {counts}, not {dealt}"),
            counts=_either([street.deal, *whole_hands]),
            dealt=dealt,
        )
    return street.placed, 0


def _still_to_deal(view: View) -> int:
    streets, starts = view.rules.deal.streets, street_starts(view.rules)
    needed = -len(view.cards)
    for seat in view.seats:
        played = starts.index(len(seat.board.cards))
        needed += seat.fantasyland or sum(street.deal for street in streets[played:])
    return needed


def _either(counts: Sequence[int]) -> Phrase | str:
    *others, last = map(str, counts)
    return either(", ".join(others), last) if others else last
