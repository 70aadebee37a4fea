import csv
import threading
from decimal import Decimal

import pygame
import pytest

from ofc.store.grades import store_grades, ungraded_hands
from ofc.store.history import count_entries, count_hands
from ofc.ui.scenes.history import files
from ofc.ui.scenes.history.wording import number_text
from ofc.ui.scenes.table.scene import TableScene
from ofc.ui.widgets.chart import ticks
from ofc.ui.words import signed
from tests.store.records import imported, lines, played, records, rows
from tests.ui.history.jobs import drop, finish_job


def saved_file(window):
    finish_job(window)
    (path,) = (window.app.folder / "exports").iterdir()
    assert window.shows(str(path))
    return path


def saved_sheet(window):
    return list(csv.reader(saved_file(window).read_text("utf-8-sig").splitlines()))


def play_one_hand(window, **terms):
    table = window.sit("turbo", "=1+1", "Bob", **terms)
    window.play_hand()
    return table


def test_an_empty_history_says_so(window):
    window.press("y", "down", "end", "right")
    assert window.shows("Your matches will be listed here.")
    window.press("s", "right")
    assert window.shows("Statistics appear once")


def test_an_older_match_resumes_where_it_stopped(window):
    older = window.sit("open", "Ann", "Bob")
    window.press("3", "3", "3", "2", "2", "enter")
    window.sit("closed", "Cy", "Di")
    window.press("m", "h", "y", "down", "enter")
    assert isinstance(window.scene, TableScene)
    assert window.scene.table.match == older.match


def test_deleting_asks_first_and_enter_keeps(window):
    play_one_hand(window)
    window.press("m", "h", "y", "delete")
    assert window.shows("Delete this match?")
    window.press("enter")
    assert count_entries(window.app.database) == 1
    window.press("delete", "y")
    finish_job(window)
    assert window.shows("Your matches will be listed here.")
    assert [rows(window.app.database, t) for t in ("hands", "matches", "sheet_lines")] == [0] * 3
    window.press("escape")
    assert not window.shows("Continue")


def test_the_chosen_hand_stays_in_view_when_the_window_gets_lower(window):
    played(window.app.database, records(45, "pineapple"))
    window.resize((1024, 900))
    window.press("y", "enter", "end")
    assert window.shows("Hand 45 ·")
    window.resize((1280, 720))
    assert window.shows("Hand 45 ·")


def test_any_hand_of_a_long_list_is_shown_and_replayed(window):
    hands = records(45, "pineapple")
    played(window.app.database, hands)
    window.press("y")
    assert window.shows("As a guest")
    window.press("enter", "end", "up")
    last = hands[-2].replay()
    assert window.cards == {card for seat in last.seats for card in seat.entry.board.cards}
    window.press("enter")
    assert type(window.scene).__name__ == "ReviewScene"


def test_choosing_a_player_lists_only_their_matches(window):
    imported(window.app.database, records(1), "one.jsonl")
    imported(window.app.database, records(1, names=("Cy", "Di")), "two.jsonl")
    window.press("y")
    assert window.shows("one.jsonl") and window.shows("two.jsonl")
    window.click("Ann")
    assert window.shows("one.jsonl") and not window.shows("two.jsonl")


def test_the_statistics_show_each_figure_and_the_chart_reads_out_a_point(window):
    hands, database = records(8, "standard"), window.app.database
    imported(database, hands)
    with database.writing() as connection:
        store_grades(connection, 1, {0: (8, 3.0)})
    assert len(ungraded_hands(database, 9)) == 7
    results = [record.replay().showdown.players[0] for record in hands]
    points, fouls = sum(r.total for r in results), sum(r.foul for r in results)
    window.press("y", "s")
    wanted = [signed(points), number_text(points / 8, 2, True), f"{fouls / 8:.1%}", "0.38"]
    assert set(wanted) <= set(window.texts)
    window.post(pygame.MOUSEMOTION, pos=(1235, 500), rel=(0, 0), buttons=(0, 0, 0))
    window.step()
    assert window.shows(f"{signed(points)} · Hand 8 · 2026-01-1")
    window.press("4")
    assert window.shows(f"{fouls / 8:.1%} · Hand 8")
    window.press("down", "3")
    assert window.shows("There is nothing to chart yet.")


@pytest.mark.parametrize(
    ("span", "wanted"),
    [((0, 0), [0, 1]), ((-3, 42), [-10, 0, 10, 20, 30, 40, 50]), ((-2, 0), [-2, -1, 0])],
)
def test_a_charts_marks_are_round_and_cover_it(span, wanted):
    assert ticks(*span, least_step=1) == wanted


def test_a_dropped_file_is_imported_and_export_gives_it_back(window):
    data = lines(records(3))
    window.press("y", "i")
    drop(window, data)
    finish_job(window)
    assert window.shows("New hands: 3.")
    window.press("enter")
    assert window.shows("club.jsonl")
    window.press("x")
    assert saved_file(window).read_bytes() == data


def test_a_bad_dropped_file_names_its_line(window):
    window.press("y")
    drop(window, lines(records(2)) + b"oops")
    finish_job(window)
    assert window.shows("Nothing was imported") and window.shows("Line 3")
    assert count_hands(window.app.database) == 0


def test_an_import_shows_progress_and_can_be_stopped(window, monkeypatch):
    real, ended = files.import_hands, threading.Event()

    def stalling(database, stream, name, progress):
        def stall(done):
            while not ended.wait(0.002):
                progress(done)

        try:
            return real(database, stream, name, stall)
        finally:
            ended.set()

    monkeypatch.setattr(files, "import_hands", stalling)
    window.press("y")
    drop(window, lines(records(101)))
    window.until(lambda: window.wait(1) or window.shows("100 hands"))
    window.press("escape")
    assert ended.wait(30)
    assert count_hands(window.app.database) == 0


@pytest.mark.parametrize("keys", [("s", "c"), ("m", "h", "y", "c")])
def test_a_score_sheet_is_saved_from_the_table_and_from_the_history(window, keys):
    totals = play_one_hand(window, stake=Decimal(2)).match.totals
    window.press(*keys)
    points = [str(total) for total in totals.values()]
    assert saved_sheet(window) == [
        ["Hand", "Game", "'=1+1", "Bob"],
        ["1", "Turbo", *points],
        ["Total", "", *points],
        ["Money", "", *(str(2 * total) for total in totals.values())],
    ]


def test_an_imported_file_has_a_score_sheet_too(window):
    hands = records(2) + records(1, names=("ANN", "Cy"), seed=1)
    imported(window.app.database, hands)
    window.press("y", "c")
    header, *body = saved_sheet(window)
    points = [record.replay().showdown.totals[0] for record in hands]
    assert [int(row[header.index("Ann")]) for row in body] == [*points, sum(points)]


def test_a_file_that_cannot_be_saved_is_reported(window):
    imported(window.app.database, records(1))
    (window.app.folder / "exports").write_text("in the way")
    window.press("y", "x")
    finish_job(window)
    assert window.shows("The file was not saved")


def test_damaged_saves_are_listed_as_damaged(window):
    play_one_hand(window)
    window.press("m", "h")
    with window.app.database.writing() as connection:
        connection.execute("UPDATE matches SET state = 'x'")
        connection.execute("UPDATE hands SET record = 'x'")
    window.press("y")
    assert window.shows("Damaged") and not window.shows("Resume")
    window.press("h", "enter")
    assert window.shows("Hand 1 Damaged")
