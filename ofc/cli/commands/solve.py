"""`ofc solve`: set a whole hand."""

from typing import Annotated

import typer

from ofc.cli.advice_text import describe_moves
from ofc.cli.options import DEFAULT_RULES, JsonOption, RulesOption
from ofc.cli.protocol import encode
from ofc.engine.cards import parse_cards
from ofc.rulebook.loading import load_rules


def command(
    cards: Annotated[list[str], typer.Argument(metavar="CARDS", help="13 to 17 cards.")],
    rules_name: RulesOption = DEFAULT_RULES,
    goal: Annotated[str, typer.Option(metavar="G", help="points, royalties or stay.")] = "points",
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="How many settings to list.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """Find the best way to set a closed or Fantasyland hand.

    The goal points is the best expected score, royalties is the most royalties, and stay keeps
    the player in Fantasyland if the cards allow it and then takes the most royalties.

    Example: ofc solve --rules pineapple As Ah Ad Kc Ks 9h 8h 7h 4h 2h Qc Qd 5s 3c
    """
    from ofc.bots.advice import solve
    from ofc.bots.protocol import moves_reply

    rules, held = load_rules(rules_name), parse_cards(" ".join(cards))
    reply = moves_reply(held, solve(rules, held, goal, limit))
    print(encode(reply) if as_json else describe_moves(reply, rules.fantasyland.enabled))
