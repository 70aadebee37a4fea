"""A line that shows for a few seconds and takes no input."""

from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box


class Toast:
    def __init__(self) -> None:
        self._text = ""
        self._until = 0.0

    def show(self, text: str, now: float) -> None:
        self._text, self._until = text, now + 2.5 + min(len(text), 150) / 25

    def draw(self, ui: Ui) -> None:
        if ui.now >= self._until:
            return
        if any(drawn.text == self._text for drawn in ui.texts):
            self._until = 0  # the screen says it already
            return
        ui.redraw_in(self._until - ui.now)
        width = min(max(ui.text_width(self._text, theme.LABEL), 380), 760)
        height = min(ui.text_height(self._text, width, theme.LABEL), 130)
        inner = Box((ui.box.w - width) / 2, 16, width, height)
        ui.fill(inner.inset(-20, -10), theme.PAPER, 12)
        ui.text(self._text, inner, theme.LABEL, theme.INK, "centre", wrap=True, elide=True)
