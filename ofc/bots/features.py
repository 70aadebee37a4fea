"""What the network is told about a position. Training and play both use this code.

A position is a board after a move, facing one rival. Most inputs describe a single row, so the
many moves that leave a row the same share its description.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from ofc.bots.rows import CARD_BITS, MIXED, Flags, Floats, Ints, row_tables
from ofc.engine.board import ROW_SIZES
from ofc.engine.cards import ACE, DECK, QUEEN, RANKS, TEN
from ofc.engine.ranking import Category

# Steps on the ladder of made hands, as (category, leading ranks). Rivals get the coarse ones only.
_COARSE_STEPS = (
    (Category.HIGH_CARD, "9QKA"),
    (Category.PAIR, "2579JQKA"),
    (Category.TWO_PAIR, "2TK"),
    *((category, "2") for category in list(Category)[Category.TRIPS : Category.STRAIGHT_FLUSH]),
    (Category.FLUSH, "K"),
)
_FINE_STEPS = (
    (Category.HIGH_CARD, "8TJ"),
    (Category.PAIR, "3468T"),
    (Category.TWO_PAIR, "68JQA"),
    (Category.TRIPS, "6TK"),
    (Category.STRAIGHT, "T"),
    (Category.FLUSH, "QA"),
    (Category.FULL_HOUSE, "9"),
    (Category.STRAIGHT_FLUSH, "2"),
)
UNSEEN_PLAYER = 1
"""Stands for an ordinary player whose cards are not known."""
_SIZES = np.array(ROW_SIZES)[:, None]
_DRAWS = 8
_SHARES = 64
_RANK_BITS = 1 << np.arange(13)
_RANK_CARDS = CARD_BITS.reshape(13, 4).sum(axis=1)
_SUIT_CARDS = np.append(CARD_BITS.reshape(13, 4).sum(axis=0), 0)

# A row's columns: pairing chance by rank, fixed facts, then what is also told of a rival's row.
_PAIRING = slice(0, 13)
_SHARED = 47
_CHANCES = slice(71, 71 + _DRAWS)
_OUTS = slice(_CHANCES.stop, _CHANCES.stop + _DRAWS)
_RUNS = _OUTS.stop
_CONTEST = _RUNS + 1
ROW_WIDTH = _CONTEST + 3
ORDER_WIDTH = 16
SETTING_WIDTH = 3 * (ROW_WIDTH - _SHARED) + ORDER_WIDTH + 13 + 6
WIDTH = 3 * ROW_WIDTH + ORDER_WIDTH + SETTING_WIDTH

# The pairs of rows whose order matters, as (row, the row it is measured against).
_MOVER, _MARK = np.array([(1, 0), (2, 1), (2, 0), (0, 1), (1, 2)]).T


class Setting(NamedTuple):
    """What surrounds each board of a batch."""

    rival: Ints
    """The states [row, board] of the rival's rows."""
    hidden: Ints
    """0 for a rival whose cards show; else `UNSEEN_PLAYER`, or the rival's Fantasyland cards."""
    unseen: Ints
    """Cards as bits."""
    to_draw: Ints
    """How many more cards the player will be dealt."""
    turns_left: Ints


class Features(NamedTuple):
    rows: Floats
    """[row, board, variant, column]"""
    order: Floats
    """[candidate, column]: how the three rows stand to each other."""
    setting: Floats
    """[board, column]"""


class _Tables:
    def __init__(self) -> None:
        rows = row_tables()
        held = rows.counts > 0
        self.ranks = held @ _RANK_BITS
        runs = np.array([sum(1 << (low + step) % 13 for step in range(5)) for low in range(-1, 9)])
        self.runs_within = ((np.arange(1 << 13)[:, None] & runs) == runs) @ _RANK_BITS[:10]
        unpaired = (rows.counts.max(axis=1) < 2) & (rows.size < 5)
        fitting = ((self.ranks[:, None] & ~runs) == 0) & (unpaired & (rows.size > 0))[:, None]
        self.runs = fitting @ _RANK_BITS[:10]
        run_ranks = np.bitwise_or.reduce(fitting * runs, axis=1)[:, None] & _RANK_BITS > 0
        self.out_cards, self.needs = _draws(run_ranks & ~held, unpaired)

        self.fixed = np.zeros((len(held), ROW_WIDTH), dtype=np.float32)
        self.fixed[:, _PAIRING] = (rows.counts == 1) & (rows.size < 5)[:, None]
        self.fixed[:, 13:_SHARED] = np.hstack([held, _ladder(_FINE_STEPS)])
        self.fixed[:, _SHARED : _CHANCES.start] = np.hstack(
            [rows.size[:, None] > np.arange(3, 5), rows.size[:, None] / 3, _ladder(_COARSE_STEPS)]
        )
        # One more card of each rank, in a suit that makes no flush.
        off_suit = np.arange(13) * 4 + (rows.suit[:, None] + 1) % 4
        self.lifted = rows.level[rows.add(np.arange(len(held))[:, None], off_suit)]
        self.at_least = _binomial_tails().ravel()
        cards = np.array(DECK)
        self.tally = np.hstack(
            [cards[:, None] // 4 == np.arange(13), np.zeros((len(DECK), MIXED + 1))]
        ).astype(np.float32)
        self.tally[cards, 13 + cards % 4] = 1 << cards // 4


def _ladder(steps: tuple[tuple[Category, str], ...]) -> Flags:
    rows = row_tables()
    least = [rows.least_level(kind, RANKS.index(rank)) for kind, ranks in steps for rank in ranks]
    return rows.level[:, None] >= np.array(least)


def _draws(run_ranks: Flags, unpaired: Flags) -> tuple[Ints, Ints]:
    """For each state and kind of draw: the cards that help, and how many of them it takes."""
    rows = row_tables()
    rank, room = np.arange(13), 5 - rows.size
    single, missing = rows.counts == 1, rows.counts == 0

    def low(highest: int) -> Ints:
        alive = unpaired & missing[:, highest + 1 :].all(axis=1)
        cards: Ints = (missing & (rank <= highest)) @ _RANK_CARDS * alive
        return cards

    draws = (
        (single @ _RANK_CARDS, 1),
        ((single & (rank >= QUEEN) & (rank <= ACE)) @ _RANK_CARDS, 1),
        ((rows.counts > 1) @ _RANK_CARDS, 1),
        (~missing @ _RANK_CARDS, np.clip(room, 2, 3)),
        (_SUIT_CARDS[rows.suit], room),
        (run_ranks @ _RANK_CARDS, room),
        (low(TEN), room),
        (low(TEN - 2), room),
    )
    cards = np.stack([helpful for helpful, _ in draws], axis=1)
    needs = np.stack([np.broadcast_to(np.maximum(need, 1), room.shape) for _, need in draws], 1)
    return cards * (room > 0)[:, None], (needs * (len(DECK) + 1)).astype(np.int32)


def _binomial_tails() -> Floats:
    """[share, need, outs]: the chance of `need` or more outs, if each comes with that share."""
    share = np.linspace(0, 0.999, _SHARES + 1)[:, None, None]
    hits, outs = np.arange(6)[:, None], np.arange(len(DECK) + 1)
    ways = np.array([[comb(n, k) for n in range(len(DECK) + 1)] for k in range(6)])
    exactly = ways * share**hits * (1 - share) ** (outs - hits)
    tails: Floats = (1 - exactly.cumsum(axis=1) + exactly).astype(np.float32)
    return tails


@cache
def _tables() -> _Tables:
    return _Tables()


def describe(variants: Ints, setting: Setting, board: Ints, candidates: Ints) -> Features:
    """Features of `candidates` [row, candidate], each made of its `board`'s row `variants`."""
    tables, rows = _tables(), row_tables()
    count = len(setting.unseen)
    live = (setting.unseen[:, None] & CARD_BITS != 0) @ tables.tally
    by_rank = live[:, :13]
    total = np.bitwise_count(setting.unseen)
    share = np.minimum(setting.to_draw / np.maximum(total, 1), 0.999).astype(np.float32)
    miss = np.log1p(-share)

    states = np.concatenate([variants, setting.rival[:, :, None]], axis=2)
    is_open = np.ones(states.shape, dtype=np.float32)
    is_open[0] = rows.size.take(states[0]) < ROW_SIZES[0]
    described = tables.fixed.take(states, axis=0)
    described[..., _PAIRING] *= -np.expm1(miss[:, None] * by_rank)[:, None]
    outs = np.bitwise_count(tables.out_cards.take(states, axis=0) & setting.unseen[:, None, None])
    page = (share * _SHARES + 0.5).astype(np.int32) * (6 * (len(DECK) + 1))
    described[..., _CHANCES] = tables.at_least.take(
        tables.needs.take(states, axis=0) + outs + page[:, None, None]
    )
    described[..., _OUTS] = outs * (share / 2)[:, None, None]

    held, runs = tables.ranks.take(states), tables.runs.take(states)
    in_suit = live[:, 13:].astype(np.int32)[np.arange(count)[:, None], rows.suit.take(states)]
    straight_flushes = np.bitwise_count(tables.runs_within.take(held | in_suit) & runs)
    described[..., _RUNS] = np.sqrt(straight_flushes, dtype=np.float32) * rows.size.take(states) / 4
    described[0, ..., _PAIRING] *= is_open[0, ..., None]
    described[0, ..., _CHANCES.start : _CONTEST] *= is_open[0, ..., None]

    levels, lifted = rows.level.take(states), tables.lifted.take(states, axis=0)
    weights = (by_rank * miss[:, None])[:, None]
    theirs = levels[..., -1:]
    overtakes = np.vecdot(lifted > theirs[..., None], weights) * is_open
    overtaken = np.vecdot(lifted[:, :, -1:] > levels[..., None], weights) * is_open[..., -1:]
    ahead = np.sign(levels - theirs)
    described[..., _CONTEST] = ahead
    described[..., _CONTEST + 1] = -np.expm1(overtakes) * (ahead <= 0)
    described[..., _CONTEST + 2] = -np.expm1(overtaken) * (ahead >= 0)

    boards = np.concatenate([candidates, setting.rival], axis=1)
    order = _order(boards, np.concatenate([board, np.arange(count)]), weights[:, 0])
    surroundings = np.empty((count, SETTING_WIDTH), dtype=np.float32)
    surroundings[:, :-19] = np.concatenate([*described[:, :, -1, _SHARED:], order[-count:]], axis=1)
    surroundings[:, -19:-6] = by_rank / 2 - 1
    surroundings[:, -6:] = np.array(
        [
            setting.hidden > 0,
            np.maximum(setting.hidden - 11, 0) / 3,
            setting.to_draw / 6,
            setting.turns_left / 4,
            total / 26,
            share * 3,
        ]
    ).T
    return Features(described[:, :, :-1], order[:-count], surroundings)


def _order(boards: Ints, source: Ints, weights: Floats) -> Floats:
    """For each pair of rows: whether one is behind, and the chance that one card turns that."""
    tables = _tables()
    levels = row_tables().level.take(boards)
    is_open = (row_tables().size.take(boards) < _SIZES)[_MOVER]
    marks = levels[_MARK]
    behind = levels[_MOVER] < marks
    chasing = np.flatnonzero(behind & is_open)
    passes = tables.lifted.take(boards[_MOVER].take(chasing), 0) >= marks.take(chasing)[:, None]
    chance = np.zeros(behind.shape, dtype=np.float32)
    misses = np.einsum("ij,ij->i", passes, weights.take(source.take(chasing, mode="wrap"), 0))
    chance.put(chasing, -np.expm1(misses))
    stuck = behind & ~is_open
    columns = [behind, chance, stuck, stuck[:2].any(axis=0, keepdims=True)]
    return np.concatenate(columns, dtype=np.float32).T


def flat_features(boards: Ints, setting: Setting) -> Floats:
    """One line of all `WIDTH` inputs for each board [row, board]."""
    rows, order, around = describe(boards[:, :, None], setting, np.arange(boards.shape[1]), boards)
    return np.concatenate([*rows[:, :, 0], order, around], axis=1)
