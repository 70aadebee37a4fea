"""Text in columns, for the terminal."""

from collections.abc import Sequence


def aligned(lines: Sequence[Sequence[str]], texts: int) -> str:
    """The first `texts` columns are set to the left, and the numbers after them to the right."""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if column < texts else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        for line in lines
    )
