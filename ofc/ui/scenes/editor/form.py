"""Rules while they are being edited: typed text and choices, which may not be valid yet."""

import re
from functools import partial
from typing import Any

import msgspec

from ofc.engine.errors import N_, OfcError, RulesError
from ofc.engine.rules import Rules
from ofc.rulebook.loading import rules_from_data
from ofc.store.rulefiles import name_for
from ofc.ui.rule_text import format_streets
from ofc.ui.widgets.field import Field

STREETS, PAIR_CARDS, TRIPS = "deal.streets", "fantasyland.pair_cards", "royalties.top.trips"
_AFTER_ACES = "after-aces"
_STREET = re.compile(r"([0-9]{1,2})(?:-([0-9]{1,2}))?")


class RulesForm:
    """Values are addressed as in a rule file, such as ``scoring.foul``."""

    def __init__(self, rules: Rules, title: str) -> None:
        self._start = rules
        self._data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(rules))
        self._fields: dict[str, Field] = {}
        self.title = Field(title, 40, lambda _text: self._check())
        self.changed = False
        self.outcome: Rules | OfcError = rules
        self._check()

    def get(self, key: str) -> Any:
        table, name = self._table(key)
        return table[name]

    def set(self, key: str, value: object) -> None:
        table, name = self._table(key)
        table[name] = value
        if key == "deal.face_down":
            self._suit_the_deal(bool(value))
        self.changed = True
        self._check()

    def field(self, key: str) -> Field:
        if key not in self._fields:
            limit = 60 if key in (STREETS, PAIR_CARDS) else 4
            self._fields[key] = Field(self._text(key), limit, partial(self._typed, key))
        return self._fields[key]

    def _table(self, key: str) -> tuple[dict[str, Any], str]:
        *path, name = key.split(".")
        table = self._data
        for part in path:
            table = table[part]
        return table, name

    def _text(self, key: str) -> str:
        value = self.get(key)
        if key == STREETS:
            return format_streets(self._start.deal.streets)
        if key == PAIR_CARDS:
            return ", ".join(map(str, value))
        return "" if value == _AFTER_ACES else str(value)

    def _typed(self, key: str, text: str) -> None:
        """What doesn't read as a number stays text, and the check then names its key."""
        words = re.sub(r"\s*[-−–]\s*", "-", text).replace(",", " ").replace(";", " ").split()
        value: object
        if key == STREETS:
            value = [_street(word) for word in words]
        elif key == PAIR_CARDS:
            value = [_number(word) for word in words]
        else:
            value = _AFTER_ACES if key == TRIPS and not words else _number(text.strip())
        self.set(key, value)

    def _suit_the_deal(self, face_down: bool) -> None:
        """Switch off what the other kind of deal had, so that one click leaves valid rules."""
        for section in ("fantasyland",) if face_down else ("surrender", "naturals"):
            self._data[section]["enabled"] = False
        same = face_down == self._start.deal.face_down
        usual = "13" if face_down else "5, 1, 1, 1, 1, 1, 1, 1, 1"
        self.field(STREETS).set(format_streets(self._start.deal.streets) if same else usual)
        self._typed(STREETS, self.field(STREETS).text)

    def _check(self) -> None:
        title = " ".join(self.title.text.split())
        try:
            if not all(self.get(STREETS)):
                raise RulesError(
                    N_("deal.streets: write them like 5, 4, 4 or 5, 3-1, 3-1, 3-1, 3-1")
                )
            if not title:
                raise RulesError(N_("give these rules a name"))
            self.outcome = rules_from_data(self._data | {"title": title, "name": name_for(title)})
        except OfcError as error:
            self.outcome = error


def _number(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() else text


def _street(word: str) -> dict[str, int] | None:
    found = _STREET.fullmatch(word)
    return {"deal": int(found[1]), "discard": int(found[2] or 0)} if found else None
