"""Rules in words, made from their numbers, so that house rules read as truly as presets."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import astuple

from ofc.engine.appraisal import entry_cards, royalty
from ofc.engine.board import Row
from ofc.engine.cards import ACE, RANKS, TWO
from ofc.engine.ranking import Category, pack
from ofc.engine.rules import Rules, Street
from ofc.ui.hand_names import rank_index
from ofc.ui.i18n import _, ngettext
from ofc.ui.words import category_names, points_text, row_name


def title(rules: Rules) -> str:
    return _(rules.title)


def pair_index(rank: str) -> str:
    index = rank_index(RANKS.index(rank))
    return index * 2 if len(index) == 1 else f"{index}-{index}"


def summary(rules: Rules) -> str:
    """How these rules differ from others, in a line."""
    parts = [_deal_summary(rules)]
    if rules.deal.face_down:
        parts.append(method_names()[rules.scoring.method])
    if rules.low_middle.enabled:
        parts.append(_("low middle"))
    if counts := rules.fantasyland_counts:
        cards = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else counts[0]
        parts.append(_("Fantasyland {cards}").format(cards=cards))
    elif not rules.deal.face_down:
        parts.append(_("no Fantasyland"))
    if rules.deal.face_down and has_royalties(rules):
        parts.append(_("row bonuses") if rules.royalties.paid == "row-won" else _("royalties"))
    return " · ".join(parts)


def method_names() -> dict[str, str]:
    return {"plain": _("plain scoring"), "2-4": _("2-4 scoring"), "1-6": _("1-6 scoring")}


def has_royalties(rules: Rules) -> bool:
    table = rules.royalties
    best_top = royalty(rules, Row.TOP, pack(Category.TRIPS, [ACE]))
    best_pair = royalty(rules, Row.TOP, pack(Category.PAIR, [ACE]))
    rows = (*astuple(table.middle), *astuple(table.bottom))
    return rules.low_middle.enabled or any((best_top, best_pair, *rows))


def sections(rules: Rules) -> Iterator[tuple[str, list[str]]]:
    """Headings, each with its paragraphs."""
    yield _("The deal"), list(_deal(rules))
    yield _("Fouls"), list(_fouls(rules))
    yield _("Scoring"), list(_scoring(rules))
    if rules.fantasyland.enabled:
        yield _("Fantasyland"), list(_fantasyland(rules))
    if rules.surrender.enabled or rules.naturals.enabled:
        yield _("Instead of setting"), list(_choices(rules))


def _deal_summary(rules: Rules) -> str:
    first, *later = rules.deal.streets
    if rules.deal.face_down:
        return _("{cards} cards face down").format(cards=first.deal)
    if not first.discard and len(set(later)) == 1:
        street = later[0]
        numbers = {"first": first.deal, "deal": street.deal, "discard": street.discard}
        if street.discard:
            return _("{first}, then {deal} at a time, discarding {discard}").format(**numbers)
        return _("{first}, then {deal} at a time").format(**numbers)
    return _("streets of {streets}").format(streets=format_streets(rules.deal.streets))


def format_streets(streets: tuple[Street, ...]) -> str:
    return ", ".join(f"{s.deal}-{s.discard}" if s.discard else str(s.deal) for s in streets)


def _deal(rules: Rules) -> Iterator[str]:
    if rules.deal.face_down:
        yield _(
            "Everyone sets three rows face down: 3 cards in front, 5 in the middle and 5 at "
            "the back. Then the rows turn over, front first."
        )
    else:
        yield _(
            "Build three rows face up: 3 cards on top, 5 in the middle and 5 on the bottom. "
            "The player left of the button goes first. A confirmed card never moves."
        )
    plain_thirteen = rules.deal.face_down and not rules.deal.has_discards
    for street, run in groupby(() if plain_thirteen else rules.deal.streets):
        turns = len(list(run))
        if street.discard:
            line = ngettext(
                "{turns} turn: take {deal}, place {placed}, discard the rest unseen.",
                "{turns} turns: take {deal}, place {placed}, discard the rest unseen.",
                turns,
            )
        else:
            line = ngettext(
                "{turns} turn: take and place {deal}.",
                "{turns} turns: take and place {deal}.",
                turns,
            )
        yield "• " + line.format(turns=turns, deal=street.deal, placed=street.placed)
    if rules.button.direction == "left":
        yield _("After a hand the button (D) moves one seat to the left.")
    else:
        yield _("After a hand the button (D) moves one seat to the right.")


def _fouls(rules: Rules) -> Iterator[str]:
    if rules.low_middle.enabled:
        yield _(
            "The middle is a low hand, and the lower one wins. It must be {rank} high or "
            "lower, with no pair, straight or flush; the ace is high. The bottom must be "
            "at least as strong as the top. Anything else fouls."
        ).format(rank=rank_index(RANKS.index(rules.low_middle.highest)))
    else:
        yield _("A board fouls if a row is stronger than the row below it. Equal rows are legal.")
    yield _("A foul owes each opponent {points}. Two fouls cancel.").format(
        points=points_text(rules.scoring.foul)
    )
    if has_royalties(rules):
        yield _("A foul also loses its own royalties and pays all of the opponent's.")


def _scoring(rules: Rules) -> Iterator[str]:
    scoring = rules.scoring
    yield _(
        "Every pair of players compares row with row, by poker ranking. Suits never break a "
        "tie, and three cards make no straight or flush."
    )
    yield _("A row won is worth {points}; a tied row, nothing.").format(
        points=points_text(scoring.row)
    )
    if scoring.method == "2-4":
        yield _("Winning more rows than you lose adds {points}.").format(
            points=points_text(scoring.lead)
        )
    if scoring.method == "1-6":
        yield _("A scoop, all three rows, adds {points}.").format(points=points_text(scoring.scoop))
    if has_royalties(rules) and rules.royalties.paid == "always":
        yield _("Each opponent pays your royalties, even on rows that you lose.")
    elif has_royalties(rules):
        yield _("A row's bonus is paid only by the opponents whose row it beats.")


def _fantasyland(rules: Rules) -> Iterator[str]:
    land = rules.fantasyland
    yield _(
        "A legal board with {pair} or better on top earns Fantasyland: next hand you get all "
        "your cards at once and set 13 face down, before you see anyone else's."
    ).format(pair=pair_index(land.entry_pair))
    tops = {
        pair_index(RANKS[rank]): pack(Category.PAIR, [rank])
        for rank in range(RANKS.index(land.entry_pair), len(RANKS))
    } | {category_names()["trips"]: pack(Category.TRIPS, [TWO])}
    counts = {name: entry_cards(rules, top, middle=0) for name, top in tops.items()}
    listed = ", ".join(f"{name}: {count}" for name, count in counts.items())
    same = len(set(counts.values())) == 1
    yield _("Cards dealt: {counts}.").format(counts=land.trips_cards if same else listed)
    if rules.low_middle.enabled:
        yield _("A middle of 7-5-4-3-2 enters with {low} cards, or {both} with such a top.").format(
            low=land.low_cards, both=land.both_cards
        )
    yield from _stays(rules)
    if rules.button.holds_for_fantasyland:
        yield _("The button stays where it is before a hand with Fantasyland.")
    yield _("An owed Fantasyland hand is played before the match ends or its rules change.")


def _stays(rules: Rules) -> Iterator[str]:
    land = rules.fantasyland
    names = category_names() | {"entry": pair_index(land.entry_pair)}
    middle = "none" if rules.low_middle.enabled else land.stay_middle
    needs = zip(Row, (land.stay_top, middle, land.stay_bottom), strict=True)
    ways = [f"• {row_name(rules, row)}: {names[need]}" for row, need in needs if need != "none"]
    if not ways:
        yield _("Nothing keeps you in Fantasyland.")
        return
    yield _("You stay in with a legal board that has one of these, or better:")
    yield from ways
    if land.stay_keeps_count:
        yield _("A stay deals as many cards as you had.")
    else:
        yield _("A stay deals {count} cards.").format(count=rules.fantasyland_counts[0])


def _choices(rules: Rules) -> Iterator[str]:
    if rules.surrender.enabled:
        yield _("Surrender: pay {points} to each opponent who plays on, and nothing more.").format(
            points=points_text(rules.surrender.cost)
        )
    if rules.naturals.enabled:
        yield _(
            "Declare a natural: each opponent who has not surrendered pays its value, unless "
            "they declare one as high or higher. It counts only when declared."
        )
        yield _(
            "A false claim owes each opponent its value, or their true natural's if that is "
            "more. Against a natural, a foul pays just the natural's value."
        )
