"""Gradient descent for the network.

The optimiser is SOAP: Adam, run in the eigenbasis of each layer's gradient statistics. The
inputs are strongly correlated, and plain Adam needs several times as many hands.
"""

import numpy as np

from ofc.bots.network import GAIN_SCALE, activate
from ofc.bots.outcomes import FOUL, GAIN, OUTPUTS, ROWS
from ofc.bots.rows import Floats

_MOMENTUM, _SQUARES, _STATISTICS = 0.9, 0.99, 0.98
_REFRESH = 80
_DECAY = 0.01

_LOSS_WEIGHTS = np.full(OUTPUTS, 0.5, dtype=np.float32)
_LOSS_WEIGHTS[GAIN] = 1 / GAIN_SCALE
_LOSS_WEIGHTS[ROWS:FOUL] = 0.15
_LOSS_WEIGHTS[FOUL] = 2.0


def gradients(layers: list[Floats], inputs: Floats, targets: Floats) -> tuple[list[Floats], float]:
    """Of squared error for points and cross-entropy for chances; also the gain's squared error."""
    signals = [inputs]
    for layer in layers[:-1]:
        summed = signals[-1] @ layer[:-1]
        summed += layer[-1]
        signals.append(np.maximum(summed, 0, out=summed))
    error = activate(signals[-1] @ layers[-1][:-1] + layers[-1][-1]) - targets
    loss = float(np.mean(error[:, GAIN] ** 2))
    error *= _LOSS_WEIGHTS / len(inputs)
    found = []
    for layer, signal in zip(layers[::-1], signals[::-1], strict=True):
        found.append(np.vstack([signal.T @ error, error.sum(axis=0)]))
        if signal is not inputs:
            error = error @ layer[:-1].T
            error *= signal > 0
    return found[::-1], loss


class Soap:
    """The optimiser of one matrix, which it changes in place."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._steps = 0
        self._momentum = np.zeros_like(weights)
        self._squares = np.zeros_like(weights)
        self._statistics = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._bases: list[Floats] = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        if self._steps % 4 == 1:
            for statistic, side in zip(self._statistics, (gradient, gradient.T), strict=True):
                statistic *= _STATISTICS
                statistic += side @ side.T
        if self._steps % _REFRESH == 1 or self._steps in (9, 21, 41):
            self._turn()
        left, right = self._bases
        turned = left.T @ gradient @ right
        self._momentum += (1 - _MOMENTUM) * (turned - self._momentum)
        self._squares += (1 - _SQUARES) * (turned * turned - self._squares)
        spread = np.sqrt(self._squares / (1 - _SQUARES**self._steps)) + 1e-7
        self._weights *= 1 - rate * _DECAY
        self._weights -= rate * (left @ np.clip(self._momentum / spread, -2, 2) @ right.T)

    def _turn(self) -> None:
        """Move to the present eigenbasis, and carry the running averages over."""
        bases = [np.linalg.eigh(statistic)[1] for statistic in self._statistics]
        left, right = (new.T @ old for new, old in zip(bases, self._bases, strict=True))
        self._momentum = left @ self._momentum @ right.T
        self._squares = left**2 @ self._squares @ right.T**2
        self._bases = bases
