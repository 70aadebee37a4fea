"""Synthesises the game's sounds into sprites/sounds/."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SOUNDS = Path(__file__).parent.parent / "sprites" / "sounds"
RATE = 22050
Wave = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(int(RATE * seconds)) / RATE


def envelope(seconds: float, attack: float) -> Wave:
    """Rises and dies away to nothing, so that neither end clicks."""
    t = times(seconds)
    return np.minimum(t / attack, 1) * np.exp(-4 * t / seconds) * (1 - t / seconds)


def bell(semitones_above_a4: int, seconds: float) -> Wave:
    phase = 2 * np.pi * 440 * 2 ** (semitones_above_a4 / 12) * times(seconds)
    partials = np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.06 * np.sin(3 * phase)
    return partials * envelope(seconds, 0.006)


def rustle(seconds: float, smoothing: int, attack: float) -> Wave:
    noise = np.random.default_rng(smoothing).normal(size=len(times(seconds)))
    smooth = np.convolve(noise, np.hanning(smoothing), "same")
    return smooth / np.abs(smooth).max() * envelope(seconds, attack)


def sequence(gap: float, *parts: Wave) -> Wave:
    step = int(gap * RATE)
    mixed = np.zeros(step * len(parts) + max(map(len, parts)))
    for index, part in enumerate(parts):
        mixed[index * step : index * step + len(part)] += part
    return np.trim_zeros(mixed, "b")


def sounds() -> dict[str, tuple[Wave, float]]:
    """Each sound, and its peak as a share of full scale."""
    return {
        "deal": (sequence(0.06, *[rustle(0.08, 7, 0.02)] * 4), 0.18),
        "place": (sequence(0, rustle(0.05, 15, 0.001), 0.5 * bell(-17, 0.06)), 0.28),
        "flip": (sequence(0.05, rustle(0.07, 5, 0.03), rustle(0.04, 13, 0.001)), 0.2),
        "turn": (sequence(0.09, bell(3, 0.2), bell(10, 0.3)), 0.16),
        "royalty": (sequence(0.06, bell(10, 0.2), bell(15, 0.2), bell(19, 0.35)), 0.2),
        "foul": (sequence(0.14, bell(-11, 0.22), bell(-17, 0.4)), 0.28),
        "scoop": (sequence(0.08, *(bell(note, 0.4) for note in (-2, 3, 7, 10, 15))), 0.24),
        "fantasyland": (
            sequence(0.07, *(bell(note, 0.5) for note in (3, 7, 10, 14, 15, 19, 22, 27))),
            0.24,
        ),
    }


if __name__ == "__main__":
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for name, (samples, peak) in sounds().items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            scaled = samples / np.abs(samples).max() * peak * 32767
            file.writeframes(scaled.astype("<i2").tobytes())
