"""What a scene draws on: the canvas, the frame's controls and the time."""

from collections.abc import Hashable
from math import inf

from ofc.ui import theme
from ofc.ui.canvas import Canvas
from ofc.ui.controls import Control, Controls
from ofc.ui.geometry import Box


class Ui(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.controls = Controls()
        self.now = 0.0
        self.redraw_at = inf
        self.interactive = True
        """False while a scene is drawn under a dialog."""

    @property
    def slowness(self) -> float:
        """What to multiply an animation's time by; 0 when animations are off."""
        return theme.ANIMATION_TIMES[self.settings.animation]

    def redraw_in(self, seconds: float = 0) -> None:
        """Ask for another frame. Without a request or an event, nothing is drawn."""
        self.redraw_at = min(self.redraw_at, self.now + seconds)

    def hovers(self, box: Box) -> bool:
        controls = self.controls
        return self.interactive and not controls.dragging and box.contains(controls.pointer)

    def is_focused(self, control_id: Hashable) -> bool:
        return self.interactive and self.controls.focus == control_id

    def add(self, control: Control, radius: float = 10) -> None:
        """List a control that has just been drawn, and ring it if it has the focus."""
        self.controls.add(control)
        if self.is_focused(control.id):
            self.outline(control.box.inset(-3), theme.FOCUS, radius + 3, 2.5)
