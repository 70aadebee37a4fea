import codecs
import io
import re

import pytest

from ofc.engine.board import Board
from ofc.engine.cards import DECK, format_cards, parse_cards
from ofc.engine.errors import NotationError, OfcError
from ofc.engine.naturals import Natural
from ofc.engine.notation import format_board, format_entry, parse_board, parse_boards
from ofc.engine.scoring import Entry
from ofc.engine.text import KB, decode_text, read_text
from ofc.rulebook.catalogue import preset

ANN = "Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh Th"
CY = "2c 3c 4d / 5s 6d 7h 8s 9d / Tc Jd Qc Ks Ad"
BOARD = Board((43, 42, 1), (24, 25, 26, 44, 3), (50, 46, 41, 38, 34))


def entries(text, rules="closed"):
    return [board.entry for board in parse_boards(text, preset(rules))]


def with_suits(signs):
    return ANN.translate(dict(zip(map(ord, "cdhs"), signs, strict=True)))


@pytest.mark.parametrize(
    "text",
    [
        ANN,
        f"Ann: {ANN}",
        f"Player #1: {ANN}",
        f"bot:strong: {ANN}",
        f"Таня：{ANN}",
        f"As Kd: {ANN}",
        ANN.replace("T", "10"),
        ANN.upper(),
        ANN.lower(),
        with_suits("♣♦♥♠"),
        with_suits("♧♢♡♤"),
        with_suits([sign + "\ufe0f" for sign in "♣♦❤♠"]),
        ANN.replace(" ", ""),
        ANN.replace(" ", "").replace("T", "10"),
        ANN.replace(" ", ", "),
        ANN.replace(" ", "\t"),
        ANN.replace(" ", "\xa0"),
        ANN.replace("/", "|"),
        ANN.replace("/", ";") + ";",
        f"| {ANN} |",
        " / ".join(reversed(ANN.split(" / "))),
        f"\r\n# note: As Kd 2c\r\n\r\nAnn: {ANN}  # nice: very\r\n",
        f"Friday game\n===========\n{ANN}",
        f"Hand 3: Ann vs Bob, 12/03/2026\n{ANN}",
        f"# saved\nAs we played it\n{ANN}",
        f"♠ Вечер в пятницу ♥\n{ANN}",
        f"Cash 25/12/2026\n{ANN}",
        f"Hand 3 of 12 at Bo's on 5 May, 9 pm\n{ANN}",
        f"Results:\n{ANN}",
        f"top / middle / bottom\n{ANN}",
    ],
)
def test_every_typed_form_reads_the_same(text):
    assert entries(text) == [Entry(BOARD)]


def test_names_are_optional_and_told_apart():
    boards = parse_boards(f" Zoë  K : {ANN}\nsurrender\nZoë K: Surrenders", preset("closed"))
    assert [board.name for board in boards] == ["Zoë K", "Player 2", "Zoë K (3)"]
    assert [board.entry.surrendered for board in boards] == [False, True, True]


@pytest.mark.parametrize(
    ("typed", "natural"),
    [
        (f"{CY} declare dragon", Natural.DRAGON),
        (f"{CY}; DECLARES Six Pairs", Natural.SIX_PAIRS),
        (f"Cy: {CY} declare: twelve_color", Natural.TWELVE_COLOUR),
        (f"{CY.replace('/', '')} declare three-straights", Natural.THREE_STRAIGHTS),
    ],
)
def test_declarations(typed, natural):
    (entry,) = entries(typed)
    assert entry.declared is natural
    assert sorted(entry.board.cards) == sorted(parse_board(CY).cards)


def test_a_board_set_in_fantasyland():
    assert entries(f"{ANN} Fantasyland", "deuce-seven") == [Entry(BOARD, fantasyland=14)]
    assert entries(f"{ANN} fantasyland 15", "deuce-seven") == [Entry(BOARD, fantasyland=15)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is no board"),
        ("Just a title", "there is no board"),
        (f"{ANN}\n\n{CY.replace('2c', 'Qs')}", "line 3: Qs is used twice: it is on line 1 too"),
        (ANN.replace("Qh", "Qs"), "line 1: Qs is used twice"),
        (ANN.replace(" 2s", ""), "line 1: the rows hold 3/4/5 cards, not 3/5/5: see 8c 8d 8h Kc"),
        (ANN.replace("/", ""), "line 1: a board has 3 rows"),
        (ANN.replace("Kc", "Kx"), "line 1: 'Kx' is not a card"),
        (ANN.replace(" ", "").replace("2s", "1s"), "line 1: '1s' is not a card"),
        (f"Ash {ANN}", "line 1: 'Ash' is not a card"),
        (ANN.replace("Th", "Тh"), "line 1: 'Тh' has a Cyrillic rank letter"),
        (ANN.replace("Kc", "Kс"), "line 1: 'Kс' has a Cyrillic suit letter"),
        (f"{ANN}\nBob: banana", "line 2: 'banana' is not a card"),
        (f"{ANN} declare", "line 1: '' is not a natural"),
        (f"{ANN} declare wyvern", "line 1: 'wyvern' is not a natural; choose from dragon"),
        (f"{ANN} fantasyland 14", "line 1: these rules have no Fantasyland"),
        pytest.param("As" * 501, "line 1 is longer than 1000 characters", id="long"),
        ("surrender\n" * 5, "line 5: a showdown has at most 4 boards"),
    ],
)
def test_an_error_names_the_line_and_the_card(text, message):
    with pytest.raises(NotationError, match=re.escape(message)):
        entries(text)


@pytest.mark.parametrize(
    "first",
    [
        "Bob: surender",
        "Bob surrenders",
        "Bob: folds",
        "Bob: Qs Qh",
        "Bob: Т♠К♥Д♦",
        "Q Q 2 / 8 8 8 K 2 / A K Q J T",
        "sQ hQ d2 / c8 d8 h8 cK s2 / hA hK dQ hJ hT",
        "QsQh2x/8c8d8hKc2x/AhKhQdJhTx",
        "QQ2/888K2/AKQJT",
    ],
)
def test_a_mistyped_first_board_never_passes_as_a_title(first):
    with pytest.raises(NotationError, match="line 1"):
        entries(f"{first}\n{CY}")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("", ()),
        ("Qs / 8c 8d / Ah", ("Qs", "8c 8d", "Ah")),
        ("Qs | 8c", ("Qs", "8c")),
        ("// Ah", ("", "", "Ah")),
        ("Qs / / Ah /", ("Qs", "", "Ah")),
        ("Ah Kh Qh Jh / 8c / Qs", ("Qs", "8c", "Ah Kh Qh Jh")),
    ],
)
def test_partial_boards_read_and_format_back(text, rows):
    board = parse_board(text)
    assert board == Board.parse(*rows) == parse_board(format_board(board))


@pytest.mark.parametrize("text", ["As/Ks/Qs/Js", "As Ks Qs Js", "As / As", "As / x"])
def test_impossible_partial_boards_are_refused(text):
    with pytest.raises(OfcError):
        parse_board(text)


def test_cards_and_entries_format_back():
    assert parse_cards(format_cards(DECK)) == DECK
    for entry in (Entry(BOARD), Entry(BOARD, Natural.SIX_PAIRS), Entry(surrendered=True)):
        assert entries(format_entry(entry, "Ann")) == [entry]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_encoding_reads_the_same(encoding, mark, newline):
    text = f"Вечер\nŐrs: {with_suits('♣♦♥♠')}\n"
    assert decode_text((mark + text.replace("\n", newline)).encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("title\r\nZoë: As".encode("cp1252"), "line 2 is not UTF-8"),
        (codecs.BOM_UTF16_LE + b"A\0s", "line 1 is not UTF-8"),
        (ANN.encode() + b"\0 ", "not a text file"),
        (bytes(64), "not a text file"),
    ],
)
def test_other_bytes_get_a_message(data, message):
    with pytest.raises(NotationError, match=message):
        decode_text(data)


def test_reading_stops_at_the_limit():
    assert len(read_text(io.BytesIO(b"x" * KB), KB)) == KB
    stream = io.BytesIO(b"x" * 9 * KB)
    with pytest.raises(NotationError, match="limit of 1 KB"):
        read_text(stream, KB)
    assert stream.tell() == KB + 1
