"""The launcher's decisions, with pip and venv played by a stand-in. CI runs the real thing."""

from pathlib import Path

import pytest

import run


class Machine:
    def __init__(self, root):
        self.root, self.steps, self.failing, self.interrupted = root, [], None, None
        self.python = Path(run.python_in(root / ".venv"))

    def succeeds(self, *command, quiet=False):
        if "--version" in command:
            return self.python.exists()
        step = "install" if "install" in command else "venv" if "venv" in command else "look"
        self.steps.append(step)
        if step == self.interrupted:
            raise KeyboardInterrupt
        if step == "venv":
            self.python.parent.mkdir(parents=True, exist_ok=True)
            self.python.touch()
        return step != self.failing

    def start(self, extras=""):
        self.steps = []
        assert run.ensure_installed(self.root, extras) == str(self.python)
        return [step for step in self.steps if step != "look"]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("first")
    machine = Machine(tmp_path)
    monkeypatch.setattr(run, "succeeds", machine.succeeds)
    return machine


def test_it_installs_once_and_again_when_the_project_changes(machine):
    assert machine.start() == ["venv", "install"]
    assert machine.start() == []
    assert machine.start("[test]") == ["install"]
    assert machine.start() == machine.start("[test]") == []
    (machine.root / "pyproject.toml").write_text("second")
    assert machine.start() == ["install"]
    machine.python.unlink()
    assert machine.start() == ["venv", "install"]


def test_an_interrupted_install_starts_afresh(machine):
    machine.interrupted = "install"
    with pytest.raises(KeyboardInterrupt):
        machine.start()
    machine.interrupted = None
    assert machine.start() == ["venv", "install"]


def test_failing_to_get_the_test_tools_leaves_the_game_playable(machine):
    machine.start()
    machine.failing = "install"
    with pytest.raises(SystemExit, match="install failed"):
        machine.start("[test]")
    assert machine.start() == []


def test_a_python_without_venv_is_told_what_to_install(machine):
    machine.failing = "look"
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        machine.start()


def test_an_old_python_is_told_so(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"this is 3\.9"):
        patch.setattr("sys.version_info", (3, 9, 2))
        run.main([])
