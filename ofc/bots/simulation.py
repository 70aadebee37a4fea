"""Many open-face tables played in step by the network, for training and for search."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from ofc.bots.choices import Choices, choices
from ofc.bots.fantasyland import solved_boards
from ofc.bots.features import UNSEEN_PLAYER, Setting, describe
from ofc.bots.network import Network
from ofc.bots.outcomes import FOUL, GAIN, MIDDLE, TOP, entries, prices
from ofc.bots.payoff import Payoff
from ofc.bots.rows import CARD_BITS, EMPTY, Floats, Ints, row_tables
from ofc.engine.rules import Street


@dataclass
class Tables:
    """Only face-up players have seats; the others are just `hidden` rivals."""

    streets: tuple[Street, ...]
    boards: Ints
    """States [seat, row, table]."""
    unseen: Ints
    """Bits [seat, table] of the cards that each seat has not seen."""
    deck: Ints
    """[table, card], still to be dealt."""
    hidden: tuple[int, ...] = ()
    """As in `Setting`."""

    def __len__(self) -> int:
        return len(self.deck)

    @property
    def rivals(self) -> int:
        return len(self.boards) - 1 + len(self.hidden)

    def take(self, tables: Ints) -> Self:
        boards, unseen = self.boards[:, :, tables], self.unseen[:, tables]
        return replace(self, boards=boards, unseen=unseen, deck=self.deck[tables])

    def choices(self, street: int) -> Choices:
        return choices(self.streets[street].deal, self.streets[street].placed)

    def draw(self, seat: int, street: int) -> Ints:
        cards, self.deck = np.split(self.deck, [self.streets[street].deal], axis=1)
        self.unseen[seat] &= ~CARD_BITS[cards].sum(axis=1)
        return cards

    def place(self, seat: int, street: int, cards: Ints, moves: Ints) -> None:
        options = self.choices(street)
        grown = options.grow(self.boards[seat], cards)
        self.boards[seat] = options.after(grown, np.arange(len(self)), moves)
        self.unseen &= ~options.placed_bits(cards, moves)

    def setting(self, seat: int, street: int) -> Setting:
        """One entry for each rival and table, rival by rival."""
        shown = [board for other, board in enumerate(self.boards) if other != seat]
        blank = [np.full_like(self.boards[seat], EMPTY)] * len(self.hidden)
        later, count = self.streets[street + 1 :], self.rivals * len(self)
        return Setting(
            rival=np.concatenate(shown + blank, axis=1),
            hidden=np.array([0] * len(shown) + list(self.hidden)).repeat(len(self)),
            unseen=np.concatenate([self.unseen[seat]] * self.rivals),
            to_draw=np.full(count, sum(coming.deal for coming in later)),
            turns_left=np.full(count, len(later)),
        )


class Options(NamedTuple):
    """The legal moves of a turn at every table, as one list of candidates."""

    table: Ints
    move: Ints
    gain: Floats
    """[table, move] summed over the rivals; minus infinity where the move has no room."""
    hidden: Floats
    """The network's last hidden layer [rival, candidate, unit]."""


class Policy:
    """A network, corrected for the difference between its own rules and those in play."""

    def __init__(self, network: Network, payoff: Payoff) -> None:
        self.network = network
        self.payoff = payoff
        self.prices = prices(payoff)
        self.correction = self.prices - network.prices
        self._enters = entries(payoff.scorer) > 0
        self._corrects = bool(np.abs(self.correction).max() > 0.01)

    def forecast(self, hidden: Floats) -> Floats:
        """Gain, foul chance and Fantasyland chance [3, candidate], from `Options.hidden`."""
        rivals, count, units = hidden.shape
        outputs = self.network.outputs(hidden.reshape(-1, units))
        gain = (outputs[:, GAIN] + outputs @ self.correction).reshape(rivals, count).sum(axis=0)
        mean = outputs.reshape(rivals, count, -1).mean(axis=0)
        by_top, by_middle = (mean[:, row] @ self._enters[row] for row in (TOP, MIDDLE))
        enters = np.minimum(by_top + by_middle - by_top * by_middle, 1 - mean[:, FOUL])
        return np.stack([gain, mean[:, FOUL], enters])

    def field(self, hidden: int) -> Ints:
        """Levels [row, board] of the boards that such a hidden rival ends with."""
        if hidden == UNSEEN_PLAYER:
            return self.network.finals
        return solved_boards(self.payoff.scorer.low, hidden)

    def gains(self, hidden: Floats) -> Floats:
        if not self._corrects:
            return self.network.gains(hidden)
        outputs = self.network.outputs(hidden)
        gains: Floats = outputs[:, GAIN] + outputs @ self.correction
        return gains

    def options(self, tables: Tables, seat: int, street: int, cards: Ints) -> Options:
        """Judge every move of a street before the last."""
        ways, rivals = tables.choices(street), tables.rivals
        fits = ways.fits(tables.boards[seat])
        table, move = np.nonzero(fits)
        grown = ways.grow(tables.boards[seat], cards)
        candidates, variants, board = ways.after(grown, table, move), ways.moves[:, move], table
        if rivals > 1:
            grown = np.tile(grown, (1, rivals, 1))
            candidates, variants = np.tile(candidates, rivals), np.tile(variants, rivals)
            board = (table + len(tables) * np.arange(rivals)[:, None]).ravel()
        features = describe(grown, tables.setting(seat, street), board, candidates)
        hidden = self.network.last_hidden(features, board, variants)
        gain = np.full(fits.shape, -np.inf, dtype=np.float32)
        gain[table, move] = self.gains(hidden).reshape(rivals, -1).sum(axis=0)
        return Options(table, move, gain, hidden.reshape(rivals, len(move), -1))


def finish(payoff: Payoff, tables: Tables, seat: int) -> None:
    """Play a last street without the network, as if the rivals' rows stayed as they are."""
    level, street = row_tables().level, len(tables.streets) - 1
    cards, ways = tables.draw(seat, street), tables.choices(street)
    every = np.arange(len(tables))
    moves = ways.finishing(tables.boards[seat])
    finished = ways.after(ways.grow(tables.boards[seat], cards), every[:, None], moves)
    best = np.zeros_like(every)
    if moves.shape[1] > 1:
        mine, scorer = level.take(finished), payoff.scorer
        gain = payoff.holding(mine) * tables.rivals
        for other, board in enumerate(tables.boards):
            if other != seat:
                signs = scorer.outcomes(mine, level.take(board)[:, :, None])
                gain += scorer.by_margin.take(signs[0] + signs[1] + signs[2] + 3)
        best = np.where(scorer.legal(mine), gain, -np.inf).argmax(axis=1)
    tables.boards[seat] = finished[:, every, best]
    tables.unseen &= ~ways.placed_bits(cards, moves[every, best])
