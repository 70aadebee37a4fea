"""Rules from a preset's name, a TOML file or a JSON object."""

import tomllib
from pathlib import Path

import msgspec

from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import preset, preset_names, with_base


def load_rules(source: str | Path) -> Rules:
    """A preset by name, or a rule file."""
    if source in preset_names() or not Path(source).exists():
        return preset(str(source))
    return rules_from_json(tomllib.loads(Path(source).read_text(encoding="utf-8")))


def rules_from_json(value: object) -> Rules:
    """A preset's name or a whole rules object. Never reads a file."""
    if isinstance(value, dict):
        return msgspec.convert(with_base(value), Rules)
    return preset(str(value))
