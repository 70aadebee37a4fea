import os
import subprocess
import sys

import pytest

from tests.cli.running import OFC, ofc


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "Ann"], "2 to 4 players"),
        (["--players", "Ann,ann"], "two players are called"),
        (["--players", "Ann,,Bob"], "needs a name"),
        (["--players", "Ann,bot:genius"], "no bot level 'genius'"),
        (["--rules", "pineapple", "--players", "A,B,C,D"], "the deck has 52"),
        (["--stake", "much"], "value per point"),
    ],
)
def test_a_mistake_is_one_line_and_opens_no_window(arguments, cause):
    assert cause in ofc("play", *arguments).complaint


def run(command, tmp_path, **environment):
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL_" not in k}
    environment = kept | {"OFC_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)} | environment
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_message_says_so(tmp_path):
    result = run(OFC, tmp_path)
    assert result.returncode == 2
    assert result.stderr.startswith("ofc: there is no display")
    assert result.stderr.count("\n") == 1


def test_with_plain_pygame_the_message_has_the_fix(tmp_path):
    (tmp_path / "pygame.py").touch()
    result = run(OFC, tmp_path, PYTHONPATH=str(tmp_path))
    assert result.returncode == 2
    assert "pip uninstall -y pygame pygame-ce" in result.stderr


def test_with_no_sound_device_nothing_is_said(tmp_path):
    script = (
        "from ofc.ui.sound import Speaker; from ofc.store.settings import Settings;"
        "Speaker().play('deal', Settings())"
    )
    result = run([sys.executable, "-c", script], tmp_path, SDL_AUDIODRIVER="no-such-driver")
    assert (result.returncode, result.stderr) == (0, "")
