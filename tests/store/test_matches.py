import random
import sqlite3
from contextlib import closing, suppress
from decimal import Decimal

import pytest

from ofc.rulebook.catalogue import preset, preset_names
from ofc.store.database import Database
from ofc.store.folder import NewerVersion, StoreError
from ofc.store.matches import latest_unfinished, load_match
from ofc.table.local import Table
from tests.support import players, random_move


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def start(database, rules="open", **terms):
    return Table.start(preset(rules), players(2), database=database, **terms)


def move(table, rng):
    if not table.match.in_hand:
        table.next_hand()
        return
    seat = table.match.hand.to_act[0]
    table.play(table.match.players[seat].name, random_move(table.match.hand.view(seat), rng))


def play_hands(table, count, rng):
    while len(table.sheet) < count:
        move(table, rng)


def sql(database, statement):
    with closing(sqlite3.connect(database.path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize("rules", preset_names())
def test_after_every_change_another_process_would_load_the_same_match(database, tmp_path, rules):
    rng = random.Random(rules)
    table = start(database, rules, hand_limit=5, stake=Decimal("0.10"))
    table.switch_rules(preset("closed"))
    with closing(Database(tmp_path)) as other:
        while len(table.sheet) < 2:
            move(table, rng)
            assert latest_unfinished(other).match == table.match


def test_a_finished_match_is_not_offered_to_continue(database):
    table = start(database, "closed", hand_limit=1)
    play_hands(table, 1, random.Random(0))
    assert latest_unfinished(database) is None
    assert load_match(database, table.saver.match_id).match.is_over


def test_a_damaged_file_is_kept_and_play_is_saved_in_a_new_one(database, tmp_path):
    junk = b"not a database" * 500
    database.path.write_bytes(junk)
    table = start(database)
    (kept,) = tmp_path.glob("ofc.damaged-*.sqlite3")
    assert kept.read_bytes() == junk
    assert str(kept) in str(database.notices[0])
    assert table.warning is None
    assert latest_unfinished(database).match == table.match


def test_a_truncated_file_is_kept(database, tmp_path):
    play_hands(start(database), 3, random.Random(0))
    database.close()
    half = database.path.read_bytes()[:5000]
    database.path.write_bytes(half)
    with suppress(StoreError):
        latest_unfinished(database)
    assert [path.read_bytes() for path in tmp_path.glob("ofc.damaged-*.sqlite3")] == [half]
    assert latest_unfinished(database) is None


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE matches SET state = substr(state, 1, 100)",
        "UPDATE matches SET state = json_set(CAST(state AS TEXT), '$.button', 7)",
        "UPDATE matches SET state = json_set(CAST(state AS TEXT), '$.hand.deck', 'As As')",
        "UPDATE matches SET state = json_set(CAST(state AS TEXT), '$.totals.Ann', 999)",
        "UPDATE sheet_lines SET line = 'x'",
    ],
)
def test_a_damaged_match_is_set_aside_and_never_deleted(database, damage):
    play_hands(start(database), 1, random.Random(0))
    sql(database, damage)
    stored = sql(database, "SELECT state FROM matches")
    with pytest.raises(StoreError, match="damaged and is set aside"):
        latest_unfinished(database)
    assert latest_unfinished(database) is None
    assert sql(database, "SELECT state FROM matches") == stored


def test_a_newer_file_is_refused_untouched_and_play_goes_on(database):
    start(database)
    database.close()
    sql(database, "PRAGMA user_version = 99")
    before = database.path.read_bytes()
    with pytest.raises(NewerVersion):
        latest_unfinished(database)
    table = start(database)
    play_hands(table, 1, random.Random(0))
    assert "newer ofc" in str(table.warning)
    database.close()
    assert database.path.read_bytes() == before


def test_a_newer_match_is_refused_untouched(database):
    start(database)
    sql(database, "UPDATE matches SET state = json_set(CAST(state AS TEXT), '$.version', 2)")
    before = sql(database, "SELECT * FROM matches")
    with pytest.raises(NewerVersion):
        latest_unfinished(database)
    assert sql(database, "SELECT * FROM matches") == before


def test_what_a_full_disk_refused_is_saved_once_there_is_room(database, monkeypatch):
    rng, table = random.Random(0), start(database, "closed")
    connect = Database._connect

    def on_a_full_disk(self, query):
        connection = connect(self, query)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite keeps it at the present size
        return connection

    database.close()
    with monkeypatch.context() as patch:
        patch.setattr(Database, "_connect", on_a_full_disk)
        play_hands(table, 30, rng)
        assert "full" in str(table.warning)
    move(table, rng)
    assert table.warning is None
    assert latest_unfinished(database).match == table.match
    assert sql(database, "SELECT count(*) FROM hands") == [(30,)]


def test_play_goes_on_when_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    table = start(Database(tmp_path / "file" / "ofc"))
    play_hands(table, 1, random.Random(0))
    assert "not being saved" in str(table.warning)


def test_two_windows_keep_their_own_matches(database, tmp_path):
    rng = random.Random(0)
    with closing(Database(tmp_path)) as other:
        tables = [start(database), start(other, "closed")]
        for _ in range(25):
            for table in tables:
                move(table, rng)
        for table in tables:
            assert load_match(database, table.saver.match_id).match == table.match


def test_two_windows_that_continue_one_match_each_keep_their_version(database, tmp_path):
    first = start(database)
    play_hands(first, 1, random.Random(0))
    with closing(Database(tmp_path)) as other:
        second = Table(*latest_unfinished(other))
        play_hands(first, 2, random.Random(1))
        play_hands(second, 3, random.Random(2))
        assert "copy" in str(other.notices[0])
        for table in (first, second):
            assert load_match(database, table.saver.match_id).match == table.match
