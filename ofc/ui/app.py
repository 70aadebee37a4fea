"""The window's life: a stack of scenes, events in, frames out."""

import threading
import time
from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

import pygame

from ofc.engine.errors import OfcError
from ofc.store.crashlog import log_crash
from ofc.store.database import Database
from ofc.store.settings import Settings, SettingsFile
from ofc.ui.assets import load_sprite
from ofc.ui.controls import Action
from ofc.ui.frame import Ui
from ofc.ui.geometry import Point
from ofc.ui.i18n import _, explain, set_language
from ofc.ui.keys import FULL_SCREEN_KEYS, HELP_KEYS, MUTE_KEYS, REPEATING, key_name
from ofc.ui.scene import Scene
from ofc.ui.scenes.dialogs import KeyList, Message, ask
from ofc.ui.sound import SoundName, Speaker
from ofc.ui.widgets.toast import Toast

MIN_PIXELS = (1024, 640)
_FRAME_SECONDS = 1 / 60
_IDLE_POLL_SECONDS = 1 / 30  # pygame's own wait polls every millisecond, which costs more
_LULL_SECONDS, _LONGEST_FRAME_SECONDS = 0.2, 2.0
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    def __init__(
        self, folder: Path, size: tuple[int, int], clock: Callable[[], float] = time.monotonic
    ) -> None:
        pygame.display.init()
        pygame.font.init()
        self.folder = folder
        self.clock = clock
        self.database = Database(folder)
        self.scenes: list[Scene] = []
        self.ui = Ui()
        self.running = True
        self._settings_file = SettingsFile(folder)
        self._speaker = Speaker()
        self._toast = Toast()
        self._stale = threading.Event()
        self._held_key: int | None = None
        self._shortcut_text = ""
        self._due: list[Action] = []
        self._busy_until = inf  # until the first frame
        self.window = pygame.Window("ofc", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = MIN_PIXELS
        self.window.set_icon(load_sprite("icon", (128, 128)))
        pygame.key.set_repeat(350, 45)
        self._apply_settings(Settings())

    @property
    def settings(self) -> Settings:
        return self._settings_file.current

    def change_settings(self, **changes: Any) -> None:
        before = self.settings
        self._settings_file.change(**changes)
        self._apply_settings(before)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        self.scenes.pop().close()
        self._scene_changed()
        self.scenes[-1].resume()

    def go_home(self, then: Scene | None = None) -> None:
        """Close every scene but the first, and open `then` over it."""
        while len(self.scenes) > 1:
            self.scenes.pop().close()
        self._scene_changed()
        if then:
            self.push(then)
        else:
            self.scenes[0].resume()

    def leave(self, action: Action) -> None:
        """Go ahead with an action that closes the open scenes, unless one has a warning."""
        warning = next(filter(None, (scene.parting_warning for scene in self.scenes)), "")
        title = _("Close the table?")
        if not warning:
            action()
        elif not (isinstance(top := self.scenes[-1], Message) and top.title == title):
            ask(self, title, warning, _("Close the table"), action, _("Stay"), risky=True)

    def notify(self, text: str) -> None:
        """Show a line for a few seconds."""
        self._toast.show(text, self.clock())
        self.wake()

    def sound(self, name: SoundName) -> None:
        self._speaker.play(name, self.settings)

    def wake(self) -> None:
        """Ask for a new frame. It may be called from another thread."""
        self._stale.set()

    def soon(self, action: Action) -> None:
        """Act before the next frame. For what drawing finds due, since a frame changes nothing."""
        self._due.append(action)
        self.wake()

    def wait_for_a_lull(self) -> None:
        """For a background thread, which would slow the window by sharing the interpreter."""
        while time.monotonic() < self._busy_until:
            time.sleep(_LULL_SECONDS)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        last_frame = -inf
        try:
            while self.running:
                started = time.monotonic()
                if self.guarded_step():
                    last_frame = started
                if started - last_frame < 1:
                    time.sleep(max(0.001, started + _FRAME_SECONDS - time.monotonic()))
                else:
                    self._stale.wait(_IDLE_POLL_SECONDS)
        finally:
            self.close()

    def step(self) -> bool:
        """Take the waiting events, and show a frame if one is due. Returns whether it did."""
        drawn = False
        while self._due:
            self._attempt(self._due.pop(0))
        for event in pygame.event.get():
            if event.type in _PRESSES and self._stale.is_set():
                self._draw()  # the last event may have changed what is under this one
                drawn = True
            self._attempt(partial(self._handle, event))
        if self._stale.is_set() or self.clock() >= self.ui.redraw_at:
            self._draw()
            drawn = True
        if drawn and self.ui.paint():
            self.window.flip()
        if drawn:
            self._busy_until = time.monotonic() + _LULL_SECONDS
        return drawn

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().close()
        self.database.close()
        self.window.destroy()

    def _attempt(self, action: Action) -> None:
        """Any action may raise an `OfcError`, which the user is then told."""
        try:
            action()
        except OfcError as error:
            self.notify(explain(error))

    def guarded_step(self) -> bool:
        """A step in which an unexpected error is logged and leads back to Home."""
        try:
            return self.step()
        except Exception as error:
            if len(self.scenes) == 1 or isinstance(self.scenes[-1], _CrashMessage):
                raise  # there is no sound screen to go back to
            log = log_crash(self.folder, error)
            self.go_home()
            text = _("Your match is saved: choose Continue to go on.")
            where = _("The details are in {file}").format(file=log) if log else repr(error)
            self.push(_CrashMessage(self, _("Something went wrong"), f"{text}\n{where}"))
            return True

    def _draw(self) -> None:
        self._stale.clear()
        for notices in (self._settings_file.notices, self.database.notices):
            while notices:
                self.push(Message(self, _("Please note"), explain(notices.pop(0))))
        ui = self.ui
        ui.begin(self.window.get_surface(), self.settings)
        ui.now, ui.redraw_at = self.clock(), inf
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        shown = self.scenes[lowest:]
        for scene in shown:
            ui.controls.listed = []
            ui.interactive = scene is shown[-1]
            if scene.overlay:
                ui.shade()
            self._bind_global_keys()
            scene.draw(ui)
        self._toast.draw(ui)

    def _bind_global_keys(self) -> None:
        bind, settings = self.ui.controls.bind, self.settings
        if not isinstance(self.scenes[-1], KeyList):
            bind(_("This list"), lambda: self.push(KeyList(self)), *HELP_KEYS)
        bind(_("Quit"), lambda: self.leave(self.quit), "ctrl+q")
        bind(_("Sound on or off"), self._toggle_sound, *MUTE_KEYS)
        bind(
            _("Full screen"),
            lambda: self.change_settings(full_screen=not settings.full_screen),
            *FULL_SCREEN_KEYS,
        )

    def _toggle_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        self.notify(_("Sound is off") if self.settings.muted else _("Sound is on"))

    def _handle(self, event: pygame.Event) -> None:
        controls = self.ui.controls
        self._stale.set()
        self._busy_until = time.monotonic() + _LONGEST_FRAME_SECONDS
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.WINDOWCLOSE:
                self.leave(self.quit)
            case pygame.MOUSEMOTION:
                controls.move(self._to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                controls.press(self._to_units(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                controls.release(self._to_units(event.pos))
            case pygame.MOUSEWHEEL:
                controls.wheel(-event.y)
            case pygame.TEXTINPUT if event.text != self._shortcut_text:
                controls.type(event.text)
            case pygame.DROPFILE:
                self.scenes[-1].drop_file(Path(event.file))
            case pygame.KEYDOWN:
                # The letter that opens a form must not also be typed into its first field.
                focused = controls.find(controls.focus)
                self._shortcut_text = "" if focused and focused.typing else event.unicode
                # Holding Enter must not run on through a confirm, a curtain and a showdown.
                repeat, self._held_key = event.key == self._held_key, event.key
                if (name := key_name(event)) and (name in REPEATING or not repeat):
                    controls.let_go()
                    controls.key(name)
            case pygame.KEYUP if event.key == self._held_key:
                self._held_key, self._shortcut_text = None, ""
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.ui.forget_window()
            case pygame.WINDOWFOCUSLOST:
                controls.let_go()
                self._held_key = None
            case pygame.WINDOWLEAVE if not controls.dragging:
                controls.pointer = (-1, -1)

    def _to_units(self, position: tuple[int, int]) -> Point:
        # On a dense display the pointer is reported in points, not pixels.
        units_per_point = self.ui.box.w / self.window.size[0]
        return position[0] * units_per_point, position[1] * units_per_point

    def _scene_changed(self) -> None:
        self.ui.controls.focus = None
        self.ui.controls.let_go()
        self.wake()

    def _apply_settings(self, before: Settings) -> None:
        set_language(self.settings.language)
        if self.settings.full_screen and not before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif before.full_screen and not self.settings.full_screen:
            self.window.set_windowed()
        self.wake()


class _CrashMessage(Message):
    pass
