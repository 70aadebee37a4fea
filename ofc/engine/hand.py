"""One hand as an immutable value: its rules, its deck order and its moves."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from ofc.engine.board import Board
from ofc.engine.cards import DECK, UNKNOWN, Cards, check_distinct, format_card, shuffled_deck
from ofc.engine.errors import (
    N_,
    CardNotHeld,
    ChoiceNotOffered,
    OutOfTurn,
    PositionError,
    RowFull,
    WrongCardCount,
)
from ofc.engine.moves import Declare, Move, Place, Surrender, without
from ofc.engine.naturals import lay_out
from ofc.engine.rules import Rules, Street
from ofc.engine.scoring import Entry, Showdown, check_fantasyland, score
from ofc.engine.view import SeatView, View

_ROW_FULL = (
    N_("the top row has no room"),
    N_("the middle row has no room"),
    N_("the bottom row has no room"),
)


class Seat(Struct, frozen=True):
    waiting: tuple[Cards, ...]
    """The cards of each street still to play."""
    entry: Entry
    discards: Cards = ()


class Hand(Struct, frozen=True):
    rules: Rules
    button: int
    deck: Cards
    seats: tuple[Seat, ...]
    moves: tuple[tuple[int, Move], ...] = ()
    showdown: Showdown | None = None

    @classmethod
    def deal(
        cls,
        rules: Rules,
        players: int,
        *,
        button: int = 0,
        deck: Cards | None = None,
        fantasyland: Sequence[int] = (),
    ) -> Self:
        """Seat 0 takes all its streets from the top of the deck, then seat 1, and so on.

        So a seat's cards never depend on the order in which face-down players finish.
        """
        rules.check_seats(players)
        deck = shuffled_deck() if deck is None else deck
        owed = tuple(fantasyland) or (0,) * players
        if len(deck) != len(DECK):
            raise PositionError(N_("the deck has {count} cards, not 52"), count=len(deck))
        check_distinct(card for card in deck if card != UNKNOWN)
        if not 0 <= button < players or len(owed) != players:
            raise PositionError(N_("the button and the Fantasyland counts must match the seats"))
        seats, dealt = [], 0
        for count in owed:
            check_fantasyland(rules, count)
            waiting = []
            for street in rules.streets(count):
                waiting.append(deck[dealt : dealt + street.deal])
                dealt += street.deal
            seats.append(Seat(tuple(waiting), Entry(fantasyland=count)))
        return cls(rules, button, deck, tuple(seats))

    @property
    def fantasyland(self) -> tuple[int, ...]:
        return tuple(seat.entry.fantasyland for seat in self.seats)

    @property
    def to_act(self) -> tuple[int, ...]:
        """Everyone still setting face down, then the one face-up player whose turn it is."""
        count = len(self.seats)
        order = ((self.button + step) % count for step in range(1, count + 1))
        playing = [seat for seat in order if self.seats[seat].waiting]
        face_down = tuple(seat for seat in playing if self._sets_face_down(seat))
        face_up = [seat for seat in playing if seat not in face_down]
        if not face_up:
            return face_down
        return *face_down, max(face_up, key=lambda seat: len(self.seats[seat].waiting))

    def play(self, seat: int, move: Move) -> Self:
        """The hand after a move, or an `IllegalMove` that says why not."""
        if seat not in self.to_act:
            raise OutOfTurn(N_("the hand is over") if self.showdown else N_("it is not your turn"))
        before = self.seats[seat]
        cards = before.waiting[0]
        entry = self._entry_after(seat, move)
        discards = before.discards + without(cards, entry.board.cards)
        after = Seat(before.waiting[1:], entry, discards)
        seats = (*self.seats[:seat], after, *self.seats[seat + 1 :])
        playing = any(other.waiting for other in seats)
        showdown = None if playing else score(self.rules, [other.entry for other in seats])
        return replace(self, seats=seats, moves=(*self.moves, (seat, move)), showdown=showdown)

    def view(self, seat: int | None) -> View:
        """All that a seat may know, or an onlooker if `seat` is None."""
        if seat is not None and not 0 <= seat < len(self.seats):
            raise PositionError(N_("there is no seat {seat}"), seat=seat)
        to_act = self.to_act
        seats = tuple(self._seat_view(other, seat) for other in range(len(self.seats)))
        view = View(self.rules, seat, self.button, seats, to_act, showdown=self.showdown)
        if seat is None:
            return view
        own = self.seats[seat]
        if seat in to_act:
            view = replace(view, cards=own.waiting[0], to_place=self._street(seat).placed)
        return replace(view, discards=own.discards)

    def _seat_view(self, seat: int, viewer: int | None) -> SeatView:
        blind = viewer is not None and self._sets_face_down(viewer) and self.seats[viewer].waiting
        concealed = bool(blind) or self._sets_face_down(seat)
        hidden = concealed and seat != viewer and self.showdown is None
        state = self.seats[seat]
        board = Board() if hidden else state.entry.board
        return SeatView(board, hidden, not state.waiting, state.entry.fantasyland)

    def _sets_face_down(self, seat: int) -> bool:
        return self.rules.deal.face_down or self.seats[seat].entry.fantasyland > 0

    def _street(self, seat: int) -> Street:
        state = self.seats[seat]
        return self.rules.streets(state.entry.fantasyland)[-len(state.waiting)]

    def _entry_after(self, seat: int, move: Move) -> Entry:
        entry, cards = self.seats[seat].entry, self.seats[seat].waiting[0]
        match move:
            case Place():
                _check_placement(entry.board, cards, self._street(seat).placed, move)
                return replace(entry, board=entry.board.plus(move))
            case Declare(natural):
                if not self.rules.naturals.enabled:
                    raise ChoiceNotOffered(N_("these rules have no naturals"))
                if UNKNOWN in cards:
                    raise CardNotHeld(N_("a declared hand shows all its cards"))
                return replace(entry, board=lay_out(natural, cards), declared=natural)
            case Surrender():
                if not self.rules.surrender.enabled:
                    raise ChoiceNotOffered(N_("these rules have no surrender"))
                return replace(entry, surrendered=True)
        raise TypeError(f"a move is a Place, Declare or Surrender, not {move!r}")


def _check_placement(board: Board, held: Cards, count: int, move: Place) -> None:
    placed = move.cards
    for card in placed:
        if card != UNKNOWN and not 0 <= card < len(DECK):
            raise CardNotHeld(N_("{number} is not a card of the deck"), number=card)
        if card in board.cards:
            raise CardNotHeld(N_("{card} is confirmed and never moves"), card=format_card(card))
        if card not in held or card == UNKNOWN:
            raise CardNotHeld(N_("{card} is not one of this turn's cards"), card=format_card(card))
        if placed.count(card) > 1:
            raise CardNotHeld(N_("{card} is used twice"), card=format_card(card))
    if len(placed) != count:
        raise WrongCardCount(
            N_("cards to place this turn: {count}, not {placed}"), count=count, placed=len(placed)
        )
    for added, room, message in zip(move.rows, board.room, _ROW_FULL, strict=True):
        if len(added) > room:
            raise RowFull(message)
