import wave
from typing import get_args

import numpy as np
import pygame
import pytest

from ofc.engine.moves import Place
from ofc.store.settings import Settings
from ofc.ui.assets import SPRITES
from ofc.ui.sound import SoundName, Speaker
from tests.ui.boards import PLAIN, QUEENS, sit_with


@pytest.mark.parametrize("name", get_args(SoundName))
def test_each_sound_is_short_and_quiet_and_ends_without_a_click(name):
    with wave.open(str(SPRITES / "sounds" / f"{name}.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        assert len(samples) / file.getframerate() < 1.1
    assert 0.1 < np.abs(samples).max() < 0.3
    assert abs(samples[-1]) < 0.005


@pytest.mark.parametrize(
    ("settings", "volumes"),
    [(Settings(volume=50), [0.5]), (Settings(muted=True), []), (Settings(volume=0), [])],
)
def test_volume_and_mute(window, settings, volumes):
    pygame.mixer.init()
    pygame.mixer.stop()
    speaker = Speaker()
    speaker.play("fantasyland", settings)
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    assert [c.get_sound().get_volume() for c in channels if c.get_busy()] == volumes


@pytest.mark.parametrize(("rules", "last"), [("open", "royalty"), ("standard", "fantasyland")])
def test_a_hand_is_heard(window, rules, last):
    heard = []
    window.app.sound = heard.append
    _, choose = sit_with(window, rules, [QUEENS, PLAIN])
    window.play_hand(choose)
    assert (heard[0], heard[-1]) == ("deal", last)
    assert {"place", "turn"} <= set(heard)


def test_rows_are_heard_turning_over_and_then_a_foul(window):
    heard = []
    window.app.sound = heard.append
    window.app.change_settings(animation="normal")
    sit_with(window, "closed", [QUEENS, PLAIN])
    window.play_hand(
        lambda view: (
            Place(QUEENS.top, QUEENS.bottom, QUEENS.middle)
            if view.seat == 0
            else Place(*PLAIN.rows)
        )
    )
    for _ in range(4):
        window.wait(1)
    assert heard[-4:] == ["flip", "flip", "flip", "foul"]
