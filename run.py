"""Runs ofc from this folder, installing it into .venv first if need be.

python3 run.py              opens the game (on Windows: py run.py)
python3 run.py test         runs the tests
python3 run.py score FILE   or any other ofc command
"""

# Old Pythons must get as far as the message about their age: keep the syntax plain.
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 11)
UNFINISHED = "unfinished"


def python_in(venv):
    return str(venv / "Scripts" / "python.exe" if os.name == "nt" else venv / "bin" / "python")


def succeeds(*command, quiet=False):
    """Standard input and output are left to the ofc command that follows."""
    shown = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=shown, stderr=shown) == 0
    except OSError:
        return False


def ensure_installed(root, extras):
    """A stamp in .venv says what is installed, so every later start is immediate."""
    venv = root / ".venv"
    python, stamp = python_in(venv), venv / "ofc-installed"
    project = hashlib.sha256(os.fsencode(root) + (root / "pyproject.toml").read_bytes()).hexdigest()
    installed = stamp.read_text() if stamp.exists() else ""
    if installed.startswith(project + extras) and Path(python).exists():
        return python

    print(f"Installing ofc into {venv}. This takes a minute.", file=sys.stderr, flush=True)
    # A killed pip can leave half a package that it later takes for a whole one.
    if installed == UNFINISHED or not succeeds(python, "-m", "pip", "--version", quiet=True):
        make_venv(venv)
        installed = ""
    stamp.write_text(UNFINISHED)
    pip = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, "--editable", f"{root}{extras}"):
        stamp.write_text(installed)
        sys.exit("ofc: the install failed, as pip says above. Check the network and try again.")
    stamp.write_text(project + extras)
    return python


def make_venv(venv):
    if not succeeds(sys.executable, "-c", "import venv, ensurepip", quiet=True):
        sys.exit(
            "ofc: this Python has no venv module. "
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    if not succeeds(sys.executable, "-m", "venv", "--clear", str(venv)):
        sys.exit(f"ofc: could not make {venv}. Move the game to a folder that you can write to.")


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit(f"ofc: Python 3.11 or newer is needed, and this is {found}. See python.org.")
    if arguments[:1] == ["test"]:
        command = [ensure_installed(ROOT, "[test]"), "-m", "pytest", "-n", "auto", *arguments[1:]]
        os.chdir(ROOT)
    else:
        command = [ensure_installed(ROOT, ""), "-P", "-m", "ofc", *arguments]
    if os.name == "nt":  # where exec would give the prompt back at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"ofc: {error}")
