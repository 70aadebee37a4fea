"""What a table agrees on besides the rules. Saved with the match."""

from msgspec import Struct


class Assists(Struct, frozen=True):
    foul_warning: bool = True
    natural_pointer: bool = True
    unseen_cards: bool = True
    hint: bool = False
    odds: bool = False
    tutor: bool = False
    auto_arrange: bool = False


NO_ASSISTS = Assists(foul_warning=False, natural_pointer=False, unseen_cards=False)


class TableOptions(Struct, frozen=True):
    assists: Assists = Assists()
    seed: int | None = None
    guests: tuple[str, ...] = ()
    """The players who sit at other computers."""
