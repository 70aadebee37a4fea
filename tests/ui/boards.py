"""Boards that tests stack the deck with. No two of one group share a card."""

from ofc.engine.board import Board
from ofc.rulebook.catalogue import preset
from tests.support import move_towards, stacked_deck

QUEENS = Board.parse("Qs Qh 2d", "8c 8d 8h Kc 2s", "Ah Kh Qd Jh Th")
PLAIN = Board.parse("3c 4c 7d", "5s 5d 9h 9s Jd", "6c 6d 6h As Ad")
DRAGON = Board.parse("2c 3d 4h", "5c 6s 7h 8s 9c", "Td Js Qc Ks Ac")


def sit_with(window, rules, boards, names=("Ann", "Bob", "Cy"), owed=None, **more):
    """Seat people who are dealt these boards. Returns the table and their way of playing."""
    deck = stacked_deck(preset(rules), boards, owed or ())
    table = window.sit(rules, *names[: len(boards)], deck=deck, owed=owed, **more)
    return table, lambda view: move_towards(boards[view.seat], view)
