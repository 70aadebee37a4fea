"""What must hold after every move of seeded random matches, under any rules."""

import random

import pytest
from msgspec.structs import replace

from ofc.engine.cards import DECK, UNKNOWN
from ofc.engine.hand import Hand
from ofc.engine.match import Match
from ofc.engine.players import Player
from ofc.engine.record import HandRecord, decode_record, format_record
from ofc.rulebook.catalogue import preset, preset_names
from tests.support import players, random_deck, random_move, random_rules


def may_know(hand, dealt, viewer):
    """The cards that the rules let a seat see, worked out from the deal and the moves alone."""

    def face_down(seat):
        return hand.rules.deal.face_down or hand.fantasyland[seat]

    known, blind = set(), False
    if viewer is not None:
        turns = sum(seat == viewer for seat, _ in hand.moves)
        known.update(*dealt.seats[viewer].waiting[: turns + (viewer in hand.to_act)])
        blind = face_down(viewer) and not turns
    for seat, move in hand.moves:
        if hand.showdown and hasattr(move, "natural"):
            known.update(*dealt.seats[seat].waiting)
        elif hand.showdown or not (blind or face_down(seat)):
            known.update(getattr(move, "cards", ()))
    return known


def check_views(hand, dealt):
    for viewer in (None, *range(len(hand.seats))):
        view = hand.view(viewer)
        shown = [*view.cards, *view.discards, *(c for s in view.seats for c in s.board.cards)]
        known = may_know(hand, dealt, viewer)
        assert sorted(shown) == sorted(known)
        assert set(view.unseen) == set(DECK) - known


def reloaded(record):
    return decode_record(format_record(record))


def check_records(hand, dealt, seated, viewer):
    assert reloaded(HandRecord.of(hand, seated)).replay() == hand
    own = list(reloaded(HandRecord.of(hand, seated, seat=viewer)).states())
    assert set(own[0].deck) - {UNKNOWN} == may_know(hand, dealt, viewer)
    assert own[-1].showdown == hand.showdown
    # A replay that lacks the hidden cards shows the seat all the same: so no view depends on them.
    for partial, whole in zip(own, HandRecord.of(hand, seated).states(), strict=True):
        assert partial.view(viewer) == whole.view(viewer)


def play_checked_hand(match, rng):
    match = match.deal(random_deck(rng))
    dealt: Hand = match.hand
    streets = [cards for seat in dealt.seats for cards in seat.waiting]
    assert len(set().union(*streets)) == sum(map(len, streets))
    while match.in_hand:
        check_views(match.hand, dealt)
        seat = rng.choice(match.hand.to_act)
        match = match.play(seat, random_move(match.hand.view(seat), rng))
    check_views(match.hand, dealt)
    for seat, owed in zip(match.hand.seats, dealt.fantasyland, strict=True):
        assert len(seat.entry.board.cards + seat.discards) == (owed or match.rules.deal.cards)
    assert sum(match.hand.showdown.totals) == 0
    check_records(match.hand, dealt, match.players, rng.randrange(len(match.players)))
    return match


def play_checked_match(rules, rng, hands):
    seats = rng.randint(2, rules.max_seats)
    match = Match.start(rules, players(seats), button=rng.randrange(seats), hand_limit=hands)
    # Random play seldom earns Fantasyland, so some seats start there.
    counts = (0, *rules.fantasyland_counts)
    match = replace(match, owed=tuple(rng.choice(counts) for _ in range(seats)))
    while not match.is_over:
        if len(match.players) < rules.max_seats and rng.random() < 0.2:
            match = match.join(Player(f"Guest {len(match.sheet)}"))
        match = play_checked_hand(match, rng)
        if len(match.players) > 2 and not match.is_over and rng.random() < 0.2:
            match = match.leave(rng.randrange(len(match.players)))
    assert len(match.sheet) >= hands
    for name, total in match.totals.items():
        lines = [dict(zip(line.names, line.points, strict=True)) for line in match.sheet]
        assert total == sum(line.get(name, 0) for line in lines)


@pytest.mark.parametrize("name", preset_names())
def test_presets(name):
    rng = random.Random(name)
    for _ in range(8):
        play_checked_match(preset(name), rng, hands=4)


@pytest.mark.parametrize("seed", range(5))
def test_house_rules(seed):
    rng = random.Random(seed)
    for _ in range(30):
        play_checked_match(random_rules(rng), rng, hands=3)
