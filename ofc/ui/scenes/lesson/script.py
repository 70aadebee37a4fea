"""What the lesson deals, and what it says at each turn."""

from typing import NamedTuple

from ofc.engine.cards import DECK, Cards
from ofc.engine.errors import N_
from ofc.engine.moves import Place, without


class Words(NamedTuple):
    title: str
    text: str
    task: str = ""


class Round(NamedTuple):
    words: Words
    move: Place
    reply: Place
    """The teacher's move."""
    free: bool = False
    """Any board that doesn't foul will do as well as `move`."""


class Chapter(NamedTuple):
    preset: str
    rounds: tuple[Round, ...]
    showdown: Words

    @property
    def deck(self) -> Cards:
        moves = [turn.move for turn in self.rounds] + [turn.reply for turn in self.rounds]
        dealt = tuple(card for move in moves for card in move.cards)
        return dealt + without(DECK, dealt)


WELCOME = Words(
    N_("Three poker hands at once"),
    N_(
        "You build three rows from 13 cards: three on top, five in the middle and five on the "
        "bottom. Each row plays against the same row of your opponent.\n"
        "One rule matters most: no row may beat the row under it. If one does, you foul and "
        "lose all three."
    ),
)

_OPEN_ROUNDS = (
    Round(
        Words(
            N_("The first five cards"),
            N_(
                "In open-face you start with five cards, then get the rest one at a time. Once "
                "you confirm a card, it never moves.\n"
                "The bottom must end up strongest, so start your best draw there."
            ),
            N_("Put the three hearts on the bottom and the two eights in the middle."),
        ),
        Place.parse(middle="8d 8c", bottom="Ah 9h 6h"),
        Place.parse("3c", "Ts 9c", "Js Jd"),
    ),
    Round(
        Words(
            N_("One card at a time"),
            N_(
                "All cards are face up, so you can see what is gone. Your opponent has no "
                "hearts, which is good for your flush."
            ),
            N_("Put this heart on the bottom."),
        ),
        Place.parse(bottom="3h"),
        Place.parse(top="7d"),
    ),
    Round(
        Words(
            N_("The top is the weakest"),
            N_(
                "The top has only three cards, and straights and flushes don't count there. It "
                "is a safe home for a low card."
            ),
            N_("Put the four on top."),
        ),
        Place.parse(top="4d"),
        Place.parse(middle="Td"),
    ),
    Round(
        Words(
            N_("A high card can win the top"),
            N_(
                "Your pair of eights beats any single card, so a queen on top is still weaker "
                "than your middle. It may well win its row."
            ),
            N_("Put the queen on top."),
        ),
        Place.parse(top="Qc"),
        Place.parse(bottom="As"),
    ),
    Round(
        Words(
            N_("Keep room for your draw"),
            N_(
                "This card helps nothing. The bottom's last place is for a heart, so leave it free."
            ),
            N_("Put the five in the middle."),
        ),
        Place.parse(middle="5s"),
        Place.parse(middle="6c"),
    ),
    Round(
        Words(
            N_("Beware of the foul"),
            N_(
                "Two queens on top would beat the eights in your middle. Unless the middle then "
                "improved, you would foul and pay 6 points, plus your opponent's royalties."
            ),
            N_("Play safe: put this queen in the middle."),
        ),
        Place.parse(middle="Qd"),
        Place.parse(bottom="Jc"),
    ),
    Round(
        Words(
            N_("Royalties"),
            N_(
                "Strong rows earn extra points, called royalties, even when they lose their "
                "row. A flush on the bottom earns 4."
            ),
            N_("Finish your flush on the bottom."),
        ),
        Place.parse(bottom="Jh"),
        Place.parse(top="Ks"),
    ),
    Round(
        Words(
            N_("A safe pair on top"),
            N_(
                "A pair on top earns a royalty too. Fours are weaker than the eights in your "
                "middle, so this pair can't foul."
            ),
            N_("Put the four on top."),
        ),
        Place.parse(top="4s"),
        Place.parse(middle="2d"),
    ),
    Round(
        Words(
            N_("The last card"),
            N_("Fours, then eights, then a flush: each row is weaker than the one under it."),
            N_("Put the two in the last free place."),
        ),
        Place.parse(middle="2c"),
        Place.parse(bottom="5d"),
    ),
)

OPEN = Chapter(
    "open",
    _OPEN_ROUNDS,
    Words(
        N_("The showdown"),
        N_(
            "Each row is worth 2 points. You win the top and the bottom and lose the middle, "
            "which leaves you 2.\n"
            "Your royalties add 3 for the fours and 4 for the flush: 9 points in all."
        ),
        N_("Next, the closed game."),
    ),
)

CLOSED = Chapter(
    "closed",
    (
        Round(
            Words(
                N_("The closed game"),
                N_(
                    "Here you get all 13 cards at once and set them unseen. The rows are called "
                    "front, middle and back, and the same rule holds: no row may beat the row "
                    "under it."
                ),
                N_("Set all 13 cards your own way. Try a full house at the back."),
            ),
            Place.parse("As 7h 6d", "Js Jd 9h 9c 2s", "Ks Kh Kd 4d 4c"),
            Place.parse("Qh Td 3s", "8s 8h 8d 5s 2d", "Ac Qc Tc 7c 3c"),
            free=True,
        ),
    ),
    Words(
        N_("That is the whole game"),
        N_(
            "In the closed game each row is worth 1 point, and whoever wins more rows gets 1 "
            "more.\n"
            "A few rare hands, called naturals, win as soon as you declare them. The table "
            "tells you when you hold one."
        ),
        N_("Next, try Pineapple and its Fantasyland. At a table, R shows the rules."),
    ),
)
CHAPTERS = (OPEN, CLOSED)
