"""The first screen."""

from collections.abc import Callable
from functools import partial

from ofc.bots.levels import LEVELS
from ofc.engine.board import Board
from ofc.engine.players import Player
from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import preset, preset_names
from ofc.store.folder import StoreError
from ofc.store.matches import SavedMatch, latest_unfinished
from ofc.store.options import TableOptions
from ofc.store.tickets import Tickets
from ofc.table.local import Table
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.rule_text import title
from ofc.ui.scene import Scene
from ofc.ui.scenes.lesson.offer import start_lesson
from ofc.ui.scenes.rules import RulesScreen
from ofc.ui.scenes.settings import SettingsScreen
from ofc.ui.scenes.setup import DEFAULT_LEVEL, Setup
from ofc.ui.scenes.table.scene import TableScene
from ofc.ui.theme import Style
from ofc.ui.widgets.board import board_layout
from ofc.ui.widgets.buttons import GAP, Button, as_main, button
from ofc.ui.words import named, player_kind, usual_name

EMBLEM = Board.parse("Qs Qh Ac", "Ah Kh Jh 7h 4h", "8c 8d 8s Kc Kd")
_MAIN_HEIGHT, _OTHER_HEIGHT = 64, 46


def resume(app: App, saved: SavedMatch) -> None:
    if saved.options.hosting:
        from ofc.ui.scenes.network.table import resume_hosting

        resume_hosting(app, saved)
        return
    table = Table(saved.match, saved.options, saved.saver)
    app.go_home(then=TableScene(app, table, table))


class Home(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved: SavedMatch | None = None
        self._told: set[str] = set()
        self.resume()

    def resume(self) -> None:
        self._saved = None
        self._ticket = Tickets(self.app.folder).to_rejoin()
        while True:
            try:
                self._saved = latest_unfinished(self.app.database)
            except StoreError as error:
                # A damaged match is now set aside, so the one before it may still load.
                if str(error) not in self._told:
                    self._told.add(str(error))
                    self.app.database.notices.append(error)
                    continue
            return

    def draw(self, ui: Ui) -> None:
        main, others = self._main_buttons(), self._other_buttons()
        lines = (len(others) + 1) // 2
        height = len(main) * (_MAIN_HEIGHT + GAP) + 14 + lines * (_OTHER_HEIGHT + GAP) - GAP
        left, right = ui.box.centred(1120, 620).columns(1, 1, gap=60)
        panel = right.centred(right.w, height + 56)
        ui.backdrop([panel])
        _draw_emblem(ui, left)
        upper, lower = panel.inset(28).cut_top(len(main) * (_MAIN_HEIGHT + GAP), 14)
        for index, spec in enumerate(main):
            button(ui, upper.line(index, _MAIN_HEIGHT, GAP), spec)
        for index, spec in enumerate(others):
            line = lower.line(index // 2, _OTHER_HEIGHT, GAP)
            button(ui, line.columns(1, 1, gap=GAP)[index % 2], spec)
        ui.text(
            _("Press ? on any screen to see its keys"),
            ui.box.cut_bottom(44)[0],
            theme.SMALL,
            theme.MUTED,
            "centre",
        )

    def _main_buttons(self) -> list[Button]:
        app = self.app
        game = f"{title(preset(preset_names()[0]))} · {player_kind(self._quick_players()[1].bot)}"
        quick = Button(_("Quick game"), self._quick_game, "q", detail=game)
        anything = _("Any game, with friends here or against the computer")
        buttons = [
            quick,
            Button(_("New table"), lambda: app.push(Setup(app)), "n", detail=anything),
        ]
        if ticket := self._ticket:
            detail = f"{ticket.name} · {ticket.address}"
            buttons.insert(0, Button(_("Back to your seat"), self._rejoin, "b", detail=detail))
        if self._saved:
            match = self._saved.match
            hand = _("Hand {number}").format(number=len(match.sheet) + match.in_hand)
            names = ", ".join(player.name for player in match.players)
            detail = f"{title(match.rules)} · {hand} · {names}"
            buttons.insert(0, Button(_("Continue"), self._continue, "c", detail=detail))
        return [as_main(app.ui, buttons[0]), *buttons[1:]]

    def _other_buttons(self) -> list[Button]:
        app = self.app
        rules = self._saved.match.rules if self._saved else preset(preset_names()[0])
        return [
            Button(_("Host a table"), self._host, "h"),
            Button(_("Join a table"), self._join, "j"),
            Button(_("Puzzles"), self._puzzles, "p"),
            Button(_("Analysis board"), partial(self._analysis, rules), "a"),
            Button(_("History"), self._history, "y"),
            Button(_("Lesson"), partial(start_lesson, app), "l"),
            Button(_("Rules"), partial(self._open, RulesScreen, rules), "r"),
            Button(_("Settings"), partial(self._open, SettingsScreen), "s"),
            Button(_("Quit"), app.quit, "ctrl+q"),
        ]

    def _open(self, scene: Callable[..., Scene], *arguments: object) -> None:
        self.app.push(scene(self.app, *arguments))

    def _host(self) -> None:
        from ofc.ui.scenes.network.lobby import Lobby

        self._open(Lobby)

    def _join(self) -> None:
        from ofc.ui.scenes.network.join import Join

        self._open(Join)

    def _puzzles(self) -> None:
        from ofc.ui.scenes.coach.puzzles import PuzzleScene

        self._open(PuzzleScene)

    def _analysis(self, rules: Rules) -> None:
        from ofc.coach.positions import Position
        from ofc.ui.scenes.coach.analysis import AnalysisScene

        self._open(AnalysisScene, Position(rules))

    def _history(self) -> None:
        from ofc.ui.scenes.history.scene import History

        self._open(History)

    def _rejoin(self) -> None:
        from ofc.ui.scenes.network.join import Join

        self._open(Join.again, self._ticket)

    def _continue(self) -> None:
        self.resume()  # another window may have played on since
        if self._saved:
            resume(self.app, self._saved)

    def _quick_players(self) -> list[Player]:
        """The name and the level of the last set-up."""
        last = self.app.settings.setup.players
        level = next((player.bot for player in last if player.bot in LEVELS), DEFAULT_LEVEL)
        return named([Player(usual_name(self.app.settings)), Player("", level)])

    def _quick_game(self) -> None:
        app = self.app
        table = Table.start(
            preset(preset_names()[0]),
            self._quick_players(),
            options=TableOptions(app.settings.assists),
            database=app.database,
        )
        app.push(TableScene(app, table, table))


def _draw_emblem(ui: Ui, box: Box) -> None:
    name, rest = box.cut_top(110)
    line, rest = rest.cut_top(34, 22)
    ui.text("ofc", name, Style(68, "Bold"), align="centre")
    ui.text(_("Chinese Poker, open-face and closed"), line, Style(20), theme.TEXT, "centre")
    for cards, row in zip(EMBLEM.rows, board_layout(rest.inset(30, 0)), strict=True):
        lift = 14 * (1 - EMBLEM.rows.index(cards))
        for card, slot in zip(cards, row.slots, strict=True):
            ui.card(card, slot.moved(0, lift))
