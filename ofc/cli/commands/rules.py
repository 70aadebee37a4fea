"""`ofc rules`: list the presets, or print rules to edit."""

from itertools import groupby
from typing import Annotated

import msgspec
import typer

from ofc.cli.options import JsonOption
from ofc.cli.protocol import encode
from ofc.engine.rules import MIN_SEATS, Rules
from ofc.rulebook.catalogue import preset_names, presets
from ofc.rulebook.formatting import format_rules
from ofc.rulebook.loading import load_rules


def command(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="A preset's name, or a rule file to check.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the presets, or print one as TOML, ready to edit.

    Example: ofc rules pineapple > friday.toml
    """
    if name is not None:
        rules = load_rules(name)
        print(encode(msgspec.to_builtins(rules)) if as_json else format_rules(rules).rstrip("\n"))
    elif as_json:
        print(encode({"presets": preset_names()}))
    else:
        width = max(map(len, preset_names()))
        for rules in presets():
            print(f"{rules.name:<{width}}  {_summary(rules)}")


def _summary(rules: Rules) -> str:
    parts = [f"{MIN_SEATS}-{rules.max_seats} players", _deal(rules)]
    scoring = rules.scoring
    parts.append(
        f"{scoring.row} a row" if scoring.method == "plain" else f"{scoring.method} scoring"
    )
    if rules.low_middle.enabled:
        parts.append("low middle")
    if counts := rules.fantasyland_counts:
        parts.append("Fantasyland " + "-".join(map(str, sorted({counts[0], counts[-1]}))))
    if rules.naturals.enabled:
        parts.append("naturals")
    return "; ".join(parts)


def _deal(rules: Rules) -> str:
    if rules.deal.face_down:
        return f"{rules.deal.cards} face down"
    runs = []
    for street, alike in groupby(rules.deal.streets):
        count = len(list(alike))
        cards = f"({street.deal}, discard {street.discard})" if street.discard else str(street.deal)
        runs.append(f"{count} x {cards}" if count > 1 else cards)
    return ", then ".join(runs)
