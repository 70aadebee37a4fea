import pytest

from ofc.cli import progress
from tests.cli.running import ofc
from tests.store.records import lines, records

HANDS = lines(records(2, "pineapple") + records(2, names=("Анна", "=1+1", "Cy")))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("OFC_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.jsonl").write_bytes(HANDS)


def test_importing_twice_adds_nothing_and_export_gives_it_back(tmp_path):
    assert ofc("import", "in.jsonl") == (0, "Imported 4 hands.\n", "")
    assert ofc("import", "-", stdin=HANDS).out == "Imported 0 hands; 4 already in the history.\n"
    assert ofc("export", "out.jsonl") == (0, "Exported 4 hands.\n", "")
    assert (tmp_path / "out.jsonl").read_bytes() == HANDS


def test_a_bad_line_is_named_and_nothing_is_imported():
    complaint = ofc("import", "-", stdin=HANDS + b"\n{}").complaint
    assert complaint.startswith("ofc: standard input: line 6: ")
    assert complaint.endswith("nothing was imported\n")
    assert ofc("export", "out.jsonl").out == "Exported 0 hands.\n"


def test_an_empty_file_is_called_empty():
    assert ofc("import", "-").out == "Imported 0 hands: the file holds none.\n"


@pytest.mark.parametrize("file", ["missing.jsonl", "."])
def test_a_file_that_cannot_be_read_is_named(file):
    assert ofc("import", file).complaint.startswith(f"ofc: {file}: ")


def test_a_long_import_shows_progress_even_with_no_terminal(monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", -1)
    assert ofc("import", "in.jsonl").err == "4 hands so far\n"
