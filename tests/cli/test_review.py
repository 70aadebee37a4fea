import json

import pytest
from msgspec.structs import replace

from ofc.coach.review import review_hand
from ofc.engine.record import HandRecord, format_record
from tests.cli.running import ofc
from tests.coach.hands import last_turn_blunder, played


def lines(*records):
    return "".join(format_record(record) + "\n" for record in records)


def test_json_lists_players_in_order_of_first_appearance():
    records = [last_turn_blunder(), played("closed", "strong", "random", names=("Cy", "Ann"))]
    players = json.loads(ofc("review", "--json", "-", stdin=lines(*records)).out)["players"]
    first, second = map(review_hand, records)
    assert [(p["name"], p["decisions"]) for p in players] == [("Ann", 6), ("Bot", 5), ("Cy", 1)]
    loss = (first.accounts[0].loss + second.accounts[1].loss) / 6
    assert (players[0]["loss"], players[2]["loss"]) == (pytest.approx(loss, abs=1e-4), 0)


def test_the_text_shows_the_worst_moves_with_their_reasons():
    out = ofc("review", "-", stdin=lines(last_turn_blunder())).out
    assert "Hand 1, Ann: blunder, 16.0 points lost" in out
    assert "played: top Kd, middle 3c" in out
    assert "Foul risk 100% (best move: 0%)." in out


def test_it_ranks_the_levels_from_an_arena_file(tmp_path):
    file = tmp_path / "hands.jsonl"
    players = "beginner,casual,strong"
    ofc(
        "arena",
        "--rules",
        "closed",
        "--players",
        players,
        "--deals",
        20,
        "--seed",
        1,
        "--save",
        file,
    )
    report = json.loads(ofc("review", "--json", file).out)["players"]
    loss = {player["name"]: player["loss"] for player in report}
    assert loss["beginner"] > loss["casual"] > loss["strong"]


def test_a_seat_whose_cards_are_unknown_has_no_decisions():
    record = last_turn_blunder()
    own = HandRecord.of(record.replay(), record.players, seat=0)
    players = json.loads(ofc("review", "--json", "-", stdin=lines(own)).out)["players"]
    assert [(p["hands"], p["decisions"]) for p in players] == [(1, 5), (0, 0)]


def test_bad_files_are_named_with_their_line(tmp_path):
    record = last_turn_blunder()
    cut = replace(record, moves=record.moves[:3])
    assert "line 2" in ofc("review", "-", stdin=lines(record) + "{}").complaint
    assert "line 1: the hand is not finished" in ofc("review", "-", stdin=lines(cut)).complaint
    assert "no hand records" in ofc("review", "-").complaint
    assert "missing" in ofc("review", tmp_path / "missing").complaint
