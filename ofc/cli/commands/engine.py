"""`ofc engine`: answer JSON requests."""

import sys

from ofc.cli.protocol import encode, replies


def command() -> None:
    """Answer JSON requests, one to a line.

    The ops are score, advise and solve. A bad request gets {"error": "..."}, and the engine
    goes on until its input ends.

    Example: echo '{"op": "score", "rules": "closed", "boards": [{"surrender": true}]}' | ofc engine
    """
    if sys.stdin is not None:
        for reply in replies(sys.stdin.buffer):
            print(encode(reply), flush=True)
