"""A line of text to type in."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress

import pygame

from ofc.ui import theme
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box


def clipboard_text() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def copy_text(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)


class Field:
    """Keep one for as long as its text matters, and draw it each frame."""

    def __init__(
        self, text: str = "", limit: int = 40, on_change: Callable[[str], object] | None = None
    ) -> None:
        self.limit = limit
        self.text = _one_line(text, limit)
        self.on_change = on_change
        self._caret = len(self.text)
        self._all_selected = False
        self._was_focused = False
        self._first_shown = 0

    def set(self, text: str) -> None:
        self.text = _one_line(text, self.limit)
        self._caret = len(self.text)

    def take_focus(self, ui: Ui) -> None:
        """With all of the text selected, even if it had the focus already."""
        ui.controls.focus, self._was_focused = self, False

    def type(self, text: str) -> None:
        kept = 0 if self._all_selected else len(self.text)
        self._replace(self._caret, self._caret, _one_line(text, self.limit - kept))

    def draw(self, ui: Ui, box: Box, placeholder: str = "") -> None:
        focused = ui.is_focused(self)
        if focused != self._was_focused:
            # Typing replaces what was there, as it does after Tab in any form.
            self._was_focused = self._all_selected = focused
            self._caret = len(self.text)
        ui.fill(box, theme.WELL)
        ui.outline(box, theme.EDGE, width=1)
        inner = box.inset(12 if box.w > 90 else 8, 2)
        if not self.text:
            ui.text(placeholder, inner.moved(2, 0), theme.BODY, theme.MUTED)
        if focused:
            self._draw_editing(ui, inner)
        else:
            ui.text(self.text, inner, elide=True)
        ui.add(Control(self, box, label=placeholder, on_key=self._key, typing=self))

    def _draw_editing(self, ui: Ui, inner: Box) -> None:
        def width(start: int, end: int) -> float:
            return ui.text_width(self.text[start:end], theme.BODY)

        first = min(self._first_shown, self._caret)
        while first < self._caret and width(first, self._caret) > inner.w:
            first += 1
        while first and width(first - 1, len(self.text)) <= inner.w:
            first -= 1
        last = self._caret
        while last < len(self.text) and width(first, last + 1) <= inner.w:
            last += 1
        self._first_shown = first
        line = inner.centred(inner.w, 22)
        if self._all_selected and self.text:
            ui.fill(line.cut_left(width(first, last))[0], theme.tinted(theme.FOCUS, 70), 2)
        ui.text(self.text[first:last], inner)
        ui.fill(Box(line.x + width(first, self._caret) - 2, line.y, 2, line.h), theme.TEXT, 0)

    def _key(self, key: str) -> bool:
        caret, length = self._caret, len(self.text)
        moves = {"left": caret - 1, "right": caret + 1, "home": 0, "end": length}
        if key in moves:
            self._caret, self._all_selected = min(max(moves[key], 0), length), False
        elif key == "backspace":
            self._replace(max(caret - 1, 0), caret, "")
        elif key == "delete":
            self._replace(caret, caret + 1, "")
        elif key == "ctrl+a":
            self._all_selected = True
        elif key == "ctrl+c":
            copy_text(self.text)
        elif key == "ctrl+v":
            self.type(clipboard_text().strip())
        else:
            return len(key) == 1 or key == "space"  # these arrive as text, and are no shortcuts
        return True

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._all_selected:
            start, end, self._all_selected = 0, len(self.text), False
        self.text = self.text[:start] + text + self.text[end:]
        self._caret = start + len(text)
        if self.on_change:
            self.on_change(self.text)


def _one_line(text: str, limit: int) -> str:
    letters = unicodedata.normalize("NFC", text[: 4 * limit])
    spaced = (" " if letter.isspace() else letter for letter in letters)
    return "".join(letter for letter in spaced if letter.isprintable())[:limit]
