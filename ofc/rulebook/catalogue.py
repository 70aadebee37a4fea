"""The presets that ship with the game."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from ofc.engine.errors import N_, RulesError
from ofc.engine.rules import Rules


def _read(*path: str) -> dict[str, Any]:
    return tomllib.loads(files("ofc.rulebook").joinpath(*path).read_text(encoding="utf-8"))


@cache
def preset_names() -> tuple[str, ...]:
    """In menu order; the first is the default."""
    return tuple(_read("index.toml")["presets"])


@cache
def preset(name: str) -> Rules:
    if name not in preset_names():
        raise RulesError(
            N_("there is no preset {name}; choose from {choices}"),
            name=repr(name[:40]),
            choices=", ".join(preset_names()),
        )
    return msgspec.convert(with_base(_read("presets", f"{name}.toml")), Rules)


def presets() -> tuple[Rules, ...]:
    return tuple(map(preset, preset_names()))


def with_base(data: dict[str, Any]) -> dict[str, Any]:
    """The keys of a rule file, with those it leaves out taken from its base preset."""
    if "base" not in data:
        return data
    changes = {key: value for key, value in data.items() if key != "base"}
    return _merged(msgspec.to_builtins(preset(data["base"])), changes)


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in changes.items()
    }
