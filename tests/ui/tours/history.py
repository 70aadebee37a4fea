"""The history, the statistics and the lesson, with the longest names."""

from msgspec.structs import replace

from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset
from ofc.ui.scenes.lesson.offer import offer_lesson
from ofc.ui.scenes.lesson.script import OPEN
from tests.store.records import imported, lines, played, records
from tests.ui.history.jobs import drop, finish_job

NAMES = [f"Wolfeschlegelsteinhausen Maxim {letter}" for letter in "ABCDE"]
RULES = preset("progressive-pineapple")
EDITED = replace(RULES, scoring=replace(RULES.scoring, foul=1000))
CLUB = lines(
    records(31, EDITED, (NAMES[0], Player(NAMES[1], "strong")), fantasyland=(0, 17))
    + records(1, "closed-1-6", NAMES[1:])
)


def tour(window):
    window.press("y")
    yield "empty history"
    window.press("s")
    yield "no statistics"
    window.press("escape")
    yield from _history(window)
    yield from _lesson(window)


def _history(window):
    database = window.app.database
    played(database, records(9, "closed", NAMES[:4], seed=2))
    imported(database, CLUB, "The Wednesday club, all hands since the spring.jsonl")
    window.sit(RULES, *NAMES[:3])
    window.press("m", "h", "y")
    yield "matches"
    window.press("down", "delete")
    yield "delete question"
    window.press("escape", "h")
    yield "hands of two"
    window.press("end")
    yield "hands of four"
    window.press("escape", "c")
    finish_job(window)
    yield "saved"
    window.press("escape", "i")
    yield "import"
    drop(window, b"oops")
    finish_job(window)
    yield "failed import"
    window.press("escape", "s", "2")
    yield "statistics"
    window.press("down", "3")
    yield "statistics of a closed game"
    window.press("escape")


def _lesson(window):
    window.app.change_settings(lesson_offered=False)
    offer_lesson(window.app)
    window.step()
    yield "offer"
    window.press("enter")
    window.step()
    yield "welcome"
    window.press("enter", "1", "1", "1", "2", "2", "enter")
    for number in range(len(OPEN.rounds)):
        yield f"turn {number + 1}"
        window.press("h", "enter")
    yield "open showdown"
    window.press("enter", *"1112222233333", "enter")
    yield "closed hand, fouled"
    window.press("h", "enter")
    yield "closed showdown"
    window.press("l")
