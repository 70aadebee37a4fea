"""Any position, as the analysis board holds it and as text.

rules: pineapple
Ann: Qs / 8c 8d / Ah Kh
Bob: fantasyland 14
cards: Qd 9h 2c
"""

import re
from collections.abc import Callable, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from ofc.engine.cards import UNKNOWN, Cards, check_distinct, format_cards, parse_cards
from ofc.engine.errors import N_, NotationError, OfcError, PositionError
from ofc.engine.notation import board_lines, format_entry, parse_board, parse_entry, split_name
from ofc.engine.players import clean_name
from ofc.engine.rules import MAX_CARDS_AT_ONCE, MAX_SEATS, MIN_SEATS, Rules
from ofc.engine.scoring import Entry, check_fantasyland, score
from ofc.engine.text import KB, quoted
from ofc.engine.view import SeatView, View

MAX_TEXT = 64 * KB

_SETTING = re.compile(r"(rules) ?:(?!.*[/|;].*[/|;])|(cards|dead|discards) ?:(?!.*[/|;])", re.I)
_HIDDEN = re.compile(r"[\s/|;]*(?:hidden|fantasyland\s*([0-9]{2})?)\s*", re.I)
_FINISHED = re.compile("surrender|declare|fantasyland", re.I)
_EMPTY_BOARD = r"[/|;]\s*[/|;]"
_NO_TITLE = re.compile(f"^(?:{_SETTING.pattern})|{_EMPTY_BOARD}|:{_HIDDEN.pattern}$", re.I)


class Position(Struct, frozen=True):
    """The first seat is to move, and the others follow from its left."""

    rules: Rules
    entries: tuple[Entry, ...] = (Entry(), Entry())
    """One in Fantasyland with no cards is setting face down."""
    names: tuple[str, ...] = ("", "")
    cards: Cards = ()
    dead: Cards = ()

    @classmethod
    def of(cls, view: View, names: Sequence[str]) -> Self:
        """What a seat knows when it is to move, or the boards at the showdown."""
        first = view.seat or 0
        seats = [(first + step) % len(view.seats) for step in range(len(view.seats))]
        entries = tuple(_entry_of(view, seat) for seat in seats)
        dead = () if view.showdown else view.discards
        cards, dead = (tuple(c for c in group if c != UNKNOWN) for group in (view.cards, dead))
        return cls(view.rules, entries, tuple(names[seat] for seat in seats), cards, dead)

    @property
    def used(self) -> Cards:
        return self.cards + self.dead + tuple(c for e in self.entries for c in e.board.cards)

    @property
    def is_showdown(self) -> bool:
        return all(entry.surrendered or entry.board.is_full for entry in self.entries)

    def showdown_view(self) -> View:
        showdown = score(self.rules, self.entries)
        seats = tuple(SeatView(e.board, done=True, fantasyland=e.fantasyland) for e in self.entries)
        return View(self.rules, None, -1, seats, showdown=showdown)

    def view(self) -> View:
        """The first seat's, or a `PositionError` that says why it has no move to make."""
        from ofc.bots.position import position_view

        own, *others = self.entries
        opponents = [
            SeatView(e.board, e.fantasyland > 0, fantasyland=e.fantasyland) for e in others
        ]
        return position_view(self.rules, self.cards, own.board, opponents, self.dead)


def format_position(position: Position) -> str:
    """The text that `parse_position` reads back."""
    lines = [f"rules: {position.rules.name}"]
    for seat, (name, entry) in enumerate(zip(position.names, position.entries, strict=True)):
        label = name.replace("#", "").strip()
        if not label or _key(f"{label}:"):
            label = f"Player {seat + 1}"
        if entry.surrendered or entry.board.is_full:
            lines.append(format_entry(entry, label))
        elif entry.fantasyland and not entry.board.cards:
            lines.append(f"{label}: fantasyland {entry.fantasyland}")
        else:
            lines.append(format_entry(Entry(entry.board), label))
    for key, cards in (("cards", position.cards), ("dead", position.dead)):
        if cards:
            lines.append(f"{key}: {format_cards(cards)}")
    return "\n".join(lines) + "\n"


def parse_position(text: str, rules: Rules, named: Callable[[str], Rules | None]) -> Position:
    """`rules` hold unless the text names others. Every error names its line."""
    if len(text) > MAX_TEXT:
        raise NotationError(N_("this text is too long to be a position"))
    lines = list(board_lines(text, _NO_TITLE))
    # The rules decide how the boards read, wherever their line is.
    lines.sort(key=lambda numbered: _key(numbered[1]) != "rules")
    position, seen = Position(rules, (), ()), set()
    for number, line in lines:
        try:
            if (key := _key(line)) in seen:
                raise NotationError(N_("there are two lines for {key}"), key=quoted(key))
            if key:
                seen.add(key)
                position = _with_setting(position, key, line.partition(":")[2].strip(), named)
            else:
                position = _with_seat(position, line)
            check_distinct(position.used)
        except OfcError as error:
            raise NotationError(N_("line {line}: {reason}"), line=number, reason=error) from error
    if not position.entries and not position.cards:
        raise NotationError(
            N_("there is no board: type one like {example}"), example="Qs / 8c 8d / Ah Kh"
        )
    missing = max(0, MIN_SEATS - len(position.entries))
    entries, names = position.entries + (Entry(),) * missing, position.names + ("",) * missing
    return replace(position, entries=entries, names=names)


def _entry_of(view: View, seat: int) -> Entry:
    shown = view.seats[seat]
    if view.showdown is None:
        return Entry(shown.board, fantasyland=shown.fantasyland)
    declared = view.showdown.players[seat].declared
    return Entry(shown.board, declared, not shown.board.cards, shown.fantasyland)


def _key(line: str) -> str:
    found = _SETTING.match(line)
    return (found[1] or found[2]).lower().replace("discards", "dead") if found else ""


def _with_setting(
    position: Position, key: str, typed: str, named: Callable[[str], Rules | None]
) -> Position:
    if key == "rules":
        current = position.rules if typed == position.rules.name else None
        if not (rules := current or named(typed) or named(typed.lower())):
            raise NotationError(N_("there are no rules called {name}"), name=quoted(typed))
        return replace(position, rules=rules)
    cards = parse_cards(typed)
    if len(cards) > MAX_CARDS_AT_ONCE:
        raise PositionError(N_("there is room for {count} cards here"), count=MAX_CARDS_AT_ONCE)
    return replace(position, **{key: cards})


def _with_seat(position: Position, line: str) -> Position:
    if len(position.entries) == MAX_SEATS:
        raise NotationError(N_("a position has at most 4 boards"))
    name, typed = split_name(line)
    entries = (*position.entries, _parse_seat(typed, position.rules))
    names = (*position.names, clean_name(name) if name.strip() else "")
    return replace(position, entries=entries, names=names)


def _parse_seat(typed: str, rules: Rules) -> Entry:
    if hidden := _HIDDEN.fullmatch(typed):
        count = int(hidden[1] or min(rules.fantasyland_counts, default=0))
        check_fantasyland(rules, count)
        return Entry(fantasyland=count)
    try:
        return parse_entry(typed, rules)
    except OfcError:
        if _FINISHED.search(typed):
            raise
    return Entry(parse_board(typed))
