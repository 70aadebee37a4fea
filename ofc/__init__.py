"""Chinese Poker, open-face and closed. These names are the Python API; the rest is internal."""

from ofc.engine.board import Board
from ofc.engine.cards import format_cards, parse_cards, shuffled_deck
from ofc.engine.errors import IllegalMove, OfcError
from ofc.engine.hand import Hand
from ofc.engine.moves import Declare, Place, Surrender
from ofc.engine.naturals import Natural
from ofc.engine.notation import parse_board
from ofc.engine.rules import Rules
from ofc.engine.scoring import Entry, Showdown, score
from ofc.engine.view import View
from ofc.rulebook.loading import load_rules

__all__ = [
    "Board",
    "Declare",
    "Entry",
    "Hand",
    "IllegalMove",
    "Natural",
    "OfcError",
    "Place",
    "Rules",
    "Showdown",
    "Surrender",
    "View",
    "format_cards",
    "load_rules",
    "parse_board",
    "parse_cards",
    "score",
    "shuffled_deck",
]
