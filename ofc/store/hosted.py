"""Finding what a host has saved: a match to open again, and hands that a guest missed."""

from collections.abc import Iterator

from ofc.engine.record import HandRecord
from ofc.store.database import Database
from ofc.store.hands import select_hands
from ofc.store.matches import SavedMatch, load_match


def interrupted_matches(database: Database) -> Iterator[SavedMatch]:
    """Those that `ofc host` did not see to their end, newest first."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id FROM (SELECT id, updated_at, CAST(state AS TEXT) AS json FROM matches"
            "  WHERE status != 'damaged')"
            " WHERE CASE WHEN json_valid(json) THEN"
            "  json_extract(json, '$.options.hosting.windowless')"
            "  AND NOT json_extract(json, '$.options.hosting.wound_up') END"
            " ORDER BY updated_at DESC"
        ).fetchall()
    return (load_match(database, match_id) for (match_id,) in rows)


def earlier_hand(database: Database, match_id: str, hands_ago: int) -> HandRecord | None:
    """0 is the match's latest hand. None if it is gone or does not read."""
    with database.reading() as connection:
        found = select_hands(
            connection,
            "source_id = (SELECT id FROM sources WHERE match_id = ?)"
            " ORDER BY hands.id DESC LIMIT 1 OFFSET ?",
            (match_id, hands_ago),
        )
    return found[0].record if found else None
