"""What the editor's pages hold: each rule's key, its label and its choices."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ofc.engine.appraisal import royalty
from ofc.engine.board import Row
from ofc.engine.cards import RANKS
from ofc.engine.naturals import Natural
from ofc.engine.ranking import Category, pack
from ofc.engine.rules import Rules
from ofc.ui.hand_names import rank_index
from ofc.ui.i18n import _
from ofc.ui.rule_text import method_names, pair_index
from ofc.ui.scenes.editor.form import PAIR_CARDS, STREETS, TRIPS, RulesForm
from ofc.ui.words import category_names, natural_name, row_names


class Item(NamedTuple):
    """A heading if it has no key; otherwise a stepper, a tick box or a field, by its value."""

    label: str
    key: str = ""
    choices: Mapping[Any, str] | None = None
    placeholder: str = ""


class Page(NamedTuple):
    title: str
    columns: tuple[list[Item], ...]


def pages(form: RulesForm) -> list[Page]:
    """Only the rules that have an effect, given the others."""
    last = _closed_choices(form) if form.get("deal.face_down") else _fantasyland(form)
    return [_basics(form), _royalties(form), last]


def _pairs() -> dict[str, str]:
    return {rank: pair_index(rank) for rank in RANKS}


def _lowest_pair() -> Item:
    choices = _pairs() | {"none": _("No pair pays")}
    return Item(_("Lowest paying top pair"), "royalties.top.lowest_pair", choices)


def _basics(form: RulesForm) -> Page:
    bonus = {
        "plain": [],
        "2-4": [Item(_("Extra for winning more rows"), "scoring.lead")],
        "1-6": [Item(_("Extra for a scoop"), "scoring.scoop")],
    }
    scoring = [
        Item(_("Scoring")),
        Item(_("Scoring method"), "scoring.method", method_names()),
        _lowest_pair(),
        Item(_("Points for a row"), "scoring.row"),
        *bonus[form.get("scoring.method")],
        Item(_("A foul pays"), "scoring.foul"),
    ]
    directions = {"left": _("To the left"), "right": _("To the right")}
    deal = [
        Item(_("The deal")),
        Item(_("Cards are set"), "deal.face_down", {False: _("Face up"), True: _("Face down")}),
        Item(_("Streets (3-1 is: take 3, discard 1)"), STREETS),
        Item(_("The button moves"), "button.direction", directions),
        Item(_("The middle is a 2-7 low hand"), "low_middle.enabled"),
    ]
    if form.get("low_middle.enabled"):
        highest = {rank: rank_index(RANKS.index(rank)) for rank in "789TJQK"}
        deal.append(Item(_("Its highest card may be"), "low_middle.highest", highest))
    return Page(_("Basics"), (scoring, deal))


def _royalties(form: RulesForm) -> Page:
    paid = {"always": _("Always"), "row-won": _("If the row wins")}
    top_name, middle_name, bottom_name = map(Item, row_names(form.get("deal.face_down")))
    pairs = [
        Item(_("That pair pays"), "royalties.top.pair"),
        Item(_("Each higher pair adds"), "royalties.top.pair_step"),
    ]
    top = [
        top_name,
        _lowest_pair(),
        *(pairs if form.get("royalties.top.lowest_pair") != "none" else []),
        Item(_("222 pays"), TRIPS, placeholder=_lowest_trips(form)),
        Item(_("Each higher trips adds"), "royalties.top.trips_step"),
        Item(_("All rows")),
        Item(_("Royalties are paid"), "royalties.paid", paid),
    ]

    def table(row: str) -> list[Item]:
        names = category_names().items()
        return [Item(name, f"royalties.{row}.{key.replace('-', '_')}") for key, name in names]

    low = [
        Item(_("Nine high"), "low_middle.nine"),
        Item(_("Eight high"), "low_middle.eight"),
        Item(_("Seven high"), "low_middle.seven"),
        Item("7-5-4-3-2", "low_middle.perfect"),
    ]
    middle = low if form.get("low_middle.enabled") else table("middle")
    return Page(_("Royalties"), (top, [middle_name, *middle], [bottom_name, *table("bottom")]))


def _lowest_trips(form: RulesForm) -> str:
    """What they pay while their field is blank, and so they follow on from the pairs."""
    if not isinstance(form.outcome, Rules):
        return ""
    return str(royalty(form.outcome, Row.TOP, pack(Category.TRIPS, [0])))


def _fantasyland(form: RulesForm) -> Page:
    entry = [Item(_("Getting in")), Item(_("Play with Fantasyland"), "fantasyland.enabled")]
    if not form.get("fantasyland.enabled"):
        return Page(_("Fantasyland"), (entry, []))
    entry += [
        Item(_("Lowest entering pair"), "fantasyland.entry_pair", _pairs()),
        Item(_("Cards for that pair, and for each higher one"), PAIR_CARDS),
        Item(_("Cards for trips on top"), "fantasyland.trips_cards"),
    ]
    never = {"none": _("Never")}
    hands = never | category_names()
    tops = never | {"entry": _("An entering pair"), "trips": hands["trips"]}
    stay = [Item(_("Staying in")), Item(_("With a top of at least"), "fantasyland.stay_top", tops)]
    if form.get("low_middle.enabled"):
        entry.append(Item(_("Cards for 7-5-4-3-2"), "fantasyland.low_cards"))
        entry.append(Item(_("Cards for 7-5-4-3-2 and the top"), "fantasyland.both_cards"))
    else:
        stay.append(Item(_("With a middle of at least"), "fantasyland.stay_middle", hands))
    stay += [
        Item(_("With a bottom of at least"), "fantasyland.stay_bottom", hands),
        Item(_("A stay keeps the entry count (Ultimate)"), "fantasyland.stay_keeps_count"),
        Item(_("The button waits for Fantasyland"), "button.holds_for_fantasyland"),
    ]
    return Page(_("Fantasyland"), (entry, stay))


def _closed_choices(form: RulesForm) -> Page:
    naturals = [Item(_("Naturals")), Item(_("Play with naturals"), "naturals.enabled")]
    if form.get("naturals.enabled"):
        naturals += [Item(natural_name(each), f"naturals.{each.name.lower()}") for each in Natural]
    surrender = [Item(_("Surrender")), Item(_("Play with surrender"), "surrender.enabled")]
    if form.get("surrender.enabled"):
        surrender.append(Item(_("A surrender pays"), "surrender.cost"))
    return Page(_("Naturals and surrender"), (naturals, surrender))
