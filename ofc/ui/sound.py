"""The game's sounds. With no sound device it is silent and says nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeAlias

import pygame

from ofc.store.settings import Settings
from ofc.ui.assets import SPRITES

SoundName: TypeAlias = Literal[
    "deal", "place", "flip", "turn", "royalty", "foul", "scoop", "fantasyland"
]


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] | None = None

    def play(self, name: SoundName, settings: Settings) -> None:
        if settings.muted or not settings.volume:
            return
        if self._sounds is None:
            self._sounds = _load()
        if sound := self._sounds.get(name):
            sound.set_volume(settings.volume / 100)
            sound.play()


def _load() -> dict[str, pygame.mixer.Sound]:
    # The device opens at the first sound, so that a slow one can't delay the first frame.
    with suppress(pygame.error, NotImplementedError), _quiet_drivers():
        pygame.mixer.init()
        return {path.stem: pygame.mixer.Sound(path) for path in (SPRITES / "sounds").glob("*.wav")}
    return {}


@contextmanager
def _quiet_drivers() -> Iterator[None]:
    """ALSA prints errors of its own when there is no sound card."""
    if sys.platform != "linux":
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
