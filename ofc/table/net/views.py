"""A seat's view as a message, and back. Coming back, nothing is taken on trust."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import accumulate

from msgspec.structs import replace

from ofc.bots.levels import check_level
from ofc.engine.board import Board
from ofc.engine.cards import check_distinct, format_cards, parse_cards
from ofc.engine.match import SheetLine
from ofc.engine.players import Player, clean_name, clean_players
from ofc.engine.rules import MAX_POINTS, MAX_RULES_NAME, MAX_SEATS, Rules, Street
from ofc.engine.scoring import Entry, PlayerResult, Showdown, Standing, check_fantasyland, score
from ofc.engine.view import SeatView, View
from ofc.table.handle import TableView, seat_of
from ofc.table.net.messages import HandState, SeatState, State
from ofc.table.net.refusals import BadMessage


def state_of(view: TableView, match_key: str) -> State:
    return State(
        match=match_key,
        rules=view.rules,
        next_rules=view.next_rules,
        players=view.players,
        owed=view.owed,
        totals=view.totals,
        hands_played=view.hands_played,
        hand_limit=view.hand_limit,
        stake=None if view.stake is None else f"{view.stake:f}",
        ending=view.ending,
        over=view.is_over,
        assists=view.assists,
        away=view.away,
        waiting_for=view.waiting_for,
        hand=_hand_state(view.hand, view.dealt_to) if view.hand else None,
    )


def view_of(state: State, name: str) -> TableView:
    """Raises an `OfcError` unless a real table could show this to `name`."""
    check_players(state.players)
    (state.next_rules or state.rules).check_seats(len(state.players))
    names = {player.name for player in state.players}
    dealt_to = state.hand.players if state.hand else ()
    require(name in names and names.issuperset(state.away + state.waiting_for), "players")
    require(len(state.away) <= len(names) >= len(state.waiting_for), "players")
    require(len(state.owed) == len(state.players), "owed")
    for count in state.owed:
        check_fantasyland(state.rules, count)
    require(all(clean_name(scorer) == scorer for scorer in state.totals), "totals")
    require(all(player.name in state.totals for player in state.players + dealt_to), "totals")
    require(sum(state.totals.values()) == 0, "totals")
    view = TableView(
        rules=state.rules,
        next_rules=state.next_rules,
        players=state.players,
        owed=state.owed,
        totals=state.totals,
        hands_played=state.hands_played,
        hand_limit=state.hand_limit,
        stake=(Decimal(state.stake) or None) if state.stake else None,
        ending=state.ending,
        is_over=state.over,
        hand=_hand_view(state.hand, state.rules, name) if state.hand else None,
        dealt_to=dealt_to,
        assists=state.assists,
        away=state.away,
        waiting_for=state.waiting_for,
    )
    require(not view.in_hand or (dealt_to == state.players and not state.over), "hand")
    require(view.hand is not None or state.over, "hand")
    return view


def for_onlooker(view: TableView) -> TableView:
    if view.hand is None or view.hand.seat is None:
        return view
    hand = view.hand
    seats = tuple(
        replace(seat, board=Board(), hidden=True)
        if view.in_hand and hand.sets_face_down(number)
        else seat
        for number, seat in enumerate(hand.seats)
    )
    return replace(
        view, hand=View(hand.rules, None, hand.button, seats, hand.to_act, showdown=hand.showdown)
    )


def check_players(players: tuple[Player, ...]) -> None:
    require(clean_players(players) == players, "players")
    for player in players:
        if player.bot is not None:
            check_level(player.bot)


def check_sheet_lines(lines: Iterable[SheetLine]) -> None:
    for line in lines:
        require(line.title.isprintable() and len(line.title) <= MAX_RULES_NAME, "title")
        require(len(line.names) == len(line.points) <= MAX_SEATS, "names")
        require(all(clean_name(name) == name for name in line.names), "names")
        require(all(abs(points) <= MAX_POINTS**2 for points in line.points), "points")


def require(holds: bool, field: str) -> None:
    if not holds:
        raise BadMessage(field)


def _hand_state(view: View, players: tuple[Player, ...]) -> HandState:
    return HandState(
        players=players,
        seat=view.seat,
        button=view.button,
        seats=tuple(map(_seat_state, view.seats)),
        to_act=view.to_act,
        cards=format_cards(view.cards),
        to_place=view.to_place,
        discards=format_cards(view.discards),
        results=view.showdown.players if view.showdown else None,
    )


def _seat_state(seat: SeatView) -> SeatState:
    top, middle, bottom = map(format_cards, seat.board.rows)
    return SeatState(top, middle, bottom, seat.hidden, seat.done, seat.fantasyland)


def _hand_view(hand: HandState, rules: Rules, name: str) -> View:
    check_players(hand.players)
    rules.check_seats(len(hand.players))
    numbers = range(len(hand.players))
    require(len(hand.seats) == len(numbers) and hand.button in numbers, "seats")
    require(len(set(hand.to_act).intersection(numbers)) == len(hand.to_act), "to_act")
    require(bool(hand.to_act) == (hand.results is None), "to_act")
    looking_on = hand.seat is None and not hand.to_act
    require(looking_on or hand.seat == seat_of(hand.players, name), "seat")
    seats = tuple(
        SeatView(Board.parse(s.top, s.middle, s.bottom), s.hidden, s.done, s.fantasyland)
        for s in hand.seats
    )
    cards, discards = parse_cards(hand.cards), parse_cards(hand.discards)
    check_distinct((*cards, *discards, *(card for seat in seats for card in seat.board.cards)))
    for seat in seats:
        check_fantasyland(rules, seat.fantasyland)
        require(min(seat.board.room) >= 0, "seats")
        require(seat.done or _next_street(rules, seat) is not None, "seats")
    turn = Street(len(cards), len(cards) - hand.to_place)
    acting = hand.seat is not None and hand.seat in hand.to_act
    due = _next_street(rules, seats[hand.seat or 0]) if acting else Street(0)
    require(turn == due and len(discards) <= rules.most_cards, "cards")
    showdown = None if hand.results is None else _showdown(rules, seats, hand.results)
    return View(
        rules, hand.seat, hand.button, seats, hand.to_act, cards, hand.to_place, discards, showdown
    )


def _next_street(rules: Rules, seat: SeatView) -> Street | None:
    streets = rules.streets(seat.fantasyland)
    placed_before = accumulate((street.placed for street in streets), initial=0)
    return dict(zip(placed_before, streets, strict=False)).get(len(seat.board.cards))


def _showdown(
    rules: Rules, seats: tuple[SeatView, ...], results: tuple[PlayerResult, ...]
) -> Showdown:
    """Scored again here, which both checks the host and gives the reason for every point."""
    require(len(results) == len(seats), "results")
    entries = [
        Entry(seat.board, result.declared, result.standing is Standing.SURRENDER, seat.fantasyland)
        for seat, result in zip(seats, results, strict=True)
    ]
    showdown = score(rules, entries)
    require(showdown.players == results, "results")
    return showdown
