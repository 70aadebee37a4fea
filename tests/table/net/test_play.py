"""A host and its guests, in one process."""

import json
import random
from decimal import Decimal

import msgspec
import pytest
from msgspec.structs import replace

from ofc.engine.board import Board
from ofc.engine.errors import OfcError
from ofc.engine.match import SheetLine
from ofc.engine.moves import Place
from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset, preset_names
from ofc.store.matches import latest_unfinished
from ofc.store.options import NO_ASSISTS, TableOptions
from ofc.store.tickets import Tickets
from ofc.table.net.messages import MAX_MESSAGE_BYTES
from ofc.table.net.room import Room
from tests.support import move_towards, random_move, random_rules, stacked_deck
from tests.table.net.secrecy import cards_in, check_secrecy
from tests.table.net.support import deal_next, finish_hand, step, stored_hands, until

RULES = [*map(preset, preset_names()), *(random_rules(random.Random(n)) for n in range(6))]


@pytest.fixture
def rng():
    return random.Random(6)


def play_here(table, rng):
    """Finish the hand at the host, for every seat."""
    while table.match.in_hand:
        seat = table.match.hand.to_act[0]
        table.play(table.match.players[seat].name, random_move(table.match.hand.view(seat), rng))


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.name)
def test_a_guest_sees_its_own_view_and_nothing_more(net, rules, rng):
    room = net.open(rules, own=["Hal", "Ida", "Jo"][: rules.max_seats - 1])
    heard = []
    ann = net.guest("Ann", port=net.relay(room.port, heard))
    options = TableOptions(NO_ASSISTS, seed=918273645)
    table = net.start(ann, hand_limit=2, stake=Decimal("0.25"), options=options)
    finish_hand(table, [ann], rng)
    while not table.match.is_over:
        deal_next(table, [ann])
        finish_hand(table, [ann], rng)

    assert ann.view("Ann") == table.view("Ann")
    assert ann.view(None) == table.view(None)
    assert ann.sheet == table.sheet
    assert ann.last_record().replay().showdown == table.match.hand.showdown
    whole, own = stored_hands(net.folder / "host"), stored_hands(net.folder / "Ann")
    assert [hand["moves"] for hand in own] == [hand["moves"] for hand in whole]
    assert check_secrecy(heard, "Ann", whole) > 2 * len(whole)
    assert "918273645" not in "".join(heard)


def test_the_secrecy_check_notices_a_leak(net, rng):
    room = net.open("pineapple")
    heard = []
    ann = net.guest("Ann", port=net.relay(room.port, heard))
    finish_hand(net.start(ann), [ann], rng)
    (whole,) = stored_hands(net.folder / "host")
    discard = min(cards_in(whole["deck"].split()[:17]) - cards_in(whole["moves"]))
    last_placed = min(cards_in(whole["moves"][-1]))
    states = [json.loads(text) for text in heard if '"state"' in text]
    for state, card in ((states[-1], discard), (states[0], last_placed)):
        with pytest.raises(AssertionError):
            check_secrecy([json.dumps(state | {"extra": card})], "Ann", [whole])


def test_fantasyland_is_set_blind_while_the_others_play(net, rng, monkeypatch):
    boards = [
        Board.parse("2c 3c 4d", "5s 5d 9h 9s Jd", "6c 6d 6h As Ad"),
        Board.parse("Qs Qh 2d", "8c 8d 8h Kc 2s", "Ah Kh 3h Jh Th"),
    ]
    room = net.open("pineapple")
    heard = []
    ann = net.guest("Ann", port=net.relay(room.port, heard))
    with monkeypatch.context() as patch:
        deck = stacked_deck(preset("pineapple"), boards)
        patch.setattr("ofc.table.local.shuffled_deck", lambda seed: deck)
        table = net.start(ann)
    while (hand := table.match.hand).to_act:
        seat = hand.to_act[0]
        table.play(("Hal", "Ann")[seat], move_towards(boards[seat], hand.view(seat)))
    finish_hand(table, [ann], rng)
    deal_next(table, [ann])
    until(lambda: len(ann.view("Ann").hand.cards) == 14)

    table.play("Hal", random_move(table.view("Hal").hand, rng))
    assert ann.view("Ann").hand.seats[0].hidden
    ann.play("Ann", random_move(ann.view("Ann").hand, rng))
    assert len(ann.view("Ann").hand.seats[0].board.cards) == 5
    assert table.view("Hal").hand.seats[1].hidden
    finish_hand(table, [ann], rng)
    assert check_secrecy(heard, "Ann", stored_hands(net.folder / "host"))


def test_in_a_closed_hand_everyone_sets_at_once(net):
    net.open("closed")
    guests = [net.guest("Ann"), net.guest("Bob")]
    net.start(*guests)
    assert [len(guest.view(guest.name).hand.cards) for guest in guests] == [13, 13]


def test_the_deal_waits_until_everyone_has_seen_the_showdown(net, rng):
    net.open()
    ann, bob = guests = [net.guest("Ann"), net.guest("Bob")]
    table = net.start(*guests)
    finish_hand(table, guests, rng)
    assert table.view("Hal").waiting_for == ("Hal", "Ann", "Bob")
    table.next_hand()
    ann.next_hand()
    until(lambda: bob.view("Bob").waiting_for == ("Bob",))
    assert not table.match.in_hand
    bob.next_hand()
    until(lambda: ann.view("Ann").hand_number == 2)


def test_the_mode_switch_and_a_rematch_reach_the_guests(net, rng):
    net.open()
    ann = net.guest("Ann")
    table = net.start(ann, hand_limit=2)
    table.switch_rules(preset("closed"))
    finish_hand(table, [ann], rng)
    deal_next(table, [ann])
    finish_hand(table, [ann], rng)
    assert ann.view("Ann").is_over
    assert ann.view("Ann").rules == preset("closed")
    table.rematch()
    finish_hand(table, [ann], rng)
    assert ann.sheet == table.sheet
    assert len(ann.sheet) == 1
    assert len(stored_hands(net.folder / "Ann")) == 3


def test_ending_in_mid_hand_reaches_the_guests(net):
    net.open()
    ann = net.guest("Ann")
    table = net.start(ann)
    table.end()
    until(lambda: ann.view("Ann").is_over)
    table.close()
    assert until(lambda: ann.failure).reason == "closed"
    assert Tickets(net.folder / "Ann").to_rejoin() is None


def test_an_illegal_move_is_refused_with_its_reason(net):
    net.open("closed")
    ann = net.guest("Ann")
    table = net.start(ann)
    with pytest.raises(OfcError, match="cards to place this turn: 13, not 1"):
        ann.play("Ann", Place(ann.view("Ann").hand.cards[:1]))
    assert table.match.hand.moves == ()


def test_a_guest_comes_back_takes_over_from_the_bot_and_gets_the_hands_it_missed(net, rng):
    net.open("pineapple", seats=2)
    ann = net.guest("Ann")
    table = net.start(ann)
    finish_hand(table, [ann], rng)
    ann.close()
    until(lambda: table.view("Hal").away == ("Ann",))
    assert Tickets(net.folder / "Ann").to_rejoin().name == "Ann"
    table.hand_over("Ann", "beginner")
    for _ in range(3):
        table.next_hand()
        play_here(table, rng)
    table.next_hand()

    assert net.guest("Ann", home="impostor").failure.reason == "full"
    ann = net.guest("ann", home="Ann")
    assert ann.view("Ann") == table.view("Ann")
    assert table.match.players[1] == Player("Ann")
    assert table.away == ()
    own = stored_hands(net.folder / "Ann")
    assert [h["moves"] for h in own] == [h["moves"] for h in stored_hands(net.folder / "host")]
    assert all(hand["seat"] == 1 and "??" in hand["deck"] for hand in own)


def test_a_second_window_does_not_take_a_seat_in_use(net):
    net.open()
    ann = net.guest("Ann")
    table = net.start(ann)
    assert net.guest("Ann").failure.reason == "seat-in-use"
    assert ann.connected
    assert table.away == ()


def test_a_connection_that_died_without_a_word_is_replaced(net, monkeypatch):
    monkeypatch.setattr("ofc.table.net.host._STILL_THERE_SECONDS", 0.1)
    net.open()
    first = net.client()
    first.hello("Ann")
    table = net.start()
    with first.connection.protocol_mutex:  # it answers no ping while this is held
        assert net.client().hello("Ann")["type"] == "welcome"
    assert table.away == ()


def test_guests_find_a_resumed_host_by_themselves(net, rng):
    net.open()
    ann = net.guest("Ann")
    table = net.start(ann)
    finish_hand(table, [ann], rng)
    ann.next_hand()
    net.host.close()
    until(lambda: "out of reach" in str(ann.warning))
    with pytest.raises(OfcError, match="out of reach"):
        ann.play("Ann", Place())

    table = net.listen(Room.resume(latest_unfinished(net.database("host")))).table
    until(lambda: table.waiting_for == ("Hal",))
    assert ann.warning is None
    table.next_hand()
    finish_hand(table, [ann], rng)
    assert len(stored_hands(net.folder / "Ann")) == 2


def test_a_newcomer_sits_down_when_the_hand_ends(net, rng):
    net.open(seats=2)
    ann = net.guest("Ann")
    table = net.start(ann)
    assert net.guest("Bob").failure.reason == "full"
    table.change_hosting(open_seats=1)
    bob = net.guest("Bob")
    assert bob.lobby.started
    assert net.guest("Cy").failure.reason == "full"
    finish_hand(table, [ann], rng)
    until(lambda: bob.seated)
    deal_next(table, [ann])
    finish_hand(table, [ann, bob], rng)
    assert len(bob.sheet) == 2
    assert len(stored_hands(net.folder / "Bob")) == 1


def test_taking_the_name_of_a_guest_who_left_shows_none_of_their_cards(net, rng):
    room = net.open("pineapple", own=["Hal", "Ida"])
    ann = net.guest("Ann")
    table = net.start(ann)
    finish_hand(table, [ann], rng)
    table.leave("Ann")
    assert until(lambda: ann.failure).reason == "removed"
    table.change_hosting(open_seats=1)
    heard = []
    other = net.guest("ANN", home="other", port=net.relay(room.port, heard))
    until(lambda: other.seated)
    assert other.name == "Ann"
    assert cards_in(heard) == cards_in(stored_hands(net.folder / "host")[0]["moves"])


def test_a_long_score_sheet_arrives_in_messages_within_the_limit(net):
    names = tuple(letter * 32 for letter in "𝐀𝐁𝐂𝐃")
    room = net.open(own=names[:3])
    heard = []
    port = net.relay(room.port, heard)
    first = net.guest(names[3], home="guest", port=port)
    table = net.start(first)
    first.close()
    until(lambda: table.away)
    line = SheetLine("𝐀" * 40, names, (-30000, 30000, -30000, 30000))
    table.match = replace(table.match, sheet=(line,) * 2000)
    assert net.guest(names[3], home="guest", port=port).sheet == table.sheet
    assert max(len(text.encode()) for text in heard) < MAX_MESSAGE_BYTES


def test_the_lobby_follows_the_host_and_frees_the_seat_of_a_guest_who_goes(net):
    room = net.open()
    ann, bob = net.guest("Ann"), net.guest("Bob")
    assert net.guest("hal").failure.reason == "name-taken"
    room.arrange(preset("pineapple"), [Player("Hal")])
    until(lambda: (ann.lobby.rules.name, ann.lobby.open_seats) == ("pineapple", 0))
    with pytest.raises(OfcError, match="the deck has 52"):
        room.arrange(preset("pineapple"), [Player("Hal"), Player("Bot", "casual")])
    bob.close()
    until(lambda: ann.lobby.players == (Player("Hal"), Player("Ann")))
    room.dismiss("Ann")
    assert until(lambda: ann.failure).reason == "removed"


def test_a_guest_plays_on_when_its_disk_is_unusable(net, rng):
    (net.folder / "Ann").write_text("a file where the folder should be")
    net.open("closed")
    ann = net.guest("Ann")
    table = net.start(ann)
    step(table, [ann], rng)
    finish_hand(table, [ann], rng)
    assert ann.warning is not None
    assert ann.last_record().seat == 1


def test_the_host_saves_no_token(net):
    net.open()
    table = net.start(net.guest("Ann"))
    token = Tickets(net.folder / "Ann").to_rejoin().token
    assert token.encode() not in msgspec.json.encode(table.options)
