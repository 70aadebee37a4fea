"""Helpers for the coach's window tests."""

import threading

from ofc.engine.board import Row


def settle(window):
    """Wait until the coach has thought everything through, and the window has acted on it."""

    def idle():
        return all(thread.name != "coach" for thread in threading.enumerate())

    for _ in range(3):  # a result may start another job
        window.until(idle)
        window.step()


def fill_worst(window):
    """Place the turn's cards by keys, highest first and from the top down."""
    draft = window.scene.turn.draft
    while draft.left_to_place:
        window.press(str(min(row for row in Row if draft.room(row)) + 1))
