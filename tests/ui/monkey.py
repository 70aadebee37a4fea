"""A seeded monkey: random input events of every kind, on whatever screen it finds itself."""

import errno
import random
import socket
from collections import Counter
from contextlib import ExitStack, contextmanager
from unittest import mock

import pygame

from ofc.ui.geometry import Box
from ofc.ui.scenes.home import Home
from ofc.ui.scenes.table.scene import TableScene

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789?",
    *["1", "2", "3", "enter"] * 6,
    *["escape", "space", "tab", "shift+tab", "backspace", "delete", "pageup", "pagedown"],
    *["left", "right", "up", "down", "home", "end", "ctrl+a", "ctrl+c", "ctrl+v", "f1", "f9"],
]
TEXTS = [
    *["Ann", "Дарья", "Őz ű", "=1+1", "{name}", "%s", "0,25", "12", "-1", "1e9", "5, 4, 4", " "],
    *["W" * 200, "\u200b", "e\u0301", "💥", "a\tb\nc", "../x", "As Kd / 2c 3c", "\u202eevil"],
    "Ann: Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh Th\nBob: surrender",
]
SIZES = [(1024, 640), (1280, 720), (1100, 900), (1700, 640)]


@contextmanager
def offline(folder):
    """What the monkey types reaches no address, and what it saves stays in the folder."""

    def refuse(*_, **__):
        raise ConnectionRefusedError(errno.ECONNREFUSED, "the monkey has no network")

    def bind_to_loopback(self, _address, bind=socket.socket.bind):
        bind(self, ("127.0.0.1", 0))

    home = {"HOME": str(folder), "USERPROFILE": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with ExitStack() as stack:
        for name in ("connect", "connect_ex"):
            stack.enter_context(mock.patch.object(socket.socket, name, refuse))
        stack.enter_context(mock.patch.object(socket.socket, "bind", bind_to_loopback))
        stack.enter_context(mock.patch.object(socket, "getaddrinfo", refuse))
        stack.enter_context(mock.patch.dict("os.environ", home))
        yield


class Monkey:
    def __init__(self, window, seed):
        self.window, self.rng = window, random.Random(seed)
        self.events = 0
        self.visits = Counter()
        self._post = window.post
        window.post = self._count

    def run(self, events):
        goal = self.events + events
        acts = {
            self._use_a_control: 30,
            self._use_a_bound_key: 25,
            self._press_any_key: 20,
            self._drag: 12,
            self._click_anywhere: 4,
            self._type: 4,
            self._scroll: 2,
            self._disturb: 1,
        }
        while self.events < goal:
            self.rng.choices(list(acts), list(acts.values()))[0]()
            self.window.wait(self.rng.choice((0.02, 0.2, 1)))
            self.visits[type(self.window.scene).__name__] += 1
            if self.rng.random() < 0.004:
                self.find_home()

    def find_home(self):
        """No screen may trap a player who has only the keyboard."""
        window, trail = self.window, []
        for _ in range(30):
            if isinstance(window.scene, Home):
                return
            trail.append(type(window.scene).__name__)
            window.app.ui.controls.focus = None
            keys = {key for control in window.app.ui.controls.listed for key in control.keys}
            if isinstance(window.scene, TableScene):
                window.press(*("mh" if "m" in keys else "l"))  # by the menu, or out of the lesson
            else:
                window.press("y" if "y" in keys and window.scene.overlay else "escape")
        raise AssertionError(f"stuck: {trail}")

    def _count(self, kind, **fields):
        self.events += 1
        self._post(kind, **fields)

    def _anywhere(self):
        area = self.window.app.ui.box
        return Box(self.rng.uniform(-20, area.w + 20), self.rng.uniform(-20, area.h + 20), 1, 1)

    def _some_control(self):
        boxes = [control.box for control in self.window.app.ui.controls.listed if control.box.w]
        return self.rng.choice(boxes) if boxes else self._anywhere()

    def _use_a_control(self):
        self.window.click(self._some_control())

    def _use_a_bound_key(self):
        keys = [key for control in self.window.app.ui.controls.listed for key in control.keys]
        self.window.press(self.rng.choice([key for key in keys if key != "f11"]))

    def _press_any_key(self):
        self.window.press(self.rng.choice(KEYS))

    def _drag(self):
        target = self.rng.choice((self._some_control, self._anywhere))
        self.window.drag(self._some_control(), target())

    def _click_anywhere(self):
        kind = self.rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.window.post(
            kind, pos=self.window.pixel(self._anywhere()), button=self.rng.randint(1, 3)
        )

    def _type(self):
        text = self.rng.choice(TEXTS)
        if self.rng.random() < 0.5:
            self.window.type(text)
        else:
            pygame.scrap.put_text(text)
            self.window.press("ctrl+v")

    def _scroll(self):
        self.window.post(pygame.MOUSEMOTION, pos=self.window.pixel(self._anywhere()))
        self.window.post(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-5, 5))

    def _disturb(self):
        self.window.post(self.rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))
        if self.rng.random() < 0.4:
            self.window.resize(self.rng.choice(SIZES))
