"""Rules as data: one frozen value drives the engine, the bots and the rules screen.

The classes mirror the tables of a rule file, and each `doc` is the comment on its key.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ofc.engine.board import BOARD_SIZE
from ofc.engine.cards import DECK, RANKS
from ofc.engine.errors import N_, RulesError
from ofc.engine.naturals import Natural

RULES_VERSION = 1
MIN_SEATS, MAX_SEATS = 2, 4
MAX_POINTS = 1000
MAX_CARDS_AT_ONCE = 17
MAX_FACE_UP_STREET = 7
MAX_RULES_NAME = 40

Points: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
HandSize: TypeAlias = Annotated[int, Meta(ge=BOARD_SIZE, le=MAX_CARDS_AT_ONCE)]
Label: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_RULES_NAME)]
RankName: TypeAlias = Literal["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"]
StayHand: TypeAlias = Literal[
    "none", "trips", "straight", "flush", "full-house", "quads", "straight-flush", "royal-flush"
]


def doc(text: str) -> Meta:
    return Meta(description=text)


class Section(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """One table of a rule file."""


class Street(Section, frozen=True):
    deal: Annotated[int, Meta(ge=1, le=MAX_CARDS_AT_ONCE)]
    discard: Annotated[int, Meta(ge=0, lt=MAX_CARDS_AT_ONCE)] = 0

    @property
    def placed(self) -> int:
        return self.deal - self.discard


class Deal(Section, frozen=True):
    face_down: Annotated[bool, doc("true is the closed game: everyone sets unseen, in one street")]
    streets: Annotated[
        tuple[Street, ...], doc("Cards dealt and discarded on each turn; 13 must be placed in all")
    ]

    @property
    def cards(self) -> int:
        """What one player is dealt in a whole hand."""
        return sum(street.deal for street in self.streets)

    @property
    def has_discards(self) -> bool:
        return self.cards > BOARD_SIZE


class Scoring(Section, frozen=True):
    method: Annotated[
        Literal["plain", "2-4", "1-6"],
        doc("plain counts rows only, 2-4 adds `lead`, 1-6 adds `scoop`"),
    ]
    row: Annotated[Points, doc("Points for a row won")]
    lead: Annotated[Points, doc("2-4 method only: extra points for winning more rows")]
    scoop: Annotated[Points, doc("1-6 method only: extra points for winning all three rows")]
    foul: Annotated[Points, doc("What a foul owes each opponent, besides their royalties")]


class TopRoyalties(Section, frozen=True):
    lowest_pair: Annotated[RankName | Literal["none"], doc("The lowest pair that pays on top")]
    pair: Annotated[Points, doc("What the lowest paying pair pays")]
    pair_step: Annotated[Points, doc("How much more each higher pair pays")]
    trips: Annotated[
        Points | Literal["after-aces"], doc('What 222 pays; "after-aces" is one step above AA')
    ]
    trips_step: Annotated[Points, doc("How much more each higher three of a kind pays")]


class RowRoyalties(Section, frozen=True):
    trips: Points
    straight: Points
    flush: Points
    full_house: Points
    quads: Points
    straight_flush: Points
    royal_flush: Points


class Royalties(Section, frozen=True):
    paid: Annotated[
        Literal["always", "row-won"], doc("Whether a row's royalty is paid even when it loses")
    ]
    top: Annotated[TopRoyalties, doc("Royalties for the top (front) row")]
    middle: Annotated[RowRoyalties, doc("Royalties for the middle row, unless it is a low hand")]
    bottom: Annotated[RowRoyalties, doc("Royalties for the bottom (back) row")]


class LowMiddle(Section, frozen=True):
    enabled: Annotated[bool, doc("The middle is a 2-7 low hand, and the lower one wins")]
    highest: Annotated[
        Literal["7", "8", "9", "T", "J", "Q", "K"], doc("The highest card that it may hold")
    ]
    nine: Annotated[Points, doc("Royalty for nine-high")]
    eight: Annotated[Points, doc("Royalty for eight-high")]
    seven: Annotated[Points, doc("Royalty for seven-high")]
    perfect: Annotated[Points, doc("Royalty for 7-5-4-3-2")]


class Fantasyland(Section, frozen=True):
    enabled: Annotated[bool, doc("A strong top earns all of the next hand's cards at once")]
    entry_pair: Annotated[RankName, doc("The lowest top pair that enters")]
    pair_cards: Annotated[
        tuple[HandSize, ...],
        Meta(min_length=1, max_length=13),
        doc("Cards for the entry pair, then for each higher pair; the last number repeats"),
    ]
    trips_cards: Annotated[HandSize, doc("Cards for three of a kind on top")]
    low_cards: Annotated[HandSize, doc("Low middle only: cards for 7-5-4-3-2")]
    both_cards: Annotated[HandSize, doc("Low middle only: cards for 7-5-4-3-2 and an entering top")]
    stay_top: Annotated[Literal["none", "trips", "entry"], doc("The top that keeps a player in")]
    stay_middle: Annotated[StayHand, doc("The least middle that keeps a player in")]
    stay_bottom: Annotated[StayHand, doc("The least bottom that keeps a player in")]
    stay_keeps_count: Annotated[
        bool, doc("true (Ultimate) deals as many cards again; false deals the smallest count")
    ]


class Button(Section, frozen=True):
    direction: Annotated[Literal["left", "right"], doc("Where the button moves after a hand")]
    holds_for_fantasyland: Annotated[bool, doc("It stays put before a hand with Fantasyland")]


class SurrenderRule(Section, frozen=True):
    enabled: Annotated[bool, doc("Closed games only: a player may give up the hand")]
    cost: Annotated[Points, doc("What a surrender owes each opponent who plays on")]


class Naturals(Section, frozen=True):
    enabled: Annotated[bool, doc("Closed games only: these hands win when declared, highest first")]
    dragon: Points
    thirteen_colour: Points
    twelve_colour: Points
    six_pairs: Points
    three_straights: Points
    three_flushes: Points

    def value(self, natural: Natural) -> int:
        points: int = getattr(self, natural.name.lower())
        return points


class Rules(Section, frozen=True):
    version: Annotated[Literal[1], doc("The format of this file")]
    name: Annotated[Label, doc("What commands call these rules")]
    title: Annotated[Label, doc("What the window calls them")]
    deal: Deal
    scoring: Scoring
    royalties: Royalties
    low_middle: LowMiddle
    fantasyland: Fantasyland
    button: Button
    surrender: SurrenderRule
    naturals: Naturals

    def __post_init__(self) -> None:
        for key, text in (("name", self.name), ("title", self.title)):
            if not text.isprintable():
                raise RulesError(N_("{key}: use printable characters only"), key=key)
        self._check_deal()
        self._check_options()

    @property
    def fantasyland_counts(self) -> tuple[int, ...]:
        """Every number of cards that Fantasyland can deal, smallest first."""
        land = self.fantasyland
        if not land.enabled:
            return ()
        low = (land.low_cards, land.both_cards) if self.low_middle.enabled else ()
        entering_pairs = len(RANKS) - RANKS.index(land.entry_pair)
        return tuple(sorted({*land.pair_cards[:entering_pairs], land.trips_cards, *low}))

    @property
    def most_cards(self) -> int:
        """The most that one player can be dealt in a hand."""
        return max((self.deal.cards, *self.fantasyland_counts))

    @property
    def max_seats(self) -> int:
        return min(MAX_SEATS, len(DECK) // self.most_cards)

    def streets(self, fantasyland: int) -> tuple[Street, ...]:
        """The turns of a seat that is owed this many Fantasyland cards, or 0."""
        if fantasyland:
            return (Street(fantasyland, fantasyland - BOARD_SIZE),)
        return self.deal.streets

    def check_seats(self, seats: int) -> None:
        """Raise, with the reason, unless this many can play."""
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise RulesError(N_("a table seats 2 to 4 players, not {seats}"), seats=seats)
        if seats > self.max_seats:
            raise RulesError(
                N_("{seats} players with up to {cards} cards each need {total}: the deck has 52"),
                seats=seats,
                cards=self.most_cards,
                total=seats * self.most_cards,
            )

    def _check_deal(self) -> None:
        streets = self.deal.streets
        if any(street.placed < 1 for street in streets):
            raise RulesError(N_("deal.streets: every street must place at least one card"))
        if (placed := sum(street.placed for street in streets)) != BOARD_SIZE:
            raise RulesError(N_("deal.streets: they place {placed} cards, not 13"), placed=placed)
        if self.deal.cards * MIN_SEATS > len(DECK):
            raise RulesError(
                N_("deal.streets: {cards} cards each is more than the deck has for two players"),
                cards=self.deal.cards,
            )
        if self.deal.face_down and len(streets) > 1:
            raise RulesError(N_("deal.streets: a face-down deal has one street"))
        if not self.deal.face_down and any(s.deal > MAX_FACE_UP_STREET for s in streets):
            raise RulesError(
                N_("deal.streets: a face-up street deals at most {limit} cards"),
                limit=MAX_FACE_UP_STREET,
            )

    def _check_options(self) -> None:
        if self.deal.face_down and self.fantasyland.enabled:
            raise RulesError(N_("fantasyland.enabled: Fantasyland needs a face-up deal"))
        if self.surrender.enabled and not self.deal.face_down:
            raise RulesError(N_("surrender.enabled: surrender needs a face-down deal"))
        if self.naturals.enabled and (self.deal.has_discards or not self.deal.face_down):
            raise RulesError(N_("naturals.enabled: naturals need a face-down deal of 13 cards"))
