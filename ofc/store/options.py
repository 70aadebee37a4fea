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


class GuestSeat(Struct, frozen=True):
    name: str
    token_digest: str
    joined_after: int = 0
    """The hands played before they sat down. An earlier holder of the name may have played them."""


class Hosting(Struct, frozen=True):
    """What lets a host open the same table again, and know its guests."""

    code: str
    port: int
    match_key: str
    """What guests call this match."""
    seats: tuple[GuestSeat, ...] = ()
    open_seats: int = 0
    """How many more guests may sit down between hands."""
    windowless: bool = False
    wound_up: bool = False
    """The match is over and the guests have had their chance to hear it."""


class TableOptions(Struct, frozen=True):
    assists: Assists = Assists()
    seed: int | None = None
    guests: tuple[str, ...] = ()
    """The players who sit at other computers."""
    hosting: Hosting | None = None
