"""Drives the real window through SDL's event queue, and reads what it draws."""

import os
import time

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from msgspec.structs import replace

from ofc.engine.board import Row
from ofc.engine.match import Match
from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset
from ofc.store.matches import MatchSaver
from ofc.store.options import Assists, TableOptions
from ofc.table.local import Table
from ofc.ui.app import App
from ofc.ui.geometry import Box
from ofc.ui.scenes.home import Home
from ofc.ui.scenes.table.scene import TableScene

_KEY_NAMES = {"enter": "return", "pageup": "page up", "pagedown": "page down", "?": "/"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


def seats(*names):
    """`bot:LEVEL` is a computer, and any other name a person."""
    return [
        Player(f"Bot {number}", name[4:]) if name.startswith("bot:") else Player(name)
        for number, name in enumerate(names, start=1)
    ]


class Driver:
    def __init__(self, folder, size=(1280, 720), **settings):
        self.time = 1000.0
        self.app = App(folder, size, clock=lambda: self.time)
        pygame.event.clear()
        self.app.change_settings(
            **{"language": "en", "animation": "none", "lesson_offered": True, **settings}
        )
        self.app.push(Home(self.app))
        self.on_frame = lambda: None
        self.step()

    def close(self):
        self.app.close()

    # Starting points

    def sit(self, rules, *names, deck=None, button=None, owed=None, assists=None, **terms):
        """Open a table. The first seat acts first unless `button` says otherwise."""
        rules = preset(rules) if isinstance(rules, str) else rules
        players = seats(*names) if isinstance(names[0], str) else names
        button = len(players) - 1 if button is None else button
        match = Match.start(rules, players, button=button, **terms)
        match = replace(match, owed=owed or match.owed)
        options = TableOptions(assists or Assists(), seed=1)
        table = Table(match.deal(deck) if deck else match, options, MatchSaver(self.app.database))
        table.set_options(options) if deck else table.next_hand()
        self.app.go_home(then=TableScene(self.app, table, table))
        self.step()
        return table

    # Time

    def step(self):
        if self.app.step():
            self.on_frame()

    def wait(self, seconds):
        self.time += seconds
        self.step()

    def until(self, condition, seconds=60):
        """For what other threads do."""
        deadline = time.monotonic() + seconds
        self.step()
        while not condition():
            assert time.monotonic() < deadline, f"still waiting at: {self.texts}"
            time.sleep(0.002)
            self.step()

    # Input

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def press(self, *keys):
        for name in keys:
            *held, key = name.split("+")
            code = pygame.key.key_code(_KEY_NAMES.get(key, key))
            mod = sum(_MODIFIERS[modifier] for modifier in held)
            fields = {"key": code, "scancode": 0, "mod": mod, "unicode": "?" * (key == "?")}
            self.post(pygame.KEYDOWN, **fields)
            self.post(pygame.KEYUP, **fields)
            self.step()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def pixel(self, target):
        """The middle of a box, of a control with this id or label, or of this text."""
        box = target if isinstance(target, Box) else self.box_of(target)
        return self.app.ui.to_pixels(box).center

    def box_of(self, target):
        controls = [c for c in self.app.ui.controls.listed if c.box.w]
        boxes = [c.box for c in controls if c.id == target]
        boxes += [c.box for c in controls if c.label == target]
        boxes += [drawn.box for drawn in self.app.ui.texts if drawn.text == target]
        assert boxes, f"no {target!r} among {self.texts}"
        return boxes[0]

    def click(self, target):
        self.drag(target, target)

    def point_at(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target), rel=(0, 0), buttons=(0, 0, 0))
        self.step()

    def hold_over(self, source, target):
        """A drag that has not let go."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(source), button=1)
        self.point_at(target)

    def drag(self, source, target):
        start, end = self.pixel(source), self.pixel(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.step()

    def fill_in(self, target, text):
        self.click(target)
        self.press("ctrl+a", "backspace")
        self.type(text)

    def resize(self, size):
        self.app.window.size = size
        self.app.wake()
        self.step()

    # Playing

    def arrange(self, move):
        """Drag this turn's cards to the rows of a move."""
        for row in Row:
            for card in move.rows[row]:
                self.drag(("card", card), ("row", row))

    def play(self, move):
        self.arrange(move)
        self.press("enter")

    def play_hand(self, choose=None):
        """Play every person's turn to the showdown, by keys unless `choose` picks the moves."""
        table = self.scene
        while True:
            self.until(lambda: table.turn or table.curtain or table.reveal)
            if table.reveal:
                return
            if table.curtain:
                self.press("space")
            draft = table.turn.draft
            if choose:
                self.arrange(choose(table.turn.view))
            while draft.left_to_place:
                self.press(str(max(row for row in Row if draft.room(row)) + 1))
            self.press("enter")
            if self.scene is not table:
                self.press("y")

    # Reading the screen

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def texts(self):
        return [drawn.text for drawn in self.app.ui.texts]

    @property
    def cards(self):
        return set(self.app.ui.cards)

    def shows(self, words):
        return words in " ".join(self.texts)

    def screenshot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)
