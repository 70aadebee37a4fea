"""Players' worst moves, kept to be tried again until they are got right."""

import sqlite3
from typing import NamedTuple

from ofc.store.database import Database

REST = 3
"""How many other puzzles come before a missed one returns."""


class StoredPuzzle(NamedTuple):
    id: int
    name: str
    hand_id: int
    move: int
    misses: int


class Progress(NamedTuple):
    solved: int
    waiting: int


def add_puzzle(
    connection: sqlite3.Connection, hand_id: int, move: int, name: str, loss: float
) -> None:
    connection.execute(
        "INSERT OR IGNORE INTO puzzles (hand_id, move, name, loss) VALUES (?, ?, ?, ?)",
        (hand_id, move, name, loss),
    )


def puzzle_progress(database: Database) -> dict[str, Progress]:
    """By player, starting with whoever erred most recently."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT name, sum(solved), sum(NOT solved) FROM puzzles"
            " GROUP BY name ORDER BY max(hand_id) DESC, name"
        )
        return {name: Progress(solved, waiting) for name, solved, waiting in rows}


def due_puzzle(database: Database, name: str) -> StoredPuzzle | None:
    """The player's worst unsolved move among those that have rested longest."""
    with database.reading() as connection:
        row = connection.execute(
            "SELECT id, name, hand_id, move, misses FROM puzzles"
            " WHERE name = ? AND solved = 0 ORDER BY rest, loss DESC LIMIT 1",
            (name,),
        ).fetchone()
    return StoredPuzzle(*row) if row else None


def store_answer(database: Database, puzzle: StoredPuzzle, right: bool) -> None:
    with database.writing() as connection:
        connection.execute(
            "UPDATE puzzles SET rest = rest - 1 WHERE name = ? AND solved = 0 AND rest > 0",
            (puzzle.name,),
        )
        connection.execute(
            "UPDATE puzzles SET solved = ?, misses = misses + ?, rest = ? WHERE id = ?",
            (right, not right, REST, puzzle.id),
        )


def drop_puzzle(database: Database, puzzle: StoredPuzzle) -> None:
    with database.writing() as connection:
        connection.execute("DELETE FROM puzzles WHERE id = ?", (puzzle.id,))
