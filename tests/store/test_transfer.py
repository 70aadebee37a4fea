import io
import json
import random
import threading

import pytest
from msgspec.structs import replace

from ofc.engine.errors import RecordError
from ofc.rulebook.catalogue import preset
from ofc.store.database import Database
from ofc.store.history import count_entries, count_hands
from ofc.store.matches import latest_unfinished
from ofc.store.recordfile import MAX_LINE, read_records
from ofc.store.statistics import careers
from ofc.table.local import Table
from tests.store.records import exported, imported, lines, played, records, rows
from tests.support import mangled_text, players, random_move

MANY = records(230)
FEW = records(3, names=("Анна", "Győző"))
CLEAN = lines(FEW).decode()


def read(data):
    return [record for record, _hand in read_records(io.BytesIO(data))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n\n", "\n# a\n// b\n```\n\ufeff"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    assert read(CLEAN.replace("\n", ending).encode(encoding)) == FEW


def test_the_last_line_needs_no_ending_and_a_long_file_is_counted_right():
    assert read(CLEAN.strip().encode()) == read(CLEAN.encode() + b"\x1a") == FEW
    with pytest.raises(RecordError, match=r"^line 231: "):
        read((lines(MANY).decode() + "x").replace("\n", "\r\n").encode("utf-16"))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"hello", "not a hand record"),
        (b"{", "on a line of its own"),
        (b"[" * 100_000, "on a line of its own"),
        (lines(FEW[:1])[:-40], "not a hand record"),
        (CLEAN.replace("Győző", "Bob").encode("cp1251"), "not UTF-8"),
        (lines([replace(FEW[0], version=2)]), "newer ofc"),
        (lines([replace(FEW[0], moves=FEW[0].moves[:1])]), "not finished"),
        (lines([replace(FEW[0], deck=FEW[1].deck, moves=FEW[2].moves)]), "move "),
        (b" " * MAX_LINE + b"x", "limit of 1 MB"),
        ("я".encode() * (MAX_LINE // 2 + 1), "limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_with_its_cause(line, reason):
    with pytest.raises(RecordError, match=rf"^line 4: .*{reason}"):
        read(CLEAN.encode() + line + b"\n" + CLEAN.encode())


def test_a_line_of_just_the_limit_is_read_and_an_endless_one_is_not():
    assert read(lines(FEW[:1]).strip().ljust(MAX_LINE) + b"\n") == FEW[:1]
    stream = io.BytesIO("€".encode() * 10 * MAX_LINE)
    with pytest.raises(RecordError, match="limit of 1 MB"):
        list(read_records(stream))
    assert stream.tell() < 4 * MAX_LINE


def test_a_mangled_file_is_imported_whole_or_refused_whole(tmp_path):
    rng, database, refused = random.Random(0), Database(tmp_path), 0
    for _ in range(60):
        before = count_hands(database)
        try:
            added = imported(database, mangled_text(CLEAN, rng).encode()).added
        except RecordError:
            added, refused = 0, refused + 1
        assert rows(database, "hands") == count_hands(database) == before + added
    assert 0 < refused < 60


def test_the_same_hand_spelled_another_way_is_not_new(tmp_path):
    database = Database(tmp_path)
    imported(database, FEW)
    data = json.loads(lines(FEW[:1]))
    data["deck"] = data["deck"].lower().replace("t", "10")
    data["played_at"] = "2026-01-10 17:30+05:30"
    assert imported(database, json.dumps(data, sort_keys=True).encode()) == (0, 1)
    assert count_entries(database) == 1


def test_a_late_bad_line_leaves_nothing_behind(tmp_path):
    database = Database(tmp_path)
    played(database, MANY[:2])
    with pytest.raises(RecordError, match=r"^line 231"):
        imported(database, lines(MANY) + b"oops")
    assert (exported(database), rows(database, "results")) == (lines(MANY[:2]), 4)


def test_a_window_saves_during_an_import_and_sees_none_of_it_until_the_end(tmp_path):
    window, rng, seen = Database(tmp_path), random.Random(0), []
    table = Table.start(preset("open"), players(2), database=window)

    def play(_done):
        seat = table.match.hand.to_act[0]
        table.play(table.match.players[seat].name, random_move(table.match.hand.view(seat), rng))
        seen.append((table.warning, count_hands(window), careers(window), count_entries(window)))

    imported(Database(tmp_path), MANY, progress=play)
    assert seen == [(None, 0, [], 1)] * 3
    assert latest_unfinished(window).match == table.match
    assert count_hands(window) == len(MANY)


def test_an_interrupted_import_shows_nothing_and_blocks_nothing(tmp_path):
    def interrupt(_done):
        raise KeyboardInterrupt

    database = Database(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        imported(database, MANY, progress=interrupt)
    assert (exported(database), count_entries(database)) == (b"", 0)
    assert played(database, MANY[:1]) == [True]
    assert imported(database, MANY) == (len(MANY) - 1, 1)
    assert exported(database) == lines(MANY)


def test_a_second_import_waits_for_the_first(tmp_path):
    waiting, results = threading.Event(), []
    second = threading.Thread(
        target=lambda: results.append(
            imported(Database(tmp_path), MANY, progress=lambda _done: waiting.set())
        )
    )

    def start_second(done):
        if done == 100:
            second.start()
            assert waiting.wait(30)

    assert imported(Database(tmp_path), MANY, progress=start_second) == (len(MANY), 0)
    second.join()
    assert results == [(0, len(MANY))]
