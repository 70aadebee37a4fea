import json
import random
from pathlib import Path

import msgspec
import pytest

from ofc.cli.protocol import reply_to
from ofc.engine.board import Board
from ofc.engine.notation import format_entry
from ofc.engine.scoring import Entry
from ofc.rulebook.catalogue import preset
from tests.cli.running import ofc, start_ofc
from tests.support import mangled_data

# The expected values are model-labelled, by a scorer separate from ours.
SHOWDOWNS = Path(__file__).parents[1] / "data" / "showdowns.jsonl"
CASES = [json.loads(line) for line in SHOWDOWNS.read_text(encoding="utf-8").splitlines()]
GOOD = b'{"op": "score", "rules": "closed", "boards": [{"surrender": true}]}\n'


def ask(request):
    return json.loads(ofc("engine", stdin=json.dumps(request)).out)


def typed(board):
    rows = Board.parse(*(board.get(row, "") for row in ("top", "middle", "bottom")))
    return format_entry(
        Entry(rows, board.get("declare"), "surrender" in board, board.get("fantasyland", 0))
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_showdowns(case):
    request = case["request"]
    reply = ask(request)
    for player, expected in zip(reply["players"], case["expect"], strict=True):
        assert {field: player[field] for field in expected} == expected
    assert ask(request | {"rules": msgspec.to_builtins(preset(request["rules"]))}) == reply
    lines = "\n".join(map(typed, request["boards"]))
    scored = ofc("score", "--json", "--rules", request["rules"], "-", stdin=lines)
    assert json.loads(scored.out) == reply


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"hello", "not JSON"),
        (b"[1]", "JSON object"),
        (b"{}", "needs an op"),
        (b'{"op": []}', "needs an op"),
        (b'{"op": "deal"}', "no op 'deal'"),
        (b'{"op": "score"}', "boards"),
        (b'{"op": "score", "boards": []}', "1 to 4 boards"),
        (b'{"op": "score", "boards": [{"top": 5}]}', "boards[0].top"),
        (b'{"op": "score", "boards": [{"front": "As"}]}', "front"),
        (b'{"op": "score", "boards": [{"top": "Ax"}]}', "board 1: 'Ax' is not a card"),
        (b'{"op": "score", "boards": [{"top": "As"}]}', "board 1: the rows hold 1/0/0"),
        (b'{"op": "score", "boards": [], "rules": {"bsae": "open"}}', "did you mean base"),
        (b'{"op": "\xff"}', "not UTF-8"),
        (b'{"op": "\\ud800"}', "not JSON"),
        (b'{"op": ' + b"9" * 5000 + b"}", "not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 3_000_000 + GOOD.strip(), "limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_an_error_and_the_engine_goes_on(line, message):
    code, out, err = ofc("engine", stdin=line + b"\n" + GOOD)
    bad, good = map(json.loads, out.splitlines())
    assert (code, err) == (0, "")
    assert message in bad["error"]
    assert good["players"][0]["total"] == 0


def test_advise_and_solve_are_answered_by_the_bots():
    advice = ask({"op": "advise", "rules": "open", "level": "casual", "cards": "As Kd 2c 2d 9h"})
    assert len(advice["moves"]) == 5
    cards = "As Ks Qs Js Ts 9h 9d 9c 9s 2c 3d 3h 3c 7d"
    solved = ask({"op": "solve", "rules": "pineapple", "cards": cards, "goal": "royalties"})
    assert set(solved["moves"][0]["bottom"].split()) == {"As", "Ks", "Qs", "Js", "Ts"}
    assert "used twice" in ask({"op": "solve", "rules": "open", "cards": "As " * 13})["error"]


def test_marks_blank_lines_and_crlf_are_ignored():
    requests = b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n\r\n") + GOOD.strip()
    assert ofc("engine", stdin=requests).out == ofc("engine", stdin=GOOD).out * 2


def test_an_id_comes_back():
    assert ask(json.loads(GOOD) | {"id": 7})["id"] == 7
    assert ask({"id": "x"}).keys() == {"id", "error"}


def test_mangled_requests_meet_no_fault_of_ours(capsys):
    rng = random.Random(1)
    requests = (mangled_data(rng.choice(CASES)["request"], rng) for _ in range(3000))
    kinds = {next(iter(reply_to(json.dumps(request).encode()))) for request in requests}
    assert kinds == {"players", "error"}
    assert capsys.readouterr().err == ""


def test_a_fault_of_ours_is_reported_and_the_engine_goes_on(monkeypatch):
    monkeypatch.setattr("ofc.cli.protocol.score", lambda *_: 1 / 0)
    _, out, err = ofc("engine", stdin=GOOD * 2)
    assert out.count("internal error") == 2
    assert "ZeroDivisionError" in err


def test_each_reply_comes_before_the_next_request():
    with start_ofc("engine") as process:
        for _ in range(2):
            process.stdin.write(GOOD)
            process.stdin.flush()
            assert "players" in json.loads(process.stdout.readline())
    assert process.returncode == 0
