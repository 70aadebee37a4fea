"""Ranked moves as a table for the terminal."""

from typing import Any

from ofc.cli.columns import aligned


def describe_moves(reply: dict[str, Any], fantasyland: bool) -> str:
    """The reply to `advise` or `solve`, with a Fantasyland column if the rules have it."""
    moves = reply["moves"]
    texts = ["top", "middle", "bottom"] + ["discard"] * any(move["discard"] for move in moves)
    lines = [[*texts, "points", "foul", "Fantasyland"]]
    for move in moves:
        cells = [move[key] or "-" for key in texts]
        if "declare" in move or "surrender" in move:
            claim = f"declare {move['declare']}" if "declare" in move else "surrender"
            cells = [claim] + [""] * (len(texts) - 1)
        chances = (f"{move[key]:.0%}" for key in ("foul", "fantasyland"))
        lines.append([*cells, f"{move['ev']:+z.2f}", *chances])
    return aligned([line if fantasyland else line[:-1] for line in lines], len(texts))
