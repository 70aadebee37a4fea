"""`advise` and `solve` as JSON, from both ends: answering a request, and asking a program."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from ofc.bots.advice import Advice, rank_moves, solve
from ofc.bots.position import hidden_opponent, position_view
from ofc.engine.board import Board
from ofc.engine.cards import Cards, format_cards, parse_cards
from ofc.engine.errors import N_, IllegalMove, OfcError
from ofc.engine.moves import Declare, Move, Place, Surrender, without
from ofc.engine.notation import parse_natural
from ofc.engine.text import quoted
from ofc.engine.view import SeatView, View
from ofc.rulebook.catalogue import preset_names, presets
from ofc.rulebook.loading import rules_from_json

Json: TypeAlias = dict[str, Any]
_Limit: TypeAlias = Annotated[int, Meta(ge=1)]
_Shape = TypeVar("_Shape")


class _Rows(Struct, frozen=True):
    top: str = ""
    middle: str = ""
    bottom: str = ""

    def board(self) -> Board:
        return Board.parse(self.top, self.middle, self.bottom)


class _OwnBoard(_Rows, frozen=True, forbid_unknown_fields=True):
    fantasyland: int = 0
    """Allowed as in any board, though the number of cards already tells."""


class _Opponent(_OwnBoard, frozen=True):
    hidden: bool = False


class _AdviseRequest(Struct, forbid_unknown_fields=True):
    cards: str
    op: str = "advise"
    rules: Any = preset_names()[0]
    level: str = "strong"
    board: _OwnBoard = _OwnBoard()
    opponents: tuple[_Opponent, ...] = ()
    dead: str = ""
    limit: _Limit = 5
    seed: int | None = None


class _SolveRequest(Struct, forbid_unknown_fields=True):
    cards: str
    op: str = "solve"
    rules: Any = preset_names()[0]
    goal: str = "points"
    limit: _Limit = 1


class _RepliedMove(_Rows, frozen=True):
    declare: str | None = None
    surrender: bool = False


class _Reply(Struct):
    moves: list[_RepliedMove] = []
    error: str | None = None


def advise_reply(request: Json) -> Json:
    asked = _convert(request, _AdviseRequest)
    rules = rules_from_json(asked.rules)
    with naming("cards"):
        cards = parse_cards(asked.cards)
    with naming("dead"):
        dead = parse_cards(asked.dead)
    with naming("board"):
        board = asked.board.board()
    assumed = hidden_opponent(rules, cards).fantasyland
    opponents = []
    for number, shown in enumerate(asked.opponents, start=1):
        with naming(f"opponent {number}"):
            count = shown.fantasyland or assumed * shown.hidden
            opponents.append(SeatView(shown.board(), shown.hidden or count > 0, fantasyland=count))
    view = position_view(rules, cards, board, opponents, dead)
    return moves_reply(cards, rank_moves(view, asked.level, limit=asked.limit, seed=asked.seed))


def solve_reply(request: Json) -> Json:
    asked = _convert(request, _SolveRequest)
    with naming("cards"):
        cards = parse_cards(asked.cards)
    return moves_reply(cards, solve(rules_from_json(asked.rules), cards, asked.goal, asked.limit))


def moves_reply(cards: Cards, ranked: list[Advice]) -> Json:
    return {"moves": [_move_json(cards, advice) for advice in ranked]}


def advise_request(view: View) -> Json:
    """What to ask a program that sits in this seat."""
    rules = view.rules
    return {
        "op": "advise",
        "rules": rules.name if rules in presets() else msgspec.to_builtins(rules),
        "level": "strong",
        "cards": format_cards(view.cards),
        "board": _rows_json(view.board),
        "opponents": [
            {"hidden": True} if rival.hidden else _rows_json(rival.board)
            for rival in view.opponents
        ],
        "dead": format_cards(view.discards),
    }


def replied_move(line: bytes) -> Move:
    """The first move of a program's reply."""
    try:
        reply = msgspec.json.decode(line, type=_Reply)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        shown = quoted(line.decode(errors="replace").strip())
        raise OfcError(N_("{line} is not a reply: {reason}"), line=shown, reason=error) from error
    if reply.error is not None:
        raise OfcError(N_("it replied with the error {error}"), error=quoted(reply.error))
    if not reply.moves:
        raise IllegalMove(N_("its reply lists no move"))
    move = reply.moves[0]
    if move.surrender:
        return Surrender()
    return Declare(parse_natural(move.declare)) if move.declare else Place(*move.board().rows)


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Start any error inside with the place in which it was found."""
    try:
        yield
    except OfcError as error:
        raise OfcError(N_("{place}: {reason}"), place=place, reason=str(error)) from error


def _convert(request: Json, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(request, shape)
    except msgspec.ValidationError as error:
        raise OfcError(N_("the request is malformed: {reason}"), reason=error) from error


def _rows_json(board: Board) -> Json:
    return dict(zip(("top", "middle", "bottom"), map(format_cards, board.rows), strict=True))


def _move_json(cards: Cards, advice: Advice) -> Json:
    match move := advice.move:
        case Place():
            fields = _rows_json(move) | {"discard": format_cards(without(cards, move.cards))}
        case Declare(natural):
            fields = _rows_json(Board()) | {"discard": "", "declare": natural.value}
        case Surrender():
            fields = _rows_json(Board()) | {"discard": "", "surrender": True}
    numbers = ("ev", "foul", "fantasyland", "stderr")
    return fields | {name: round(getattr(advice, name), 4) for name in numbers}
