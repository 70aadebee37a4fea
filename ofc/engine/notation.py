"""Boards as people type them: ``Ann: Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh Th``."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from msgspec import Struct

from ofc.engine.board import BOARD_SIZE, ROW_SIZES, Board
from ofc.engine.cards import Card, Cards, check_distinct, format_card, format_cards, parse_cards
from ofc.engine.errors import N_, NotationError, OfcError
from ofc.engine.naturals import Natural, lay_out
from ofc.engine.players import clean_name
from ofc.engine.rules import MAX_SEATS, Rules
from ofc.engine.scoring import Entry, check_entry
from ofc.engine.text import plain_text, quoted

MAX_LINE_LENGTH = 1000

_ROW_BREAK = re.compile("[/|;]")
_WORD = re.compile(r"[^\s,/|;:]+")
_COMMENT = re.compile(r"^\s*#.*|#(?![0-9]* ?:).*")  # "Player #1:" is a name
_SURRENDER = re.compile(r"[\s,/|;]*surrender(s|ed)?[\s,/|;.]*", re.IGNORECASE)
_SUFFIX = re.compile(r"(declare[sd]?|fantasyland)\b", re.IGNORECASE)
_SUFFIX_COLON = re.compile(
    r"([\s,/|;](?:declare[sd]?|fantasyland)) ?:(?![^/|;]*[/|;])", re.IGNORECASE
)
_DATE = re.compile(r"\b[0-9]{1,4}/[0-9]{1,2}/[0-9]{1,4}\b")
_SIGNED_CARD = re.compile(r"\w[♠-♧❤]")
_GIVING_UP = ("surrender", "fold", "foul", "pass", "declare")


class TypedEntry(Struct, frozen=True):
    name: str
    """As typed, or ``Player 2`` for a second board with no name."""
    entry: Entry


def parse_boards(text: str, rules: Rules) -> tuple[TypedEntry, ...]:
    """One to four finished boards, one to a line. Every error names its line."""
    boards: list[TypedEntry] = []
    first_seen: dict[Card, int] = {}
    for number, line in board_lines(text):
        try:
            if len(boards) == MAX_SEATS:
                raise NotationError(N_("a showdown has at most 4 boards"))
            name, typed = split_name(line)
            entry = parse_entry(typed, rules)
            _claim_cards(entry.board.cards, number, first_seen)
            boards.append(TypedEntry(_distinct_name(name, boards), entry))
        except OfcError as error:
            raise NotationError(N_("line {line}: {reason}"), line=number, reason=error) from error
    if not boards:
        raise NotationError(
            N_("there is no board: type one like {example}"),
            example="Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh Th",
        )
    return tuple(boards)


def parse_board(text: str) -> Board:
    """One board, finished or not, such as ``Qs / 8c 8d / Ah``. A missing row is empty.

    The top comes first, unless only the last row is short enough to be the top.
    """
    rows = _parse_rows(text)
    while len(rows) > len(ROW_SIZES) and not (rows[0] and rows[-1]):
        rows.pop(0 if rows[-1] else -1)
    if len(rows) > len(ROW_SIZES):
        raise NotationError(N_("a board has 3 rows, not {count}"), count=len(rows))
    board = _top_first(rows)
    if min(board.room) < 0:
        raise NotationError(
            N_("the rows hold {counts} cards, and have room for 3/5/5"), counts=_counts(rows)
        )
    check_distinct(board.cards)
    return board


def parse_natural(typed: str) -> Natural:
    spelling = "-".join(re.findall(r"[^\W_]+", typed.lower())).replace("color", "colour")
    try:
        return Natural(spelling)
    except ValueError:
        raise NotationError(
            N_("{name} is not a natural; choose from {choices}"),
            name=quoted(typed.strip()),
            choices=", ".join(Natural),
        ) from None


def format_board(board: Board) -> str:
    """The text that `parse_board` reads back."""
    return " ".join(str(board).split())


def format_entry(entry: Entry, name: str = "") -> str:
    """The line that `parse_boards` reads back."""
    parts = [f"{name}:"] if name else []
    parts.append("surrender" if entry.surrendered else format_board(entry.board))
    if entry.declared:
        parts.append(f"declare {entry.declared}")
    if entry.fantasyland:
        parts.append(f"fantasyland {entry.fantasyland}")
    return " ".join(parts)


def split_name(line: str) -> tuple[str, str]:
    """The name as typed, if there is one, and what follows it."""
    name, _, typed = _SUFFIX_COLON.sub(r"\1 ", line).rpartition(":")
    return name, typed


def board_lines(text: str, no_title: re.Pattern[str] | None = None) -> Iterator[tuple[int, str]]:
    """Each numbered line but the blank ones, the comments and the title."""
    may_be_title = True
    for number, typed in enumerate(re.split("\r\n|[\r\n\u2028\u2029]", text), start=1):
        line = _COMMENT.sub("", plain_text(typed)).strip()
        if not any(map(str.isalnum, line)):  # blank, or a ruled line
            continue
        if len(line) > MAX_LINE_LENGTH:
            raise NotationError(
                N_("line {line} is longer than {limit} characters"),
                line=number,
                limit=MAX_LINE_LENGTH,
            )
        if not may_be_title or _means_a_board(line) or (no_title and no_title.search(line)):
            yield number, line
        may_be_title = False


def _means_a_board(line: str) -> bool:
    """Errs towards yes, since a mistyped board must get an error and never pass as a title."""
    line = _DATE.sub(" ", line.lower())
    after_name = line.rpartition(":")[2]
    words, every_word = _WORD.findall(after_name), _WORD.findall(line)
    letters = "".join(words)
    in_rows = len(_ROW_BREAK.findall(after_name)) >= 2
    return (
        sum(map(_cards_in, every_word)) >= 3
        or (bool(words) and all(map(_cards_in, words)))
        or len(_SIGNED_CARD.findall(line)) >= 3
        or (in_rows and sum(len(word) <= 3 for word in words) >= 10)
        or (in_rows and sum(map("0123456789tjqkacdhs".count, letters)) > 0.75 * len(letters))
        or (
            len(words) <= 3
            and any(get_close_matches(w[:20], _GIVING_UP, cutoff=0.8) for w in words)
        )
    )


def _cards_in(word: str) -> int:
    with suppress(NotationError):
        return len(parse_cards(word))
    return 0


def parse_entry(typed: str, rules: Rules) -> Entry:
    """A finished board, a declaration or a surrender, without its name."""
    if _SURRENDER.fullmatch(typed):
        entry = Entry(surrendered=True)
    else:
        cards, *suffixes = _SUFFIX.split(typed, maxsplit=1)
        keyword, value = (part.lower().strip(" \t,/|;") for part in suffixes or ("", ""))
        rows = [row for row in _parse_rows(cards) if row]
        if keyword == "fantasyland":
            entry = Entry(_finished(rows), fantasyland=_fantasyland_count(value, rules))
        elif not keyword:
            entry = Entry(_finished(rows))
        else:
            natural = parse_natural(value)
            unsplit = [len(row) for row in rows] == [BOARD_SIZE]
            entry = Entry(lay_out(natural, rows[0]) if unsplit else _finished(rows), natural)
    check_entry(rules, entry)
    return entry


def _parse_rows(text: str) -> list[Cards]:
    return [parse_cards(row) for row in _ROW_BREAK.split(plain_text(text))]


def _finished(rows: list[Cards]) -> Board:
    if len(rows) != len(ROW_SIZES):
        raise NotationError(
            N_("a board has 3 rows split by / | or ; and this has {count}"), count=len(rows)
        )
    board = _top_first(rows)
    for row, size in zip(board.rows, ROW_SIZES, strict=True):
        if len(row) != size:
            raise NotationError(
                N_("the rows hold {counts} cards, not 3/5/5: see {cards}"),
                counts=_counts(rows),
                cards=format_cards(row[:BOARD_SIZE]),
            )
    return board


def _top_first(rows: list[Cards]) -> Board:
    bottom_first = len(rows) == len(ROW_SIZES) and len(rows[0]) > ROW_SIZES[0] >= len(rows[-1])
    return Board(*(reversed(rows) if bottom_first else rows))


def _counts(rows: list[Cards]) -> str:
    return "/".join(str(len(row)) for row in rows)


def _fantasyland_count(typed: str, rules: Rules) -> int:
    if not typed:
        return min(rules.fantasyland_counts, default=BOARD_SIZE)
    if not re.fullmatch("[1-9][0-9]", typed):
        raise NotationError(N_("{text} is not a number of Fantasyland cards"), text=quoted(typed))
    return int(typed)


def _claim_cards(cards: Cards, line: int, first_seen: dict[Card, int]) -> None:
    check_distinct(cards)
    for card in cards:
        if first_seen.setdefault(card, line) != line:
            raise NotationError(
                N_("{card} is used twice: it is on line {line} too"),
                card=format_card(card),
                line=first_seen[card],
            )


def _distinct_name(typed: str, earlier: list[TypedEntry]) -> str:
    seat = len(earlier) + 1
    name = clean_name(typed) if typed.strip() else f"Player {seat}"
    return f"{name} ({seat})" if any(board.name == name for board in earlier) else name
