"""Runs `ofc` in this process, or in a new one where the process itself is under test."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from ofc.cli.main import run

OFC = [sys.executable, "-m", "ofc"]


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def complaint(self):
        """The message of a refusal, once it is seen to be exit code 2 and one line."""
        assert (self.code, self.out) == (2, "")
        assert self.err.removesuffix("\n").isprintable()
        return self.err


def ofc(*arguments, stdin=b""):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    with (
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data))),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        code = run(list(map(str, arguments)))
    return Outcome(code, out.getvalue(), err.getvalue())


def start_ofc(*arguments, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*OFC, *arguments], env=os.environ | environment, **pipes)
