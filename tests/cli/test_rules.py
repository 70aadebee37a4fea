import json

import pytest

from ofc.rulebook.catalogue import preset, preset_names
from ofc.rulebook.loading import load_rules, rules_from_json
from tests.cli.running import ofc


def test_the_list():
    lines = dict(line.split(maxsplit=1) for line in ofc("rules").out.splitlines())
    assert list(lines) == json.loads(ofc("rules", "--json").out)["presets"] == list(preset_names())
    assert lines["closed"] == "2-4 players; 13 face down; 2-4 scoring; naturals"
    assert lines["deuce-seven"].endswith("discard 1); 1-6 scoring; low middle; Fantasyland 14-15")


@pytest.mark.parametrize("name", preset_names())
def test_a_printed_preset_loads_back(name, tmp_path):
    path = tmp_path / "copy.toml"
    path.write_text(ofc("rules", name).out, encoding="utf-8")
    assert load_rules(path) == preset(name)
    assert rules_from_json(json.loads(ofc("rules", "--json", path).out)) == preset(name)


def test_an_unknown_preset():
    assert "choose from open, closed" in ofc("rules", "stud").complaint
