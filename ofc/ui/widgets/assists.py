"""The switches for a table's assists."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ofc.store.options import Assists
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.widgets.choices import toggle

_LINE = 46  # two lines at the largest text size
ASSISTS_HEIGHT = 4 * _LINE


def _labels() -> tuple[dict[str, str], ...]:
    """By field: the rules' assists, then the coach's."""
    return (
        {
            "foul_warning": _("Warn of a foul or false claim"),
            "natural_pointer": _("Point out a natural"),
            "unseen_cards": _("Show the unseen cards"),
        },
        {
            "hint": _("Hints"),
            "odds": _("Foul and Fantasyland odds"),
            "tutor": _("Ask before a costly mistake"),
            "auto_arrange": _("Auto-arrange"),
        },
    )


def allowed_assists(assists: Assists) -> list[str]:
    labels = (item for column in _labels() for item in column.items())
    return [label for name, label in labels if getattr(assists, name)]


def assist_toggles(ui: Ui, box: Box, assists: Assists, change: Callable[[Assists], object]) -> None:
    """The rules' assists on the left, the coach's on the right."""

    def switch(name: str, on: bool) -> None:
        change(replace(assists, **{name: on}))

    for labels, column in zip(_labels(), box.columns(1, 1, gap=12), strict=True):
        for index, (name, label) in enumerate(labels.items()):
            on = getattr(assists, name)
            toggle(ui, column.line(index, _LINE), label, on, partial(switch, name))
