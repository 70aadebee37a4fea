"""Thinking off the window's thread."""

import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

Result = TypeVar("Result")
_PAUSE_SECONDS = 0.12


class Job(Generic[Result]):
    """Works through ever better results, and wakes the window for each."""

    def __init__(self, results: Callable[[], Iterable[Result]], wake: Callable[[], None]) -> None:
        self.done = False
        self._result: Result | None = None
        self._failure: Exception | None = None
        self._cancelled = threading.Event()
        threading.Thread(target=self._run, args=(results, wake), name="coach", daemon=True).start()

    @property
    def result(self) -> Result | None:
        """The latest, or None so far. Whatever stopped the job is raised here."""
        if self._failure:
            raise self._failure
        return self._result

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self, results: Callable[[], Iterable[Result]], wake: Callable[[], None]) -> None:
        try:
            for self._result in results():
                wake()
                # The frame gets drawn first, and a quick second click saves the deeper look.
                if self._cancelled.wait(_PAUSE_SECONDS):
                    return
        except Exception as error:
            self._failure = error
        self.done = True
        wake()


def work_out(answer: Callable[[], Result], wake: Callable[[], None]) -> Job[Result]:
    """A job with one result."""
    return Job(lambda: [answer()], wake)
