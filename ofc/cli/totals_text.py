"""The result of a match, for the terminal."""


def describe_totals(hands: int, totals: dict[str, int]) -> str:
    lines = (f"{points:+6}  {name}" for name, points in totals.items())
    return "\n".join((f"Hands played: {hands}", *lines))
