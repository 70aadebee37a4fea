"""What version 1 of each format stored must open in every later release. Never edit the samples."""

import shutil
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from ofc.engine.board import Board
from ofc.engine.cards import parse_cards
from ofc.engine.players import Player
from ofc.rulebook.loading import load_rules
from ofc.store.database import Database
from ofc.store.matches import latest_unfinished
from ofc.store.puzzles import puzzle_progress
from ofc.store.settings import SettingsFile
from ofc.store.statistics import careers
from ofc.store.tickets import Tickets
from tests.cli.running import ofc
from tests.ui.driver import Driver


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(Path(__file__).parent / "data" / "formats" / "1", tmp_path / "home")


def test_a_save_opens_whole(home):
    with closing(Database(home)) as database:
        match, options, _ = latest_unfinished(database)
        assert {career.name for career in careers(database)} == {"Ann", "Дарья"}
        assert puzzle_progress(database)["Ann"].waiting == 1
        assert not database.notices
    assert match.totals == {"Ann": -6, "Дарья": 6, "Bot 1": 0}
    assert (match.hand_limit, match.stake) == (4, Decimal("0.25"))
    assert (match.rules.name, match.next_rules.name) == ("pineapple", "closed")
    assert match.hand.view(1).board == Board.parse("", "Kh Tc Js", "7c Qd")
    assert match.hand.view(2).cards == parse_cards("6c Jd 8c Kd Ad")
    assert options.assists.hint


def test_a_save_plays_on_in_the_window(home):
    window = Driver(home)
    window.press("enter")
    window.play_hand()
    hands = len(window.scene.table.sheet)
    window.close()
    assert hands == 2


def test_settings_open(home):
    file = SettingsFile(home)
    settings = file.current
    assert (settings.language, settings.felt, settings.volume) == ("hu", "blue", 30)
    assert settings.setup.players == (Player("Ann"), Player("", "strong"))
    assert not file.notices


def test_a_rule_file_opens(home):
    rules = load_rules(home / "rules" / "friday.toml")
    assert (rules.title, rules.scoring.foul, rules.royalties.top.lowest_pair) == ("Friday", 9, "2")


def test_a_ticket_opens(home):
    assert Tickets(home).to_rejoin().token == "sample-token-0123456789"


def test_a_record_imports_and_exports_unchanged(home, tmp_path, monkeypatch):
    monkeypatch.setenv("OFC_HOME", str(tmp_path / "empty"))
    assert ofc("import", home / "hands.jsonl").code == 0
    assert ofc("export", tmp_path / "again.jsonl").code == 0
    assert (tmp_path / "again.jsonl").read_bytes() == (home / "hands.jsonl").read_bytes()
