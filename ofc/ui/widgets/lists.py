"""A list that scrolls by whole lines, so that none is ever half shown."""

from ofc.ui import theme
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box, Point
from ofc.ui.i18n import _


class Scroller:
    def __init__(self, first: int = 0) -> None:
        self.first = first
        self._wanted: int | None = None

    def reveal(self, index: int) -> None:
        """Scroll just far enough that the next frame shows this line."""
        self._wanted = index

    def lines(
        self, ui: Ui, box: Box, count: int, height: float, gap: float = 4
    ) -> list[tuple[int, Box]]:
        """The index and place of each line in view."""
        fitting = max(1, int((box.h + gap + 0.5) // (height + gap)))
        spare = max(0, count - fitting)
        if self._wanted is not None:
            self.first = min(max(self.first, self._wanted - fitting + 1), self._wanted)
            self._wanted = None
        self.first = min(max(self.first, 0), spare)
        if spare:
            ui.controls.add(Control((self, "wheel"), box, on_wheel=self._scroll, focusable=False))
            ui.controls.bind(_("Scroll up"), lambda: self._scroll(-fitting), "pageup")
            ui.controls.bind(_("Scroll down"), lambda: self._scroll(fitting), "pagedown")
            track, box = box.cut_right(8, 8)
            self._draw_bar(ui, track, fitting, spare)
        shown = range(self.first, min(count, self.first + fitting))
        return [(index, box.line(index - self.first, height, gap)) for index in shown]

    def _scroll(self, lines: int) -> None:
        self.first += lines

    def _draw_bar(self, ui: Ui, track: Box, fitting: int, spare: int) -> None:
        length = max(30, track.h * fitting / (fitting + spare))

        def jump(point: Point) -> None:
            share = (point[1] - track.y - length / 2) / max(track.h - length, 1)
            self.first = round(min(max(share, 0), 1) * spare)

        def on_key(key: str) -> bool:
            steps = {"up": -1, "down": 1, "home": -spare, "end": spare}
            self._scroll(steps.get(key, 0))
            return key in steps

        controls = ui.controls
        if controls.dragging and controls.pressed is self:
            jump(controls.pointer)
        ui.fill(track, theme.WELL, 4)
        offset = (track.h - length) * self.first / spare
        ui.fill(Box(track.x, track.y + offset, track.w, length), theme.MUTED, 4)

        def click() -> None:
            if grip.contains(controls.pointer):
                jump(controls.pointer)

        grip = track.inset(-4, 0)
        ui.add(Control(self, grip, click, on_key=on_key, on_drop=jump), 6)


def draw_ground(ui: Ui, line: Box, chosen: bool) -> None:
    """What a line that can be chosen lies on."""
    ui.fill(line, theme.RAISED if chosen or ui.hovers(line) else theme.FAINT)
    if chosen:
        ui.outline(line, theme.ACCENT)
