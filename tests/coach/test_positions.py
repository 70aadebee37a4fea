import random

import pytest

from ofc.coach import editing
from ofc.coach.editing import RowOf
from ofc.coach.positions import MAX_TEXT, Position, format_position, parse_position
from ofc.coach.review import steps
from ofc.engine.board import Board, Row
from ofc.engine.cards import parse_cards
from ofc.engine.errors import OfcError
from ofc.engine.scoring import Entry
from ofc.rulebook.catalogue import preset, presets
from tests.coach.hands import played
from tests.support import NAMES, mangled_text

TEXT = """rules: pineapple
Ann: Qs / 8c 8d / Ah Kh
Bob: fantasyland 14
Cy: / 2s 3s / Td Tc Ts
cards: Qd 9h 2c
dead: 4d
"""


def read(text, rules="open"):
    return parse_position(text, preset(rules), {each.name: each for each in presets()}.get)


def test_a_position_reads_and_writes_back():
    position = read(TEXT)
    assert position == Position(
        preset("pineapple"),
        (
            Entry(Board.parse("Qs", "8c 8d", "Ah Kh")),
            Entry(fantasyland=14),
            Entry(Board.parse("", "2s 3s", "Td Tc Ts")),
        ),
        ("Ann", "Bob", "Cy"),
        parse_cards("Qd 9h 2c"),
        parse_cards("4d"),
    )
    assert format_position(position) == TEXT


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        "\ufeffTuesday's puzzle\n\n# hard\n" + TEXT,
        TEXT.replace("rules: pineapple\n", "") + "Rules : Pineapple",
        TEXT.replace("dead", "Discards").replace("fantasyland 14", "hidden"),
        TEXT.replace("Qs / 8c 8d / Ah Kh", "Q♠ | 8♣8♦ | ah, kh").replace("Td", "10d"),
        TEXT.replace(":", "：").replace(" ", "\xa0"),
    ],
)
def test_it_reads_the_same_as_people_type_it(text):
    assert read(text) == read(TEXT)


@pytest.mark.parametrize("rules", presets(), ids=lambda rules: rules.name)
def test_every_position_of_a_hand_survives_as_text(rules):
    owed = (0, max(rules.fantasyland_counts, default=0), 0)
    for seed in range(4):
        record = played(rules, "random", "random", "random", seed=seed, fantasyland=owed)
        for step in steps(record):
            view = read(format_position(Position.of(step.view, NAMES))).view()
            assert (view.board, view.unseen) == (step.view.board, step.view.unseen)
            assert (view.cards, view.to_place) == (step.view.cards, step.view.to_place)
        hand = record.replay()
        position = read(format_position(Position.of(hand.view(None), NAMES)))
        assert position.showdown_view().showdown == hand.showdown


@pytest.mark.parametrize("name", ["cards", "rules", "Dead", "No. #1 fan", "a: b", "hidden"])
def test_no_name_is_taken_for_something_else(name):
    board = Entry(Board.parse("Qs Qh 2d", "8c 8d 8h Kc 2s", "Ah Kh Qd Jh Th"))
    for rules, other in (("closed", Entry(surrendered=True)), ("standard", Entry(fantasyland=13))):
        for entries in ((board, other), (other, board)):
            position = Position(preset(rules), entries, (name, "Bob"))
            assert read(format_position(position)).entries == entries


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "there is no board"),
        ("Qs / 8c / Ah\ncards: Qs", "line 2: Qs is used twice"),
        ("Qs / 8c / Xh", "line 1: 'Xh' is not a card"),
        ("cards: Т♠", "line 1: .* Cyrillic"),
        ("rules: poker\ncards: As", "line 1: there are no rules called 'poker'"),
        ("cards: As\ncards: Ks", "line 2: there are two lines for 'cards'"),
        ("/ / As\nBob: surrender", "line 2: these rules have no surrender"),
        ("/ / As\nBob: fantasyland 14", "line 2: these rules have no Fantasyland"),
        ("a: / /\n" * 5, "line 5: a position has at most 4 boards"),
        ("x" * (MAX_TEXT + 1), "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_names_its_line_and_cause(text, complaint):
    with pytest.raises(OfcError, match=complaint):
        read(text)


def test_mangled_text_is_a_position_or_a_message():
    rng, outcomes = random.Random(1), set()
    for _ in range(400):
        try:
            outcomes.add(read(mangled_text(TEXT, rng)).view().to_place)
        except OfcError:
            outcomes.add("refused")
    assert outcomes == {2, "refused"}


def test_a_card_is_in_one_place_and_a_full_row_passes_on():
    position, top = read(TEXT), RowOf(0, Row.TOP)
    for card in parse_cards("5d 6d"):
        position = editing.with_card(position, top, card)
    with pytest.raises(OfcError, match="Td is used twice"):
        editing.with_card(position, "dead", parse_cards("Td")[0])
    assert position.entries[0].board.top == parse_cards("Qs 5d 6d")
    assert editing.next_spot(position, top) == RowOf(0, Row.MIDDLE)
    with pytest.raises(OfcError, match="full"):
        editing.with_card(position, top, parse_cards("5c")[0])


def test_new_rules_drop_what_they_do_not_offer():
    position = editing.with_rules(read(TEXT), preset("open"))
    assert position.entries[1] == Entry()
