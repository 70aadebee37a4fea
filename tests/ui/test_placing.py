import pygame
import pytest

from ofc.engine.board import Board
from ofc.engine.cards import parse_cards
from ofc.engine.moves import Place
from ofc.store.options import NO_ASSISTS
from ofc.ui import theme
from ofc.ui.scenes.table.layout import table_layout
from tests.support import move_towards
from tests.ui.boards import PLAIN, QUEENS, sit_with

QS, QH, D2, C8, D8 = parse_cards("Qs Qh 2d 8c 8d")
OPENING = Place.parse("Qs Qh", "8d 8c", "2d")


@pytest.fixture
def table(window):
    return sit_with(window, "open", [QUEENS, PLAIN])[0]


def board(table, seat=0):
    return table.match.hand.seats[seat].entry.board


def draft(window):
    return window.scene.turn.draft.move


def test_by_drag(window, table):
    window.play(OPENING)
    assert board(table).rows == OPENING.rows


def test_by_click_then_click(window, table):
    for row, cards in enumerate(OPENING.rows):
        for card in cards:
            window.click(("card", card))
            window.click(("row", row))
    window.click("Confirm")
    assert board(table).rows == OPENING.rows


def test_by_keys_alone(window, table):
    window.press("left", "right", "right", "2", "2", "3", "1", "1", "enter")
    assert board(table).rows == OPENING.rows


def test_row_keys_work_on_a_russian_layout_and_the_keypad(window, table):
    for key, scancode in ((ord("щ"), pygame.KSCAN_O), (pygame.K_KP_3, pygame.KSCAN_KP_3)):
        window.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0, unicode="")
        window.step()
    assert window.app.settings.sort_by_suit
    assert draft(window) == Place(bottom=(QS,))


def test_cards_move_freely_until_confirm_and_never_after(window, table):
    window.arrange(OPENING)
    window.drag(("card", QS), ("row", 2))
    window.drag(("card", C8), "tray")
    assert draft(window) == Place((QH,), (D8,), (D2, QS))
    window.press("enter")
    assert not board(table).cards
    window.press("escape")
    assert not draft(window).cards
    window.arrange(OPENING)
    where = window.box_of(("card", QS))
    window.press("enter")
    window.play(Place.parse("3c", "4c 7d", "5s 5d"))
    window.drag(where, ("row", 2))
    assert board(table).rows == OPENING.rows
    assert QS not in draft(window).cards


def test_a_full_row_says_so(window, table):
    window.press("1", "1", "1", "1")
    assert len(draft(window).top) == 3
    assert window.shows("That row is full")


def test_losing_the_focus_drops_nothing(window, table):
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.pixel(("card", QS)), button=1)
    window.post(pygame.MOUSEMOTION, pos=window.pixel(("row", 0)))
    window.post(pygame.WINDOWFOCUSLOST)
    window.post(pygame.MOUSEBUTTONUP, pos=window.pixel(("row", 0)), button=1)
    window.step()
    assert not draft(window).cards


def test_sorting(window, table):
    def shown():
        return sorted((QS, QH, D2, C8, D8), key=lambda card: window.box_of(("card", card)).x)

    assert shown() == [QS, QH, D8, C8, D2]
    window.press("o")
    assert shown() == [QS, QH, D8, D2, C8]


def test_a_row_shows_its_name_and_royalty_as_it_grows(window, table):
    window.press("1")
    assert window.shows("Queen high")
    window.press("1")
    assert window.shows("Royalty 11 Pair of queens")
    assert window.shows("Unseen cards 47")


def play_until_ann_holds(window, choose, card):
    while card not in window.scene.turn.view.cards:
        window.play(choose(window.scene.turn.view))


@pytest.mark.parametrize("warned", [True, False])
def test_a_move_that_makes_a_foul_certain_asks_first(window, warned):
    hand = Board.parse("Ks 2d 3d", "8c 9d 4h 2h Qc", "Ac Qh 7h Jh Th")
    table, choose = sit_with(window, "open", [hand, PLAIN], assists=None if warned else NO_ASSISTS)
    queen = parse_cards("Qc")[0]
    play_until_ann_holds(window, choose, queen)
    window.press("2", "enter")  # queen high under king high
    assert window.shows("Foul this hand?") == warned
    if warned:
        window.press("enter")
        assert queen not in board(table).cards
        window.press("enter", "y")
    assert queen in board(table).middle
    play_until_ann_holds(window, choose, parse_cards("Ac")[0])
    window.press("3", "enter")
    assert not window.shows("Foul this hand?")  # nothing can be done about it now


def test_a_board_that_must_foul_keeps_its_tag_while_others_play(window):
    hand = Board.parse("Ks 2d 3d", "8c 9d 4h 2h Qc", "Ac Qh 7h Jh Th")
    _, choose = sit_with(window, "open", [hand, PLAIN])
    play_until_ann_holds(window, choose, parse_cards("Qc")[0])
    window.press("2", "enter", "y")
    assert window.scene.turn.view.seat == 1 and window.shows("Beats the middle")


def test_the_card_that_an_opponent_placed_last_is_marked(window, table):
    for _ in range(3):
        view = window.scene.turn.view
        window.play(move_towards((QUEENS, PLAIN)[view.seat], view))
    slots = table_layout(window.app.ui.box, 2, True).seats[0].rows[1].slots
    above = (window.pixel(slot._replace(y=slot.y - 2, h=1)) for slot in slots[:3])
    marked = [window.app.ui.surface.get_at(point)[:3] == theme.ACCENT for point in above]
    assert marked == [False, False, True]


def test_confirm_on_drop(window, table):
    window.app.change_settings(confirm_on_drop=True)
    window.arrange(OPENING)
    assert board(table).rows == OPENING.rows


def test_forced_cards_place_themselves(window):
    window.app.change_settings(place_forced=True)
    table, choose = sit_with(window, "open", [QUEENS, PLAIN])
    while len(board(table, 1).cards) < 8:
        window.play(choose(window.scene.turn.view))
    window.until(lambda: table.sheet)
    assert board(table).bottom == QUEENS.bottom


def test_placing_two_discards_the_third(window):
    table, choose = sit_with(window, "pineapple", [QUEENS, PLAIN], names=("Ann", "bot:casual"))
    window.play(choose(window.scene.turn.view))
    window.until(lambda: window.scene.turn)
    view = window.scene.turn.view
    window.arrange(choose(view))
    (third,) = set(view.cards) - set(choose(view).cards)
    window.drag(("card", third), ("row", 2))
    assert window.shows("That card is your discard")
    window.press("enter")
    assert table.match.hand.seats[0].discards == (third,)
    assert window.shows("Your discards")
    assert third in window.cards


def test_the_board_of_each_of_four_people_is_enlarged_on_their_turn(window):
    window.sit("open", "Ann", "Bob", "Cy", "Di")
    lefts = []
    for _ in range(4):
        row = window.box_of(("row", 0))
        assert row.w > window.app.ui.box.w / 4
        lefts.append(row.x)
        window.press(*"33322", "enter")
    assert lefts == sorted(set(lefts))  # nobody has changed places


def test_a_lone_persons_board_is_over_their_cards_from_any_seat(window):
    window.sit("open", "bot:casual", "bot:casual", "Ann", button=1)
    assert window.box_of(("row", 2)).x == pytest.approx(window.box_of("tray").x, abs=10)
    assert window.box_of("Ann").x < window.box_of("Bot 1").x < window.box_of("Bot 2").x
