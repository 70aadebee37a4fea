"""The history of finished hands."""

import hashlib
import sqlite3

import msgspec

from ofc.engine.record import HandRecord


def add_hand(connection: sqlite3.Connection, record: HandRecord, match_id: str | None) -> bool:
    """Store a finished hand. False if it was there already."""
    data = msgspec.json.encode(record)
    cursor = connection.execute(
        "INSERT OR IGNORE INTO hands (digest, match_id, record) VALUES (?, ?, ?)",
        (hashlib.sha256(data).digest(), match_id, data),
    )
    return cursor.rowcount > 0
