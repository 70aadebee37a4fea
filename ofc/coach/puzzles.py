"""Puzzles: the positions in which a person went wrong."""

from itertools import islice
from typing import NamedTuple

from ofc.coach.grading import Decision, Grade
from ofc.coach.review import Review, Step, steps
from ofc.engine.record import HandRecord
from ofc.store.database import Database
from ofc.store.hands import select_hands
from ofc.store.puzzles import StoredPuzzle, drop_puzzle, due_puzzle


class Puzzle(NamedTuple):
    stored: StoredPuzzle
    record: HandRecord
    step: Step


def worst_mistakes(record: HandRecord, review: Review) -> dict[int, tuple[str, float]]:
    """The name and the loss by move: each person's worst of the hand, if it was a mistake."""
    found = {}
    for seat, player in enumerate(record.players):
        mistakes = [
            (decision.loss, number)
            for number, decision in review.decisions.items()
            if decision.view.seat == seat and decision.grade >= Grade.MISTAKE
        ]
        if mistakes and player.bot is None and record.seat in (None, seat):
            loss, number = max(mistakes)
            found[number] = player.name, loss
    return found


def next_puzzle(database: Database, name: str) -> Puzzle | None:
    while stored := due_puzzle(database, name):
        with database.reading() as connection:
            hands = select_hands(connection, "hands.id = ?", (stored.hand_id,))
        if hands and (replayed := hands[0].replayed()):
            record = replayed[0]
            if step := next(islice(steps(record), stored.move, None), None):
                return Puzzle(stored, record, step)
        drop_puzzle(database, stored)  # its hand is damaged, or on its way out
    return None


def solves(answer: Decision) -> bool:
    return answer.grade <= Grade.GOOD
