"""The host's dialog at the table: the invitation, who is connected, and the open seats."""

from functools import partial

from ofc.engine.players import Player
from ofc.table.net.host import Host
from ofc.table.net.hosted import HostedTable
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scenes.dialogs import Dialog
from ofc.ui.scenes.network.invitation import INVITATION_HEIGHT, copy_button, draw_invitation
from ofc.ui.scenes.setup import DEFAULT_LEVEL
from ofc.ui.widgets.buttons import Button, button
from ofc.ui.widgets.choices import toggle
from ofc.ui.widgets.page import dialog

_LINE, _GAP = 44, 8


def missed_guests(table: HostedTable) -> list[str]:
    """Those who are away, with no computer playing for them."""
    match = table.match
    return [name for name in table.away if Player(name) in match.players and not match.is_over]


class Guests(Dialog):
    def __init__(self, app: App, host: Host, table: HostedTable) -> None:
        super().__init__(app)
        self.host, self.table = host, table

    def draw(self, ui: Ui) -> None:
        room, table = self.host.room, self.table
        with room.lock:
            seated, arriving = table.options.guests, [seat.name for seat in room.arrivals]
            free = room.lobby.rules.max_seats - len(table.match.players)
        names = [*seated, *arriving]
        buttons = [copy_button(self.app, self.host), self.dismiss(_("Close"))]
        height = INVITATION_HEIGHT + (len(names) + 1) * (_LINE + _GAP) - _GAP
        body = draw_invitation(ui, dialog(ui, _("Guests"), 880, height, buttons), self.host)
        for index, name in enumerate(names):
            self._draw_guest(ui, body.line(index, _LINE, _GAP), name, name in arriving)

        def admit(on: bool) -> None:
            table.change_hosting(open_seats=free if on else 0)

        line = body.line(len(names), _LINE, _GAP)
        if free:
            text = _("New guests may sit down between hands")
            toggle(ui, line, text, table.hosting.open_seats > 0, admit)
        else:
            ui.text(_("The table is full"), line, theme.BODY, theme.MUTED)

    def _draw_guest(self, ui: Ui, line: Box, name: str, arriving: bool) -> None:
        table = self.table
        ui.fill(line, theme.FAINT)
        left, middle, right = line.columns(1.2, 1, 1, gap=10)
        ui.text(name, left.inset(12, 0), theme.LABEL, elide=True)
        if arriving:
            status = _("Sits down after this hand"), theme.MUTED
            dismiss = partial(self.host.room.dismiss, name)
            button(ui, right, Button(_("Send away"), dismiss, id=("dismiss", name)))
        elif name in missed_guests(table):
            status = _("Disconnected"), theme.BAD
            stand_in = partial(table.hand_over, name, DEFAULT_LEVEL)
            button(ui, right, Button(_("Let a computer play"), stand_in, id=("stand in", name)))
        elif Player(name) not in table.match.players:
            status = _("Computer stands in"), theme.MUTED
        elif name in table.away:
            status = _("Disconnected"), theme.BAD
        else:
            status = _("Connected"), theme.GOOD
        ui.text(status[0], middle, theme.BODY, status[1], wrap=True)
