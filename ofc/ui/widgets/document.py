"""Headings, paragraphs and table rows that scroll together."""

from collections.abc import Sequence
from typing import NamedTuple

from ofc.ui import theme
from ofc.ui.canvas import Align
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.theme import Colour, Style
from ofc.ui.widgets.lists import Scroller

_SCROLL_BAR = 20


class _Line(NamedTuple):
    cells: Sequence[str]
    weights: Sequence[float] = (1,)
    style: Style = theme.BODY
    colour: Colour = theme.TEXT
    shaded: bool = False
    words: int = 1
    """How many cells, from the first, hold words and so start at the left."""


class Document:
    """Filled anew each frame, then drawn."""

    def __init__(self, ui: Ui, box: Box) -> None:
        self._ui, self._box = ui, box
        self._lines: list[_Line] = []

    def heading(self, text: str) -> None:
        if self._lines:
            self._lines.append(_Line([""]))
        self._lines.append(_Line([text], style=Style(18, "Bold"), colour=theme.ACCENT))

    def paragraph(self, text: str) -> None:
        lines = self._ui.wrap(text, self._box.w - _SCROLL_BAR, theme.BODY)
        self._lines += [_Line([line]) for line in lines]

    def table(
        self,
        header: Sequence[str],
        rows: Sequence[Sequence[str]],
        weights: Sequence[float],
        words: int = 1,
    ) -> None:
        if self._lines and len(self._lines[-1].cells) > 1:
            self._lines.append(_Line([""]))
        if header:
            self._lines.append(_Line(header, weights, theme.SMALL, theme.MUTED, words=words))
        for index, row in enumerate(rows):
            self._lines.append(_Line(row, weights, shaded=index % 2 == 0, words=words))

    def draw(self, scroller: Scroller) -> None:
        ui = self._ui
        height = 24.5 * ui.text_factor
        for index, place in scroller.lines(ui, self._box, len(self._lines), height, 0):
            line = self._lines[index]
            if line.shaded:
                ui.fill(place.inset(-6, 0), theme.FAINT, 6)
            cells = zip(line.cells, place.columns(*line.weights), strict=True)
            for column, (text, cell) in enumerate(cells):
                align: Align = "left" if column < line.words else "centre"
                ui.text(text, cell, line.style, line.colour, align)
