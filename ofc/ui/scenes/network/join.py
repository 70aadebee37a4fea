"""Joining a table on another computer: the form, and connecting."""

from functools import partial
from typing import Self

from msgspec.structs import replace

from ofc.engine.errors import OfcError
from ofc.engine.players import MAX_NAME_LENGTH, clean_name
from ofc.store.tickets import Ticket, Tickets
from ofc.table.net.addresses import MAX_CODE_LENGTH, clean_code, parse_address, split_invitation
from ofc.table.net.guest import Guest
from ofc.table.net.refusals import Refusal
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.i18n import _, explain
from ofc.ui.scene import Scene
from ofc.ui.scenes.network.invitation import trust_note
from ofc.ui.scenes.network.waiting import draw_waiting_room
from ofc.ui.scenes.table.scene import TableScene
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.field import Field
from ofc.ui.widgets.page import page
from ofc.ui.words import usual_name

_WIDTH = 640
_LINE = 46


class Join(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        settings = app.settings
        self.address = Field(settings.join_address, 300, self._take_apart_a_paste)
        self.code = Field(settings.join_code, MAX_CODE_LENGTH, self._split_invitation)
        self.name = Field(settings.guest_name or usual_name(settings), MAX_NAME_LENGTH)
        self.guest: Guest | None = None
        self._problem = ""
        self._ticket: Ticket | None = None
        self._typed_length = len(self.address.text)
        fields = (self.address, self.code, self.name)
        self._to_focus: Field | None = next((f for f in fields if not f.text), self.address)

    @classmethod
    def at_once(cls, app: App, address: str, code: str, name: str) -> Self:
        scene = cls(app)
        for field, text in ((scene.address, address), (scene.code, code), (scene.name, name)):
            field.set(text)
        scene._connect()
        return scene

    @classmethod
    def again(cls, app: App, ticket: Ticket) -> Self:
        scene = cls.at_once(app, ticket.address, ticket.code, ticket.name)
        scene._ticket = ticket
        return scene

    def close(self) -> None:
        self._hang_up()

    def draw(self, ui: Ui) -> None:
        guest = self.guest
        if guest and (guest.seated or guest.failure):
            self.app.soon(partial(self._move_on, guest))
        if guest and (lobby := guest.lobby):
            draw_waiting_room(ui, self.app, guest, lobby, self._hang_up)
        else:
            self._draw_form(ui)

    def _draw_form(self, ui: Ui) -> None:
        buttons = [Button(_("Join"), None if self.guest else self._connect, "enter", "primary")]
        if self._ticket and not self.guest:
            forget = partial(self._forget, self._ticket)
            buttons.insert(0, Button(_("Forget this table"), forget, "ctrl+d"))
        body, _footer = page(ui, _("Join a table"), self.app.pop, buttons=buttons, width=_WIDTH)
        line, body = body.cut_top(56, 8)
        how = _("Type or paste the address and the code from the host's screen.")
        ui.text(how, line, theme.BODY, theme.MUTED, wrap=True)
        fields = {
            self.address: (_("Address"), _("Such as 192.168.1.20:13553")),
            self.code: (_("Code"), ""),
            self.name: (_("Your name"), ""),
        }
        if self._to_focus and ui.interactive:
            self._to_focus.take_focus(ui)
            self._to_focus = None
        for field, (text, blank) in fields.items():
            label, body = body.cut_top(24, 4)
            entry, body = body.cut_top(_LINE, 20)
            ui.text(text, label, theme.LABEL)
            field.draw(ui, entry, blank)
        note, status = body.cut_bottom(56, 8)
        ui.text(trust_note(), note, theme.SMALL, theme.MUTED, wrap=True)
        if self.guest:
            ui.text(_("Connecting…"), status, theme.LABEL, theme.ACCENT, wrap=True, top=True)
        else:
            ui.text(self._problem, status, theme.LABEL, theme.BAD, wrap=True, top=True, elide=True)

    def _take_apart_a_paste(self, text: str) -> None:
        pasted = abs(len(text) - self._typed_length) > 1
        if pasted:
            self._split_invitation(text)
        self._typed_length = len(self.address.text)

    def _split_invitation(self, text: str) -> None:
        if parts := split_invitation(text):
            self.address.set(parts[0])
            self.code.set(parts[1])

    def _connect(self) -> None:
        app = self.app
        self._split_invitation(self.address.text)
        address, code, name = self.address.text, self.code.text, self.name.text
        checks = {self.address: parse_address, self.code: clean_code, self.name: clean_name}
        for field, check in checks.items():
            try:
                check(field.text)
            except OfcError as error:
                self._problem, self._to_focus = explain(error), field
                return
        self.guest = Guest(parse_address(address), code, name, app.database)
        self.guest.listeners.append(app.wake)
        self._problem = ""
        app.change_settings(join_address=address, join_code=code, guest_name=name)

    def _move_on(self, guest: Guest) -> None:
        if guest is not self.guest:
            return
        if guest.seated:
            self.guest = None
            self.app.go_home(then=TableScene(self.app, guest))
        elif guest.failure:
            self._problem, self._to_focus = explain(guest.failure), self._blamed(guest.failure)
            self._hang_up()

    def _blamed(self, failure: OfcError) -> Field:
        fields = {"wrong-code": self.code, "name-taken": self.name, "bad-name": self.name}
        return fields.get(failure.reason if isinstance(failure, Refusal) else "", self.address)

    def _hang_up(self) -> None:
        if self.guest:
            self.guest.close()
        self.guest = None

    def _forget(self, ticket: Ticket) -> None:
        Tickets(self.app.folder).keep(replace(ticket, unfinished=False))
        self.app.pop()
