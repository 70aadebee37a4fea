import json
import shlex
import sys

import pytest

from ofc.engine.record import decode_record
from ofc.store.folder import home
from tests.cli.running import OFC, ofc


def arena(players, deals, *options, rules="pineapple", jobs=1):
    common = ("--rules", rules, "--seed", 1, "--jobs", jobs)
    return ofc("arena", "--players", players, "--deals", deals, *common, *options)


def results(*arguments, **options):
    return json.loads(arena(*arguments, "--json", **options).out)["players"]


def program(tmp_path, code):
    (path := tmp_path / "my bot.py").write_text(code)
    return f"cmd:{shlex.join([sys.executable, str(path)])}"


def test_strong_beats_the_baseline():
    strong, baseline = results("bot:strong,baseline", 40, "--fantasyland-points", 9)
    assert (strong["name"], baseline["name"], strong["hands"]) == ("strong", "baseline", 80)
    assert strong["points"] == -baseline["points"] > strong["ci95"] > 0


def test_duplicate_deals_cancel_the_luck_between_equals():
    table = results("casual,casual,casual", 2, rules="turbo")
    assert [player["name"] for player in table] == ["casual", "casual (2)", "casual (3)"]
    assert [player["points"] for player in table] == [0, 0, 0]


def test_the_result_is_the_same_on_any_number_of_cores():
    one, two = (results("casual,beginner", 25, rules="closed", jobs=jobs) for jobs in (1, 2))
    assert one == two


def test_saved_hands_replay_to_the_reported_figures(tmp_path):
    strong, _ = results("strong,beginner", 8, "--save", tmp_path / "hands.jsonl")
    records = list(map(decode_record, (tmp_path / "hands.jsonl").read_text().splitlines()))
    own = [
        record.replay().showdown.players[[p.bot for p in record.players].index("strong")]
        for record in records
    ]
    assert any(any(record.fantasyland) for record in records)
    assert strong["points"] == pytest.approx(sum(p.total for p in own) / len(own))
    assert strong["foul_rate"] == pytest.approx(sum(p.foul for p in own) / len(own))
    assert strong["royalties"] == pytest.approx(sum(sum(p.royalties) for p in own) / len(own))


def test_the_table_names_the_seed():
    title, header, *rows = arena("baseline,beginner", 1, rules="closed").out.splitlines()
    assert title == "Closed: deals 1, hands 2, seed 1"
    assert header.endswith("royalties")
    assert [row.split()[0] for row in rows] == ["baseline", "beginner"]


def test_our_own_engine_can_take_a_seat():
    table = results(f"strong,cmd:{shlex.join([*OFC, 'engine'])}", 2, rules="open")
    assert [player["points"] for player in table] == [0, 0]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("raise SystemExit(3)", "ended without a reply (exit code 3)"),
        ("input(); print('hello')", "'hello' is not a reply"),
        ("""input(); print('{"error": "no idea"}')""", "replied with the error 'no idea'"),
        ("""input(); print('{"moves": []}')""", "lists no move"),
        ("""input(); print('{"moves": [{"top": ""}]}')""", "illegal move: cards to place"),
        ("input(); print('x' * 2**21)", "larger than the limit"),
    ],
)
def test_a_failing_program_ends_the_run_and_spares_the_old_file(tmp_path, code, reason):
    (saved := tmp_path / "hands.jsonl").write_text("old")
    complaint = arena(f"{program(tmp_path, code)},baseline", 3, "--save", saved).complaint
    assert "my bot.py', deal 1: " in complaint
    assert reason in complaint
    assert saved.read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2


def test_a_program_that_hangs_is_ended_on_every_core(tmp_path):
    players = f"{program(tmp_path, 'import time; time.sleep(600)')},baseline"
    assert "no reply within 0.2 s" in arena(players, 50, "--timeout", 0.2, jobs=2).complaint


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        ("strong", "--players: a table seats 2 to 4 players, not 1"),
        ("strong,hard", "no bot level 'hard'"),
        ("strong,strong,strong,strong", "the deck has 52"),
        ("strong,cmd:", "needs a program"),
        ("strong,cmd:./no-such-program", "can't be started"),
    ],
)
def test_refusals(players, reason):
    assert reason in arena(players, 1).complaint


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    assert str(tmp_path) in arena("strong,strong", 1, "--save", tmp_path).complaint


@pytest.mark.parametrize("name", ["ofc.sqlite3", "ofc.sqlite3-wal"])
def test_records_never_replace_the_saves(name):
    (saves := home() / name).write_text("old")
    assert "holds your saves" in arena("baseline,baseline", 1, "--save", saves).complaint
    assert saves.read_text() == "old"
