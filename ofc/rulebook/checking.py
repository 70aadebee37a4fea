"""Checks rule data against the `Rules` classes, so that every error names its key."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache, reduce

from msgspec import inspect

from ofc.engine.errors import N_, Phrase, RulesError, either
from ofc.engine.rules import Rules
from ofc.engine.text import plain_text, quoted


@cache
def rules_schema() -> inspect.StructType:
    schema = inspect.type_info(Rules)
    assert isinstance(schema, inspect.StructType)
    return schema


def bare(kind: inspect.Type) -> inspect.Type:
    """A type without its description."""
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def checked(value: object, kind: inspect.Type, key: str = "") -> object:
    """The value in its standard spelling, or a `RulesError` with the key in `values["key"]`."""
    kind = bare(kind)
    if isinstance(kind, inspect.StructType):
        return _checked_table(value, kind, key)
    if isinstance(kind, inspect.VarTupleType):
        return _checked_list(value, kind, key)
    for alternative in kind.types if isinstance(kind, inspect.UnionType) else (kind,):
        if (reading := _reading(value, alternative)) is not None:
            return reading
    raise wrong_value(key, allowed_values(kind), value)


def allowed_values(kind: inspect.Type) -> Phrase:
    """What a key may hold, in words."""
    match bare(kind):
        case inspect.BoolType():
            return either("true", "false")
        case inspect.IntType() as number:
            allowed, words = _range_of(number), N_("a whole number from {least} to {most}")
            return Phrase(words, least=allowed[0], most=allowed[-1])
        case inspect.StrType(min_length=least, max_length=most):
            return Phrase(N_("text of {least} to {most} characters"), least=least, most=most)
        case inspect.LiteralType(values):
            return one_of([_spelled(value) for value in sorted(values, key=_ranks_in_order)])
        case inspect.UnionType(types):
            return reduce(either, map(allowed_values, types))
        case inspect.VarTupleType(item_type=item, min_length=least, max_length=most):
            words = N_("a list of {least} to {most} items, each {item}")
            words = words if most else N_("a list of items, each {item}")
            return Phrase(words, least=least, most=most, item=allowed_values(item))
        case inspect.StructType(fields=fields):
            return Phrase(N_("a table of {keys}"), keys=", ".join(field.name for field in fields))
    raise TypeError(f"rule files have no {kind}")


def one_of(choices: Sequence[str]) -> Phrase:
    words = N_("one of {choices}") if len(choices) > 1 else "{choices}"
    return Phrase(words, choices=", ".join(choices))


def wrong_value(key: str, allowed: Phrase, value: object) -> RulesError:
    return RulesError(
        N_("{key}: must be {allowed}, not {value}"), key=key, allowed=allowed, value=_shown(value)
    )


def _checked_table(value: object, kind: inspect.StructType, key: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise wrong_value(key, allowed_values(kind), value)
    prefix = f"{key}." if key else ""
    types = {field.name: field.type for field in kind.fields}
    for name in value:
        if name not in types:
            raise _unknown_key(prefix, str(name), list(types))
    table = {name: checked(item, types[name], prefix + name) for name, item in value.items()}
    for field in kind.fields:
        if field.required and field.name not in table:
            missing = N_('{key}: this key is missing; add it, or start from base = "open"')
            in_list = N_("{key}: this key is missing")
            raise RulesError(in_list if key.endswith("]") else missing, key=prefix + field.name)
    return table


def _checked_list(value: object, kind: inspect.VarTupleType, key: str) -> list[object]:
    if isinstance(value, int) and isinstance(bare(kind.item_type), inspect.IntType):
        return [checked(value, kind.item_type, key)]
    if not isinstance(value, list | tuple) or not (
        (kind.min_length or 0) <= len(value) <= (kind.max_length or len(value))
    ):
        raise wrong_value(key, allowed_values(kind), value)
    return [checked(item, kind.item_type, f"{key}[{n}]") for n, item in enumerate(value, start=1)]


def _reading(value: object, kind: inspect.Type) -> object:
    """What the value means as this plain type, or None."""
    match bare(kind), value:
        case inspect.BoolType(), bool():
            return value
        case _, bool():
            return None
        case inspect.IntType() as number, int() if value in _range_of(number):
            return value
        # A rank is written "6", so people put other values in quotes too.
        case inspect.BoolType(), str(text):
            return {"true": True, "false": False}.get(text.lower())
        case inspect.IntType(), str(text) if re.fullmatch("[0-9]{1,9}", text):
            return _reading(int(text), kind)
        case inspect.StrType(min_length=int(least), max_length=int(most)), str(text):
            return text if least <= len(text) <= most else None
        case inspect.LiteralType(values), str() | int():
            typed = _loosely(value if isinstance(value, str) else str(_shown(value)))
            return next((choice for choice in values if _loosely(str(choice)) == typed), None)
    return None


def _loosely(text: str) -> str:
    """One form for the ways to type a choice: q, Q and QQ; 10 and T; Full House and full-house."""
    joined = re.sub(
        r"[\s_\u2010-\u2015-]+", "-", plain_text(text).strip().lower().replace("10", "t")
    )
    return re.sub(r"^([2-9tjqka])\1$", r"\1", joined)


def _range_of(number: inspect.IntType) -> range:
    return range(number.ge or 0, number.lt or (number.le or 0) + 1)


def _ranks_in_order(choice: object) -> tuple[int, str]:
    text = str(choice)
    return "TJQKA".find(text) if len(text) == 1 else len("TJQKA"), text


def _spelled(choice: object) -> str:
    return f'"{choice}"' if isinstance(choice, str) else str(choice)


def _shown(value: object) -> Phrase | str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return quoted(value)
        case int() | float():
            return str(value) if abs(value) < 10**20 else Phrase(N_("such a number"))
        case dict():
            return Phrase(N_("a table"))
        case list() | tuple():
            return Phrase(N_("a list of {count}"), count=len(value))
    return "null" if value is None else f"a {type(value).__name__}"


def _unknown_key(prefix: str, name: str, siblings: list[str]) -> RulesError:
    key = prefix + (name if re.fullmatch(r"[\w-]{1,40}", name) else quoted(name))
    spelling = name[:40].lower().replace("-", "_")
    near = {other: prefix + other for other in siblings} | ({} if prefix else {"base": "base"})
    # A key may be right but in the wrong table. One in this table wins a tie.
    paths = ["base", *_paths(rules_schema())]
    known = {path.rpartition(".")[2]: path for path in reversed(paths)} | near
    for candidates, cutoff in ((near, 0.8), (known, 0.8), (near, 0.5), (known, 0.6)):
        for nearest in get_close_matches(spelling, candidates, n=1, cutoff=cutoff):
            return RulesError(
                N_("{key}: unknown key; did you mean {nearest}?"),
                key=key,
                nearest=candidates[nearest],
            )
    return RulesError(
        N_("{key}: unknown key; choose from {choices}"), key=key, choices=", ".join(near)
    )


def _paths(table: inspect.StructType, prefix: str = "") -> Iterator[str]:
    for field in table.fields:
        yield prefix + field.name
        if isinstance(kind := bare(field.type), inspect.StructType):
            yield from _paths(kind, f"{prefix}{field.name}.")
