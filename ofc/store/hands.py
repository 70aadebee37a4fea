"""The history of finished hands: storing each once, and reading it back."""

import hashlib
import sqlite3
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple, Self

import msgspec

from ofc.engine.errors import N_, UNREADABLE, RecordError
from ofc.engine.hand import Hand
from ofc.engine.players import clean_players
from ofc.engine.record import HandRecord
from ofc.engine.rules import Rules

# Rules are two thirds of a record, so they are stored apart and this stands in their place.
_NO_RULES = b'"rules":null'
_LAST_SECOND = datetime(3000, 1, 1, tzinfo=UTC).timestamp()


class Outcome(NamedTuple):
    """One player's share of the statistics."""

    name: str
    is_bot: bool
    points: int
    foul: bool
    royalties: int
    entered: bool | None


class FinishedHand(NamedTuple):
    """A record made ready to store, so that the database is locked only for the writing."""

    rules: bytes
    body: bytes
    deal: bytes
    digest: bytes
    played_at: int
    outcomes: tuple[Outcome, ...]

    @classmethod
    def of(cls, record: HandRecord, hand: Hand) -> Self:
        """`hand` is what the record replays to."""
        if hand.showdown is None:
            raise RecordError(N_("the hand is not finished"))
        players = clean_players(record.players)
        outcomes = tuple(
            Outcome(
                player.name,
                player.bot is not None,
                result.total,
                result.foul,
                sum(result.royalties),
                result.next_fantasyland > 0
                if hand.rules.fantasyland.enabled and not dealt
                else None,
            )
            for player, result, dealt in zip(
                players, hand.showdown.players, hand.fantasyland, strict=True
            )
        )
        rules = msgspec.json.encode(record.rules)
        seconds = _seconds(record.played_at)
        # Not from the text, so that the spelling of its cards and its date makes no difference.
        public = (rules, players, hand.button, hand.fantasyland, hand.moves, seconds)
        digest = _digest((public, hand.deck, record.seat))
        deal = digest if seconds is None else _digest(public)
        body = msgspec.json.encode(record).replace(b'"rules":' + rules, _NO_RULES, 1)
        filed_at = time.time() if seconds is None else seconds
        return cls(rules, body, deal, digest, int(filed_at), outcomes)


class StoredHand(NamedTuple):
    id: int
    played_at: int
    line: bytes
    """The whole record, as one line of JSON."""

    @property
    def record(self) -> HandRecord | None:
        """None if it is damaged."""
        try:
            return msgspec.json.decode(self.line, type=HandRecord)
        except UNREADABLE:
            return None

    def replayed(self) -> tuple[HandRecord, Hand] | None:
        """None unless it plays through to a showdown."""
        record = self.record
        try:
            hand = record.replay() if record else None
        except RecordError:
            return None
        return (record, hand) if record and hand and hand.showdown else None


def add_hand(
    connection: sqlite3.Connection, record: HandRecord, match_id: str, played: Hand | None = None
) -> bool:
    """Store a hand that has just been played. False if it was there already.

    `played` is what the record replays to, which spares the last move of a hand that work.
    """
    hand = FinishedHand.of(record, played or record.replay())
    hidden = connection.execute(
        "SELECT id FROM hands WHERE deal = ? AND digest = ? AND source_id IN hidden_sources",
        (hand.deal, hand.digest),
    )
    for (hand_id,) in hidden.fetchall():
        remove_hand(connection, hand_id)
    (source_id,) = connection.execute(
        "INSERT INTO sources (match_id, updated_at) VALUES (?, ?)"
        " ON CONFLICT (match_id) DO UPDATE SET updated_at = excluded.updated_at RETURNING id",
        (match_id, time.time()),
    ).fetchone()
    return insert_hand(connection, hand, source_id)


def insert_hand(connection: sqlite3.Connection, hand: FinishedHand, source_id: int) -> bool:
    twins = connection.execute("SELECT digest FROM hands WHERE deal = ?", (hand.deal,)).fetchall()
    if (hand.digest,) in twins:
        return False
    rule_set_id = _rule_set_id(connection, hand.rules)
    hand_id = connection.execute(
        "INSERT INTO hands (source_id, rule_set_id, deal, digest, played_at, record)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (source_id, rule_set_id, hand.deal, hand.digest, hand.played_at, hand.body),
    ).lastrowid
    connection.execute("UPDATE sources SET hands = hands + 1 WHERE id = ?", (source_id,))
    for seat, outcome in enumerate(hand.outcomes):
        career_id = _career_id(connection, outcome, rule_set_id)
        connection.execute(
            "INSERT INTO appearances (source_id, career_id, points) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET points = points + excluded.points",
            (source_id, career_id, outcome.points),
        )
        if not twins:  # the host's and a guest's records of one hand count as one
            connection.execute(
                "INSERT INTO results (career_id, played_at, hand_id, source_id, seat, points,"
                " foul, royalties, entered) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (career_id, hand.played_at, hand_id, source_id, seat, *outcome[2:]),
            )
    return True


def remove_hand(connection: sqlite3.Connection, hand_id: int) -> None:
    """Its results pass to another record of the same hand, if there is one."""
    twin = connection.execute(
        "SELECT id, source_id FROM hands"
        " WHERE deal = (SELECT deal FROM hands WHERE id = ?1) AND id != ?1",
        (hand_id,),
    ).fetchone()
    if twin:
        query = "UPDATE results SET hand_id = ?, source_id = ? WHERE hand_id = ?"
        connection.execute(query, (*twin, hand_id))
    else:
        connection.execute("DELETE FROM results WHERE hand_id = ?", (hand_id,))
    connection.execute("DELETE FROM hands WHERE id = ?", (hand_id,))


def select_hands(
    connection: sqlite3.Connection, condition: str, values: Sequence[object] = ()
) -> list[StoredHand]:
    """`condition` is SQL on the table `hands`, and may end with an order and a limit."""
    rows = connection.execute(
        "SELECT hands.id, played_at, CAST(record AS BLOB), CAST(rules AS BLOB)"
        " FROM hands CROSS JOIN rule_sets ON rule_sets.id = rule_set_id"
        f" WHERE source_id NOT IN hidden_sources AND {condition}",
        values,
    )
    return [
        StoredHand(hand_id, played_at, body.replace(_NO_RULES, b'"rules":' + rules, 1))
        for hand_id, played_at, body, rules in rows
    ]


@lru_cache(maxsize=256)
def decode_rules(stored: bytes) -> Rules | None:
    """None if they are damaged."""
    try:
        return msgspec.json.decode(stored, type=Rules)
    except UNREADABLE:
        return None


def _rule_set_id(connection: sqlite3.Connection, rules: bytes) -> int:
    query = "SELECT id FROM rule_sets WHERE rules = ?"
    row = connection.execute(query, (rules,)).fetchone()
    query = "INSERT INTO rule_sets (rules) VALUES (?) RETURNING id"
    return int((row or connection.execute(query, (rules,)).fetchone())[0])


def _career_id(connection: sqlite3.Connection, outcome: Outcome, rule_set_id: int) -> int:
    key = (outcome.name.casefold(), rule_set_id)
    query = "SELECT id FROM careers WHERE folded_name = ? AND rule_set_id = ?"
    row = connection.execute(query, key).fetchone()
    query = (
        "INSERT INTO careers (folded_name, rule_set_id, name, is_bot) VALUES (?, ?, ?, ?)"
        " RETURNING id"
    )
    return int((row or connection.execute(query, (*key, *outcome[:2])).fetchone())[0])


def _digest(value: object) -> bytes:
    return hashlib.sha256(msgspec.msgpack.encode(value)).digest()[:16]


def _seconds(played_at: str) -> float | None:
    """None unless it is a date that every system's calendar can show."""
    try:
        moment = datetime.fromisoformat(played_at)
        seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None
    return seconds if 0 <= seconds < _LAST_SECOND else None
