import pytest

from ofc.store.folder import home
from tests.cli.running import ofc
from tests.table.net.support import CODE, LOOPBACK, Network


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    """Joins a full table on loopback as a bot, and gives the one line of complaint."""
    monkeypatch.setenv("OFC_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("ofc.cli.commands.join._FIRST_PATIENCE", 0)

    def join(port=None, code=CODE, name="Ann", bot="baseline", closed=False):
        with Network(tmp_path) as net:
            room = net.open(own=["Hal", "Ida"], seats=2)
            if closed:
                net.host.close()
            address = f"{LOOPBACK}:{port or room.port}"
            return ofc("join", address, "--code", code, "--name", name, "--bot", bot).complaint

    return join


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "the table is full"),
        ({"code": "1234"}, "not this table's code"),
        ({"closed": True}, "no table is open at 127.0.0.1:"),
        ({"port": "x"}, "is not an address"),
        ({"name": " "}, "needs a name"),
        ({"bot": "wizard"}, "no bot level"),
    ],
)
def test_what_keeps_a_guest_out_is_said_in_one_line(refusal, changes, words):
    assert words in refusal(**changes)


def test_a_bot_says_that_the_saves_were_damaged(tmp_path):
    (home() / "ofc.sqlite3").write_text("not a database" * 100)
    with Network(tmp_path) as net:
        address = f"{LOOPBACK}:{net.open(own=['Hal', 'Ida'], seats=2).port}"
        outcome = ofc("join", address, "--code", CODE, "--name", "Ann", "--bot", "baseline")
    assert "the saves were damaged and are kept as" in outcome.err
