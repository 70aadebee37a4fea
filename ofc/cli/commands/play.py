"""`ofc play`: open the window straight at a table."""

from typing import TYPE_CHECKING, Annotated

import typer

from ofc.cli.options import DEFAULT_RULES, RulesOption, SeedOption, bot_level
from ofc.engine.match import MAX_HANDS
from ofc.engine.money import parse_stake
from ofc.engine.players import Player, clean_players
from ofc.rulebook.loading import load_rules
from ofc.store.options import TableOptions
from ofc.table.assists import assists_for
from ofc.table.local import Table
from ofc.ui.launch import open_window
from ofc.ui.words import named

if TYPE_CHECKING:
    from ofc.ui.app import App
    from ofc.ui.scene import Scene


def command(
    rules: RulesOption = DEFAULT_RULES,
    players: Annotated[
        str, typer.Option(metavar="A,B", help="2 to 4 seats: a person's name, or bot:LEVEL.")
    ] = "Player 1,bot:casual",
    hands: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MAX_HANDS, help="End after N hands.")
    ] = None,
    stake: Annotated[str, typer.Option(metavar="VALUE", help="The money value of a point.")] = "",
    seed: SeedOption = None,
) -> None:
    """Open the window straight at a table.

    Example: ofc play --rules open --players Ann,Bob,bot:strong
    """
    # All is checked before the window opens, so that a mistake is one line in the terminal.
    game, value = load_rules(rules), parse_stake(stake)
    seats = [_player(text.strip()) for text in players.split(",")]
    game.check_seats(len(seats))
    clean_players([seat for seat in seats if seat.bot is None])

    def first_scene(app: "App") -> "Scene":
        from ofc.ui.scenes.table.scene import TableScene

        options = TableOptions(assists_for(seats, app.settings.assists), seed)
        table = Table.start(
            game,
            named(seats),
            hand_limit=hands,
            stake=value,
            options=options,
            database=app.database,
        )
        return TableScene(app, table, table)

    open_window(first_scene)


def _player(text: str) -> Player:
    prefix, colon, level = text.partition(":")
    if not colon or prefix.strip().lower() != "bot":
        return Player(text)
    return Player("", bot_level(level))
