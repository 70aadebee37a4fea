"""The host's lobby: a table's set-up, with seats that guests take as they arrive."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ofc.engine.errors import OfcError
from ofc.engine.money import parse_stake
from ofc.engine.players import MAX_NAME_LENGTH, Player, clean_players
from ofc.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from ofc.store.options import Assists, TableOptions
from ofc.table.assists import assists_for
from ofc.table.net.addresses import DEFAULT_PORT, default_bind, new_code
from ofc.table.net.host import Host, PortInUse
from ofc.table.net.room import Room
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.rule_text import summary, title
from ofc.ui.scenes.network.invitation import copy_button, draw_invitation, trust_note
from ofc.ui.scenes.network.table import HostScene
from ofc.ui.scenes.picker import RulesPicker
from ofc.ui.scenes.rules import RulesScreen
from ofc.ui.scenes.setup import Setup, parse_hands
from ofc.ui.widgets.assists import assist_toggles
from ofc.ui.widgets.buttons import Button, button
from ofc.ui.widgets.choices import stepper
from ofc.ui.widgets.field import Field
from ofc.ui.widgets.page import heading, page
from ofc.ui.words import named, player_kinds, usual_name

_GUEST, _NOBODY = "guest", "nobody"
_LINE, _GAP = 42, 8


@dataclass
class _Place:
    name: Field
    kind: str | None
    """A bot's level, None for a person at this screen, `_GUEST` or `_NOBODY`."""
    guest: str = ""

    @property
    def is_own(self) -> bool:
        return self.kind not in (_GUEST, _NOBODY)


class Lobby(Setup):
    """It listens from when it opens, and hands its server on to the table."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        name = app.settings.guest_name or usual_name(app.settings)
        self._places = [
            _Place(Field(name, MAX_NAME_LENGTH), None),
            *(_Place(Field(limit=MAX_NAME_LENGTH), _GUEST) for _seat in range(1, MAX_SEATS)),
        ]
        self._shown_plan = self._plan()
        self._shown_terms: object = None
        self.room = Room(new_code(), *self._shown_plan)
        self.room.listeners.append(app.wake)
        try:
            self.host = Host(self.room, default_bind(), DEFAULT_PORT)
        except PortInUse:
            self.host = Host(self.room, default_bind(), 0)

    @property
    def typed_players(self) -> list[Player]:
        return [Player(place.name.text, place.kind) for place in self._in_use() if place.is_own]

    @property
    def assists(self) -> Assists:
        with_a_guest = [*self.typed_players, Player(_GUEST), Player(_GUEST)]
        return self._chosen_assists or assists_for(with_a_guest, self.app.settings.assists)

    @property
    def parting_warning(self) -> str:
        return _("The guests who have joined will be sent away.") if self.room.arrivals else ""

    def close(self) -> None:
        if self.room.table is None:
            self.host.close()

    def drop_file(self, path: Path) -> None:
        self._pick_rules().drop_file(path)

    def draw(self, ui: Ui) -> None:
        app = self.app
        self._place_guests()
        if self._plan() != self._shown_plan:
            self._shown_plan = self._plan()
            app.soon(self._show_guests_the_plan)
        with suppress(OfcError):  # the footer says what is wrong
            terms = parse_hands(self.hands.text), parse_stake(self.stake.text), self.assists
            if terms != self._shown_terms:
                self._shown_terms = terms
                app.soon(partial(self.room.offer, *terms))
        problem = self._problem()
        enough = len(self._taken()) >= MIN_SEATS
        deal = Button(_("Deal"), self._deal if enough and not problem else None, "enter", "primary")
        back = partial(app.leave, app.pop)
        left, right, footer = page(ui, _("Host a table"), back, columns=(1, 1), buttons=[deal])
        self._draw_game(ui, self._draw_welcome(ui, left))
        rest = self._draw_terms(ui, self._draw_places(ui, right))
        choose = partial(setattr, self, "_chosen_assists")
        assist_toggles(ui, heading(ui, rest, _("Assists for everyone")), self.assists, choose)
        if problem:
            ui.text(problem, footer, theme.LABEL, theme.BAD, wrap=True, elide=True)
        elif not enough:
            ui.text(_("Waiting for a guest to join."), footer, theme.LABEL, theme.MUTED)
        elif self.room.lobby.open_seats:
            text = _("Deal when you like: a guest who comes later sits down between hands.")
            ui.text(text, footer, theme.LABEL, theme.MUTED, wrap=True)

    def _draw_welcome(self, ui: Ui, box: Box) -> Box:
        line, rest = heading(ui, box, _("Invite your friends")).cut_top(44, 4)
        how = _("On the same network, they choose “Join a table” and type these.")
        ui.text(how, line, theme.BODY, theme.MUTED, wrap=True, top=True)
        place, rest = draw_invitation(ui, rest, self.host).cut_top(46, 30)
        button(ui, place, copy_button(self.app, self.host))
        return rest

    def _draw_game(self, ui: Ui, box: Box) -> None:
        app, rules = self.app, self.rules
        game, rest = heading(ui, box, _("Game")).cut_top(60, 10)
        button(ui, game, Button(title(rules), self._pick_rules, "g", detail=summary(rules)))
        read = Button(_("Read the rules"), lambda: app.push(RulesScreen(app, rules)), "r")
        button(ui, rest.line(0, 46), read)
        ui.text(trust_note(), rest.cut_bottom(56)[0], theme.SMALL, theme.MUTED, wrap=True)

    def _draw_places(self, ui: Ui, box: Box) -> Box:
        box = heading(ui, box, _("Players"))
        kinds = {_GUEST: _("Guest"), **player_kinds(), _NOBODY: _("Nobody")}
        kinds[None] = _("At this computer")
        spare_names = (player.name for player in self._own_players())
        for index, place in enumerate(self._in_use()):
            name, kind = box.line(index, _LINE, _GAP).columns(1, 1, gap=10)
            if place.guest:
                ui.fill(name, theme.tinted(theme.GOOD))
                ui.text(place.guest, name.inset(12, 0), theme.LABEL, elide=True)
                dismiss = partial(self.room.dismiss, place.guest)
                button(ui, kind, Button(_("Send away"), dismiss, id=("dismiss", index)))
                continue
            if place.is_own:
                place.name.draw(ui, name, next(spare_names))
            else:
                text = _("Open for a guest") if place.kind == _GUEST else _("Closed seat")
                ui.outline(name, theme.EDGE, width=1)
                ui.text(text, name.inset(12, 0), theme.BODY, theme.MUTED)
            stepper(ui, kind, ("kind", index), kinds, place.kind, partial(setattr, place, "kind"))
        return box.cut_top(MAX_SEATS * (_LINE + _GAP), 8)[1]

    def _in_use(self) -> list[_Place]:
        return self._places[: self.rules.max_seats]

    def _taken(self) -> list[_Place]:
        return [place for place in self._in_use() if place.is_own or place.guest]

    def _own_players(self) -> list[Player]:
        """Named after the guests are counted, so that a spare name never clashes with theirs."""
        guests = [Player(place.guest) for place in self._places if place.guest]
        return named([*guests, *self.typed_players])[len(guests) :]

    def _plan(self) -> tuple[Rules, list[Player], int]:
        seats = sum(place.kind != _NOBODY for place in self._in_use())
        return self.rules, self._own_players(), seats

    def _show_guests_the_plan(self) -> None:
        with suppress(OfcError):  # the footer says what is wrong
            self.room.arrange(*self._plan())

    def _place_guests(self) -> None:
        """A guest keeps their line while the lines around it change."""
        arrived = [seat.name for seat in self.room.arrivals]
        for place in self._places:
            place.guest = place.guest if place.guest in arrived else ""
        for name in arrived:
            if all(place.guest != name for place in self._places):
                free = (place for place in self._places if not place.guest)
                place = min(free, key=lambda place: (place.kind != _GUEST, place.is_own))
                place.kind, place.guest = _GUEST, name
                self.app.sound("turn")
        if any(place.is_own or place.guest for place in self._places[self.rules.max_seats :]):
            self._places.sort(key=lambda place: not (place.is_own or place.guest))

    def _pick_rules(self) -> RulesPicker:
        seats = max(MIN_SEATS, len(self._taken()))
        picker = RulesPicker(self.app, self.rules, seats, partial(setattr, self, "rules"))
        self.app.push(picker)
        return picker

    def _check_players(self) -> None:
        rules, own, seats = self._plan()
        everyone = [*own, *(Player(seat.name) for seat in self.room.arrivals)]
        rules.check_seats(max(seats, len(everyone)))
        clean_players(everyone)

    def _deal(self) -> None:
        app = self.app
        self.room.arrange(*self._plan())
        table = self.room.start(
            hand_limit=parse_hands(self.hands.text),
            stake=parse_stake(self.stake.text),
            options=TableOptions(self.assists),
            database=app.database,
        )
        if people := [player.name for player in self.typed_players if player.bot is None]:
            app.change_settings(guest_name=people[0])
        app.go_home(then=HostScene(app, self.host, table))
