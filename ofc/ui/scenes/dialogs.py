"""Dialogs that any screen can open."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ofc.engine.cards import Card
from ofc.ui import theme
from ofc.ui.controls import Action
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.keys import GLOBAL_KEYS, key_label
from ofc.ui.scene import Scene
from ofc.ui.widgets.board import card_strip
from ofc.ui.widgets.buttons import GAP, Button, button, button_width
from ofc.ui.widgets.page import dialog

if TYPE_CHECKING:
    from ofc.ui.app import App


_HAND_WIDTH, _HAND_HEIGHT = 720, 88


class Dialog(Scene):
    overlay = True
    cards: Sequence[Card] = ()
    """A hand that the dialog is about, shown under its title."""

    def frame(
        self,
        ui: Ui,
        title: str,
        size: tuple[float, float],
        buttons: Sequence[Button] = (),
        low: bool = False,
    ) -> Box:
        """Draws the box and the cards. Returns room of at least that size under them."""
        width, height = size
        if not self.cards:
            return dialog(ui, title, width, height, buttons, low)
        body = dialog(ui, title, max(width, _HAND_WIDTH), height + _HAND_HEIGHT, buttons, low)
        strip, body = body.cut_top(_HAND_HEIGHT - 14, 14)
        for card, place in zip(self.cards, card_strip(strip, len(self.cards)), strict=True):
            ui.card(card, place)
        return body

    def closing(self, spec: Button) -> Button:
        """The button, made to close this dialog before it acts."""
        return spec._replace(action=partial(self._close_then, spec.action)) if spec.action else spec

    def dismiss(self, label: str) -> Button:
        return Button(label, self.app.pop, "escape")

    def _close_then(self, action: Action) -> None:
        self.app.pop()
        action()


class Message(Dialog):
    """Some text with OK, or a question with its answers, each of which closes it."""

    def __init__(self, app: "App", title: str, text: str, answers: Sequence[Button] = ()) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def draw(self, ui: Ui) -> None:
        ui.controls.bind(_("Close"), self.app.pop, "escape")
        buttons = [self.closing(answer) for answer in self.answers]
        buttons = buttons or [Button(_("OK"), self.app.pop, "enter", "primary")]
        row = sum(button_width(ui, spec) + GAP for spec in buttons)
        width = min(max(520, row, ui.text_width(self.title, theme.HEADING)), 1100)
        height = min(ui.text_height(self.text, width, theme.BODY), 420)
        low = bool(self.answers) and self.app.scenes[self.app.scenes.index(self) - 1].asks_low
        body = self.frame(ui, self.title, (width, height), buttons, low)
        ui.text(self.text, body, theme.BODY, theme.MUTED, wrap=True, top=True)


def ask(
    app: "App",
    title: str,
    text: str,
    yes: str,
    action: Action,
    no: str = "",
    risky: bool = False,
    cards: Sequence[Card] = (),
) -> None:
    """Open a question. When it is `risky`, Enter says no, so that a habit can't say yes."""
    no = no or _("Cancel")
    if risky:
        answers = [Button(yes, action, "y"), Button(no, lambda: None, "enter", "primary")]
    else:
        answers = [Button(no, lambda: None, "escape"), Button(yes, action, "enter", "primary")]
    question = Message(app, title, text, answers)
    question.cards = cards
    app.push(question)


class Menu(Dialog):
    """A column of buttons, each of which closes it."""

    def __init__(
        self, app: "App", title: str, items: Sequence[Button], cards: Sequence[Card] = ()
    ) -> None:
        super().__init__(app)
        self.title, self.items, self.cards = title, items, cards

    def draw(self, ui: Ui) -> None:
        items = [*map(self.closing, self.items), self.dismiss(_("Back"))]
        height = 58 if any(item.detail for item in items) else 46
        body = self.frame(ui, self.title, (400, len(items) * (height + 8) - 8))
        for index, item in enumerate(items):
            button(ui, body.line(index, height, 8), item)


class KeyList(Dialog):
    """The keys of the screen under it, read from that screen's own controls."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        bound: dict[str, list[str]] = {}
        # The keys that work everywhere are listed first on every screen, and belong last here.
        for control in sorted(app.ui.controls.listed, key=lambda c: c.id in GLOBAL_KEYS):
            if control.keys and control.label:
                bound.setdefault(control.label, []).extend(map(key_label, control.keys))
        self.lines = [("  ".join(dict.fromkeys(keys)), label) for label, keys in bound.items()]
        self.lines.append(("Tab", _("Move the focus")))
        self.lines.append((f"Tab, {key_label('space')}", _("Use the focused control")))

    def draw(self, ui: Ui) -> None:
        ui.controls.bind(_("Close"), self.app.pop, "?", "f1", "enter")
        per_column = (len(self.lines) + 1) // 2
        body = dialog(
            ui, _("Keys"), 900 * ui.text_factor, per_column * 32, [self.dismiss(_("Close"))]
        )
        columns = body.columns(1, 1, gap=24)
        for index, (keys, label) in enumerate(self.lines):
            line = columns[index // per_column].line(index % per_column, 32)
            left, right = line.cut_left(160, 10)
            ui.text(keys, left, theme.LABEL, theme.ACCENT)
            ui.text(label, right, elide=True)
