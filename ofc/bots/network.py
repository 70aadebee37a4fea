"""The learned judge of open-face boards: a small dense network, stored as plain arrays."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import msgspec
import numpy as np

from ofc.bots.features import ORDER_WIDTH, ROW_WIDTH, Features
from ofc.bots.outcomes import FOUL, GAIN
from ofc.bots.rows import Floats, Ints
from ofc.engine.errors import N_, OfcError
from ofc.engine.rules import Rules

WEIGHTS = Path(__file__).parent / "weights"
FORMAT = 1
GAIN_SCALE = 3.0
"""Points for one unit of the first output."""


@dataclass
class Network:
    rules: Rules
    """The rules that it learned."""
    layers: list[Floats]
    """Each is a matrix whose last line is the bias."""
    prices: Floats
    """What each output paid while it learned."""
    finals: Ints
    """Levels [row, board] of boards that it finished in self-play."""
    any_streets: bool = False
    """Whether it learned on random deals instead of the one in its rules."""

    def last_hidden(self, features: Features, board: Ints, variants: Ints) -> Floats:
        """For candidates made of a `board`'s row `variants` [row, candidate]."""
        first = self.layers[0]
        _, boards, count, _ = features.rows.shape
        order_end = 3 * ROW_WIDTH + ORDER_WIDTH
        hidden = features.order @ first[3 * ROW_WIDTH : order_end]
        for row, described in enumerate(features.rows):
            weights = first[row * ROW_WIDTH : (row + 1) * ROW_WIDTH]
            part = described.reshape(-1, ROW_WIDTH) @ weights
            if row == 0:
                around = features.setting @ first[order_end:-1] + first[-1]
                part.reshape(boards, count, -1)[:] += around[:, None]
            hidden += part.take(board * count + variants[row], axis=0)
        np.maximum(hidden, 0, out=hidden)
        for layer in self.layers[1:-1]:
            hidden = hidden @ layer[:-1]
            hidden += layer[-1]
            np.maximum(hidden, 0, out=hidden)
        return hidden

    def gains(self, hidden: Floats) -> Floats:
        last = self.layers[-1]
        gains: Floats = (hidden @ last[:-1, GAIN] + last[-1, GAIN]) * GAIN_SCALE
        return gains

    def outputs(self, hidden: Floats) -> Floats:
        return activate(hidden @ self.layers[-1][:-1] + self.layers[-1][-1])

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial")
        with partial.open("wb") as file:
            np.savez_compressed(
                file,
                format=FORMAT,
                rules=np.frombuffer(msgspec.json.encode(self.rules), dtype=np.uint8),
                prices=self.prices,
                finals=self.finals,
                any_streets=self.any_streets,
                shapes=[layer.shape for layer in self.layers],
                layers=np.concatenate([layer.ravel() for layer in self.layers]).astype(np.float16),
            )
        partial.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        with open_weights(path) as file:
            shapes = file["shapes"]
            flat = np.split(file["layers"].astype(np.float32), shapes.prod(axis=1).cumsum()[:-1])
            layers = [part.reshape(shape) for part, shape in zip(flat, shapes, strict=True)]
            return cls(
                rules_of(file), layers, file["prices"], file["finals"], bool(file["any_streets"])
            )


def activate(raw: Floats) -> Floats:
    """Turn the last layer's sums into points and probabilities, in place."""
    raw[:, GAIN] *= GAIN_SCALE
    raw[:, FOUL:] = 0.5 + 0.5 * np.tanh(0.5 * raw[:, FOUL:])
    return raw


def open_weights(path: Path) -> np.lib.npyio.NpzFile:
    file: np.lib.npyio.NpzFile = np.load(path, allow_pickle=False)
    if file["format"] != FORMAT:
        file.close()
        raise OfcError(N_("{path} holds weights of another version"), path=path)
    return file


def rules_of(file: np.lib.npyio.NpzFile) -> Rules:
    return msgspec.json.decode(file["rules"].tobytes(), type=Rules)
