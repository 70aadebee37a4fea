"""A long list that is read from the database a page at a time, as it is scrolled."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ofc.engine.errors import OfcError
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.widgets.lists import Scroller, draw_ground

Item = TypeVar("Item")
_PAGE = 10


class PagedList(Generic[Item]):
    """One line is chosen, by a click or with the up and down keys."""

    def __init__(self, count: int, read: Callable[[int, int], Sequence[Item]]) -> None:
        """`read` is given the first index and a count."""
        self.count, self.index = count, 0
        self._read = read
        self._pages: dict[int, Sequence[Item]] = {}
        self._scroller = Scroller()
        self._room = 0.0
        self._trouble: OfcError | None = None

    @property
    def chosen(self) -> Item | None:
        return self._item(self.index)

    def choose(self, index: int) -> None:
        self.index = max(min(index, self.count - 1), 0)
        self._scroller.reveal(self.index)

    def lines(self, ui: Ui, box: Box, height: float) -> list[tuple[int, Item, Box]]:
        """Draws the ground of each line in view, and returns what belongs on it."""
        if self._trouble:
            ui.text(explain(self._trouble), box, theme.BODY, theme.BAD, "centre", wrap=True)
            return []
        if box.h != self._room:  # a resized window keeps the chosen line in view
            self._room = box.h
            self._scroller.reveal(self.index)
        bind = ui.controls.bind
        bind(_("Choose a line"), lambda: self.choose(self.count), "end")
        bind(_("Choose a line"), lambda: self.choose(0), "home")
        bind(_("Choose a line"), lambda: self.choose(self.index + 1), "down")
        bind(_("Choose a line"), lambda: self.choose(self.index - 1), "up")
        shown = []
        for index, line in self._scroller.lines(ui, box, self.count, height, 6):
            if (item := self._item(index)) is not None:
                draw_ground(ui, line, index == self.index)
                shown.append((index, item, line))
        return shown

    def _item(self, index: int) -> Item | None:
        number, place = divmod(index, _PAGE)
        if number not in self._pages:
            near = {key: page for key, page in self._pages.items() if self._is_near(key, number)}
            try:
                self._pages = near | {number: self._read(number * _PAGE, _PAGE)}
            except OfcError as error:
                self._trouble, self._pages = error, near | {number: ()}
        page = self._pages[number]
        return page[place] if place < len(page) else None  # another window may have deleted it

    def _is_near(self, page: int, wanted: int) -> bool:
        return abs(page - wanted) <= 2 or page == self.index // _PAGE
