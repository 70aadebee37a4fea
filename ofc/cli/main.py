"""The `ofc` command: whatever goes wrong with the input or the terminal ends in one line."""

import io
import os
import sys
from importlib import import_module

from ofc.engine.errors import OfcError

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main() -> None:
    # The networks are small: a second thread only spins, against a frame or another program.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run a command, or with none open the window, and give the exit code."""
    try:
        if not arguments:  # the window's first frame does not wait for typer
            import_module("ofc.ui.launch").open_window()
            return 0
        from ofc.cli.app import run_command

        code = run_command(arguments)
        print(end="", flush=True)  # a failed write is reported here, not at exit
        return code
    except OfcError as error:
        _complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            _complain(str(error))
        _drop_unwritable_output()
        return FAILED


def _prepare_streams() -> None:
    """Redirected output is UTF-8, as ofc reads it back. A console shows what it can."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def _complain(message: str) -> None:
    line = " ".join(part.strip() for part in message.splitlines())
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line)
    print(f"ofc: {shown}", file=sys.stderr)


def _drop_unwritable_output() -> None:
    """Python would try to write it again at exit, and report that too."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
