"""Those who want to hear of every change to a table."""

from collections.abc import Callable


class Listeners(list[Callable[[], None]]):
    """Each is called, from any thread, after every change. It must return at once."""

    def announce(self) -> None:
        for listener in tuple(self):  # another thread may add or remove one meanwhile
            listener()
