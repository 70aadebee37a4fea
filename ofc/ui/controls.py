"""Input. Each frame lists what can be used on it, and events go to that list."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from math import dist
from typing import Protocol, TypeAlias, TypeVar

from ofc.ui.geometry import Box, Point

Action: TypeAlias = Callable[[], object]
Key = TypeVar("Key")
NOWHERE = Box(0, 0, 0, 0)
_DRAG_THRESHOLD = 6
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Typing(Protocol):
    def type(self, text: str) -> None: ...


@dataclass(slots=True)
class Control:
    id: Hashable
    """The same from frame to frame, so that focus and a press can follow the control."""
    box: Box = NOWHERE
    action: Action | None = None
    label: str = ""
    """With `keys`, what the list of keys shows."""
    keys: tuple[str, ...] = ()
    focusable: bool = True
    on_key: Callable[[str], bool] | None = None
    """Offered each key while focused; returns whether it used the key."""
    on_drop: Callable[[Point], object] | None = None
    """Makes the control draggable."""
    on_wheel: Callable[[int], object] | None = None
    typing: Typing | None = None
    chosen: bool = False
    """Using it would change nothing, so Enter goes on to the main button."""
    around: bool = False
    """It frames the screen's content, so Tab comes to it last."""


class Controls:
    def __init__(self) -> None:
        self.listed: list[Control] = []
        self.pointer: Point = (-1, -1)
        self.focus: Hashable = None
        self.pressed: Hashable = None
        self.pressed_at: Point = (0, 0)
        self.dragging = False

    def add(self, control: Control) -> None:
        self.listed.append(control)

    def bind(self, label: str, action: Action, *keys: str) -> None:
        """Keys with no button of their own."""
        self.listed.append(Control(keys, NOWHERE, action, label, keys, focusable=False))

    def find(self, control_id: Hashable) -> Control | None:
        return next((control for control in self.listed if control.id == control_id), None)

    def at(self, point: Point) -> Control | None:
        """The topmost control that a click there would use."""
        under = (control for control in reversed(self.listed) if control.box.contains(point))
        return next((control for control in under if control.action or control.typing), None)

    def let_go(self) -> None:
        self.pressed, self.dragging = None, False

    def move(self, point: Point) -> None:
        self.pointer = point
        if self.pressed is not None and dist(point, self.pressed_at) > _DRAG_THRESHOLD:
            control = self.find(self.pressed)
            self.dragging = bool(control and control.on_drop)

    def press(self, point: Point) -> None:
        self.pointer = self.pressed_at = point
        control = self.at(point)
        self.pressed, self.dragging = control.id if control else None, False
        self.focus = control.id if control and control.typing else None

    def release(self, point: Point) -> None:
        self.move(point)
        control, dragged = self.find(self.pressed), self.dragging
        self.let_go()
        if control and dragged and control.on_drop:
            control.on_drop(point)
        elif control and control.action and control.box.contains(point):
            control.action()

    def wheel(self, steps: int) -> None:
        for control in reversed(self.listed):
            if control.on_wheel and control.box.contains(self.pointer):
                control.on_wheel(steps)
                return

    def type(self, text: str) -> None:
        focused = self.find(self.focus)
        if focused and focused.typing:
            focused.typing.type(text)

    def key(self, name: str) -> None:
        focused = self.find(self.focus)
        if focused and focused.on_key and focused.on_key(name):
            return
        bound = next((c for c in reversed(self.listed) if name in c.keys), None)
        if name in ("tab", "shift+tab"):
            self._cycle(focused, 1 if name == "tab" else -1)
        elif (
            focused
            and focused.action
            and name in ("enter", "space")
            and not (focused.chosen and bound and name == "enter")
        ):
            focused.action()
        elif bound:
            if not (focused and focused.typing):
                self.focus = None  # so that Enter goes back to the main button
            if bound.action:
                bound.action()
        elif name in DIRECTIONS:
            self._step(focused, DIRECTIONS[name])

    def _focusable(self) -> list[Control]:
        usable = (c for c in self.listed if c.focusable and (c.action or c.typing or c.on_key))
        return sorted(usable, key=lambda control: control.around)

    def _cycle(self, focused: Control | None, step: int) -> None:
        ids = [control.id for control in self._focusable()]
        if ids:
            start = ids.index(focused.id) if focused and focused.id in ids else min(0, -step)
            self.focus = ids[(start + step) % len(ids)]

    def _step(self, focused: Control | None, direction: tuple[int, int]) -> None:
        if focused is None:
            self._cycle(None, 1)
            return
        boxes = {control.id: control.box for control in self._focusable()}
        self.focus = nearest(focused.box, boxes, direction) or focused.id


def nearest(start: Box, boxes: Mapping[Key, Box], direction: tuple[int, int]) -> Key | None:
    """The closest box that lies that way, preferring one straight ahead."""
    across, down = direction
    costs = {}
    for key, box in boxes.items():
        gap_x = max(box.x - start.right, start.x - box.right)
        gap_y = max(box.y - start.bottom, start.y - box.bottom)
        shift_x, shift_y = box.centre[0] - start.centre[0], box.centre[1] - start.centre[1]
        ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
        if shift_x * across + shift_y * down > 0 and ahead > -1:
            costs[key] = ahead + 4 * max(aside, 0) + abs(shift_y if across else shift_x) / 50
    return min(costs, key=costs.__getitem__, default=None)
