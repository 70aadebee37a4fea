"""Changing a position one card or one seat at a time. Each change gives a new position."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from ofc.coach.positions import Position
from ofc.engine.board import ROW_SIZES, Board, Row
from ofc.engine.cards import Card, Cards, check_distinct
from ofc.engine.errors import N_, PositionError
from ofc.engine.moves import Place, without
from ofc.engine.rules import MAX_CARDS_AT_ONCE, Rules
from ofc.engine.scoring import Entry


class RowOf(NamedTuple):
    seat: int
    row: Row


Spot: TypeAlias = RowOf | Literal["cards", "dead"]
"""Anywhere that cards can be put."""


def cards_at(position: Position, spot: Spot) -> Cards:
    if isinstance(spot, RowOf):
        return position.entries[spot.seat].board.rows[spot.row]
    return position.cards if spot == "cards" else position.dead


def spot_of(position: Position, card: Card) -> Spot:
    spots: list[Spot] = ["cards", "dead", *_rows(position)]
    return next(spot for spot in spots if card in cards_at(position, spot))


def next_spot(position: Position, spot: Spot) -> Spot:
    """The same one while it has room, and then the next row that has."""
    if has_room(position, spot) or not isinstance(spot, RowOf):
        return spot
    open_rows = (
        row
        for row in sorted(_rows(position), key=lambda row: row < spot)
        if has_room(position, row) and not position.entries[row.seat].surrendered
    )
    return next(open_rows, spot)


def has_room(position: Position, spot: Spot) -> bool:
    size = ROW_SIZES[spot.row] if isinstance(spot, RowOf) else MAX_CARDS_AT_ONCE
    return len(cards_at(position, spot)) < size


def with_card(position: Position, spot: Spot, card: Card) -> Position:
    check_distinct((*position.used, card))
    if not has_room(position, spot):
        raise PositionError(N_("that row is full"))
    if not isinstance(spot, RowOf):
        return replace(position, **{spot: (*cards_at(position, spot), card)})
    entry = position.entries[spot.seat]
    added = Board(*((card,) if row is spot.row else () for row in Row))
    entry = replace(entry, board=entry.board.plus(added), surrendered=False)
    return with_entry(position, spot.seat, entry)


def without_card(position: Position, card: Card) -> Position:
    def rest(cards: Cards) -> Cards:
        return without(cards, (card,))

    entries = tuple(replace(e, board=Board(*map(rest, e.board.rows))) for e in position.entries)
    return replace(position, entries=entries, cards=rest(position.cards), dead=rest(position.dead))


def with_entry(position: Position, seat: int, entry: Entry) -> Position:
    entries = position.entries
    return replace(position, entries=(*entries[:seat], entry, *entries[seat + 1 :]))


def with_seats(position: Position, count: int) -> Position:
    entries, names = position.entries + (Entry(),) * count, position.names + ("",) * count
    return replace(position, entries=entries[:count], names=names[:count])


def with_rules(position: Position, rules: Rules) -> Position:
    """Declarations, surrenders and Fantasyland go with the rules that allowed them."""
    entries = tuple(
        Entry(
            entry.board,
            entry.declared if rules.naturals.enabled else None,
            entry.surrendered and rules.surrender.enabled,
            entry.fantasyland if entry.fantasyland in rules.fantasyland_counts else 0,
        )
        for entry in position.entries
    )
    return replace(position, rules=rules, entries=entries)


def after_move(position: Position, move: Place) -> Position:
    own, count = position.entries[0], len(position.cards)
    fantasyland = count if move.is_full and count in position.rules.fantasyland_counts else 0
    position = with_entry(position, 0, Entry(own.board.plus(move), fantasyland=fantasyland))
    return replace(position, cards=(), dead=position.dead + without(position.cards, move.cards))


def _rows(position: Position) -> list[RowOf]:
    return [RowOf(seat, row) for seat in range(len(position.entries)) for row in Row]
