"""A showdown in words, with the reason for every point."""

from collections.abc import Iterator, Sequence

from ofc.engine.appraisal import fouling_rows
from ofc.engine.board import Row
from ofc.engine.cards import Cards, format_cards
from ofc.engine.notation import TypedEntry
from ofc.engine.ranking import Category, category_of, deciding_ranks, strength
from ofc.engine.rules import Rules
from ofc.engine.scoring import Debt, PairResult, PlayerResult, Showdown, Standing

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_HAND_NAMES = {
    Category.HIGH_CARD: "{high}-high",
    Category.PAIR: "pair of {first}",
    Category.TWO_PAIR: "{first} and {second}",
    Category.TRIPS: "three {first}",
    Category.STRAIGHT: "{high}-high straight",
    Category.FLUSH: "{high}-high flush",
    Category.FULL_HOUSE: "{first} full of {second}",
    Category.QUADS: "four {first}",
    Category.STRAIGHT_FLUSH: "{high}-high straight flush",
    Category.ROYAL_FLUSH: "royal flush",
}


def describe_showdown(rules: Rules, boards: Sequence[TypedEntry], showdown: Showdown) -> str:
    names = [board.name for board in boards]
    results = list(zip(boards, showdown.players, strict=True))
    paragraphs = [[f"Rules: {rules.title}"]]
    paragraphs += [list(_player_lines(rules, board, result)) for board, result in results]
    paragraphs += [list(_pair_lines(rules, names, pair)) for pair in showdown.pairs]
    if showdown.pairs:
        totals = (_points_line(result.total, board.name) for board, result in results)
        paragraphs.append(["Total", *totals])
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


def hand_name(cards: Cards) -> str:
    row_strength = strength(cards)
    words = [_RANK_WORDS.split()[rank] for rank in deciding_ranks(row_strength)]
    plurals = [word + ("es" if word == "six" else "s") for word in words]
    name = _HAND_NAMES[category_of(row_strength)]
    return name.format(high=words[0], first=plurals[0], second=plurals[1 % len(plurals)])


def _row_name(rules: Rules, row: Row) -> str:
    return ("front", "middle", "back")[row] if rules.deal.face_down else row.name.lower()


def _player_lines(rules: Rules, typed: TypedEntry, result: PlayerResult) -> Iterator[str]:
    if result.standing is Standing.SURRENDER:
        yield f"{typed.name} surrenders"
        return
    board = typed.entry.board
    yield typed.name
    for row, cards, royalty in zip(Row, board.rows, result.royalties, strict=True):
        note = f", royalty {royalty}" if royalty and not result.declared else ""
        yield f"  {_row_name(rules, row):<7} {format_cards(cards):<15} {hand_name(cards)}{note}"
    if result.foul:
        yield "  fouls: " + ", and ".join(
            _foul_reason(rules, r) for r in fouling_rows(rules, board)
        )
    if result.standing is Standing.NATURAL:
        yield f"  declares {result.declared}"
    elif result.standing is Standing.FALSE_CLAIM:
        yield f"  declares {result.declared}, which the cards don't hold"
    if undeclared := [natural for natural in result.naturals if natural != result.declared]:
        yield f"  holds, but does not declare: {', '.join(undeclared)}"
    if result.next_fantasyland:
        yield f"  Fantasyland next hand, with {result.next_fantasyland} cards"


def _foul_reason(rules: Rules, row: Row) -> str:
    low = rules.low_middle.enabled
    if low and row is Row.MIDDLE:
        return f"the middle is not a low hand of {rules.low_middle.highest}-high or lower"
    beaten = Row.BOTTOM if low else Row(row + 1)
    return f"the {_row_name(rules, row)} beats the {_row_name(rules, beaten)}"


def _pair_lines(rules: Rules, names: list[str], pair: PairResult) -> Iterator[str]:
    one, other = names[pair.first], names[pair.second]
    yield f"{one} against {other}"
    for row, outcome in zip(Row, pair.outcomes, strict=False):
        verdict = f"to {one if outcome > 0 else other}" if outcome else "tied"
        yield _points_line(pair.rows[row], f"{_row_name(rules, row)} {verdict}")
    if pair.bonus:
        deed = "scoops" if rules.scoring.method == "1-6" else "wins more rows"
        yield _points_line(pair.bonus, f"{one if pair.bonus > 0 else other} {deed}")
    for sign, name, rival, debt in (
        (-1, one, other, pair.debts[0]),
        (1, other, one, pair.debts[1]),
    ):
        if debt:
            yield _points_line(sign * debt.points, _debt_reason(debt, name, rival))
    which = " for rows won" if rules.royalties.paid == "row-won" else ""
    for points, name in ((pair.royalties[0], one), (-pair.royalties[1], other)):
        if points:
            yield _points_line(points, f"royalties of {name}{which}")
    yield _points_line(pair.total, f"in all, for {one}")


def _debt_reason(debt: Debt, debtor: str, other: str) -> str:
    return {
        Standing.FOUL: f"{debtor} fouls",
        Standing.SURRENDER: f"{debtor} surrenders",
        Standing.FALSE_CLAIM: f"{debtor} falsely declares {debt.natural}",
        Standing.NATURAL: f"{other} declares {debt.natural}",
    }[debt.reason]


def _points_line(points: int, reason: str) -> str:
    return f"{points:>+6}  {reason}" if points else f"{0:>6}  {reason}"
