"""Which stored hands await their review, and what each player's decisions cost."""

import sqlite3
from collections.abc import Mapping

from ofc.store.database import Database
from ofc.store.hands import StoredHand, select_hands


def ungraded_hands(database: Database, limit: int) -> list[StoredHand]:
    """The latest stored come first."""
    with database.reading() as connection:
        return select_hands(connection, "graded = 0 ORDER BY hands.id DESC LIMIT ?", (limit,))


def store_grades(
    connection: sqlite3.Connection, hand_id: int, grades: Mapping[int, tuple[int, float]]
) -> bool:
    """Note each seat's count of decisions and the points that they lost in all.

    False if the hand is gone, or another window has graded it meanwhile.
    """
    query = "UPDATE hands SET graded = 1 WHERE id = ? AND graded = 0"
    if not connection.execute(query, (hand_id,)).rowcount:
        return False
    connection.executemany(
        "UPDATE results SET decisions = ?, loss = ? WHERE seat = ? AND hand_id IN"
        " (SELECT id FROM hands WHERE deal = (SELECT deal FROM hands WHERE id = ?))",
        ((decisions, loss, seat, hand_id) for seat, (decisions, loss) in grades.items()),
    )
    return True
