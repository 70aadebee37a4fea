"""`ofc advise`: rank the moves of a position."""

from typing import Annotated

import typer

from ofc.cli.advice_text import describe_moves
from ofc.cli.options import DEFAULT_RULES, JsonOption, RulesOption, SeedOption
from ofc.cli.protocol import encode
from ofc.engine.cards import parse_cards
from ofc.engine.notation import parse_board
from ofc.engine.view import SeatView
from ofc.rulebook.loading import load_rules


def command(
    cards: Annotated[list[str], typer.Argument(metavar="CARDS", help="This turn's cards.")],
    rules_name: RulesOption = DEFAULT_RULES,
    board: Annotated[
        str, typer.Option(metavar="B", help="Your board so far: top / middle / bottom.")
    ] = "",
    opponent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="B", help="An opponent's board, or hidden. Repeat it, from your left."
        ),
    ] = None,
    dead: Annotated[str, typer.Option(metavar="CARDS", help="Your own discards.")] = "",
    level: Annotated[str, typer.Option(metavar="L", help="The bot level to ask.")] = "strong",
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="How many moves to list.")] = 5,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rank the moves of a position by expected points, with each one's risk of a foul.

    Example: ofc advise --rules pineapple --board "Qs / 8c 8d / Ah Kh" Qd 9h 2c
    """
    from ofc.bots.advice import rank_moves
    from ofc.bots.position import hidden_opponent, position_view
    from ofc.bots.protocol import moves_reply, naming

    rules, held = load_rules(rules_name), parse_cards(" ".join(cards))
    with naming("--board"):
        own = parse_board(board)
    with naming("--dead"):
        discards = parse_cards(dead)
    opponents = []
    for number, typed in enumerate(opponent or (), start=1):
        with naming(f"opponent {number}"):
            hidden = typed.strip().lower() == "hidden"
            opponents.append(
                hidden_opponent(rules, held) if hidden else SeatView(parse_board(typed))
            )
    view = position_view(rules, held, own, opponents, discards)
    reply = moves_reply(held, rank_moves(view, level, limit=limit, seed=seed))
    print(encode(reply) if as_json else describe_moves(reply, rules.fantasyland.enabled))
