"""Self-play: positions, and the outputs that the network should have given for them."""

from typing import NamedTuple

import numpy as np

from ofc.bots.features import Setting
from ofc.bots.outcomes import OUTPUTS, observe
from ofc.bots.rows import CARD_BITS, Floats, Ints, row_tables
from ofc.bots.simulation import Options, Policy, Tables, finish
from ofc.engine.cards import DECK
from ofc.engine.rules import Street

FORKS = 10
"""An opening costs more than the rest of its hand, so each is played out this many ways."""
ENDINGS = 24
"""The last street is cheap and decides the most, so its result is a mean over this many."""
_DRAWS_OF_ONE_CARD, _DRAWS_OF_SEVERAL = 3, 2
"""The luck of the next draw is most of a target's noise, so a target is a mean over draws."""
_TEMPERATURES, _TEMPERATURE_SHARES = (0.1, 0.6, 4.0), (0.7, 0.25, 0.05)


class Lessons(NamedTuple):
    positions: Ints
    """[field, position]: three rows, then the seven lines of a `Setting`."""
    targets: Floats


class _Turn(NamedTuple):
    positions: Ints
    best: Floats
    chosen: Floats


def unpack(positions: Ints) -> tuple[Ints, Setting]:
    return positions[:3], Setting(positions[3:6], *positions[6:])


def new_tables(
    streets: tuple[Street, ...],
    seats: int,
    hidden: tuple[int, ...],
    count: int,
    rng: np.random.Generator,
) -> Tables:
    deck = rng.permuted(np.tile(DECK, (count, 1)), axis=1)
    unseen = np.full((seats, count), CARD_BITS.sum())
    return Tables(streets, np.zeros((seats, 3, count), dtype=np.int32), unseen, deck, hidden)


def play_out(policy: Policy, tables: Tables) -> Ints:
    """The levels [seat, row, table] that the best moves lead to."""
    seats = range(len(tables.boards))
    for street in range(len(tables.streets) - 1):
        for seat in seats:
            cards = tables.draw(seat, street)
            best = policy.options(tables, seat, street, cards).gain.argmax(axis=1)
            tables.place(seat, street, cards, best)
    for seat in seats:
        finish(policy.payoff, tables, seat)
    return row_tables().level[tables.boards]


def self_play(policy: Policy, start: Tables, trace: float, rng: np.random.Generator) -> Lessons:
    """Play from the deal; `trace` is the lambda of TD(lambda)."""
    seats = range(len(start.boards))
    forks = np.arange(len(start)).repeat(FORKS)
    tables = start.take(forks)
    turns: list[list[_Turn]] = [[] for _ in seats]
    for seat in seats:
        cards = start.draw(seat, 0)
        gain = policy.options(start, seat, 0, cards).gain
        start.place(seat, 0, cards, gain.argmax(axis=1))
        tables.place(seat, 0, tables.draw(seat, 0), _explore(gain[forks], tables.rivals, rng))
        # Nothing comes before an opening, so nothing learns from its predictions.
        turns[seat].append(_Turn(_positions(tables, seat, 0), np.empty(0), np.empty(0)))
    tables.deck = rng.permuted(tables.deck, axis=1)

    for street in range(1, len(tables.streets) - 1):
        for seat in seats:
            turns[seat].append(_play_turn(policy, tables, seat, street, rng))

    positions, targets = [], []
    for played, target in zip(turns, _endings(policy, tables, rng), strict=True):
        for turn in reversed(played):
            positions.append(turn.positions)
            targets.append(target)
            if len(turn.best):
                # Measured from the best move, so that exploring doesn't lower earlier targets.
                target = turn.best + trace * (target - turn.chosen)
    return Lessons(np.concatenate(positions, axis=1), np.concatenate(targets))


def _play_turn(
    policy: Policy, tables: Tables, seat: int, street: int, rng: np.random.Generator
) -> _Turn:
    deal = tables.streets[street].deal
    draws = _DRAWS_OF_ONE_CARD if deal == 1 else _DRAWS_OF_SEVERAL
    tried = _redealt(tables, draws, deal, rng)
    options = policy.options(tried, seat, street, tried.draw(seat, street))
    best = _predictions(policy, options, options.gain.argmax(axis=1))
    moves = _explore(options.gain[: len(tables)], tables.rivals, rng)
    tables.place(seat, street, tables.draw(seat, street), moves)
    mean = best.reshape(tables.rivals, draws, -1).mean(axis=1).reshape(-1, OUTPUTS)
    return _Turn(_positions(tables, seat, street), mean, _predictions(policy, options, moves))


def _redealt(tables: Tables, copies: int, step: int, rng: np.random.Generator) -> Tables:
    """Copies of the tables. The first keeps its decks, and each other starts on fresh cards."""
    decks, deck = [], tables.deck
    turns = deck.shape[1] // step
    for copy in range(copies):
        if copy and not copy % turns:
            deck = rng.permuted(deck, axis=1)
        decks.append(np.roll(deck, -step * (copy % turns), axis=1))
    copied = tables.take(np.tile(np.arange(len(tables)), copies))
    copied.deck = np.concatenate(decks)
    return copied


def _explore(gain: Floats, rivals: int, rng: np.random.Generator) -> Ints:
    temperature = rng.choice(_TEMPERATURES, size=(len(gain), 1), p=_TEMPERATURE_SHARES) * rivals
    noise = -np.log(rng.standard_exponential(gain.shape, dtype=np.float32) + 1e-9)
    moves: Ints = (gain + temperature * noise).argmax(axis=1)
    return moves


def _positions(tables: Tables, seat: int, street: int) -> Ints:
    return np.vstack([np.tile(tables.boards[seat], tables.rivals), *tables.setting(seat, street)])


def _predictions(policy: Policy, options: Options, moves: Ints) -> Floats:
    """The outputs [rival and table, output] for a move at each of the first tables."""
    asked = np.searchsorted(options.table, len(moves))
    picked = np.flatnonzero(options.move[:asked] == moves[options.table[:asked]])
    hidden = options.hidden[:, picked]
    return policy.network.outputs(hidden.reshape(-1, hidden.shape[-1]))


def _endings(policy: Policy, before: Tables, rng: np.random.Generator) -> list[Floats]:
    """For each seat, the mean outputs [rival and table, output] over several last streets."""
    tables = _redealt(before, ENDINGS, before.streets[-1].deal, rng)
    for seat in range(len(tables.boards)):
        finish(policy.payoff, tables, seat)
    finals = list(row_tables().level[tables.boards])
    for field in map(policy.field, tables.hidden):
        finals.append(field[:, rng.integers(field.shape[1], size=len(tables))])
    return [
        np.concatenate(
            [
                observe(policy.payoff, mine, theirs).reshape(ENDINGS, -1, OUTPUTS).mean(axis=0)
                for theirs in finals
                if theirs is not mine
            ]
        )
        for mine in finals[: len(tables.boards)]
    ]
