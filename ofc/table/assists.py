"""Which assists a new table starts with."""

from collections.abc import Sequence

from msgspec.structs import replace

from ofc.engine.players import Player
from ofc.store.options import Assists

_COACH = ("hint", "odds", "tutor", "auto_arrange")


def assists_for(players: Sequence[Player], preferred: Assists) -> Assists:
    """The coach starts switched off when people play each other."""
    return _with_coach_of(Assists(), preferred) if _several_people(players) else preferred


def remembered_assists(players: Sequence[Player], chosen: Assists, preferred: Assists) -> Assists:
    """What to prefer next time. A table of friends says nothing about solo play's coach."""
    return _with_coach_of(preferred, chosen) if _several_people(players) else chosen


def _several_people(players: Sequence[Player]) -> bool:
    return sum(player.bot is None for player in players) > 1


def _with_coach_of(source: Assists, assists: Assists) -> Assists:
    return replace(assists, **{name: getattr(source, name) for name in _COACH})
