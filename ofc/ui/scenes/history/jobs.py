"""A long job on a thread of its own, behind a dialog that shows how far it has got."""

import threading
from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from ofc.engine.errors import N_, OfcError
from ofc.store.database import Database
from ofc.store.folder import StoreError
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.i18n import _, explain
from ofc.ui.scenes.dialogs import Dialog, Message
from ofc.ui.widgets.page import dialog, meter
from ofc.ui.words import hands_text

Result = TypeVar("Result")
Report: TypeAlias = Callable[[int, float], None]
"""Takes the hands done, and their share of the whole."""
_SECONDS_TO_STOP = 1


class _Cancelled(BaseException):
    """Stops the job at once: like Ctrl-C, it is no failure to clear up after."""


class JobDialog(Dialog, Generic[Result]):
    def __init__(
        self,
        app: App,
        title: str,
        work: Callable[[Database, Report], Result],
        then: Callable[[Result], object],
        failure_title: str,
    ) -> None:
        super().__init__(app)
        self._title, self._work, self._then, self._failure_title = title, work, then, failure_title
        self._hands, self._share = 0, 0.0
        self._cancelled = False
        self._outcome: tuple[Result] | Exception | None = None
        self._thread = threading.Thread(target=self._run, name="history job", daemon=True)
        self._thread.start()

    def draw(self, ui: Ui) -> None:
        body = dialog(ui, self._title, 520, 44, [self.dismiss(_("Stop"))])
        track, words = body.cut_top(10, 10)
        meter(ui, track, self._share, theme.ACCENT)
        ui.text(hands_text(self._hands), words, theme.BODY, theme.MUTED)
        if self._outcome is None:
            ui.redraw_in(0.2)
        elif ui.interactive:
            self.app.soon(self._finish)

    def close(self) -> None:
        self._cancelled = True
        self._thread.join(_SECONDS_TO_STOP)

    def _report(self, hands: int, share: float) -> None:
        if self._cancelled:
            raise _Cancelled
        self._hands, self._share = hands, share

    def _run(self) -> None:
        database = Database(self.app.folder)
        try:
            self._outcome = (self._work(database, self._report),)
        except _Cancelled:
            pass
        except OSError as error:
            self._outcome = StoreError(
                N_("can't use {file}: {reason}"),
                file=str(error.filename or self.app.folder),
                reason=error.strerror,
            )
        except Exception as error:
            self._outcome = error
        finally:
            database.close()
            self.app.database.notices += database.notices
            self.app.wake()

    def _finish(self) -> None:
        if self.app.scenes[-1] is not self:
            return
        if isinstance(self._outcome, Exception) and not isinstance(self._outcome, OfcError):
            raise self._outcome
        self.app.pop()
        if isinstance(self._outcome, OfcError):
            self.app.push(Message(self.app, self._failure_title, explain(self._outcome)))
        elif self._outcome:
            self._then(*self._outcome)
