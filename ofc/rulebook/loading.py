"""Rules from a preset's name, a TOML file or a JSON object."""

import re
import tomllib
from pathlib import Path
from typing import IO, Any

import msgspec

from ofc.engine.errors import N_, NotationError, OfcError, Phrase, RulesError
from ofc.engine.rules import MAX_RULES_NAME, RULES_VERSION, Rules
from ofc.engine.text import KB, plain_text, quoted, read_text, without_marks
from ofc.rulebook.catalogue import preset, preset_names, with_base
from ofc.rulebook.checking import checked, one_of, rules_schema, wrong_value

MAX_FILE_SIZE = 100 * KB
UNNAMED = "house-rules"

# The TOML reader's time grows with the square of the parts in a dotted key.
_MOST_DOTS = 300
# What word processors and chat programs make of straight quotes and spaces.
_TYPOGRAPHY = str.maketrans("“”„‘’\xa0\u202f", '"""\'\'  ')
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


def load_rules(source: str | Path) -> Rules:
    """A preset by name, or a rule file. A `Path` is always a file."""
    if isinstance(source, str) and _standard_name(source) in preset_names():
        return preset(_standard_name(source))
    path = Path(source)
    try:
        with path.open("rb") as stream:
            return _read_rules(stream, _name_from(path))
    except (OSError, ValueError) as error:  # ValueError: a character that no file name has
        if isinstance(source, str) and not re.search(r"[./\\]", source):
            return preset(source)  # raises, with the choices
        reason = getattr(error, "strerror", error)
        raise RulesError(N_("{place}: {reason}"), place=path, reason=reason) from error
    except OfcError as error:
        raise RulesError(N_("{place}: {reason}"), place=path, reason=error) from error


def rules_from_json(value: object) -> Rules:
    """A preset's name or a rules object. Never reads a file."""
    if isinstance(value, dict):
        return rules_from_data(value)
    if not isinstance(value, str):
        raise wrong_value("rules", Phrase(N_("a preset's name or a rules object")), value)
    return preset(_standard_name(value))


def rules_from_data(data: dict[str, Any], name: str = UNNAMED) -> Rules:
    """The keys of a rule file, or edited `msgspec.to_builtins(rules)`. Errors name the key."""
    version = data.get("version")
    if type(version) is int and version > RULES_VERSION:
        raise RulesError(N_("version: these rules are from a newer ofc; update to play them"))
    # Changed rules never pass under the name of their base.
    keys = {"version": RULES_VERSION, "name": name, "title": data.get("name", name)} | data
    for label in ("name", "title"):
        if isinstance(keys[label], str):
            keys[label] = " ".join(without_marks(keys[label]).split())
    if "base" in keys:
        base = keys["base"]
        if not isinstance(base, str) or _standard_name(base) not in preset_names():
            raise wrong_value("base", one_of(preset_names()), base)
        keys["base"] = _standard_name(base)
    return msgspec.convert(checked(with_base(keys), rules_schema()), Rules)


def _standard_name(typed: str) -> str:
    return re.sub("[ _]", "-", plain_text(typed).strip().lower())


def _name_from(path: Path) -> str:
    return "".join(filter(str.isprintable, path.stem))[:MAX_RULES_NAME].strip() or UNNAMED


def _read_rules(stream: IO[bytes], name: str) -> Rules:
    try:
        text = read_text(stream, MAX_FILE_SIZE)
    except NotationError as error:
        raise RulesError(error.template, **error.values) from error
    try:
        data = _parse_toml(text)
    except RulesError:
        data = _parse_toml(_CODE_FENCE.sub("", without_marks(text).translate(_TYPOGRAPHY)))
    return rules_from_data(data, name)


def _parse_toml(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if line.count(".") > _MOST_DOTS:
            raise RulesError(N_("line {line} is nested too deeply"), line=number)
    try:
        return tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), lines) from error
    except (RecursionError, ValueError) as error:
        raise RulesError(N_("a value is nested too deeply, or is too long a number")) from error


def _syntax_error(message: str, lines: list[str]) -> RulesError:
    cause, _, place = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    if not found or int(found[1]) > len(lines):
        return RulesError(N_("the file ends inside a list or a quotation"))
    number = int(found[1])
    if cause == "Invalid value":
        template = N_("line {line}: {text}: put words in quotes, and true or false in lower case")
    else:
        template = N_("line {line}: {text} is not TOML: {cause}")
    return RulesError(
        template, line=number, text=quoted(lines[number - 1].strip()), cause=cause[:80]
    )
