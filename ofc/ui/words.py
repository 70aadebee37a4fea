"""The window's words for the engine's things."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import count

from ofc.bots.levels import LEVELS
from ofc.engine.board import Row
from ofc.engine.errors import N_
from ofc.engine.naturals import Natural
from ofc.engine.players import Player
from ofc.engine.rules import Rules
from ofc.store.settings import Settings
from ofc.ui.i18n import _, ngettext, pgettext

_NATURALS = {
    Natural.DRAGON: (N_("Dragon"), N_("one of each rank")),
    Natural.THIRTEEN_COLOUR: (
        N_("Thirteen colour"),
        N_("all hearts/diamonds or spades/clubs"),
    ),
    Natural.TWELVE_COLOUR: (
        N_("Twelve colour"),
        N_("12 hearts/diamonds or spades/clubs"),
    ),
    Natural.SIX_PAIRS: (N_("Six pairs"), N_("four of a kind counts as two")),
    Natural.THREE_STRAIGHTS: (N_("Three straights"), N_("runs of 3, 5 and 5")),
    Natural.THREE_FLUSHES: (N_("Three flushes"), N_("one-suit rows of 3, 5 and 5")),
}
_LEVELS = {
    "beginner": N_("Computer · beginner"),
    "casual": N_("Computer · casual"),
    "strong": N_("Computer · strong"),
    "expert": N_("Computer · expert"),
    "baseline": N_("Computer · baseline"),
}
_CATEGORIES = {
    "trips": N_("Three of a kind"),
    "straight": N_("Straight"),
    "flush": N_("Flush"),
    "full-house": N_("Full house"),
    "quads": N_("Four of a kind"),
    "straight-flush": N_("Straight flush"),
    "royal-flush": N_("Royal flush"),
}


def row_name(rules: Rules, row: Row) -> str:
    return row_names(rules.deal.face_down)[row]


def row_names(face_down: bool) -> tuple[str, str, str]:
    if face_down:
        return pgettext("row", "Front"), pgettext("closed row", "Middle"), pgettext("row", "Back")
    return pgettext("row", "Top"), pgettext("row", "Middle"), pgettext("row", "Bottom")


def natural_name(natural: Natural) -> str:
    return _(_NATURALS[natural][0])


def natural_meaning(natural: Natural) -> str:
    return _(_NATURALS[natural][1])


def category_names() -> dict[str, str]:
    """The hands that can carry a royalty, lowest first, by their spelling in a rule file."""
    return {key: _(name) for key, name in _CATEGORIES.items()}


def player_kind(bot: str | None) -> str:
    return _("Person") if bot is None else _(_LEVELS.get(bot, bot))


def player_kinds(current: str | None = None) -> dict[str | None, str]:
    """What a seat can be set to."""
    return {kind: player_kind(kind) for kind in (None, *LEVELS, current)}


def spare_name(taken: Iterable[str], computer: bool) -> str:
    """A name for a seat that was given none."""
    pattern = _("Bot {number}") if computer else _("Player {number}")
    used = {name.casefold() for name in taken}
    names = (pattern.format(number=number) for number in count(1))
    return next(name for name in names if name.casefold() not in used)


def named(players: list[Player]) -> list[Player]:
    """The players, with a name for each seat that was left blank."""
    filled = list(players)
    for seat, player in enumerate(players):
        if not player.name.strip():
            taken = (other.name.strip() for other in filled)
            filled[seat] = Player(spare_name(taken, player.bot is not None), player.bot)
    return filled


def usual_name(settings: Settings) -> str:
    """The first person of the last set-up; empty if there was none."""
    return next((player.name for player in settings.setup.players if player.bot is None), "")


def royalties_word(rules: Rules) -> str:
    return _("Royalties") if rules.royalties.paid == "always" else _("Row bonuses")


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def hands_text(count: int) -> str:
    return ngettext("{count} hand", "{count} hands", count).format(count=count)


def fantasyland_text(cards: int) -> str:
    return _("Fantasyland · {count} cards").format(count=cards)


def declaration_text(natural: Natural) -> str:
    return _("Declare: {natural}").format(natural=natural_name(natural))


def stake_text(stake: Decimal) -> str:
    return _("{value} a point").format(value=money_text(stake))


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def money_text(amount: Decimal) -> str:
    """Exact, and never with just one decimal."""
    if amount.as_tuple().exponent == -1:
        amount = amount.quantize(Decimal("0.01"))
    return decimal_text(amount).replace("-", "−")


def decimal_text(number: Decimal | str) -> str:
    """With the language's own decimal sign."""
    plain = number if isinstance(number, str) else f"{number:f}"
    return plain.replace(".", pgettext("decimal sign", "."))
