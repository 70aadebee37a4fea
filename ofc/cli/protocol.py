"""The JSON requests of `ofc engine`, and their replies."""

import json
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import IO, Any, TypeAlias

import msgspec
from msgspec import Struct

from ofc.engine.board import Board
from ofc.engine.errors import N_, NotationError, OfcError
from ofc.engine.notation import parse_natural
from ofc.engine.rules import Rules
from ofc.engine.scoring import Entry, Showdown, check_entry, score
from ofc.engine.text import MB, decode_text, quoted
from ofc.rulebook.catalogue import preset_names
from ofc.rulebook.loading import rules_from_json

Json: TypeAlias = dict[str, Any]

MAX_REQUEST_SIZE = MB


class _ShownBoard(Struct, forbid_unknown_fields=True):
    top: str = ""
    middle: str = ""
    bottom: str = ""
    declare: str | None = None
    surrender: bool = False
    fantasyland: int | None = None
    name: str = ""
    """The caller's own label; scoring has no use for it."""


class _ScoreRequest(Struct, forbid_unknown_fields=True):
    op: str
    boards: list[_ShownBoard]
    rules: Any = preset_names()[0]


def replies(requests: IO[bytes]) -> Iterator[Json]:
    """One reply for each line that is not blank, whatever the line holds."""
    while line := requests.readline(MAX_REQUEST_SIZE + 1):
        if len(line) > MAX_REQUEST_SIZE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = requests.readline(MAX_REQUEST_SIZE)
            yield {"error": "the request is larger than the limit of 1 MB"}
        elif line.strip():
            yield reply_to(line)


def reply_to(line: bytes) -> Json:
    """A request's `id`, if it has one, comes back in the reply."""
    label: Json = {}
    try:
        request = _parse_request(line)
        if isinstance(request.get("id"), int | str):
            label["id"] = request.pop("id")
        return label | _operation(request.get("op"))(request)
    except (OfcError, msgspec.ValidationError) as error:
        return label | {"error": str(error)}
    except Exception as error:  # a fault of ours must not end the caller's other requests
        traceback.print_exc()
        return label | {"error": f"internal error: {error!r}"}


def showdown_reply(showdown: Showdown) -> Json:
    players = [
        {
            "total": player.total,
            "foul": player.foul,
            "royalties": list(player.royalties),
            "naturals": list(player.naturals),
            "next_fantasyland": player.next_fantasyland,
            "standing": player.standing,
        }
        for player in showdown.players
    ]
    pairs = [msgspec.to_builtins(pair) | {"total": pair.total} for pair in showdown.pairs]
    return {"players": players, "pairs": pairs}


def encode(reply: Json) -> str:
    """ASCII only, so it reads the same in every console."""
    return json.dumps(reply)


def _parse_request(line: bytes) -> Json:
    try:
        request = msgspec.json.decode(decode_text(line))
    except NotationError:
        raise OfcError(N_("the request is not UTF-8 text")) from None
    except RecursionError:
        raise OfcError(N_("the request is nested too deeply")) from None
    except (msgspec.DecodeError, ValueError) as error:
        raise OfcError(N_("the request is not JSON: {reason}"), reason=error) from error
    if not isinstance(request, dict):
        raise OfcError(N_("a request is a JSON object with an op"))
    return request


def _operation(op: object) -> Callable[[Json], Json]:
    if op == "score":
        return _score_reply
    if op in ("advise", "solve"):  # imported late: scoring needs no numpy
        reply: Callable[[Json], Json] = getattr(import_module("ofc.bots.protocol"), f"{op}_reply")
        return reply
    if isinstance(op, str):
        raise OfcError(N_("there is no op {op}; choose from score, advise, solve"), op=quoted(op))
    raise OfcError(N_("a request needs an op: score, advise or solve"))


def _score_reply(fields: Json) -> Json:
    request = msgspec.convert(fields, _ScoreRequest)
    rules = rules_from_json(request.rules)
    entries = [_entry(rules, number, shown) for number, shown in enumerate(request.boards, start=1)]
    return showdown_reply(score(rules, entries))


def _entry(rules: Rules, number: int, shown: _ShownBoard) -> Entry:
    try:
        board = Board.parse(shown.top, shown.middle, shown.bottom)
        declared = parse_natural(shown.declare) if shown.declare else None
        entry = Entry(board, declared, shown.surrender, shown.fantasyland or 0)
        check_entry(rules, entry)
    except OfcError as error:
        raise OfcError(N_("board {number}: {reason}"), number=number, reason=error) from error
    return entry
