import random
import re
from importlib.resources import files
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from ofc.engine.errors import RulesError
from ofc.rulebook.catalogue import preset, preset_names, presets
from ofc.rulebook.formatting import format_rules
from ofc.rulebook.loading import load_rules, rules_from_data, rules_from_json
from tests.rulebook.rule_files import loaded
from tests.support import random_rules

FRIDAY = 'base = "open"\ntitle = "Пятница"\n\n[royalties.top]\nlowest_pair = "6"\n'


def changed(line, base="standard"):
    return loaded(f'base = "{base}"\n{line}\n')


def test_the_presets_and_their_seats():
    assert {rules.name: rules.max_seats for rules in presets()} == {
        "open": 4,
        "closed": 4,
        "standard": 4,
        "turbo": 4,
        "pineapple": 3,
        "progressive-pineapple": 3,
        "deuce-seven": 3,
        "closed-1-6": 4,
    }
    assert preset_names()[0] == "open"
    for file in files("ofc.rulebook").joinpath("presets").iterdir():
        assert loaded(file.read_bytes()) == preset(file.name.removesuffix(".toml"))


def test_printed_rules_load_back_unchanged():
    rng = random.Random(1)
    awkward = replace(preset("open"), title='Bo\'s "Őrs" \\n # [x] = ♠🂡')
    for rules in (*presets(), awkward, *(random_rules(rng) for _ in range(50))):
        assert loaded(format_rules(rules)) == rules
        assert rules_from_data(msgspec.to_builtins(rules)) == rules


def test_printed_rules_explain_their_keys():
    text = format_rules(preset("open"))
    assert re.search(r'# The lowest pair that pays on top .*"Q",\s.*\nlowest_pair = "2"', text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_lists_only_its_differences(tmp_path, encoding):
    path = tmp_path / "friday night.toml"
    path.write_text(FRIDAY, encoding=encoding, newline="\r\n")
    expected = msgspec.to_builtins(preset("open")) | {"name": "friday night", "title": "Пятница"}
    expected["royalties"]["top"]["lowest_pair"] = "6"
    assert msgspec.to_builtins(load_rules(str(path))) == expected


def test_changed_rules_never_take_the_name_of_their_base():
    assert (changed("").name, changed("").title) == ("house-rules", "house-rules")
    assert changed('name = "mine"').title == "mine"
    assert rules_from_json({"base": "open"}).name == "house-rules"


def test_a_file_pasted_from_a_chat_reads_the_same():
    pasted = "```toml\n" + re.sub('"(.*)"', r"“\1”", FRIDAY).replace(" ", "\xa0") + "```"
    assert loaded(pasted) == loaded(FRIDAY)


@pytest.mark.parametrize(
    ("typed", "rank"),
    [("6", "6"), ("66", "6"), ("10", "T"), ('"10"', "T"), ('"q"', "Q"), ('"KK"', "K")],
)
def test_ranks_as_people_type_them(typed, rank):
    assert changed(f"royalties.top.lowest_pair = {typed}").royalties.top.lowest_pair == rank


def test_numbers_and_switches_may_be_in_quotes():
    rules = changed('scoring.foul = "0"\nroyalties.top.trips = "9"\nfantasyland.enabled = "False"')
    assert (rules.scoring.foul, rules.royalties.top.trips) == (0, 9)
    assert rules.fantasyland.enabled is False


def test_other_values_as_people_type_them():
    rules = changed('fantasyland = { stay_bottom = "Full House", pair_cards = 14 }', "Turbo")
    assert (rules.fantasyland.stay_bottom, rules.fantasyland.pair_cards) == ("full-house", (14,))
    assert changed('title = " Our\xa0game ❤\ufe0f"').title == "Our game ❤"
    assert load_rules("Progressive Pineapple") == preset("progressive-pineapple")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("scoring.fowl = 3", "scoring.fowl: unknown key; did you mean scoring.foul?"),
        ("[royaltys]", "royaltys: unknown key; did you mean royalties?"),
        ("lowest_pair = 6", "lowest_pair: unknown key; did you mean royalties.top.lowest_pair?"),
        ("royalties.bottom.Full-House = 1", "did you mean royalties.bottom.full_house?"),
        ('[scoring]\nbase = "open"', "scoring.base: unknown key; did you mean base?"),
        ("button.zzz = 1", "button.zzz: unknown key; choose from direction, holds"),
        ('scoring.foul = "six"', "scoring.foul: must be a whole number from 0 to 1000, not 'six'"),
        ('scoring.foul = "1001"', "scoring.foul: must be a whole number from 0 to 1000"),
        ('fantasyland.enabled = "no"', "fantasyland.enabled: must be true or false, not 'no'"),
        ("scoring.foul = -1", "scoring.foul: must be"),
        ("scoring.foul = 1.5", "scoring.foul: must be"),
        ("scoring.foul = true", "scoring.foul: must be"),
        ("scoring.foul = 0x" + "f" * 5000, "scoring.foul: must be"),
        ("scoring.foul = 2026-01-01", "not a date"),
        ("scoring = 3", "scoring: must be a table of method, row"),
        ('scoring.method = "3-5"', 'scoring.method: must be one of "1-6", "2-4", "plain"'),
        ("fantasyland.enabled = 1", "fantasyland.enabled: must be true or false"),
        ("fantasyland.pair_cards = [13, 18]", "fantasyland.pair_cards[2]: must be"),
        ("fantasyland.pair_cards = []", "fantasyland.pair_cards: must be a list of 1 to 13"),
        ("royalties.top.lowest_pair = 1", "royalties.top.lowest_pair: must be"),
        ("deal.streets = [{ deal = 5 }]", "deal.streets: they place 5 cards, not 13"),
        ("deal.streets = [{ discard = 1 }]", "deal.streets[1].deal: this key is missing"),
        ("deal.streets = [{ deal = 2, discard = 2 }]", "deal.streets: every street"),
        ("deal.streets = [" + "{deal=3,discard=2}," * 13 + "]", "deal.streets: 39 cards each"),
        ("deal.face_down = true", "deal.streets: a face-down deal has one street"),
        ("surrender.enabled = true", "surrender.enabled: surrender needs"),
        ("naturals.enabled = true", "naturals.enabled: naturals need"),
        ("version = 2\nunheard_of = 1", "version: these rules are from a newer ofc"),
        ("version = 0", "version: must be 1"),
        ('title = "\\u001b[0m"', "title: use printable"),
        ("[fantasyland]\nentry_pair = K", "line 3: 'entry_pair = K': put words in quotes"),
        ('base = "open"', "line 2: 'base = \"open\"' is not TOML"),
        ("deal.streets = [", "ends inside a list"),
        ("x = " + "[" * 5000, "nested too deeply"),
        ("x." * 40_000 + "x = 1", "line 2 is nested too deeply"),
        ("x = " + "9" * 5000, "too long a number"),
        ("#" * 102_400, "larger than the limit of 100 KB"),
    ],
    ids=lambda text: text[:40],
)
def test_an_error_names_the_key(line, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        changed(line)


def test_a_base_is_a_preset_and_without_one_every_key_is_needed():
    with pytest.raises(RulesError, match="base: must be one of open"):
        changed("", base="other.toml")
    with pytest.raises(RulesError, match=r"scoring\.foul: this key is missing"):
        loaded(format_rules(preset("open")).replace("foul = 6", ""))


def test_json_never_reads_a_file(tmp_path):
    path = tmp_path / "friday.toml"
    path.write_text(FRIDAY, encoding="utf-8")
    for value in (str(path), {"base": str(path)}, None, ["open"]):
        with pytest.raises(RulesError):
            rules_from_json(value)


def test_a_file_that_cannot_be_read_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bad.toml").write_text("fowl = 1")
    for source, message in [
        ("pinapple", "there is no preset 'pinapple'; choose from open"),
        ("gone.toml", "gone.toml: No such file"),
        (Path("open"), "open: No such file"),
        ("bad.toml", "bad.toml: fowl: unknown key"),
        (tmp_path, tmp_path.name),
    ]:
        with pytest.raises(RulesError, match=message):
            load_rules(source)
