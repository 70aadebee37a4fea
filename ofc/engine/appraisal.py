"""What one board is worth by itself: whether it fouls, its royalties and its Fantasyland."""

from ofc.engine.board import Board, Row
from ofc.engine.cards import ACE, RANKS
from ofc.engine.ranking import PERFECT_LOW, Category, category_of, deciding_ranks, pack, strength
from ofc.engine.rules import LowMiddle, Rules, StayHand, TopRoyalties


def row_strengths(board: Board) -> tuple[int, int, int]:
    return strength(board.top), strength(board.middle), strength(board.bottom)


def low_limit(rules: Rules) -> int:
    """A low middle qualifies when its strength is below this."""
    return pack(Category.HIGH_CARD, [RANKS.index(rules.low_middle.highest) + 1])


def fouling_rows(rules: Rules, board: Board) -> tuple[Row, ...]:
    """The rows that are too strong. Equal rows are legal, and a row with room may yet catch up."""
    top, middle, bottom = row_strengths(board)
    _, middle_room, bottom_room = board.room
    if rules.low_middle.enabled:
        too_strong = {
            Row.TOP: top > bottom and not bottom_room,
            Row.MIDDLE: middle >= low_limit(rules),
        }
    else:
        too_strong = {
            Row.TOP: top > middle and not middle_room,
            Row.MIDDLE: middle > bottom and not bottom_room,
        }
    return tuple(row for row, fouls in too_strong.items() if fouls)


def is_foul(rules: Rules, board: Board) -> bool:
    return bool(fouling_rows(rules, board))


def royalty(rules: Rules, row: Row, row_strength: int) -> int:
    """What a row of this strength holds, if its board is legal."""
    if row is Row.TOP:
        return _top_royalty(rules.royalties.top, row_strength)
    if row is Row.MIDDLE and rules.low_middle.enabled:
        return _low_royalty(rules.low_middle, row_strength)
    table = rules.royalties.middle if row is Row.MIDDLE else rules.royalties.bottom
    category = category_of(row_strength)
    return getattr(table, category.name.lower()) if category >= Category.TRIPS else 0


def royalties(rules: Rules, board: Board) -> tuple[int, ...]:
    """What each row of a full board holds. A foul holds nothing."""
    if is_foul(rules, board):
        return 0, 0, 0
    return tuple(royalty(rules, row, strength(board.rows[row])) for row in Row)


def _top_royalty(table: TopRoyalties, top: int) -> int:
    category = category_of(top)
    if category is Category.HIGH_CARD:
        return 0
    rank = deciding_ranks(top)[0]
    if category is Category.PAIR:
        return _pair_royalty(table, rank)
    if table.trips == "after-aces":
        return _pair_royalty(table, ACE) + (rank + 1) * table.trips_step
    return table.trips + rank * table.trips_step


def _pair_royalty(table: TopRoyalties, rank: int) -> int:
    if table.lowest_pair == "none" or (steps := rank - RANKS.index(table.lowest_pair)) < 0:
        return 0
    return table.pair + steps * table.pair_step


def _low_royalty(table: LowMiddle, middle: int) -> int:
    ranks = deciding_ranks(middle)
    if category_of(middle) is not Category.HIGH_CARD or len(ranks) < 5:
        return 0
    if middle == PERFECT_LOW:
        return table.perfect
    return {"9": table.nine, "8": table.eight, "7": table.seven}.get(RANKS[ranks[0]], 0)


def next_fantasyland(rules: Rules, board: Board, dealt: int = 0) -> int:
    """Cards owed next hand, or 0. `dealt` is the count if this board was set in Fantasyland."""
    if not rules.fantasyland.enabled or is_foul(rules, board):
        return 0
    top, middle, bottom = row_strengths(board)
    if not dealt:
        return entry_cards(rules, top, middle)
    if not any(row_stays(rules, *row) for row in zip(Row, (top, middle, bottom), strict=True)):
        return 0
    return dealt if rules.fantasyland.stay_keeps_count else rules.fantasyland_counts[0]


def entry_cards(rules: Rules, top: int, middle: int) -> int:
    """The Fantasyland cards that a legal board with these strengths earns."""
    land = rules.fantasyland
    top_enters = top >= _entry_strength(rules)
    if rules.low_middle.enabled and middle == PERFECT_LOW:
        return land.both_cards if top_enters else land.low_cards
    if not top_enters:
        return 0
    if category_of(top) is Category.TRIPS:
        return land.trips_cards
    steps = deciding_ranks(top)[0] - RANKS.index(land.entry_pair)
    return land.pair_cards[min(steps, len(land.pair_cards) - 1)]


def row_stays(rules: Rules, row: Row, row_strength: int) -> bool:
    """Whether this row keeps a legal board in Fantasyland."""
    land = rules.fantasyland
    if row is Row.TOP:
        if land.stay_top == "entry":
            return row_strength >= _entry_strength(rules)
        return _reaches(row_strength, land.stay_top)
    return _reaches(row_strength, land.stay_middle if row is Row.MIDDLE else land.stay_bottom)


def _entry_strength(rules: Rules) -> int:
    return pack(Category.PAIR, [RANKS.index(rules.fantasyland.entry_pair)])


def _reaches(row_strength: int, least: StayHand) -> bool:
    return least != "none" and row_strength >= pack(Category[least.upper().replace("-", "_")])
