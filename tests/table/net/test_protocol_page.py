"""docs/protocol.md is enough to write a client from."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from ofc.engine.players import Player
from ofc.table.computers import Computers
from ofc.table.net import messages
from ofc.table.net.refusals import WORDING
from tests.table.net.support import CODE, until

PAGE = (Path(__file__).parents[3] / "docs" / "protocol.md").read_text(encoding="utf-8")


def test_its_client_plays_a_match(net):
    room = net.open("pineapple", own=[Player("Bot", "baseline")])
    (program,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    command = [sys.executable, "-c", program, str(net.host.addresses[0]), CODE]
    client = net.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    net.callback(client.kill)
    until(lambda: room.arrivals)
    table = net.start(hand_limit=2)
    net.callback(table.close)
    Computers(table)
    assert client.communicate(timeout=60)[0].strip() == str(table.match.totals)
    assert len(table.sheet) >= 2


def test_it_names_every_message_field_and_reason():
    kinds = (*get_args(messages.FromGuest), *get_args(messages.FromHost))
    shapes = (*kinds, messages.HandState, messages.SeatState)
    words = {field for shape in shapes for field in shape.__struct_fields__}
    words.update(WORDING, (kind.__name__.lower() for kind in kinds))
    assert [word for word in words if f"`{word}`" not in PAGE] == []
