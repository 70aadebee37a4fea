"""This turn's cards as the player has arranged them so far. Nothing here is final."""

from copy import copy

from ofc.engine.board import Board, Row
from ofc.engine.cards import Card, Cards, rank_of, suit_of
from ofc.engine.errors import N_, RowFull, WrongCardCount
from ofc.engine.moves import Place
from ofc.engine.view import View


class Draft:
    def __init__(self, view: View, by_suit: bool) -> None:
        self._fixed: Board = view.board
        self._to_place = view.to_place
        self.order: list[Card] = list(view.cards)
        """All of the turn's cards. Each keeps its place in the tray while it is on the board."""
        self.rows: tuple[list[Card], ...] = ([], [], [])
        self._history: list[Card] = []
        self.sort(by_suit)

    @property
    def move(self) -> Place:
        return Place(*map(tuple, self.rows))

    @property
    def tray(self) -> Cards:
        placed = self.move.cards
        return tuple(card for card in self.order if card not in placed)

    @property
    def left_to_place(self) -> int:
        return self._to_place - sum(map(len, self.rows))

    @property
    def last_placed(self) -> Card | None:
        return next((c for c in reversed(self._history) if self.row_of(c) is not None), None)

    def row_of(self, card: Card) -> Row | None:
        return next((row for row in Row if card in self.rows[row]), None)

    def room(self, row: Row) -> int:
        return self._fixed.room[row] - len(self.rows[row])

    def sort(self, by_suit: bool) -> None:
        self.order.sort(
            key=lambda card: (by_suit * suit_of(card), rank_of(card), card), reverse=True
        )

    def can_put(self, card: Card, row: Row) -> bool:
        within_count = self.left_to_place > 0 or self.row_of(card) is not None
        return self.room(row) > 0 and within_count and self.row_of(card) is not row

    def put(self, card: Card, row: Row) -> None:
        if self.row_of(card) is row:
            return
        if not self.room(row):
            if self.rows[row]:
                raise RowFull(N_("that row is full: swap the card with one of those in it"))
            raise RowFull(N_("that row is full"))
        if not self.can_put(card, row):
            raise WrongCardCount(N_("that card is your discard: swap it or take another back"))
        self.take_back(card)
        self.rows[row].append(card)
        self._history.append(card)

    def take_back(self, card: Card) -> None:
        if (row := self.row_of(card)) is not None:
            self.rows[row].remove(card)

    def swap(self, one: Card, other: Card) -> None:
        partner = {one: other, other: one}
        for row in self.rows:
            row[:] = [partner.get(card, card) for card in row]
        self._history += [other, one]

    def arrange(self, move: Place) -> None:
        """Replace the whole draft."""
        self.rows = tuple(map(list, move.rows))
        self._history = list(move.cards)

    def copy(self) -> "Draft":
        """For trying a change."""
        twin = copy(self)
        twin.arrange(self.move)
        return twin

    def place_forced(self) -> None:
        """Place the rest if there is just one way to."""
        open_rows = [row for row in Row if self.room(row)]
        if len(open_rows) == 1 and len(self.tray) == self.left_to_place:
            for card in self.tray:
                self.put(card, open_rows[0])
