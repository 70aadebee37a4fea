"""`ofc join`: take a seat at a table on another computer."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from ofc.cli.options import bot_level
from ofc.cli.saves import saves
from ofc.cli.totals_text import describe_totals

if TYPE_CHECKING:
    from ofc.ui.app import App
    from ofc.ui.scene import Scene

_FIRST_PATIENCE = 3.0
"""A script may start the host and its bots together."""
_PATIENCE = 60.0


def command(
    address: Annotated[str, typer.Argument(metavar="ADDRESS:PORT", help="As the host shows it.")],
    code: Annotated[str, typer.Option(metavar="C", help="The table's code.")],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Your name at the table.")],
    bot: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="Let a bot play, with no window.")
    ] = None,
) -> None:
    """Take a seat at a table on another computer.

    After a restart, the same code and name lead back to the same seat.

    Example: ofc join 192.168.1.20:13553 --code 482913 --name Ann
    """
    if bot is None:
        _join_in_a_window(address, code, name)
    else:
        _join_as_a_bot(address, code, name, bot_level(bot))


def _join_in_a_window(address: str, code: str, name: str) -> None:
    from ofc.engine.players import clean_name
    from ofc.table.net.addresses import clean_code, parse_address
    from ofc.ui.launch import open_window

    seat = str(parse_address(address)), clean_code(code), clean_name(name)

    def first_scene(app: "App") -> "Scene":
        from ofc.ui.scenes.network.join import Join

        return Join.at_once(app, *seat)

    open_window(first_scene)


def _join_as_a_bot(address: str, code: str, name: str, level: str) -> None:
    from ofc.table.net.addresses import parse_address
    from ofc.table.net.guest import Guest
    from ofc.table.net.windowless import play_as_bot

    where = parse_address(address)
    with saves() as database:
        guest = Guest(
            where,
            code,
            name,
            database,
            bot=level,
            first_patience=_FIRST_PATIENCE,
            patience=_PATIENCE,
        )
        with closing(guest):
            play_as_bot(guest, level)
    if guest.trouble:
        print(f"Warning: {guest.trouble}", file=sys.stderr)
    view = guest.view(guest.name)
    print(describe_totals(view.hands_played, view.totals))
