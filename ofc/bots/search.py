"""The expert's look ahead: the network's favourite moves, each tried on the same future cards."""

from collections.abc import Iterator, Sequence

import numpy as np

from ofc.bots.endgame import draws, last_draw
from ofc.bots.ratings import EV, STDERR
from ofc.bots.rows import Floats, Ints, row_tables
from ofc.bots.simulation import Tables, finish
from ofc.bots.turn import ME, Turn

BUDGET = 100_000
"""Positions that the network may judge for one move."""
_CANDIDATES = 5
_MARGIN = 0.9
"""Points for each rival. The network is seldom wrong about a move by more."""
_NETWORK_ERROR = 0.2
_CARDS_AHEAD = 3
_STEP = 2000
"""Positions in one array operation."""
_MOST_FUTURES = 2000
_MOST_ENDS = 1024


def refine(
    turn: Turn, numbers: Floats, wanted: Sequence[int], budget: int, rng: np.random.Generator
) -> None:
    """Improve the ratings of the leading options, and of those `wanted`, in place."""
    leading = np.argsort(-numbers[EV], kind="stable")[:_CANDIDATES]
    close = numbers[EV, leading] >= numbers[EV].max() - _MARGIN * turn.tables.rivals
    options = np.array(list(dict.fromkeys([*leading[close].tolist(), *wanted])))
    if turn.street + 1 == turn.last_street:
        _count_out(turn, numbers, options, budget, rng)
    elif len(options) > 1:
        _sample(turn, numbers, options, budget, rng)


def _count_out(
    turn: Turn, numbers: Floats, options: Ints, budget: int, rng: np.random.Generator
) -> None:
    """Try every last draw of the player's, against a sample of the rivals' finished boards."""
    ends: list[list[Ints]] = []
    for future in _futures(turn, options[:1], budget, _MOST_ENDS, rng):
        future.play(turn.later_turns())
        ends.append(future.rivals_ends(rng))
    rivals = [np.concatenate(rival, axis=1) for rival in zip(*ends, strict=True)]
    street, boards = turn.tables.streets[-1], turn.boards_after()
    dealt, exact = draws(turn.unseen_cards, street, rng)
    for option in options:
        results = last_draw(turn.payoff, boards[:, option], street, dealt, rivals)
        numbers[:STDERR, option] = results.mean(axis=1)
        numbers[STDERR, option] = 0 if exact else results[EV].std() / len(dealt) ** 0.5


def _sample(
    turn: Turn, numbers: Floats, options: Ints, budget: int, rng: np.random.Generator
) -> None:
    turns, ahead = [], 0
    for street, seat in turn.later_turns():
        turns.append((street, seat))
        ahead += turn.tables.streets[street].deal * (seat == ME)
        if ahead >= _CARDS_AHEAD and street < turn.last_street:
            break
    futures = _futures(turn, options, budget, _MOST_FUTURES, rng)
    results = np.concatenate([future.outcome(turns, rng) for future in futures], axis=2)
    # Only the differences between moves are sampled well, so their mean stays the network's.
    before = numbers[:STDERR, options]
    relative = results - results.mean(axis=1, keepdims=True)
    found = relative.mean(axis=2) + before.mean(axis=1, keepdims=True)
    noise = relative[EV].var(axis=1).mean() / results.shape[2]
    prior = _NETWORK_ERROR**2 * turn.tables.rivals
    trust = prior / (prior + noise)
    numbers[:STDERR, options] = before + trust * (found - before)
    numbers[EV + 1 : STDERR] = numbers[EV + 1 : STDERR].clip(0, 1)
    numbers[STDERR, options] = trust * noise**0.5


class _Future:
    """A batch of decks, played out once after each of several moves."""

    def __init__(self, turn: Turn, options: Ints, decks: Ints) -> None:
        self._policy, self._last_street = turn.policy, turn.last_street
        self._moves, self._decks = len(options), len(decks)
        self._tables = turn.tables.take(np.zeros(self._moves * self._decks, dtype=np.int64))
        self._tables.deck = np.tile(decks, (self._moves, 1))
        cards = turn.cards.repeat(len(self._tables), axis=0)
        self._tables.place(ME, turn.street, cards, turn.moves[options].repeat(self._decks))
        self.positions = 0

    def play(self, turns: list[tuple[int, int]]) -> None:
        tables = self._tables
        for street, seat in turns:
            if street == self._last_street:
                finish(self._policy.payoff, tables, seat)
                self.positions += len(tables)
                continue
            cards = tables.draw(seat, street)
            # Rivals answer the first move only: it is cheaper, and keeps the comparison even.
            asked = tables if seat == ME else tables.take(np.arange(self._decks))
            best, _ = self._best(asked, seat, street, cards[: len(asked)])
            tables.place(seat, street, cards, np.resize(best, len(tables)))

    def outcome(self, turns: list[tuple[int, int]], rng: np.random.Generator) -> Floats:
        """Gain, foul and Fantasyland [3, move, deck] after the turns."""
        tables, payoff = self._tables, self._policy.payoff
        street, seat = turns[-1]
        if street < self._last_street:
            self.play(turns[:-1])
            _, hidden = self._best(tables, seat, street, tables.draw(seat, street))
            results = self._policy.forecast(hidden)
        else:
            self.play(turns)
            mine = row_tables().level[tables.boards[ME]]
            gain = np.sum([payoff.gain(mine, theirs) for theirs in self.rivals_ends(rng)], axis=0)
            results = np.vstack([gain, payoff.forecast(mine)])
        return results.reshape(3, self._moves, self._decks)

    def rivals_ends(self, rng: np.random.Generator) -> list[Ints]:
        ends = list(row_tables().level[self._tables.boards[ME + 1 :]])
        for field in map(self._policy.field, self._tables.hidden):
            picks = rng.integers(field.shape[1], size=self._decks)
            ends.append(field[:, np.tile(picks, self._moves)])
        return ends

    def _best(self, tables: Tables, seat: int, street: int, cards: Ints) -> tuple[Ints, Floats]:
        options = self._policy.options(tables, seat, street, cards)
        self.positions += len(options.move) * tables.rivals
        best = options.gain.argmax(axis=1)
        return best, options.hidden[:, options.move == best[options.table]]


def _futures(
    turn: Turn, options: Ints, budget: int, most: int, rng: np.random.Generator
) -> Iterator[_Future]:
    """Batches until the budget is spent, which each batch counts as it is played."""
    widths = [
        turn.tables.choices(street).moves.shape[1] * (len(options) if seat == ME else 1)
        for street, seat in turn.later_turns()
        if street <= turn.street + 1
    ]
    size = max(2, min(128, _STEP // (max(widths) * turn.tables.rivals)))
    # Every turn of one shuffle puts each card in each place once, which evens out the luck.
    unseen = turn.unseen_cards
    turned = (np.arange(len(unseen))[:, None] + np.arange(len(unseen))) % len(unseen)
    spent = 0
    for _ in range(0, most, len(unseen) * (shuffles := max(1, size // len(unseen)))):
        decks = np.concatenate([rng.permutation(unseen)[turned] for _ in range(shuffles)])
        for batch in np.array_split(decks, -(-len(decks) // size)):
            yield (future := _Future(turn, options, batch))
            spent += future.positions
            if spent >= budget:
                return
