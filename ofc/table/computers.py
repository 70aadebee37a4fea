"""Plays a table's computer seats, on a thread of its own so that a window never waits."""

import threading
import time
import zlib
from typing import NamedTuple

from ofc.bots.levels import choose_move
from ofc.engine.moves import Move
from ofc.engine.view import View
from ofc.table.local import Table


class BotTurn(NamedTuple):
    name: str
    level: str
    view: View


def due_turns(table: Table) -> list[BotTurn]:
    match = table.match
    if match.hand is None or not match.in_hand:
        return []
    players = ((seat, match.players[seat]) for seat in match.hand.to_act)
    return [BotTurn(p.name, p.bot, match.hand.view(seat)) for seat, p in players if p.bot]


def think(table: Table, turn: BotTurn) -> Move:
    seed = table.options.seed
    if seed is not None:
        seed = zlib.crc32(f"{seed}/{len(table.sheet)}/{turn.view.cards}".encode())
    return choose_move(turn.level, turn.view, seed)


class Computers:
    """Runs until the table closes."""

    def __init__(self, table: Table, pace: float = 0.0) -> None:
        self.pace = pace
        """The least seconds that a face-up turn takes, so that people can follow it."""
        self.failure: Exception | None = None
        """What stopped the thread. The owner is woken through the table and should raise it."""
        self._table = table
        self._changed = threading.Event()
        table.listeners.append(self._changed.set)
        threading.Thread(target=self._run, name="computers", daemon=True).start()

    def _run(self) -> None:
        try:
            while True:
                self._changed.clear()
                if self._table.closed:
                    return
                if turns := due_turns(self._table):
                    self._play(turns[0])
                else:
                    self._changed.wait()
        except Exception as error:
            self.failure = error
            self._table.listeners.announce()

    def _play(self, turn: BotTurn) -> None:
        started = time.monotonic()
        move = think(self._table, turn)
        if not turn.view.rules.deal.face_down:
            time.sleep(max(0.0, started + self.pace - time.monotonic()))
        with self._table.lock:
            # Meanwhile the seat may have gone back to a person, or the match may have ended.
            due = ((due.name, due.view.cards) for due in due_turns(self._table))
            if not self._table.closed and (turn.name, turn.view.cards) in due:
                self._table.play(turn.name, move)
