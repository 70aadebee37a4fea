"""`ofc host` and `ofc join` as real processes, each with a data folder of its own."""

import os
import subprocess
import sys

from tests.table.net.support import CODE, LOOPBACK


def launch(net, home, *arguments):
    process = subprocess.Popen(
        [sys.executable, "-m", "ofc", *map(str, arguments)],
        env=os.environ | {"OFC_HOME": str(net.folder / home), "OMP_NUM_THREADS": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    net.enter_context(process)
    net.callback(process.kill)
    return process


def launch_host(net, port, *arguments):
    where = ["--bind", LOOPBACK, "--port", port, "--code", CODE]
    return launch(net, "host", "host", *where, "--json", *arguments)


def launch_bot(net, port, name):
    seat = ["--code", CODE.lower(), "--name", name, "--bot", "baseline"]
    return launch(net, name, "join", f"{LOOPBACK}:{port}", *seat)


def output_of(process):
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    assert "Traceback" not in errors
    return output
