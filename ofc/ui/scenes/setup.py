"""Setting up a table: the game, the seats, the terms and the assists."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ofc.engine.errors import N_, MatchError, OfcError
from ofc.engine.match import MAX_HANDS
from ofc.engine.money import parse_stake
from ofc.engine.players import MAX_NAME_LENGTH, Player, clean_players
from ofc.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from ofc.rulebook.catalogue import preset, preset_names
from ofc.store.options import Assists, TableOptions
from ofc.store.settings import LastSetup
from ofc.table.assists import assists_for, remembered_assists
from ofc.table.local import Table
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, explain
from ofc.ui.scene import Scene
from ofc.ui.scenes.picker import RulesList
from ofc.ui.scenes.rules import RulesScreen
from ofc.ui.scenes.table.scene import TableScene
from ofc.ui.widgets.assists import assist_toggles
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.choices import segmented, stepper
from ofc.ui.widgets.field import Field
from ofc.ui.widgets.page import heading, page
from ofc.ui.words import named, player_kinds

DEFAULT_LEVEL = "casual"
_LINE, _GAP = 42, 8


@dataclass
class _SeatForm:
    name: Field
    bot: str | None


def parse_hands(typed: str) -> int | None:
    """Blank means no limit."""
    text = typed.strip()
    if text and not (text.isascii() and text.isdigit() and 1 <= int(text) <= MAX_HANDS):
        raise MatchError(N_("a match has 1 to {limit} hands"), limit=MAX_HANDS)
    return int(text) if text else None


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        last = app.settings.setup
        self._list = RulesList(app, partial(setattr, self, "rules"))
        self.rules: Rules = self._list.named(last.rules) or preset(preset_names()[0])
        usual = (Player(""), *[Player("", DEFAULT_LEVEL)] * (MAX_SEATS - 1))
        players = last.players + usual[len(last.players) :]
        self.seats = [_SeatForm(Field(p.name, MAX_NAME_LENGTH), p.bot) for p in players]
        self.count = max(len(last.players), MIN_SEATS)
        self.hands, self.stake = Field(last.hands, 7), Field(last.stake, 16)
        self._chosen_assists: Assists | None = None

    @property
    def typed_players(self) -> list[Player]:
        return [Player(seat.name.text, seat.bot) for seat in self.seats[: self.count]]

    @property
    def assists(self) -> Assists:
        return self._chosen_assists or assists_for(self.typed_players, self.app.settings.assists)

    def drop_file(self, path: Path) -> None:
        self._list.add_file(path)

    def draw(self, ui: Ui) -> None:
        app, problem = self.app, self._problem()
        buttons = [
            Button(_("Read the rules"), lambda: app.push(RulesScreen(app, self.rules)), "r"),
            Button(_("House rules"), partial(self._list.edit, self.rules), "e"),
            Button(_("Deal"), None if problem else self._deal, "enter", "primary"),
        ]
        left, right, footer = page(ui, _("New table"), app.pop, columns=(1, 1), buttons=buttons)
        self._list.draw(ui, heading(ui, left, _("Game")), self.rules, self.count)
        rest = self._draw_terms(ui, self._draw_seats(ui, right))
        choose = partial(setattr, self, "_chosen_assists")
        assist_toggles(ui, heading(ui, rest, _("Assists")), self.assists, choose)
        ui.text(problem, footer, theme.LABEL, theme.BAD, wrap=True, elide=True)

    def _draw_seats(self, ui: Ui, box: Box) -> Box:
        top, box = box.cut_top(36, 10)
        counts = {count: str(count) for count in range(MIN_SEATS, MAX_SEATS + 1)}
        switch, label = top.cut_right(200, 10)
        ui.text(_("Players"), label.moved(0, -4), theme.HEADING)
        segmented(ui, switch, "count", counts, self.count, partial(setattr, self, "count"))
        for index, player in enumerate(named(self.typed_players)):
            seat = self.seats[index]
            name, kind = box.line(index, _LINE, _GAP).columns(1, 1, gap=10)
            seat.name.draw(ui, name, player.name)
            kinds, choose = player_kinds(seat.bot), partial(setattr, seat, "bot")
            stepper(ui, kind, ("kind", index), kinds, seat.bot, choose)
        return box.cut_top(MAX_SEATS * (_LINE + _GAP), 8)[1]

    def _draw_terms(self, ui: Ui, box: Box) -> Box:
        terms, rest = box.cut_top(24 + _LINE, 22)
        fields = (
            (self.hands, _("Hands"), _("No limit")),
            (self.stake, _("Value per point"), _("No money")),
        )
        for (field, text, blank), column in zip(fields, terms.columns(1, 1, gap=10), strict=True):
            label, entry = column.cut_top(22, 2)
            ui.text(text, label, theme.SMALL, theme.MUTED)
            field.draw(ui, entry, blank)
        return rest

    def _check_players(self) -> None:
        self.rules.check_seats(self.count)
        clean_players(named(self.typed_players))

    def _problem(self) -> str:
        try:
            self._check_players()
            parse_hands(self.hands.text)
            parse_stake(self.stake.text)
        except OfcError as error:
            return explain(error)
        return ""

    def _deal(self) -> None:
        app, players = self.app, self.typed_players
        table = Table.start(
            self.rules,
            named(players),
            hand_limit=parse_hands(self.hands.text),
            stake=parse_stake(self.stake.text),
            options=TableOptions(self.assists),
            database=app.database,
        )
        last = LastSetup(self.rules.name, tuple(players), self.hands.text, self.stake.text)
        kept = remembered_assists(players, self.assists, app.settings.assists)
        app.change_settings(setup=last, assists=kept)
        app.go_home(then=TableScene(app, table, table))
