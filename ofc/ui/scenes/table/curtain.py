"""The curtain that hides a person's cards until they have the screen to themselves."""

from ofc.engine.board import BOARD_SIZE
from ofc.engine.view import View
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Action
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.widgets.board import card_strip
from ofc.ui.widgets.buttons import Button, button
from ofc.ui.widgets.page import BAR_HEIGHT

_DOUBLE_PRESS_SECONDS = 0.7


class Curtain:
    def __init__(self, app: App, name: str, view: View, lift: Action) -> None:
        self.covers_table = view.to_place == BOARD_SIZE
        """Otherwise the boards are public, and only the desk is covered."""
        self._app, self._name, self._lift = app, name, lift
        self._fell_at = app.clock()

    def draw_over_table(self, ui: Ui) -> Box:
        """Returns the bar, which is left empty."""
        bar, body = ui.box.cut_top(BAR_HEIGHT)
        panel = body.centred(860, 440)
        ui.backdrop([panel], bar)
        cards, rest = panel.inset(40).cut_top(140, 30)
        for place in card_strip(cards.centred(532, 140), 5):
            ui.card(None, place)
        self._draw_words(ui, rest)
        return bar

    def draw_on_desk(self, ui: Ui, desk: Box) -> None:
        self._draw_words(ui, desk.inset(20))

    def _draw_words(self, ui: Ui, box: Box) -> None:
        title, rest = box.cut_top(44)
        line, rest = rest.cut_top(30)
        text = _("Pass the screen to {name}").format(name=self._name)
        ui.text(text, title, theme.TITLE, align="centre", elide=True)
        ui.text(_("Everyone else, please look away."), line, theme.BODY, theme.MUTED, "centre")
        # Not where Confirm was, nor on its key at first: a double press must not show the cards.
        show = Button(_("Show my cards"), self._lift, "space", "primary")
        button(ui, rest.cut_bottom(54)[0].centred(300, 54), show)
        ui.controls.bind(show.label, self._lift_if_meant, "enter")

    def _lift_if_meant(self) -> None:
        if self._app.clock() - self._fell_at > _DOUBLE_PRESS_SECONDS:
            self._lift()
