"""Who sits where: joining, leaving, and handing a seat to a computer."""

from functools import partial

from ofc.engine.players import MAX_NAME_LENGTH, Player
from ofc.engine.rules import MAX_SEATS, MIN_SEATS
from ofc.table.local import Table
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.scenes.dialogs import Dialog, ask
from ofc.ui.widgets.buttons import Button, button
from ofc.ui.widgets.choices import stepper
from ofc.ui.widgets.field import Field
from ofc.ui.widgets.page import dialog
from ofc.ui.words import player_kinds, shortened, spare_name

_LINE, _GAP = 44, 10


class Seating(Dialog):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.newcomer = Field(limit=MAX_NAME_LENGTH)
        self.newcomer_kind: str | None = None
        # Applied on closing: a computer that was only stepped past must not make a move.
        self.kinds: dict[str, str | None] = {}
        self._new_names: dict[str, Field] = {}

    def draw(self, ui: Ui) -> None:
        match = self.table.match
        lines = min(len(match.players) + 1, MAX_SEATS)
        done = Button(_("Done"), self._finish, "escape", "primary")
        body = dialog(ui, _("Seats"), 720, lines * (_LINE + _GAP) + 46, [done])
        for index, player in enumerate(match.players):
            name, kind, action = _cells(body.line(index, _LINE, _GAP))
            if field := self._new_name(player):
                field.draw(
                    ui, name, _("Who replaces {name}?").format(name=shortened(player.name, 10))
                )
            else:
                ui.text(player.name, name, theme.LABEL, elide=True)
            chosen = self.kinds.get(player.name, player.bot)
            choose = partial(self.kinds.__setitem__, player.name)
            stepper(ui, kind, ("kind", index), player_kinds(player.bot), chosen, choose)
            may_leave = not match.in_hand and len(match.players) > MIN_SEATS
            leave = partial(self._leave, index) if may_leave else None
            button(ui, action, Button(_("Leave"), leave, id=("leave", index)))
        if len(match.players) < MAX_SEATS and not match.in_hand:
            name, kind, action = _cells(body.line(len(match.players), _LINE, _GAP))
            self.newcomer.draw(ui, name, _("New player's name"))
            choose_kind = partial(setattr, self, "newcomer_kind")
            stepper(ui, kind, "newcomer", player_kinds(), self.newcomer_kind, choose_kind)
            button(ui, action, Button(_("Sit down"), self._join, "enter"))
        else:
            ui.controls.bind(_("Done"), self._finish, "enter")
        if any(map(self._new_name, match.players)):
            note = _("A new name starts its own score. Leave it blank to keep the computer's.")
        elif match.in_hand:
            note = _("Players can join and leave between hands. A computer can take over now.")
        else:
            note = _("Whoever leaves stays on the score sheet and settles at the end.")
        ui.text(note, body.cut_bottom(46)[0], theme.SMALL, theme.MUTED, wrap=True)

    def _new_name(self, player: Player) -> Field | None:
        """For a computer's seat that a person is taking. A guest's stays theirs."""
        taken = player.bot and self.kinds.get(player.name, player.bot) is None
        if not taken or player.name in self.table.options.guests:
            return None
        return self._new_names.setdefault(player.name, Field(limit=MAX_NAME_LENGTH))

    def _finish(self) -> None:
        # First, so that a name that is refused leaves the dialog open.
        for player in self.table.match.players:
            if (field := self._new_name(player)) and field.text.strip():
                self.table.substitute(player.name, Player(field.text))
        self.app.pop()
        for player in self.table.match.players:
            if (kind := self.kinds.get(player.name, player.bot)) != player.bot:
                self.table.hand_over(player.name, kind)

    def _join(self) -> None:
        name = self.newcomer.text.strip()
        if not name and self.newcomer_kind:
            name = spare_name(self.table.match.totals, computer=True)
        self.table.join(Player(name, self.newcomer_kind))
        self.newcomer.set("")

    def _leave(self, seat: int) -> None:
        match = self.table.match
        name = match.players[seat].name
        if match.owed[seat]:
            text = _("This player is owed Fantasyland, and gives it up by leaving.")
        else:
            text = _("Whoever leaves stays on the score sheet and settles at the end.")
        title, leave = (
            _("{name} leaves the table?").format(name=name),
            partial(self.table.leave, name),
        )
        ask(self.app, title, text, _("Leave"), leave, risky=True)


def _cells(line: Box) -> list[Box]:
    return line.columns(2.3, 2.4, 1.5, gap=_GAP)
