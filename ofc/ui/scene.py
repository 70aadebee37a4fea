"""A screen, or a dialog over one."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from ofc.ui.frame import Ui

if TYPE_CHECKING:
    from ofc.ui.app import App


class Scene(ABC):
    overlay = False
    """True for a dialog: the scene under it is drawn first, dimmed and out of reach."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw the whole scene and list its controls."""

    @property
    def asks_low(self) -> bool:
        """True puts questions at the foot of the window, clear of the cards that they are about."""
        return False

    @property
    def parting_warning(self) -> str:
        """What closing this scene would cost other people. If anything, the user is asked first."""
        return ""

    def drop_file(self, path: Path) -> None:  # noqa: B027 - optional
        """A file was dropped on the window."""

    def resume(self) -> None:  # noqa: B027 - optional
        """The scene over this one has closed."""

    def close(self) -> None:  # noqa: B027 - optional
        """The scene is gone for good: release what it holds."""
