"""Who sits at a table. A name is a player's identity on the score sheet."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from ofc.engine.errors import N_, MatchError

MAX_NAME_LENGTH = 32


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    bot: str | None = None
    """The level of the computer that plays this seat, or None for a person."""


def clean_name(typed: str) -> str:
    """A typed name with its spaces and accents in one form, or an error that says why not."""
    # No letter is composed of more than four, so a cut name is still too long.
    name = unicodedata.normalize("NFC", " ".join(typed.split())[: 5 * MAX_NAME_LENGTH])
    if not name:
        raise MatchError(N_("every player needs a name"))
    if len(name) > MAX_NAME_LENGTH:
        raise MatchError(N_("a name has at most {limit} characters"), limit=MAX_NAME_LENGTH)
    if not name.isprintable():
        raise MatchError(N_("the name {name} has a character that can't be shown"), name=repr(name))
    return name


def clean_players(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players with clean names, no two alike."""
    cleaned = tuple(Player(clean_name(player.name), player.bot) for player in players)
    names = [player.name.casefold() for player in cleaned]
    for player in cleaned:
        if names.count(player.name.casefold()) > 1:
            raise MatchError(N_("two players are called {name}"), name=player.name)
    return cleaned
