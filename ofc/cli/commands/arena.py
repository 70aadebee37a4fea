"""`ofc arena`: play bots against each other."""

import math
import secrets
from contextlib import closing, nullcontext
from typing import Annotated

import msgspec
import typer

from ofc.cli.columns import aligned
from ofc.cli.options import DEFAULT_RULES, JsonOption, RulesOption, SeedOption
from ofc.cli.protocol import encode
from ofc.cli.saves import output_file
from ofc.engine.errors import N_, OfcError
from ofc.engine.rules import MAX_POINTS
from ofc.rulebook.loading import load_rules


def command(
    players: Annotated[
        str,
        typer.Option(metavar="A,B", help="Two to four bot levels, or cmd:PROGRAM for your own."),
    ],
    rules_name: RulesOption = DEFAULT_RULES,
    deals: Annotated[
        int, typer.Option(metavar="N", min=1, help="Each is played once from every seat.")
    ] = 200,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write every hand's record, one to a line.")
    ] = None,
    fantasyland_points: Annotated[
        float | None,
        typer.Option(
            metavar="P",
            min=0,
            max=MAX_POINTS,
            help="Score a Fantasyland entry as P points instead of playing it out.",
        ),
    ] = None,
    budget: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Positions that expert judges a move.")
    ] = None,
    timeout: Annotated[
        float,
        typer.Option(metavar="S", min=0.001, max=86_400, help="Seconds a program has for a move."),
    ] = 20,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes to use; all cores if not set.")
    ] = None,
) -> None:
    """Play bots against each other on duplicate deals.

    The levels are beginner, casual, strong, expert and baseline. A player named cmd:PROGRAM is
    sent the advise request of `ofc engine`, and the first move of its reply is played.

    Example: ofc arena --rules pineapple --players strong,baseline --deals 500 --seed 1
    """
    from rich.console import Console
    from rich.progress import Progress

    from ofc.bots.arena.contest import Contest, Entrant
    from ofc.bots.arena.running import cores, play_deals
    from ofc.bots.arena.standings import Standings
    from ofc.bots.protocol import naming
    from ofc.bots.search import BUDGET

    for option, number in (("--timeout", timeout), ("--fantasyland-points", fantasyland_points)):
        if math.isnan(number or 0):
            raise OfcError(N_("{option}: nan is not a number"), option=option)
    rules = load_rules(rules_name)
    with naming("--players"):
        entrants = Entrant.parse_all(players)
        rules.check_seats(len(entrants))
    seed = secrets.randbelow(10**9) if seed is None else seed
    contest = Contest(
        rules, entrants, seed, fantasyland_points, budget or BUDGET, timeout, save is not None
    )
    standings, console = Standings(entrants), Console(stderr=True)
    with (
        nullcontext() if save is None else output_file(save) as records,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
        closing(play_deals(contest, deals, min(jobs or cores(), cores()))) as batches,
    ):
        task = progress.add_task("Deals", total=deals)
        for played in batches:
            standings.add(played.counts)
            if records:
                records.write(played.records)
            progress.update(task, completed=standings.deals)

    table = standings.table()
    if as_json:
        print(encode({"players": msgspec.to_builtins(table), "deals": deals, "seed": seed}))
        return
    lines = [["player", "points a hand", "95% interval", "fouls", "royalties", "Fantasyland"]]
    for row in table:
        interval = "-" if row.ci95 is None else f"±{row.ci95:.2f}"
        rates = f"{row.foul_rate:.1%}", f"{row.royalties:.2f}", f"{row.fantasyland_rate:.1%}"
        lines.append([row.name, f"{row.points:+.2f}", interval, *rates])
    print(f"{rules.title}: deals {deals}, hands {table[0].hands}, seed {seed}")
    print(aligned([line if rules.fantasyland.enabled else line[:-1] for line in lines], texts=1))
