"""Offering the lesson, and opening it. Start-up imports only this much of it."""

from functools import partial

from ofc.ui.app import App
from ofc.ui.i18n import _
from ofc.ui.scenes.dialogs import ask


def offer_lesson(app: App) -> None:
    """Once in the life of the settings, whatever the answer."""
    if app.settings.lesson_offered:
        return
    app.change_settings(lesson_offered=True)
    text = _(
        "If you know the poker hands, two guided deals teach you the rest in a few minutes. "
        "The lesson is always on the first screen."
    )
    start = partial(start_lesson, app)
    ask(app, _("New to Chinese Poker?"), text, _("Take the lesson"), start, _("Skip"))


def start_lesson(app: App) -> None:
    from ofc.ui.scenes.lesson.scene import Lesson

    app.go_home(then=Lesson(app))
