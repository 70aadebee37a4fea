"""The reviews of many hands, added up by player."""

from collections import Counter
from dataclasses import dataclass, field
from heapq import nlargest
from typing import NamedTuple

from ofc.coach.grading import Decision, Grade
from ofc.coach.review import Review
from ofc.engine.players import clean_name
from ofc.engine.record import HandRecord

_WORST_KEPT = 5


@dataclass
class PlayerReport:
    """Sums over the hands in which the player could be graded."""

    name: str
    hands: int = 0
    points: int = 0
    skill: float = 0.0
    luck: float = 0.0
    loss: float = 0.0
    grades: Counter[Grade] = field(default_factory=Counter)

    @property
    def decisions(self) -> int:
        return self.grades.total()


class Blame(NamedTuple):
    hand: int
    name: str
    decision: Decision


class Report:
    def __init__(self) -> None:
        self.hands = 0
        self.worst: list[Blame] = []
        self._players: dict[str, PlayerReport] = {}

    @property
    def players(self) -> list[PlayerReport]:
        """In order of first appearance."""
        return list(self._players.values())

    def add(self, record: HandRecord, review: Review) -> None:
        self.hands += 1
        names = (clean_name(player.name) for player in record.players)
        seats = [self._players.setdefault(name.casefold(), PlayerReport(name)) for name in names]
        for seat, account in review.accounts.items():
            player = seats[seat]
            player.hands += 1
            player.points += account.points
            player.skill += account.skill
            player.luck += account.luck
            player.loss += account.loss
        for decision in review.decisions.values():
            player = seats[decision.view.seat or 0]
            player.grades[decision.grade] += 1
            if decision.grade >= Grade.INACCURACY:
                self.worst.append(Blame(self.hands, player.name, decision))
        self.worst = nlargest(_WORST_KEPT, self.worst, key=lambda blame: blame.decision.loss)
