"""One face-up decision, taken from a view and judged by the network."""

from itertools import accumulate

import numpy as np

from ofc.bots.features import UNSEEN_PLAYER, describe
from ofc.bots.library import policy_for
from ofc.bots.outcomes import TOP
from ofc.bots.rows import CARD_BITS, Floats, Ints, bits_of, row_tables
from ofc.bots.simulation import Options, Tables
from ofc.engine.moves import Place
from ofc.engine.rules import Rules
from ofc.engine.view import View

ME = 0
"""The player's own seat in `Turn.tables`."""
_DECK_BITS = int(CARD_BITS.sum())


def street_starts(rules: Rules) -> list[int]:
    """How many cards a board holds before each street, and at the end."""
    return list(accumulate((street.placed for street in rules.deal.streets), initial=0))


class Turn:
    def __init__(self, view: View) -> None:
        self.policy = policy_for(view.rules)
        self.payoff = self.policy.payoff
        starts, streets = street_starts(view.rules), view.rules.deal.streets
        self.street = starts.index(len(view.board.cards))
        self.last_street = len(streets) - 1
        boards, hidden = [view.board], []
        seen = view.cards + view.discards + view.board.cards
        for rival in view.opponents:
            seen += rival.board.cards
            # No real opponent is a street behind, but one typed in for analysis may be.
            if rival.hidden or len(rival.board.cards) < starts[self.street]:
                hidden.append(rival.fantasyland or UNSEEN_PLAYER)
            else:
                boards.append(rival.board)
        self.played = [starts.index(len(board.cards)) for board in boards]
        """The streets that each face-up seat has behind it."""
        self.unseen = _DECK_BITS & ~bits_of(seen)
        self.tables = Tables(
            streets,
            np.array([row_tables().states_of(board) for board in boards])[:, :, None],
            np.full((len(boards), 1), self.unseen),
            np.empty((1, 0), dtype=np.int64),
            tuple(hidden),
        )
        self.held = tuple(sorted(view.cards, reverse=True))
        self.cards = np.array([self.held])
        self.choices = self.tables.choices(self.street)
        self.moves: Ints = np.flatnonzero(self.choices.fits(self.tables.boards[ME]))
        """The legal moves. An *option* is a place in this list."""

    @property
    def unseen_cards(self) -> Ints:
        return np.flatnonzero(self.unseen & CARD_BITS)

    def place(self, option: int) -> Place:
        return self.choices.place(self.held, int(self.moves[option]))

    def option(self, move: Place) -> int:
        return int(np.searchsorted(self.moves, self.choices.number(self.held, move)))

    def boards_after(self) -> Ints:
        """States [row, option]."""
        grown = self.choices.grow(self.tables.boards[ME], self.cards)
        return self.choices.after(grown, np.zeros_like(self.moves), self.moves)

    def judged(self) -> Options:
        return self.policy.options(self.tables, ME, self.street, self.cards)

    def later_turns(self) -> list[tuple[int, int]]:
        """The street and seat of every turn after this one, in order."""
        turns = [
            (street, played <= self.street, seat)
            for seat, played in enumerate(self.played)
            for street in range(played + (seat == ME), self.last_street + 1)
        ]
        return [(street, seat) for street, _, seat in sorted(turns)]

    def rivals_holding(self) -> float:
        """The royalties and Fantasyland that the opponents can expect to collect."""
        shown = [self._holding(seat) for seat in range(1, len(self.played))]
        hidden = [self.hidden_holding(hidden).mean() for hidden in self.tables.hidden]
        return float(sum(shown + hidden))

    def hidden_holding(self, hidden: int) -> Floats:
        dealt = 0 if hidden == UNSEEN_PLAYER else hidden
        return self.payoff.holding(self.policy.field(hidden), dealt)

    def _holding(self, seat: int) -> float:
        board, network = self.tables.boards[seat], self.policy.network
        if self.played[seat] == 0:
            return float(self.hidden_holding(UNSEEN_PLAYER).mean())
        if self.played[seat] > self.last_street:
            return float(self.payoff.holding(row_tables().level[board])[0])
        each = np.arange(self.tables.rivals)
        boards = board.repeat(len(each), axis=1)
        setting = self.tables.setting(seat, self.played[seat] - 1)
        features = describe(boards[:, :, None], setting, each, boards)
        outputs = network.outputs(network.last_hidden(features, each, np.zeros_like(boards)))
        return float(outputs.mean(axis=0)[TOP.start :] @ self.policy.prices[TOP.start :])
