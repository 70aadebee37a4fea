import subprocess
import sys
from importlib.metadata import version
from types import SimpleNamespace

import pytest

from ofc.cli.app import command_modules
from tests.cli.running import ofc, start_ofc

BOARD = "Таня: Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh Th"


def modules_after(script):
    script += "\nimport sys; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


@pytest.mark.parametrize("command", ["", *command_modules()])
def test_every_help_has_an_example(command):
    code, out, err = ofc(*command.split(), "--help")
    assert (code, err) == (0, "")
    assert f"ofc {command}" in out.partition("Example")[2]


def test_version():
    assert ofc("--version") == (0, f"ofc {version('ofc-poker')}\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["scor"], "'scor'"),
        (["--jsn"], "--jsn"),
        (["--"], "Missing command"),
        (["score"], "FILE"),
        (["score", "-", "--rules"], "--rules"),
        (["score", "--json=3", "-"], "--json"),
        (["rules", "open", "closed"], "closed"),
        (["score", "a\nb\x1b[2J"], "a b\\x1b[2J: "),
    ],
)
def test_wrong_usage_is_one_line(arguments, cause):
    assert cause in ofc(*arguments).complaint


def test_ctrl_c_ends_quietly(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("ofc.cli.commands.rules.load_rules", interrupt)
    monkeypatch.setitem(sys.modules, "ofc.ui.launch", SimpleNamespace(open_window=interrupt))
    assert ofc("rules", "open") == ofc() == (130, "", "")


def test_a_closed_pipe_ends_quietly():
    with start_ofc("score", "-") as process:
        process.stdout.close()
        process.stdin.write(BOARD.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("environment", "name"),
    [
        ({"PYTHONIOENCODING": "ascii"}, rb"\u0422\u0430\u043d\u044f"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, "Таня".encode()),
    ],
)
def test_any_console_can_show_the_result(environment, name):
    out, err = start_ofc("score", "-", **environment).communicate(BOARD.encode())
    assert name in out
    assert err == b""


def test_the_window_opens_without_typer():
    loaded = modules_after(
        "import sys, types; from ofc.cli.main import run\n"
        "launch = types.SimpleNamespace(open_window=lambda: print('opened'))\n"
        "sys.modules['ofc.ui.launch'] = launch\n"
        "run([])"
    )
    assert "opened" in loaded
    assert not loaded & {"typer", "numpy", "pygame"}


def test_no_command_imports_pygame_until_it_opens_a_window():
    loaded = modules_after("from ofc.cli.main import run; run(['--help'])")
    assert set(command_modules().values()) <= loaded
    assert "pygame" not in loaded
