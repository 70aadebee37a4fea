"""Joining a table on another computer: the form, then the wait in the host's lobby."""

from functools import partial
from typing import Self

from msgspec.structs import replace

from ofc.engine.errors import OfcError
from ofc.engine.players import MAX_NAME_LENGTH
from ofc.store.tickets import Ticket, Tickets
from ofc.table.net.addresses import MAX_CODE_LENGTH, parse_address, split_invitation
from ofc.table.net.guest import Guest
from ofc.table.net.messages import Lobby
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.rule_text import summary, title
from ofc.ui.scene import Scene
from ofc.ui.scenes.network.invitation import trust_note
from ofc.ui.scenes.rules import RulesScreen
from ofc.ui.scenes.table.scene import TableScene
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.field import Field
from ofc.ui.widgets.page import heading, page
from ofc.ui.words import player_kind

_WIDTH = 640
_LINE, _GAP = 46, 8


class Join(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        settings = app.settings
        people = (player.name for player in settings.setup.players if player.bot is None)
        self.address = Field(settings.join_address, 300, self._take_apart_a_paste)
        self.code = Field(settings.join_code, MAX_CODE_LENGTH, self._split_invitation)
        self.name = Field(settings.guest_name or next(people, ""), MAX_NAME_LENGTH)
        self.guest: Guest | None = None
        self._problem = ""
        self._ticket: Ticket | None = None
        self._typed_length = len(self.address.text)
        self._wants_focus = True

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
            self._draw_lobby(ui, guest, lobby)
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
        if self._wants_focus:
            self._wants_focus = False
            ui.controls.focus = next((field for field in fields if not field.text), self.address)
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

    def _draw_lobby(self, ui: Ui, guest: Guest, lobby: Lobby) -> None:
        app = self.app
        read = Button(_("Read the rules"), lambda: app.push(RulesScreen(app, lobby.rules)), "r")
        body, _footer = page(ui, _("Join a table"), self._hang_up, buttons=[read], width=_WIDTH)
        status, body = body.cut_top(76, 12)
        if not guest.connected and (warning := guest.warning):
            text, colour = explain(warning), theme.BAD
        elif lobby.started:
            text, colour = _("You sit down when the hand in play ends."), theme.ACCENT
        else:
            text, colour = _("You are in. Waiting for the host to deal."), theme.ACCENT
        ui.text(text, status, theme.HEADING, colour, "centre", wrap=True)
        game, body = heading(ui, body, _("Game")).cut_top(62, 24)
        ui.fill(game, theme.FAINT)
        upper, lower = game.inset(14, 7).rows(1.1, 1)
        ui.text(title(lobby.rules), upper, theme.LABEL, elide=True)
        ui.text(summary(lobby.rules), lower, theme.SMALL, theme.MUTED, elide=True)
        _draw_players(ui, heading(ui, body, _("Players")), lobby, guest.name)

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
        try:
            self.guest = Guest(parse_address(address), code, name, app.database)
        except OfcError as error:
            self._problem = explain(error)
            return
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
            self._problem = explain(guest.failure)
            self._hang_up()

    def _hang_up(self) -> None:
        if self.guest:
            self.guest.close()
        self.guest = None

    def _forget(self, ticket: Ticket) -> None:
        Tickets(self.app.folder).keep(replace(ticket, unfinished=False))
        self.app.pop()


def _draw_players(ui: Ui, box: Box, lobby: Lobby, own_name: str) -> None:
    for index, player in enumerate(lobby.players):
        line = box.line(index, _LINE, _GAP)
        ui.fill(line, theme.FAINT)
        name, kind = line.inset(14, 0).columns(1.4, 1, gap=10)
        ui.text(player.name, name, theme.LABEL, elide=True)
        text = _("You") if player.name == own_name else player_kind(player.bot)
        ui.text(text, kind, theme.BODY, theme.MUTED, "right")
    for index in range(lobby.open_seats):
        line = box.line(len(lobby.players) + index, _LINE, _GAP)
        ui.outline(line, theme.EDGE, width=1)
        ui.text(_("Open for a guest"), line.inset(14, 0), theme.BODY, theme.MUTED)
