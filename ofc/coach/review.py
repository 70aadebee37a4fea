"""A finished hand, graded move by move, and its result split into skill and luck."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ofc.coach.grading import Decision, is_forced, judge
from ofc.engine.cards import UNKNOWN, format_cards
from ofc.engine.errors import N_, RecordError
from ofc.engine.hand import Hand
from ofc.engine.moves import Move
from ofc.engine.record import HandRecord
from ofc.engine.view import View


class Step(Struct, frozen=True):
    """One move, with what its player knew."""

    number: int
    """Its place among the record's moves."""
    seat: int
    view: View
    move: Move


class Account(Struct, frozen=True):
    """One seat's result: `points` and `fantasyland` add up to `skill` and `luck`."""

    points: int
    skill: float
    """A share of what the opponents gave up, less what the player did."""
    fantasyland: float
    """The worth of the Fantasyland earned, less that of the one played, net of the opponents'."""
    decisions: int
    loss: float
    """Points given up, over all the decisions."""

    @property
    def luck(self) -> float:
        return self.points + self.fantasyland - self.skill


class Review(Struct, frozen=True):
    decisions: dict[int, Decision]
    """By the number of the move. A forced move has none."""
    accounts: dict[int, Account]
    """By seat. One whose cards the record lacks has none."""


def finished_hand(record: HandRecord) -> Hand:
    hand = record.replay()
    if hand.showdown is None:
        raise RecordError(N_("this hand is not finished, so it can't be reviewed"))
    return hand


def steps(record: HandRecord) -> Iterator[Step]:
    for number, (before, after) in enumerate(pairwise(record.states())):
        seat, move = after.moves[-1]
        yield Step(number, seat, before.view(seat), move)


def known_seats(hand: Hand) -> list[int]:
    """The seats of a finished hand whose every card is known, so that they can be graded."""
    return [seat for seat, state in enumerate(hand.seats) if UNKNOWN not in state.discards]


def concealing(record: HandRecord, names: Collection[str]) -> HandRecord:
    """The record without the cards that these players never showed."""
    hand = finished_hand(record)
    seats = zip(record.players, hand.seats, strict=True)
    secret = {card for player, seat in seats if player.name in names for card in seat.discards}
    return replace(record, deck=format_cards(UNKNOWN if c in secret else c for c in hand.deck))


def review_hand(record: HandRecord, give_way: Callable[[], object] = lambda: None) -> Review:
    """`give_way` is called before each decision, and may hold up a review that is in no hurry."""
    hand = finished_hand(record)
    assert hand.showdown
    known = known_seats(hand)
    decisions = {}
    for step in steps(record):
        if step.seat in known and not is_forced(step.view):
            give_way()
            decisions[step.number] = judge(step.view, step.move)
    losses = [
        [decision.loss for decision in decisions.values() if decision.view.seat == seat]
        for seat in range(len(hand.seats))
    ]
    given_up = list(map(sum, losses))
    fantasyland = fantasyland_shares(hand)
    accounts = {
        seat: Account(
            points=hand.showdown.totals[seat],
            skill=(sum(given_up) - given_up[seat]) / (len(hand.seats) - 1) - given_up[seat],
            fantasyland=fantasyland[seat],
            decisions=len(losses[seat]),
            loss=given_up[seat],
        )
        for seat in known
    }
    return Review(decisions, accounts)


def fantasyland_shares(hand: Hand) -> list[float]:
    """`Account.fantasyland` for each seat of a finished hand."""
    from ofc.bots.advice import fantasyland_points

    assert hand.showdown
    worth = fantasyland_points(hand.rules)
    gained = [
        worth.get(result.next_fantasyland, 0.0) - worth.get(played, 0.0)
        for played, result in zip(hand.fantasyland, hand.showdown.players, strict=True)
    ]
    return [len(gained) * own - sum(gained) for own in gained]
