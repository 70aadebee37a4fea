"""The coach at its fullest: four seats, long names, seventeen cards."""

from ofc.coach.grader import grade_next
from ofc.coach.hints import quick_hint
from ofc.coach.positions import Position
from ofc.engine.cards import shuffled_deck
from ofc.rulebook.catalogue import preset
from ofc.store.options import Assists
from ofc.ui.scenes.coach.analysis import AnalysisScene
from ofc.ui.scenes.coach.review import ReviewScene
from tests.coach.hands import played, store
from tests.ui.coach.waiting import fill_worst, settle

NAMES = ("Александра Константинопольская", "Őrsné Szentgyörgyi Zsuzsanna", "Wolfgang", "Bo")
COACHED = Assists(foul_warning=False, hint=True, odds=True, tutor=True, auto_arrange=True)


def tour(window):
    yield from _table(window)
    yield from _review(window)
    yield from _puzzles(window)
    yield from _analysis(window)


def _table(window):
    bots = ["bot:strong"] * 3
    games = (
        ("standard", bots, None),
        ("closed", bots, None),
        ("progressive-pineapple", bots[:2], (17, 0, 0)),
    )
    for rules, rivals, owed in games:
        window.sit(rules, NAMES[0], *rivals, deck=shuffled_deck(2), owed=owed, assists=COACHED)
        window.press("h")
        settle(window)
        yield f"hint {rules}"
    window.press("x", "escape")
    fill_worst(window)
    window.press("enter")
    window.until(lambda: window.scene.overlay)
    yield "tutor"
    window.sit("pineapple", NAMES[0], *bots[:2], deck=shuffled_deck(2), assists=COACHED)
    window.play(quick_hint(window.scene.turn.view)[0].move)
    window.until(lambda: window.scene.turn and window.scene.turn.view.to_place == 2)
    window.app.change_settings(confirm_on_drop=True)
    window.press("1")
    settle(window)
    yield "odds of each row"
    window.app.change_settings(confirm_on_drop=False)
    window.press("h")
    settle(window)
    yield "hint with a discard"


def _open(window, scene):
    window.app.go_home(then=scene)
    settle(window)


def _review(window):
    games = (
        ("turbo", 4, ()),
        ("closed", 4, ()),
        ("progressive-pineapple", 3, (17, 0, 0)),
    )
    for rules, seats, owed in games:
        record = played(rules, *["random"] * seats, fantasyland=owed, names=NAMES)
        _open(window, ReviewScene(window.app, record))
        yield f"review {rules}"
        window.press("b", "p", "right", "right", "b")
        yield f"review {rules}, later"
        window.press("end")
        yield f"review {rules}, result"


def _puzzles(window):
    window.app.go_home()
    window.step()
    window.press("p")
    yield "no puzzles"
    store(window.app.database, played("pineapple", "random", "random", names=NAMES))
    grade_next(window.app.database)
    window.wait(2)
    window.step()
    yield "puzzle"
    fill_worst(window)
    window.press("enter")
    settle(window)
    yield "puzzle answered"


def _analysis(window):
    _open(window, AnalysisScene(window.app, Position(preset("progressive-pineapple"))))
    window.press("p")
    yield "analysis, empty"
    for card in shuffled_deck(1)[:17]:
        window.click(("deck", card))
        if len(window.scene.position.cards) in (2, 5, 17):
            settle(window)
            yield f"analysis, {len(window.scene.position.cards)} cards"
    record = played("closed", *["random"] * 4, seed=3, names=NAMES)
    _open(window, AnalysisScene(window.app, Position.of(record.replay().view(None), NAMES)))
    yield "analysis, showdown"
    window.press("o")
    yield "analysis, a seat's options"
