"""A board: three rows of cards."""

from enum import IntEnum
from typing import Self

from msgspec import Struct

from ofc.engine.cards import Cards, format_cards, parse_cards

ROW_SIZES = (3, 5, 5)
BOARD_SIZE = sum(ROW_SIZES)


class Row(IntEnum):
    TOP = 0
    MIDDLE = 1
    BOTTOM = 2


class Board(Struct, frozen=True):
    top: Cards = ()
    middle: Cards = ()
    bottom: Cards = ()

    @classmethod
    def parse(cls, top: str = "", middle: str = "", bottom: str = "") -> Self:
        return cls(parse_cards(top), parse_cards(middle), parse_cards(bottom))

    @property
    def rows(self) -> tuple[Cards, Cards, Cards]:
        return self.top, self.middle, self.bottom

    @property
    def cards(self) -> Cards:
        return self.top + self.middle + self.bottom

    @property
    def room(self) -> tuple[int, ...]:
        """The empty slots of each row."""
        return tuple(size - len(row) for size, row in zip(ROW_SIZES, self.rows, strict=True))

    @property
    def is_full(self) -> bool:
        return not any(self.room)

    def plus(self, added: "Board") -> "Board":
        return Board(self.top + added.top, self.middle + added.middle, self.bottom + added.bottom)

    def __str__(self) -> str:
        return " / ".join(map(format_cards, self.rows))
