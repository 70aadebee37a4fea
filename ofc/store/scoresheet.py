"""A score sheet as CSV that a spreadsheet opens properly."""

import codecs
import csv
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import IO, NamedTuple

from ofc.engine.match import SheetLine

# Also after a separator, where a spreadsheet that expects the other one would split the cell.
_FORMULA_START = re.compile(r'(?<=[,;])(?=[\s"]*[=+\-@])')
_READS_AS_VALUE = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d+", re.IGNORECASE
)


class Wording(NamedTuple):
    hand: str = "Hand"
    game: str = "Game"
    total: str = "Total"
    money: str = "Money"
    decimal_sign: str = "."


def write_score_sheet(
    stream: IO[bytes],
    names: Sequence[str],
    lines: Iterable[SheetLine],
    stake: Decimal | None,
    wording: Wording,
) -> None:
    """A column for each name. Where the decimal sign is a comma, spreadsheets split at `;`."""
    stream.write(codecs.BOM_UTF8)  # without it, Excel reads the system's old code page
    delimiter = ";" if wording.decimal_sign == "," else ","
    writer = csv.writer(codecs.getwriter("utf-8")(stream), delimiter=delimiter)
    writer.writerow([wording.hand, wording.game, *map(as_text, names)])
    totals = dict.fromkeys(map(str.casefold, names), 0)
    for number, line in enumerate(lines, start=1):
        points = dict(zip(map(str.casefold, line.names), line.points, strict=True))
        writer.writerow([number, as_text(line.title), *(points.get(name, "") for name in totals)])
        for name, won in points.items():
            totals[name] += won
    writer.writerow([wording.total, "", *totals.values()])
    if stake:
        amounts = (f"{stake * total:f}" for total in totals.values())
        writer.writerow(
            [wording.money, "", *(amount.replace(".", wording.decimal_sign) for amount in amounts)]
        )


def as_text(words: str) -> str:
    """With an apostrophe first if a spreadsheet might take it for a formula, number or date."""
    plain = words[:1].isalpha() and not _READS_AS_VALUE.fullmatch(words)
    return ("" if plain else "'") + _FORMULA_START.sub("'", words)
