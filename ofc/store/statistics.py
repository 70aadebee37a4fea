"""How each player name has done under each rule set, in all and over time."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple, Self

from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import presets
from ofc.store.database import Database
from ofc.store.hands import decode_rules

MOST_STEPS = 80
_RESULTS = (
    "FROM results WHERE career_id = ? AND source_id NOT IN hidden_sources"
    " AND (played_at, hand_id) > (?, ?)"
)


class Career(NamedTuple):
    """One player name under one rule set."""

    id: int
    name: str
    is_bot: bool
    rules: Rules
    edition: int
    """From 1, tells apart different rules that share a title."""


class Tally(NamedTuple):
    """The sums over some hands. A rate is None where nothing counts towards it."""

    hands: int = 0
    points: int = 0
    squared_points: int = 0
    fouls: int = 0
    royalties: int = 0
    chances: int = 0
    """The hands that could earn Fantasyland: those that were not played in it."""
    entries: int = 0
    decisions: int = 0
    loss: float = 0

    @classmethod
    def total(cls, tallies: Sequence["Tally"]) -> Self:
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def points_a_hand(self) -> float | None:
        return _ratio(self.points, self.hands)

    @property
    def points_margin(self) -> float | None:
        """Half the 95% interval of the points a hand, once there are hands enough to trust it."""
        if self.hands < 30:
            return None
        variance = (self.squared_points - self.points**2 / self.hands) / (self.hands - 1)
        return 1.96 * sqrt(max(variance, 0) / self.hands)

    @property
    def foul_rate(self) -> float | None:
        return _ratio(self.fouls, self.hands)

    @property
    def royalties_a_hand(self) -> float | None:
        return _ratio(self.royalties, self.hands)

    @property
    def fantasyland_rate(self) -> float | None:
        return _ratio(self.entries, self.chances)

    @property
    def loss_a_decision(self) -> float | None:
        return _ratio(self.loss, self.decisions)


class Step(NamedTuple):
    """A run of hands, one after another."""

    ended_at: int
    tally: Tally


def careers(database: Database) -> list[Career]:
    """People before computers, and then those who played last first."""
    with database.reading() as connection:
        query = "SELECT id, CAST(rules AS BLOB) FROM rule_sets ORDER BY id"
        rule_sets = {key: decode_rules(rules) for key, rules in connection.execute(query)}
        rows = connection.execute(
            "SELECT id, name, is_bot, rule_set_id, (SELECT source_id FROM appearances"
            "  WHERE career_id = careers.id AND source_id NOT IN hidden_sources"
            "  ORDER BY source_id DESC LIMIT 1) AS latest"
            " FROM careers WHERE latest ORDER BY is_bot, latest DESC, id"
        ).fetchall()
    editions: dict[Rules, int] = {}
    titles: Counter[str] = Counter()
    for rules in (*presets(), *rule_sets.values()):
        if rules and rules not in editions:
            titles[rules.title] += 1
            editions[rules] = titles[rules.title]
    return [
        Career(key, name, bool(is_bot), rules, editions[rules])
        for key, name, is_bot, rule_set_id, _latest in rows
        if (rules := rule_sets.get(rule_set_id))
    ]


def steps(database: Database, career_id: int) -> list[Step]:
    """The career's hands in the order played, as at most `MOST_STEPS` runs of equal length."""
    found, last = [], (-1, 0)
    run = f"{_RESULTS} ORDER BY played_at, hand_id LIMIT ?"
    with database.reading() as connection:
        left = connection.execute(f"SELECT count(*) {_RESULTS}", (career_id, *last)).fetchone()[0]
        length = ceil(left / MOST_STEPS)
        while left:
            size = min(length, left)
            sums = connection.execute(
                "SELECT count(*), sum(points), sum(points * points), sum(foul), sum(royalties),"
                " count(entered), ifnull(sum(entered), 0), sum(decisions), sum(loss)"
                f" FROM (SELECT * {run})",
                (career_id, *last, size),
            ).fetchone()
            query = f"SELECT played_at, hand_id {run} OFFSET ?"
            last = connection.execute(query, (career_id, *last, 1, size - 1)).fetchone()
            found.append(Step(last[0], Tally(*sums)))
            left -= size
    return found


def _ratio(part: float, whole: int) -> float | None:
    return part / whole if whole else None
