import sys

import pytest

from ofc.store.database import Database
from ofc.store.exports import replacing
from tests.cli.running import ofc, start_ofc
from tests.store.records import exported, lines, played, records

HANDS = records(3, names=("Анна", "Bob"))


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("OFC_HOME", str(tmp_path))
    database = Database(tmp_path)
    yield database
    database.close()


def test_standard_output_gets_the_records_alone(database):
    played(database, HANDS)
    assert start_ofc("export", "-").communicate() == (lines(HANDS), b"")


def test_an_empty_history_does_not_replace_a_file(database, tmp_path):
    backup = tmp_path / "backup.jsonl"
    backup.write_bytes(lines(HANDS))
    assert "the history is empty" in ofc("export", backup).complaint
    assert backup.read_bytes() == lines(HANDS)


def test_the_saves_and_a_missing_folder_are_refused(database, tmp_path):
    played(database, HANDS)
    assert "holds your saves" in ofc("export", database.path).complaint
    assert "nowhere" in ofc("export", tmp_path / "nowhere" / "out.jsonl").complaint
    assert exported(database) == lines(HANDS)


def test_a_damaged_hand_is_left_out_and_counted(database, tmp_path):
    played(database, HANDS)
    with database.writing() as connection:
        connection.execute("UPDATE hands SET record = 'x' WHERE id = 1")
    assert "left out 1 hand as damaged" in ofc("export", tmp_path / "out").err
    assert (tmp_path / "out").read_bytes() == lines(HANDS[1:])


def test_a_failed_export_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(OSError, match="full"), replacing(path) as stream:
        stream.write(b"new")
        raise OSError("full")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_is_followed_unless_it_leads_nowhere(database, tmp_path):
    played(database, HANDS)
    (tmp_path / "link").symlink_to("out")
    (tmp_path / "loop").symlink_to("loop")
    for name, target in (("link", "out"), ("loop", "loop")):
        assert ofc("export", tmp_path / name).code == 0
        assert (tmp_path / target).read_bytes() == lines(HANDS)
