"""The showdown: every pair of players settles on its own, and every point has a reason."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from ofc.engine.appraisal import is_foul, next_fantasyland, row_strengths, royalties
from ofc.engine.board import Board, Row
from ofc.engine.cards import check_distinct
from ofc.engine.errors import N_, PositionError
from ofc.engine.naturals import Natural, naturals_held
from ofc.engine.rules import MAX_SEATS, Rules, Scoring


class Entry(Struct, frozen=True):
    """What one player brings to the showdown."""

    board: Board = Board()
    declared: Natural | None = None
    surrendered: bool = False
    fantasyland: int = 0
    """The number of cards that the board was set from, if it was set in Fantasyland."""


class Standing(StrEnum):
    LEGAL = "legal"
    FOUL = "foul"
    SURRENDER = "surrender"
    NATURAL = "natural"
    FALSE_CLAIM = "false-claim"


class PlayerResult(Struct, frozen=True):
    standing: Standing
    royalties: tuple[int, ...] = (0, 0, 0)
    naturals: tuple[Natural, ...] = ()
    declared: Natural | None = None
    next_fantasyland: int = 0
    total: int = 0

    @property
    def foul(self) -> bool:
        return self.standing is Standing.FOUL


class Debt(Struct, frozen=True):
    """Points owed for one's own foul, surrender or false claim, or for the other's natural."""

    reason: Standing
    points: int
    natural: Natural | None = None


class PairResult(Struct, frozen=True):
    """How two seats settle. Points count for `first` and against `second`."""

    first: int
    second: int
    outcomes: tuple[int, ...] = ()
    """1, 0 or -1 for each row won, tied or lost; empty when the rows were not compared."""
    rows: tuple[int, ...] = (0, 0, 0)
    bonus: int = 0
    """For a scoop or for the lead, as the scoring method has it."""
    royalties: tuple[int, int] = (0, 0)
    """What each of the two is paid."""
    debts: tuple[Debt | None, Debt | None] = (None, None)
    """What each of the two owes."""

    @property
    def total(self) -> int:
        first_owes, second_owes = (debt.points if debt else 0 for debt in self.debts)
        royalty_difference = self.royalties[0] - self.royalties[1]
        return sum(self.rows) + self.bonus + royalty_difference + second_owes - first_owes

    def turned(self) -> "PairResult":
        """The same result, counted for the second seat."""
        return PairResult(
            self.second,
            self.first,
            tuple(-outcome for outcome in self.outcomes),
            tuple(-points for points in self.rows),
            -self.bonus,
            self.royalties[::-1],
            self.debts[::-1],
        )


class Showdown(Struct, frozen=True):
    players: tuple[PlayerResult, ...]
    pairs: tuple[PairResult, ...]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(player.total for player in self.players)


def score(rules: Rules, entries: Sequence[Entry | Board]) -> Showdown:
    """Score one to four finished boards."""
    shown = [Entry(entry) if isinstance(entry, Board) else entry for entry in entries]
    if not 1 <= len(shown) <= MAX_SEATS:
        raise PositionError(N_("a showdown has 1 to 4 boards, not {count}"), count=len(shown))
    for entry in shown:
        check_entry(rules, entry)
    check_distinct(card for entry in shown for card in entry.board.cards)

    players = [_appraise(rules, entry) for entry in shown]
    pairs = [_settle(rules, shown, players, *seats) for seats in combinations(range(len(shown)), 2)]
    totals = [0] * len(shown)
    for pair in pairs:
        totals[pair.first] += pair.total
        totals[pair.second] -= pair.total
    results = (replace(player, total=total) for player, total in zip(players, totals, strict=True))
    return Showdown(tuple(results), tuple(pairs))


def check_entry(rules: Rules, entry: Entry) -> None:
    """Raise unless these rules can lead to this entry."""
    if entry.surrendered:
        if not rules.surrender.enabled:
            raise PositionError(N_("these rules have no surrender"))
        if entry.declared:
            raise PositionError(N_("a player can't both surrender and declare"))
    elif not entry.board.is_full:
        counts = "/".join(str(len(row)) for row in entry.board.rows)
        raise PositionError(N_("the rows hold {counts} cards, not 3/5/5"), counts=counts)
    if entry.declared and not rules.naturals.enabled:
        raise PositionError(N_("these rules have no naturals"))
    check_fantasyland(rules, entry.fantasyland)


def check_fantasyland(rules: Rules, count: int) -> None:
    if count and count not in rules.fantasyland_counts:
        raise PositionError(N_("these rules have no Fantasyland of {count} cards"), count=count)


def method_bonus(scoring: Scoring, net_rows: int) -> int:
    """The points beyond the rows' own, for `net_rows` more rows won than lost."""
    if scoring.method == "2-4":
        return scoring.lead * _sign(net_rows)
    if scoring.method == "1-6" and abs(net_rows) == len(Row):
        return scoring.scoop * _sign(net_rows)
    return 0


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _appraise(rules: Rules, entry: Entry) -> PlayerResult:
    if entry.surrendered:
        return PlayerResult(Standing.SURRENDER)
    board = entry.board
    naturals = naturals_held(board.cards) if rules.naturals.enabled else ()
    if entry.declared:
        standing = Standing.NATURAL if entry.declared in naturals else Standing.FALSE_CLAIM
    else:
        standing = Standing.FOUL if is_foul(rules, board) else Standing.LEGAL
    owed = next_fantasyland(rules, board, entry.fantasyland)
    return PlayerResult(standing, royalties(rules, board), naturals, entry.declared, owed)


def _settle(
    rules: Rules, entries: list[Entry], players: list[PlayerResult], first: int, second: int
) -> PairResult:
    one, other = players[first], players[second]
    if one.standing is not Standing.LEGAL or other.standing is not Standing.LEGAL:
        return PairResult(
            first,
            second,
            royalties=(_royalties_from_foul(one, other), _royalties_from_foul(other, one)),
            debts=(_debt(rules, one, other), _debt(rules, other, one)),
        )
    outcomes = _compare_rows(rules, entries[first].board, entries[second].board)

    def paid(player: PlayerResult, win: int) -> int:
        always = rules.royalties.paid == "always"
        return sum(player.royalties[row] for row in Row if always or outcomes[row] == win)

    return PairResult(
        first,
        second,
        outcomes=outcomes,
        rows=tuple(rules.scoring.row * outcome for outcome in outcomes),
        bonus=method_bonus(rules.scoring, sum(outcomes)),
        royalties=(paid(one, 1), paid(other, -1)),
    )


def _compare_rows(rules: Rules, one: Board, other: Board) -> tuple[int, ...]:
    rows = zip(row_strengths(one), row_strengths(other), strict=True)
    top, middle, bottom = (_sign(mine - theirs) for mine, theirs in rows)
    return top, -middle if rules.low_middle.enabled else middle, bottom


def _royalties_from_foul(holder: PlayerResult, other: PlayerResult) -> int:
    return sum(holder.royalties) if holder.standing is Standing.LEGAL and other.foul else 0


def _debt(rules: Rules, debtor: PlayerResult, other: PlayerResult) -> Debt | None:
    if debtor.standing is Standing.SURRENDER:
        both = other.standing is Standing.SURRENDER
        return None if both else Debt(Standing.SURRENDER, rules.surrender.cost)

    natural = other.declared if other.standing is Standing.NATURAL else None
    for_natural = (
        Debt(Standing.NATURAL, rules.naturals.value(natural), natural) if natural else None
    )
    claim = debtor.declared
    if claim and debtor.standing is Standing.FALSE_CLAIM:
        for_claim = Debt(Standing.FALSE_CLAIM, rules.naturals.value(claim), claim)
        return for_natural if for_natural and for_natural.points > for_claim.points else for_claim
    if natural:
        return for_natural if claim is None or natural.outranks(claim) else None
    return Debt(Standing.FOUL, rules.scoring.foul) if debtor.foul else None
