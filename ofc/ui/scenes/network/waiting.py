"""What a guest sees of the host's lobby while waiting for the deal."""

from decimal import Decimal

from ofc.table.net.guest import Guest
from ofc.table.net.messages import Lobby
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.controls import Action
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.rule_text import summary, title
from ofc.ui.scenes.rules import RulesScreen
from ofc.ui.widgets.assists import allowed_assists
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.page import heading, page
from ofc.ui.words import money_text, player_kind

_WIDTH = 1100
_LINE, _GAP = 46, 8


def draw_waiting_room(ui: Ui, app: App, guest: Guest, lobby: Lobby, leave: Action) -> None:
    read = Button(_("Read the rules"), lambda: app.push(RulesScreen(app, lobby.rules)), "r")
    body, terms, _footer = page(
        ui, _("Join a table"), leave, columns=(1.4, 1), buttons=[read], width=_WIDTH
    )
    _draw_terms(ui, terms, lobby)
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


def _draw_terms(ui: Ui, box: Box, lobby: Lobby) -> None:
    if lobby.assists is None:
        text = _("This host shows its terms once the match starts.")
        ui.text(text, box, theme.BODY, theme.MUTED, "centre", wrap=True)
        return
    stake = Decimal(lobby.stake or 0)
    sections = {
        _("Value per point"): [money_text(stake) if stake else _("No money")],
        _("Hands"): [str(lobby.hand_limit or _("No limit"))],
        _("Assists for everyone"): allowed_assists(lobby.assists) or [_("No assists")],
    }
    for name, lines in sections.items():
        listed, box = heading(ui, box, name).cut_top(len(lines) * 30, 22)
        for index, text in enumerate(lines):
            ui.text(text, listed.line(index, 30))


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
