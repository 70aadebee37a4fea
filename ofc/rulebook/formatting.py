"""Rules as a commented TOML file that loads back unchanged."""

import json
import textwrap
from collections.abc import Iterator

from msgspec import inspect

from ofc.engine.rules import Rules, Section, Street
from ofc.rulebook.checking import allowed_values, bare, rules_schema

_HEADER = """\
# Rules for ofc. Change what you like, then play them with: ofc play --rules FILE
# A file may instead say base = "open", or any other preset, and list only its differences.
"""


def format_rules(rules: Rules) -> str:
    return "\n".join([_HEADER, *_table_lines(rules, rules_schema(), "")]) + "\n"


def _table_lines(section: Section, schema: inspect.StructType, prefix: str) -> Iterator[str]:
    tables: list[str] = []  # in TOML they follow all of their parent's own keys
    for field in schema.fields:
        value, kind = getattr(section, field.name), bare(field.type)
        if isinstance(kind, inspect.StructType):
            path = prefix + field.name
            tables += ["", *_comment(field.type), f"[{path}]"]
            tables += _table_lines(value, kind, f"{path}.")
        else:
            yield from _comment(field.type)
            yield f"{field.name} = {_toml(value)}"
    yield from tables


def _comment(kind: inspect.Type) -> list[str]:
    if not isinstance(kind, inspect.Metadata) or not kind.extra_json_schema:
        return []
    text = kind.extra_json_schema["description"]
    choice = kind.type
    if isinstance(choice, inspect.UnionType) or len(getattr(choice, "values", ())) > 1:
        text += f" ({allowed_values(choice)})"
    return textwrap.wrap(
        text, 98, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False
    )


def _toml(value: object) -> str:
    match value:
        case Street(deal, discard):
            return f"{{ deal = {deal}, discard = {discard} }}"
        case (Street(), *_):
            return "[\n" + "".join(f"    {_toml(street)},\n" for street in value) + "]"
    # Numbers, lists of them, booleans and printable text are spelled alike in JSON and TOML.
    return json.dumps(value, ensure_ascii=False)
