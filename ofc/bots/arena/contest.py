"""Who plays what, and how one duplicate deal is played."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import msgspec
import numpy as np
from msgspec import Struct

from ofc.bots.advice import best_move
from ofc.bots.arena.program import Program
from ofc.bots.levels import check_level
from ofc.bots.protocol import naming
from ofc.bots.rows import Floats
from ofc.bots.search import BUDGET
from ofc.engine.cards import random_source, shuffled_deck
from ofc.engine.errors import N_, IllegalMove, OfcError
from ofc.engine.hand import Hand
from ofc.engine.match import Match
from ofc.engine.players import MAX_NAME_LENGTH, Player, clean_name
from ofc.engine.record import HandRecord
from ofc.engine.rules import Rules

POINTS, HANDS, FOULS, ROYALTIES, ORDINARY_HANDS, ENTRIES = range(6)
"""What is counted for each player."""
_MOST_HANDS = 50
"""House rules can keep a player in Fantasyland for ever; a deal stops after this many hands."""


class Entrant(Struct, frozen=True):
    name: str
    level: str | None
    command: str = ""

    @classmethod
    def parse_all(cls, typed: str) -> tuple[Self, ...]:
        """From text such as ``strong,bot:casual,cmd:./mine``. A repeated name gets a number."""
        entrants, names = [], []
        for word in map(str.strip, typed.split(",")):
            names.append(name := word.removeprefix("bot:"))
            if (count := names.count(name)) > 1:
                name = f"{name} ({count})"
            if not word.startswith("cmd:"):
                check_level(names[-1])
                entrants.append(cls(name, names[-1]))
            elif command := word.removeprefix("cmd:").strip():
                entrants.append(cls(name, None, command))
            else:
                raise OfcError(N_("cmd: needs a program after it, such as cmd:./my-bot"))
        return tuple(entrants)


class Contest(Struct, frozen=True):
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int
    fantasyland_points: float | None = None
    """What an entry wins from each opponent, if Fantasyland is not to be played out."""
    budget: int = BUDGET
    timeout: float = 20
    keep_records: bool = False


class Played(NamedTuple):
    counts: Floats
    """[deal, entrant, `POINTS` to `ENTRIES`]"""
    records: bytes


class Referee:
    """Plays deals. It owns the outside programs, so it must be closed."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._players = _players(contest.entrants)
        self._programs: dict[int, Program] = {}
        self._failure: OfcError | None = None

    def play(self, deals: Sequence[int]) -> Played:
        if self._failure:  # don't wait for a broken program twice
            raise self._failure
        seats = len(self._players)
        counts, records = np.zeros((len(deals), seats, ENTRIES + 1)), []
        try:
            for deal, count in zip(deals, counts, strict=True):
                for turned in range(seats):
                    seated = np.roll(np.arange(seats), turned).tolist()
                    for hand in self._hands(deal, seated):
                        count[seated] += self._count(hand)
                        if self._contest.keep_records:
                            record = HandRecord.of(hand, [self._players[e] for e in seated])
                            records.append(msgspec.json.encode(record) + b"\n")
        except OfcError as error:
            self._failure = error
            raise
        return Played(counts, b"".join(records))

    def close(self) -> None:
        while self._programs:
            self._programs.popitem()[1].close()

    def kill(self) -> None:
        for program in self._programs.values():
            program.kill()

    def _hands(self, deal: int, seated: list[int]) -> list[Hand]:
        """A deal's hand and the Fantasyland hands that follow. The cards go by seat."""
        contest, hands = self._contest, list[Hand]()
        players = [self._players[entrant] for entrant in seated]
        match = Match.start(contest.rules, players, button=len(seated) - 1)
        most = _MOST_HANDS if contest.fantasyland_points is None else 1
        while not hands or (any(match.owed) and len(hands) < most):
            label = f"{contest.seed} {deal} {len(hands)}"
            match, seeds = match.deal(shuffled_deck(label)), random_source(f"{label} moves")
            while match.hand and (to_act := match.hand.to_act):
                match = self._move(match, to_act[0], seated[to_act[0]], seeds.getrandbits(63), deal)
            assert match.hand
            hands.append(match.hand)
        return hands

    def _move(self, match: Match, seat: int, number: int, seed: int, deal: int) -> Match:
        assert match.hand
        contest, view = self._contest, match.hand.view(seat)
        entrant = contest.entrants[number]
        if entrant.level:
            return match.play(seat, best_move(view, entrant.level, seed, contest.budget))
        with naming(f"{entrant.name}, deal {deal + 1}"):
            if number not in self._programs:
                self._programs[number] = Program(entrant.command, contest.timeout)
            try:
                return match.play(seat, self._programs[number].move(view))
            except IllegalMove as error:
                raise OfcError(N_("illegal move: {reason}"), reason=error) from error

    def _count(self, hand: Hand) -> Floats:
        assert hand.showdown
        counts = np.array(
            [
                (p.total, 1, p.foul, sum(p.royalties), not dealt, p.next_fantasyland and not dealt)
                for p, dealt in zip(hand.showdown.players, hand.fantasyland, strict=True)
            ],
            dtype=float,
        )
        entered = counts[:, ENTRIES]
        worth = self._contest.fantasyland_points or 0
        counts[:, POINTS] += worth * (entered * len(entered) - entered.sum())
        return counts


def _players(entrants: Sequence[Entrant]) -> list[Player]:
    """Names for hand records, which are short: a long command is named by its place."""
    players: list[Player] = []
    for place, entrant in enumerate(entrants, start=1):
        name = " ".join(entrant.name.split())
        taken = any(name.casefold() == player.name.casefold() for player in players)
        fits = len(name) <= MAX_NAME_LENGTH and name.isprintable() and not taken
        players.append(Player(clean_name(name) if fits else f"cmd {place}", entrant.level))
    return players
