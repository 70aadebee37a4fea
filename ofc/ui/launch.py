"""Opening the window, or saying plainly why it can't open. Importing this needs no pygame."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ofc.engine.errors import OfcError
from ofc.store.crashlog import log_crash
from ofc.store.folder import home

if TYPE_CHECKING:
    from ofc.ui.app import App
    from ofc.ui.scene import Scene

_M_ARENA_MAX = -8  # from glibc's malloc.h
_WARMED_PRESETS = 2  # a face-up game and a closed one, which load all that the rest share
_SCREENLESS_DRIVERS = ("offscreen", "dummy", "evdev")


class WindowError(OfcError):
    """The window can't open on this computer as it is set up."""


def open_window(first_scene: "Callable[[App], Scene] | None" = None) -> None:
    """Run until the window closes. `first_scene` makes a scene to open over Home."""
    size = start_display()
    from ofc.coach.grader import grading_in_background
    from ofc.ui.app import App
    from ofc.ui.scenes.home import Home
    from ofc.ui.scenes.lesson.offer import offer_lesson

    app = App(home(), size)
    try:
        app.push(Home(app))
        if first_scene:
            app.push(first_scene(app))
        else:
            offer_lesson(app)
        threading.Thread(target=_warm_up_bots, args=(app,), name="warm-up", daemon=True).start()
        with grading_in_background(app.folder, give_way=app.wait_for_a_lull):
            app.run()
    except OfcError:
        raise
    except Exception as error:
        log = log_crash(app.folder, error)
        details = f"the details are in {log}" if log else repr(error)
        sys.exit(f"ofc: something went wrong; your match is saved, and {details}")


def _warm_up_bots(app: "App") -> None:
    """Once the window has been drawn and is still, so that no frame and no first hint waits."""
    app.wait_for_a_lull()
    from ofc.coach.hints import warm_up
    from ofc.rulebook.catalogue import presets

    usual = [rules for rules in presets() if rules.name == app.settings.setup.rules]
    for rules in (*usual, *presets()[:_WARMED_PRESETS]):
        app.wait_for_a_lull()
        with suppress(OfcError):  # whoever needs the bots will say what is wrong with them
            warm_up(rules)


def _share_one_heap() -> None:
    """Otherwise glibc gives each thinking thread a heap of its own, and none ever shrinks."""
    if sys.platform == "linux":
        import ctypes

        if tune := getattr(ctypes.CDLL(None), "mallopt", None):
            tune(_M_ARENA_MAX, 1)


def start_display() -> tuple[int, int]:
    """Ready this process for a window. Returns a good size for it."""
    # A thinking bot holds the interpreter for this long at most when a frame wants it.
    sys.setswitchinterval(0.0005)
    _share_one_heap()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Frames are drawn in software, so a texture between them and the screen only adds a copy.
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0")  # a host is asked first
    try:
        import pygame
    except ImportError:
        pygame = None  # type: ignore[assignment]
    if not getattr(pygame, "IS_CE", False):
        raise WindowError(
            "the window needs pygame-ce, which plain pygame overwrites; run: "
            "{python} -m pip uninstall -y pygame pygame-ce && {python} -m pip install pygame-ce",
            python=f'"{sys.executable}"' if " " in sys.executable else sys.executable,
        )
    no_display = (
        "there is no display to open the window on ({reason}); "
        "`ofc --help` lists the commands that need none"
    )
    try:
        pygame.display.init()
    except pygame.error as error:
        raise WindowError(no_display, reason=error) from error
    if pygame.display.get_driver() in _SCREENLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise WindowError(no_display, reason="check DISPLAY or WAYLAND_DISPLAY")
    width, height = pygame.display.get_desktop_sizes()[0]
    if width < 1300 or height < 790:
        return 1024, 640
    scale = max(1.0, 0.75 * min(width / 1280, height / 720))
    return round(1280 * scale), round(720 * scale)
