"""Review and puzzles."""

import threading

from msgspec.structs import replace

from ofc.coach.grader import grade_next
from ofc.coach.hints import quick_hint
from ofc.coach.review import review_hand, steps
from ofc.engine.record import HandRecord
from ofc.store.puzzles import Progress, puzzle_progress
from ofc.ui.scenes.coach import review
from ofc.ui.scenes.coach.review import ReviewScene
from tests.coach.hands import last_turn_blunder, store
from tests.ui.coach.waiting import settle


def finish_at_table(window, guests=()):
    record = last_turn_blunder()
    table = window.sit("pineapple", "Ann", "Bot", deck=record.replay().deck, button=0)
    table.set_options(replace(table.options, guests=guests))
    for step in steps(record):
        table.play(record.players[step.seat].name, step.move)
    window.step()
    window.step()
    return record


def test_review_from_the_showdown_shows_the_blunder_and_the_better_move(window):
    finish_at_table(window)
    window.press("v")
    settle(window)
    window.click("5 ??")
    assert window.shows("Blunder: 16.0 points lost")
    assert window.shows("Foul risk 100% (best move: 0%)")
    assert window.shows("Beats the middle")
    window.press("b")
    assert window.shows("King high") and not window.shows("Beats the middle")
    window.press("enter")
    assert window.shows("Luck") and window.shows("Ann pays 6: foul")
    window.press("escape")
    assert window.shows("Next hand")


def test_each_turn_shows_what_its_player_saw_even_before_the_grades_come(window, monkeypatch):
    allowed = threading.Event()
    monkeypatch.setattr(review, "review_hand", lambda r: allowed.wait(60) and review_hand(r))
    record = last_turn_blunder()
    window.app.push(ReviewScene(window.app, record))
    window.step()
    for seat in (0, 1):
        for step in (step for step in steps(record) if step.seat == seat):
            boards = {card for shown in step.view.seats for card in shown.board.cards}
            assert window.cards == boards | set(step.move.cards)
            assert window.shows("Grading…")
            window.press("right")
        assert len(window.cards) == 26
        window.press("p", "home")
    allowed.set()
    settle(window)
    assert not window.shows("Grading…")


def test_next_mistake_skips_the_good_moves(window):
    window.app.push(ReviewScene(window.app, last_turn_blunder()))
    settle(window)
    marked = [int(text[0]) - 1 for text in window.texts if text.endswith(("?", "?!"))]
    window.press("end")
    for stop in marked:
        window.press("n")
        assert window.scene.stop == stop
    assert marked[-1] == 4


def test_a_host_does_not_see_a_guests_discards(window):
    record = finish_at_table(window, guests=("Bot",))
    window.press("v", "p", "right", "right")
    settle(window)
    assert window.shows("Not graded") and not window.app.ui.controls.find(("move", 0))
    window.press("a")
    assert set(window.scene.position.used).isdisjoint(record.replay().seats[1].discards)


def test_a_guests_record_opens_on_their_seat(window):
    record = last_turn_blunder()
    window.app.push(ReviewScene(window.app, HandRecord.of(record.replay(), record.players, seat=1)))
    settle(window)
    assert window.scene.seat == 1 and not window.shows("Not graded")
    window.press("end")
    assert window.texts.count("Not graded") == 1


def test_a_puzzle_comes_back_until_it_is_solved(window):
    window.press("p")
    assert window.shows("No puzzles yet")
    store(window.app.database, last_turn_blunder())
    grade_next(window.app.database)
    window.wait(2)
    window.step()
    step = window.scene.puzzle.step
    assert window.shows("Find the best move") and not window.app.ui.controls.find(("move", 0))
    window.arrange(step.move)
    window.press("escape", "escape")
    assert window.shows("Quick game")
    window.press("p")
    window.play(step.move)
    settle(window)
    assert window.shows("This puzzle will come back")
    window.press("enter")
    assert window.shows("Try this one again")
    window.play(quick_hint(step.view)[0].move)
    settle(window)
    assert "Solved" in window.texts
    window.press("enter")
    assert window.shows("Ann has solved them all")
    assert puzzle_progress(window.app.database) == {"Ann": Progress(1, 0)}
