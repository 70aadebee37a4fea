"""The exact best ways to set 13 to 17 cards, by branch and bound.

The best middle and the best top of every subset of the cards bound what a bottom can lead to,
which rules out nearly all bottoms before their middles and tops are listed.
"""

from functools import cache
from typing import NamedTuple, Protocol

import numpy as np

from ofc.bots.choices import every_subset
from ofc.bots.payoff import Scorer
from ofc.bots.rows import Flags, Floats, Ints, row_tables
from ofc.bots.sift import sift
from ofc.engine.board import BOARD_SIZE
from ofc.engine.cards import Cards
from ofc.engine.moves import Place, without

_MOST_PAIRS = 40_000
"""Bottom and middle pairs in one step, which keeps each array operation short."""


class Objective(Protocol):
    """Values of legal boards, given as levels [row, board]."""

    def value(self, boards: Ints) -> Floats: ...

    def bound(self, boards: Ints) -> Floats:
        """No less than the value of any board that has no better row."""
        ...


class Settings(NamedTuple):
    levels: Ints
    """[row, setting]"""
    masks: Ints
    """[row, setting]: bit i stands for card i of the hand."""
    values: Floats

    def take(self, which: Ints | Flags) -> "Settings":
        return Settings(self.levels[:, which], self.masks[:, which], self.values[which])

    def place(self, cards: Cards, setting: int) -> Place:
        masks = self.masks[:, setting].tolist()
        rows = ([card for i, card in enumerate(cards) if mask >> i & 1] for mask in masks)
        return Place(*(tuple(sorted(row, reverse=True)) for row in rows))


@cache
def _picker(count: int, size: int) -> Floats:
    """Times the single bits of `count` cards, this gives the masks of their subsets."""
    return (every_subset(count, size).masks >> np.arange(count)[:, None] & 1).astype(np.float32)


def _submasks(masks: Ints, count: int, size: int) -> Ints:
    """[mask, subset]: every `size` of the `count` cards in each mask."""
    bits = np.empty((len(masks), count), dtype=np.float32)
    for place in range(count):
        bits[:, place] = lowest = masks & -masks
        masks = masks ^ lowest
    return (bits @ _picker(count, size)).astype(np.int32)


def _best_within(table: Ints, count: int) -> Ints:
    """For each mask, the greatest entry of `table` among its submasks."""
    # Numpy is slow on short runs, so the low bits are done as high bits of the transpose.
    low = count // 2
    for rows, columns in ((count - low, low), (low, count - low)):
        for bit in range(rows):
            halves = table.reshape(-1, 2, 1 << (bit + columns))
            np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
        table = table.reshape(1 << rows, -1).T.copy()
    return table.ravel()


def row_levels(cards: Cards, size: int) -> tuple[Ints, Ints]:
    """The mask and level of every row of this size in the cards."""
    tables, subsets = row_tables(), every_subset(len(cards), size)
    states: Ints = np.zeros(len(subsets.masks), dtype=np.int32)
    for card in np.array(cards, dtype=np.int32)[subsets.members]:
        states = tables.add(states, card)
    return subsets.masks, tables.level.take(states)


class _Search:
    def __init__(
        self, scorer: Scorer, cards: Cards, objective: Objective, limit: int, margin: float
    ) -> None:
        self.scorer, self.objective, self.limit, self.margin = scorer, objective, limit, margin
        self.count = len(cards)
        self.everything = (1 << self.count) - 1
        self.bottoms, self.bottom_levels = row_levels(cards, 5)
        tops, top_levels = row_levels(cards, 3)
        self.level = np.zeros(1 << self.count, dtype=np.int16)
        self.level[tops] = top_levels
        self.best_top = _best_within(self.level.copy(), self.count)
        self.level[self.bottoms] = self.bottom_levels
        self.better = np.array([1, -1 if scorer.low else 1, 1], dtype=np.int16)[:, None]
        self.found = Settings(np.empty((3, 0), np.int16), np.empty((3, 0), np.int64), np.empty(0))

    def run(self) -> Settings:
        bottoms, hopes = self._hopeful_bottoms()
        bounds = self.objective.bound(hopes)
        waiting = np.argsort(-bounds, kind="stable")
        step, most = 4, _MOST_PAIRS // len(every_subset(self.count - 5, 5).masks)
        while len(waiting):
            self._try_bottoms(bottoms[waiting[:step]])
            waiting, step = waiting[step:], min(step * 4, most)
            waiting = waiting[self._promising(hopes[:, waiting], bounds[waiting])]
        return self.found

    def _hopeful_bottoms(self) -> tuple[Ints, Ints]:
        """Each bottom with the best top and middle that its other cards could each give."""
        merit = np.full(1 << self.count, np.iinfo(np.int16).min + 1, dtype=np.int16)
        merit[self.bottoms] = self.bottom_levels * self.better[1]
        rest, bottom = self.everything ^ self.bottoms, self.bottom_levels
        middle = _best_within(merit, self.count).take(rest) * self.better[1]
        if not self.scorer.low:
            middle = np.minimum(middle, bottom)
        hopes = self._with_best_top(rest, middle, bottom)
        legal = self.scorer.legal(hopes)
        return self.bottoms[legal], hopes[:, legal]

    def _with_best_top(self, rest: Ints, middle: Ints, bottom: Ints) -> Ints:
        top = np.minimum(self.best_top.take(rest), bottom if self.scorer.low else middle)
        return np.stack([top, middle, bottom])

    def _try_bottoms(self, bottoms: Ints) -> None:
        middles = _submasks(self.everything ^ bottoms, self.count - 5, 5)
        ceiling = self.scorer.low_limit - 1 if self.scorer.low else self.level[bottoms, None]
        which, place = np.nonzero(self.level.take(middles) <= ceiling)
        bottom, middle = bottoms[which], middles[which, place]
        rest = self.everything ^ bottom ^ middle
        hopes = self._with_best_top(rest, self.level.take(middle), self.level.take(bottom))
        bounds = self.objective.bound(hopes)
        waiting = np.flatnonzero(self._promising(hopes, bounds))
        waiting = waiting[np.argsort(-bounds[waiting], kind="stable")]
        step = 1024 // len(every_subset(self.count - 10, 3).masks)
        while len(waiting):
            now, waiting = waiting[:step], waiting[step:]
            tops = _submasks(rest[now], self.count - 10, 3)
            below = (row[now].repeat(tops.shape[1]) for row in (middle, bottom))
            self._keep_best(np.stack([tops.ravel(), *below]))
            waiting = waiting[self._promising(hopes[:, waiting], bounds[waiting])]

    def _promising(self, hopes: Ints, bounds: Floats) -> Flags:
        found = self.found
        if not len(found.values):
            return np.ones(len(bounds), dtype=np.bool_)
        if len(found.values) == self.limit:
            promising: Flags = bounds > found.values[-1]
        else:
            promising = bounds >= found.values[0] - self.margin
        if self.limit > 1:
            left = np.flatnonzero(promising)
            mine, kept = hopes[:, left] * self.better, found.levels * self.better
            beaten = (mine[:, None] <= kept[..., None]).all(axis=0)
            promising[left] = ~(beaten & (bounds[left] <= found.values[:, None])).any(axis=0)
        return promising

    def _keep_best(self, masks: Ints) -> None:
        levels = self.level.take(masks)
        legal = self.scorer.legal(levels)
        pool = Settings(
            np.hstack([self.found.levels, levels[:, legal]]),
            np.hstack([self.found.masks, masks[:, legal]]),
            np.hstack([self.found.values, self.objective.value(levels[:, legal])]),
        )
        if len(pool.values):
            self.found = _unbeaten(pool, self.better, self.limit, self.margin)


def _unbeaten(pool: Settings, better: Ints | int, limit: int, margin: float) -> Settings:
    """The most valuable settings, less those with no better row than one listed before."""
    pool = pool.take(pool.values >= pool.values.max() - margin)
    merit = pool.levels * better
    order = np.lexsort((-merit.sum(axis=0), -pool.values))
    top, middle, bottom = merit[:, order]
    alive, kept = np.ones(len(order), dtype=np.bool_), list[int]()
    while len(kept) < limit and alive[best := int(alive.argmax())]:
        kept.append(best)
        alive &= (top > top[best]) | (middle > middle[best]) | (bottom > bottom[best])
    return pool.take(order[kept])


def best_settings(
    scorer: Scorer, cards: Cards, objective: Objective, limit: int = 1, margin: float = np.inf
) -> Settings:
    """The best legal setting, then others within `margin` of it; none if all settings foul.

    A setting is left out when a listed one is worth as much and has no worse row.
    """
    margin = 0 if limit == 1 else margin
    if len(cards) == BOARD_SIZE and not scorer.low:
        levels, masks = sift(row_levels(cards, 3)[1], row_levels(cards, 5)[1])
        values = objective.value(levels)
        # Under odd house rules a weaker row pays more, so what was sifted out may be the best.
        if (objective.bound(levels) <= values).all():
            return _unbeaten(Settings(levels, masks, values), 1, limit, margin)
    return _Search(scorer, cards, objective, limit, margin).run()


def strongest_first(scorer: Scorer, cards: Cards) -> Place:
    """The strongest bottom, then the best middle, then the best top, legal or not."""
    rows = []
    for size, low in ((5, False), (5, scorer.low), (3, False)):
        masks, levels = row_levels(cards, size)
        mask = int(masks[levels.argmin() if low else levels.argmax()])
        rows.append(tuple(card for i, card in enumerate(cards) if mask >> i & 1))
        cards = without(cards, rows[-1])
    return Place(*reversed(rows))
