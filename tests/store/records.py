"""Finished hands for tests, and ways to put them in a history."""

import io
import random
from datetime import UTC, datetime, timedelta

from ofc.engine.hand import Hand
from ofc.engine.players import Player
from ofc.engine.record import HandRecord, format_record
from ofc.rulebook.catalogue import preset
from ofc.store.hands import add_hand
from ofc.store.transfer import export_hands, import_hands
from tests.support import play_out, random_deck

FIRST_DAY = datetime(2026, 1, 10, 12, tzinfo=UTC)


def records(count, rules="closed", names=("Ann", "Bob"), seed=0, fantasyland=()):
    """Played at random, one a day."""
    rng, rules = random.Random(seed), preset(rules) if isinstance(rules, str) else rules
    players = [Player(name) if isinstance(name, str) else name for name in names]
    dealt = (
        Hand.deal(rules, len(names), deck=random_deck(rng), fantasyland=fantasyland)
        for _ in range(count)
    )
    return [
        HandRecord.of(
            play_out(hand, rng), players, played_at=(FIRST_DAY + timedelta(days=day)).isoformat()
        )
        for day, hand in enumerate(dealt)
    ]


def lines(hands):
    return "".join(format_record(record) + "\n" for record in hands).encode()


def imported(database, hands, name="hands.jsonl", progress=int):
    data = hands if isinstance(hands, bytes) else lines(hands)
    return import_hands(database, io.BytesIO(data), name, progress)


def exported(database):
    stream = io.BytesIO()
    export_hands(database, stream, int)
    return stream.getvalue()


def played(database, hands, match_id="match"):
    with database.writing() as connection:
        return [add_hand(connection, record, match_id) for record in hands]


def rows(database, table):
    with database.reading() as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
