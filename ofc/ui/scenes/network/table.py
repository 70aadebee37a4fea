"""What hosting adds to the table scene. A guest's table needs nothing added."""

from functools import partial

from ofc.engine.view import View
from ofc.store.matches import SavedMatch
from ofc.table.handle import TableView
from ofc.table.net.addresses import default_bind
from ofc.table.net.host import Host, PortInUse
from ofc.table.net.hosted import HostedTable
from ofc.table.net.room import Room
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.scenes.dialogs import ask
from ofc.ui.scenes.network.guests import Guests, missed_guests
from ofc.ui.scenes.setup import DEFAULT_LEVEL
from ofc.ui.scenes.table.scene import TableScene
from ofc.ui.scenes.table.showdown import Reveal
from ofc.ui.widgets.buttons import Button, button_stack


class HostScene(TableScene):
    def __init__(self, app: App, host: Host, table: HostedTable) -> None:
        super().__init__(app, table, table)
        self.host, self._hosted = host, table
        self._guests = Button(_("Guests"), self._show_guests, "i")
        self.bar.more_items.append(self._guests)

    @property
    def parting_warning(self) -> str:
        table = self._hosted
        present = set(table.options.guests).difference(table.away) or self.host.room.arrivals
        if table.match.is_over or not present:
            return ""
        return _("Your guests can't play without you. The match is saved: Continue reopens it.")

    def draw(self, ui: Ui) -> None:
        ui.controls.bind(self._guests.label, self._show_guests, self._guests.key)
        super().draw(ui)

    def close(self) -> None:
        super().close()
        self.host.close()

    def _show_guests(self) -> None:
        self.app.push(Guests(self.app, self.host, self._hosted))

    def _draw_waiting(self, ui: Ui, desk: Box, state: TableView, view: View) -> None:
        if buttons := self._stand_in_buttons():
            desk = button_stack(ui, desk.inset(20), buttons).inset(-20)
        super()._draw_waiting(ui, desk, state, view)

    def _showdown_buttons(self, state: TableView, reveal: Reveal) -> list[Button]:
        buttons = super()._showdown_buttons(state, reveal)
        if reveal.finished:
            buttons[1:1] = self._stand_in_buttons()
        return buttons

    def _stand_in_buttons(self) -> list[Button]:
        return [
            Button(_("Let a computer play"), partial(self._ask_for_stand_in, name), "b")
            for name in missed_guests(self._hosted)[:1]
        ]

    def _ask_for_stand_in(self, name: str) -> None:
        def hand_over() -> None:
            if name in missed_guests(self._hosted):  # they may be back by now
                self._hosted.hand_over(name, DEFAULT_LEVEL)

        title = _("{name} is disconnected").format(name=name)
        text = _("A computer can play this seat, for the same score, until its guest comes back.")
        ask(self.app, title, text, _("Let a computer play"), hand_over, _("Wait"))


def resume_hosting(app: App, saved: SavedMatch, port: int | None = None) -> None:
    """On the old port if it can be had, since that is where the guests are trying."""
    room = Room.resume(saved)
    assert room.table
    try:
        host = Host(room, default_bind(), room.port if port is None else port)
    except PortInUse as error:
        text = _("On another port, your guests have to join again with the new address.")
        elsewhere = partial(resume_hosting, app, saved, 0)
        ask(app, explain(error), text, _("Use another port"), elsewhere, risky=True)
    else:
        app.go_home(then=HostScene(app, host, room.table))
