"""Grades the stored hands, latest first, for the statistics and the puzzles."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ofc.store.crashlog import log_crash
from ofc.store.database import Database
from ofc.store.folder import StoreError

_POLL_SECONDS = 2.0
_REST = 2
"""Seconds of rest for each second of work, which leaves the window most of one core."""


def grade_next(database: Database, give_way: Callable[[], object] = lambda: None) -> bool:
    """Grade the latest hand that has no grades. False if there is none."""
    from ofc.coach.puzzles import worst_mistakes
    from ofc.coach.review import review_hand
    from ofc.store.grades import store_grades, ungraded_hands
    from ofc.store.puzzles import add_puzzle

    waiting = ungraded_hands(database, 1)
    if not waiting:
        return False
    stored, grades, puzzles = waiting[0], {}, {}
    if replayed := stored.replayed():
        review = review_hand(replayed[0], give_way)
        grades = {seat: (a.decisions, a.loss) for seat, a in review.accounts.items()}
        puzzles = worst_mistakes(replayed[0], review)
    with database.writing() as connection:
        if store_grades(connection, stored.id, grades):
            for move, (name, loss) in puzzles.items():
                add_puzzle(connection, stored.id, move, name, loss)
    return True


@contextmanager
def grading_in_background(
    folder: Path, give_way: Callable[[], object] = lambda: None, poll: float = _POLL_SECONDS
) -> Iterator[None]:
    """Nothing is loaded or read for the first `poll` seconds, so start-up never pays for it."""
    stop = threading.Event()
    threading.Thread(
        target=_run, args=(folder, give_way, poll, stop), name="grader", daemon=True
    ).start()
    try:
        yield
    finally:
        stop.set()


def _run(folder: Path, give_way: Callable[[], object], poll: float, stop: threading.Event) -> None:
    pause = poll
    with closing(Database(folder)) as database:
        while not stop.wait(pause):
            started, graded = time.monotonic(), False
            try:
                # A busy or full disk is the table's to report. The hand waits for another try.
                with suppress(StoreError):
                    graded = database.path.exists() and grade_next(database, give_way)
            except Exception as error:
                log_crash(folder, error)
                return
            pause = _REST * (time.monotonic() - started) if graded else poll
