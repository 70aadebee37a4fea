"""How each player name has done under each rule set, in all and over time."""

import json
from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple, Self

from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import presets
from ofc.store.database import Database
from ofc.store.hands import decode_rules

MOST_STEPS = 80
# One statement with a one-row answer: each return to Python may wait for a thinking thread.
_STEPS = """
    WITH RECURSIVE starts (at, hand) AS (
        SELECT * FROM (SELECT played_at, hand_id {results} {order} LIMIT 1)
        UNION ALL
        SELECT next.played_at, next.hand_id FROM starts CROSS JOIN results AS next
        WHERE next.career_id = :career AND (next.played_at, next.hand_id) =
            (SELECT played_at, hand_id {results} AND {onward} {order} LIMIT 1 OFFSET :length)
    )
    SELECT group_concat((
        SELECT json_array(
            at, hand, max(played_at), count(*), sum(points), sum(points * points), sum(foul),
            sum(royalties), count(entered), ifnull(sum(entered), 0), sum(decisions), sum(loss)
        ) FROM (SELECT * {results} AND {onward} {order} LIMIT :length)
    )) FROM starts
"""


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
    with database.reading() as connection:
        results = "FROM results WHERE career_id = :career"
        if connection.execute("SELECT 1 FROM hidden_sources").fetchone():
            results += " AND source_id NOT IN hidden_sources"
        values = {"career": career_id}
        (count,) = connection.execute(f"SELECT count(*) {results}", values).fetchone()
        query = _STEPS.format(
            results=results,
            onward="(played_at, hand_id) >= (at, hand)",
            order="ORDER BY played_at, hand_id",
        )
        (runs,) = connection.execute(
            query, values | {"length": ceil(count / MOST_STEPS)}
        ).fetchone()
    ordered = sorted(json.loads(f"[{runs or ''}]"))
    return [Step(ended_at, Tally(*sums)) for _at, _hand, ended_at, *sums in ordered]


def _ratio(part: float, whole: int) -> float | None:
    return part / whole if whole else None
