import time

import pytest

from ofc.coach.grader import grade_next, grading_in_background
from ofc.coach.puzzles import next_puzzle
from ofc.coach.review import review_hand
from ofc.engine.players import Player
from ofc.store.database import Database
from ofc.store.hands import remove_hand
from ofc.store.puzzles import REST, Progress, puzzle_progress, store_answer
from tests.coach.hands import last_turn_blunder, played, store


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path)
    yield database
    database.close()


def graded(database, *records):
    store(database, *records)
    while grade_next(database):
        pass


def test_grading_stores_the_losses_and_the_worst_move_of_each_person(database):
    record = last_turn_blunder()
    graded(database, record)
    review = review_hand(record)
    with database.reading() as connection:
        rows = connection.execute("SELECT decisions, loss FROM results ORDER BY seat").fetchall()
    assert rows == [(a.decisions, a.loss) for a in review.accounts.values()]
    assert puzzle_progress(database) == {"Ann": Progress(0, 1)}
    worst = max((d for d in review.decisions.values() if d.view.seat == 0), key=lambda d: d.loss)
    assert next_puzzle(database, "Ann").step.view == worst.view


def test_good_play_and_computers_make_no_puzzles(database):
    bots = (Player("A", "beginner"), Player("B", "beginner"))
    graded(database, played("open", "strong", "strong"), last_turn_blunder(bots))
    assert puzzle_progress(database) == {}


def test_a_missed_puzzle_rests_and_returns_until_it_is_solved(database):
    graded(database, *(played("closed-1-6", "random", "strong", seed=n) for n in range(8)))
    count = puzzle_progress(database)["Ann"].waiting
    assert count > REST + 1
    first = next_puzzle(database, "Ann").stored
    store_answer(database, first, right=False)
    order = []
    while puzzle := next_puzzle(database, "Ann"):
        order.append(puzzle.stored.id)
        store_answer(database, puzzle.stored, right=True)
    assert (order.index(first.id), len(order)) == (REST, count)
    assert puzzle_progress(database) == {"Ann": Progress(count, 0)}


def test_puzzles_go_with_a_deleted_or_damaged_hand(database):
    graded(database, last_turn_blunder(), played("closed-1-6", "random", "strong"))
    assert puzzle_progress(database)["Ann"].waiting == 2
    with database.writing() as connection:
        remove_hand(connection, 1)
        connection.execute("UPDATE hands SET record = 'x'")
    assert puzzle_progress(database)["Ann"].waiting == 1
    assert next_puzzle(database, "Ann") is None
    assert puzzle_progress(database) == {}


def test_a_damaged_hand_does_not_hold_up_the_rest(database):
    store(database, last_turn_blunder(), played("closed", "strong", "strong"))
    with database.writing() as connection:
        connection.execute("UPDATE hands SET record = 'x' WHERE id = 2")
    assert [grade_next(database) for _ in range(3)] == [True, True, False]
    assert "Ann" in puzzle_progress(database)


def test_the_background_grader_finds_hands_that_come_later(database, tmp_path):
    with grading_in_background(tmp_path, poll=0.01):
        time.sleep(0.05)
        assert not database.path.exists()
        store(database, last_turn_blunder())
        deadline = time.monotonic() + 60
        while not puzzle_progress(database):
            assert time.monotonic() < deadline
            time.sleep(0.01)
