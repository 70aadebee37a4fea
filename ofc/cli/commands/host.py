"""`ofc host`: run a table with no window."""

import json
import sys
from enum import StrEnum
from typing import Annotated

import typer

from ofc.cli.options import DEFAULT_RULES, JsonOption, RulesOption, SeedOption, bot_level
from ofc.cli.saves import saves
from ofc.cli.totals_text import describe_totals
from ofc.engine.errors import N_, OfcError
from ofc.engine.match import MAX_HANDS, Match
from ofc.engine.players import Player
from ofc.rulebook.loading import load_rules
from ofc.store.options import NO_ASSISTS, Assists, TableOptions


class Help(StrEnum):
    NONE = "none"
    BASIC = "basic"
    ALL = "all"


_ASSISTS = {
    Help.NONE: NO_ASSISTS,
    Help.BASIC: Assists(),
    Help.ALL: Assists(**dict.fromkeys(Assists.__struct_fields__, True)),
}
_RESUMING = "Resuming the saved match (hands played: {played}). --new starts another."


def command(
    rules_name: RulesOption = DEFAULT_RULES,
    seats: Annotated[int, typer.Option(metavar="N", help="Players, bots included.")] = 2,
    bind: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen here only, not on all of them.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="13553 if not given; 0 takes a free one."),
    ] = None,
    code: Annotated[
        str | None, typer.Option(metavar="C", help="Letters and digits. Made up if not given.")
    ] = None,
    hands: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MAX_HANDS, help="Exit after this many.")
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="LEVEL", help="Fill a seat with a bot. May be repeated."),
    ] = None,
    stand_in: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="A bot plays for a guest away for 30 s.")
    ] = None,
    assists: Annotated[Help, typer.Option(help="What the guests' windows may offer.")] = Help.BASIC,
    new: Annotated[bool, typer.Option("--new", help="Don't resume an interrupted match.")] = False,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run a table for other computers, with no window.

    It starts when its seats are full. If it is stopped, the same command resumes the match.
    Traffic is not encrypted, so host only on a network that you trust.

    Example: ofc host --rules pineapple --seats 3 --hands 10
    """
    from ofc.table.net.addresses import DEFAULT_PORT, clean_code, default_bind, new_code
    from ofc.table.net.host import Host
    from ofc.table.net.room import Room
    from ofc.table.net.windowless import Dealer, Terms, match_to_resume

    rules = load_rules(rules_name)
    rules.check_seats(seats)
    levels = [bot_level(level) for level in bots or ()]
    stand_in = bot_level(stand_in) if stand_in else None
    if len(levels) >= seats:
        raise OfcError(N_("--bot: leave at least one seat for a guest"))
    players = tuple(Player(f"Bot {n}", level) for n, level in enumerate(levels, start=1))
    terms = Terms(rules, seats, players, hands, TableOptions(_ASSISTS[assists], seed), stand_in)
    code = None if code is None else clean_code(code)

    with saves() as database:
        saved = None if new else match_to_resume(database, terms, code, port)
        room = Room.resume(saved) if saved else Room(code or new_code(), rules, players, seats)
        room.offer(hands, None, terms.options.assists)
        port = room.port or (DEFAULT_PORT if port is None else port)
        host = Host(room, bind or default_bind(), port)
        try:
            addresses = [str(address) for address in host.addresses]
            opening = {"addresses": addresses, "port": room.port, "code": room.code}
            invitation = f"Join at {' or '.join(addresses)} with the code {room.code}"
            print(json.dumps(opening) if as_json else invitation, flush=True)
            if saved:
                _report(_RESUMING.format(played=len(saved.match.sheet)))
            Dealer(room, terms, database, _report).run()
        finally:
            host.close()
            if table := room.table:
                if table.match.is_over:
                    table.change_hosting(wound_up=True)
                table.close()
                print(_result(table.match, as_json))


def _report(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _result(match: Match, as_json: bool) -> str:
    if not as_json:
        return describe_totals(len(match.sheet), match.totals)
    names = [player.name for player in match.players]
    totals = [match.totals[name] for name in names]
    return json.dumps({"hands": len(match.sheet), "totals": totals, "players": names})
