"""The commands that make each file of weights."""

from pathlib import Path
from typing import Annotated

import typer

from ofc.bots.training import fields, learning
from ofc.rulebook.loading import load_rules

app = typer.Typer(add_completion=False)
Out = Annotated[Path, typer.Argument(help="The .npz file to write")]


@app.command()
def network(
    rules: str,
    out: Out,
    hands: int = 1_000_000,
    rate: Annotated[float, typer.Option(help="The highest learning rate")] = 0.002,
    parent: Annotated[Path | None, typer.Option(help="Start from this network")] = None,
    any_streets: Annotated[bool, typer.Option(help="Deal random streets")] = False,
    first_trace: Annotated[float, typer.Option(help="TD lambda at the start")] = 0.9,
    seed: int = 0,
) -> None:
    """Learn an open-face game by self-play."""
    start = learning.starting_point(load_rules(rules), parent, any_streets, seed)
    learning.train(start, hands, rate, out, seed, first_trace)


@app.command()
def solved(high_rules: str, low_rules: str, out: Out, hands: int = 1024) -> None:
    """Set random Fantasyland hands of each size, for an ordinary middle and for a low one."""
    fields.save_solved(load_rules(high_rules), load_rules(low_rules), hands, out)


@app.command()
def closed(rules: str, out: Out, hands: int = 8192) -> None:
    """Find how opponents play a closed game, by best replies to each other."""
    fields.save_closed(load_rules(rules), hands, out)


if __name__ == "__main__":
    app()
