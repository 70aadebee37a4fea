"""Declaring a natural or surrendering, instead of setting a closed hand."""

from collections.abc import Callable
from functools import partial

from ofc.engine.moves import Declare, Move, Surrender
from ofc.engine.naturals import Natural, naturals_held
from ofc.engine.view import View
from ofc.store.options import Assists
from ofc.ui.app import App
from ofc.ui.controls import Action
from ofc.ui.i18n import _
from ofc.ui.scenes.dialogs import Menu, ask
from ofc.ui.scenes.table.draft import Draft
from ofc.ui.widgets.buttons import Button
from ofc.ui.words import natural_meaning, natural_name, points_text


class Claims:
    """Each dialog shows the hand, since it covers or dims the cards that it asks about."""

    def __init__(
        self,
        app: App,
        view: View,
        draft: Draft,
        send_checked: Callable[[Move], None],
        send: Callable[[Move], None],
    ) -> None:
        self._app, self._rules, self._draft = app, view.rules, draft
        self._send_checked, self._send = send_checked, send
        self._held = naturals_held(view.cards) if view.rules.naturals.enabled else ()
        self.best_natural = max(self._held, key=view.rules.naturals.value, default=None)

    def buttons(self, assists: Assists) -> list[Button]:
        buttons = []
        if self._rules.naturals.enabled:
            buttons.append(Button(_("Declare"), partial(self._choose_natural, assists), "n"))
        if self._rules.surrender.enabled:
            buttons.append(Button(_("Surrender"), self._surrender, "u"))
        return buttons

    def _choose_natural(self, assists: Assists) -> None:
        items = []
        for number, natural in enumerate(Natural, start=1):
            value = points_text(self._rules.naturals.value(natural))
            held = assists.natural_pointer and natural in self._held
            label = _("{natural}: you hold it") if held else "{natural}"
            items.append(
                Button(
                    label.format(natural=natural_name(natural)),
                    partial(self._declare, natural, assists.foul_warning),
                    str(number),
                    "primary" if held and natural is self.best_natural else "plain",
                    f"{value} · {natural_meaning(natural)}",
                )
            )
        self._app.push(Menu(self._app, _("Declare a natural"), items, self._draft.order))

    def _declare(self, natural: Natural, warned: bool) -> None:
        if natural in self._held or not warned:
            self._send_checked(Declare(natural))
            return
        text = _(
            "Your cards don't hold this: {natural}. The claim costs {points} to each opponent."
        )
        value = points_text(self._rules.naturals.value(natural))
        text = text.format(natural=natural_name(natural), points=value)
        send = partial(self._send, Declare(natural))
        self._ask(_("Make a false claim?"), text, _("Declare anyway"), send)

    def _surrender(self) -> None:
        text = _("You pay {points} to each opponent who plays on.")
        text = text.format(points=points_text(self._rules.surrender.cost))
        send = partial(self._send_checked, Surrender())
        self._ask(_("Surrender this hand?"), text, _("Surrender"), send)

    def _ask(self, title: str, text: str, yes: str, action: Action) -> None:
        cards = self._draft.order
        ask(self._app, title, text, yes, action, _("Go back"), risky=True, cards=cards)
