"""A hand as text: what is saved, resumed, replayed, reviewed and exported."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

import msgspec
from msgspec import Struct

from ofc.engine.cards import UNKNOWN, Cards, format_card, format_cards, parse_cards
from ofc.engine.errors import N_, OfcError, RecordError, RulesError
from ofc.engine.hand import Hand
from ofc.engine.moves import Declare, Move, Place, Surrender
from ofc.engine.naturals import Natural
from ofc.engine.players import Player, clean_players
from ofc.engine.rules import Rules

RECORD_VERSION = 1


class RecordedMove(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seat: int
    top: str = ""
    middle: str = ""
    bottom: str = ""
    declare: Natural | None = None
    surrender: bool = False

    @classmethod
    def of(cls, seat: int, move: Move) -> Self:
        match move:
            case Place():
                top, middle, bottom = map(format_cards, move.rows)
                return cls(seat, top, middle, bottom)
            case Declare(natural):
                return cls(seat, declare=natural)
            case Surrender():
                return cls(seat, surrender=True)

    @property
    def move(self) -> Move:
        place = Place.parse(self.top, self.middle, self.bottom)
        if bool(place.cards) + bool(self.declare) + self.surrender > 1:
            raise RecordError(N_("a move places, declares or surrenders: one of the three"))
        if self.surrender:
            return Surrender()
        return Declare(self.declare) if self.declare else place


class HandRecord(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    version: Literal[1]
    rules: Rules
    players: tuple[Player, ...]
    button: int
    fantasyland: tuple[int, ...]
    deck: str
    """All 52 cards in dealing order, with ``??`` for those that `seat` never saw."""
    moves: tuple[RecordedMove, ...]
    played_at: str = ""
    """When the hand ended, in ISO 8601."""
    seat: int | None = None
    """Set when this is one seat's record and not the whole table's."""

    @classmethod
    def of(
        cls, hand: Hand, players: Sequence[Player], *, played_at: str = "", seat: int | None = None
    ) -> Self:
        deck = hand.deck if seat is None else _deck_seen_by(hand, seat)
        moves = tuple(RecordedMove.of(*move) for move in hand.moves)
        return cls(
            version=1,
            rules=hand.rules,
            players=tuple(players),
            button=hand.button,
            fantasyland=hand.fantasyland,
            deck=format_cards(deck),
            moves=moves,
            played_at=played_at,
            seat=seat,
        )

    def states(self) -> Iterator[Hand]:
        """The hand as dealt, then after each move. Raises `RecordError` if it does not replay."""
        try:
            clean_players(self.players)
            hand = Hand.deal(
                self.rules,
                len(self.players),
                button=self.button,
                deck=_parse_deck(self.deck),
                fantasyland=self.fantasyland,
            )
        except OfcError as error:
            raise RecordError(N_("the deal is impossible: {reason}"), reason=error) from error
        if self.seat is not None and not 0 <= self.seat < len(self.players):
            raise RecordError(N_("there is no seat {seat}"), seat=self.seat)
        yield hand
        for number, recorded in enumerate(self.moves, start=1):
            try:
                hand = hand.play(recorded.seat, recorded.move)
            except OfcError as error:
                raise RecordError(
                    N_("move {number}: {reason}"), number=number, reason=error
                ) from error
            yield hand

    def replay(self) -> Hand:
        *_, last = self.states()
        return last


class _Versioned(Struct):
    version: int


def format_record(record: HandRecord) -> str:
    """One line of JSON."""
    return msgspec.json.encode(record).decode()


def decode_record(line: str | bytes) -> HandRecord:
    """A record of the right shape. Only replaying it shows that its hand is possible."""
    try:
        if msgspec.json.decode(line, type=_Versioned).version > RECORD_VERSION:
            raise RecordError(N_("this record is from a newer ofc; update to read it"))
        return msgspec.json.decode(line, type=HandRecord)
    except (msgspec.ValidationError, RulesError) as error:
        reason = repr(str(error)[:200])[1:-1]  # it may quote the line
        raise RecordError(N_("this is not a hand record: {reason}"), reason=reason) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RecordError(N_("this is not a hand record: it is cut short, or not JSON")) from error


def _parse_deck(text: str) -> Cards:
    unknown = format_card(UNKNOWN)
    words = ((UNKNOWN,) if word == unknown else parse_cards(word) for word in text.split())
    return tuple(card for cards in words for card in cards)


def _deck_seen_by(hand: Hand, viewer: int) -> Cards:
    if hand.showdown is None:
        raise RecordError(N_("one seat's record is made when the hand is over"))
    known = {card for seat in hand.seats for card in seat.entry.board.cards}
    known.update(hand.seats[viewer].discards)
    return tuple(card if card in known else UNKNOWN for card in hand.deck)
