"""Cards glide and flip to wherever each frame says they belong."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import cos, inf, pi

from ofc.engine.cards import Card
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box

_GLIDE_SECONDS = 0.22
_FLIP_SECONDS = 0.3
_STAGGER_SECONDS = 0.035
_LONGEST_STAGGER = 12


@dataclass(slots=True)
class _Flight:
    start: Box
    end: Box
    began: float
    flips: bool = False


class Motion:
    """A card that a frame leaves out is gone at once, so none lingers into the next view."""

    def __init__(self) -> None:
        self._flights: dict[Hashable, _Flight] = {}
        self._kept: dict[Hashable, _Flight] = {}
        self._in_air: list[tuple[Card | None, Box, Box]] = []
        self._arrivals = 0
        self._window: Box | None = None

    def clear(self) -> None:
        self._flights = {}

    def show(
        self, ui: Ui, key: Hashable, card: Card | None, box: Box, origin: Box | None = None
    ) -> bool:
        """A new card flies in from `origin`, or turns over where it is. True once it rests."""
        flight = self._flights.get(key)
        if flight is None:
            delay = min(self._arrivals, _LONGEST_STAGGER) * _STAGGER_SECONDS * ui.slowness
            self._arrivals += 1
            flight = _Flight(origin or box, box, ui.now + delay, flips=origin is None)
        elif flight.end != box:
            resized = ui.box != self._window
            flight = _Flight(box if resized else _position(ui, flight), box, ui.now)
        self._kept[key] = flight
        progress = _progress(ui, flight)
        if progress >= 1:
            ui.card(card, box)
            return True
        ui.redraw_in()
        if flight.flips:
            turned = box.centred(box.w * abs(cos(pi * progress)), box.h)
            ui.card(card if progress > 0.5 else None, turned, box)
        elif ui.now >= flight.began:
            self._in_air.append((card, _position(ui, flight), box))
        return False

    def carry(self, key: Hashable, card: Card, box: Box) -> None:
        """A card under the pointer: it follows at once, and glides on from where it is let go."""
        self._kept[key] = _Flight(box, box, -inf)
        self._in_air.append((card, box, box))

    def finish(self, ui: Ui) -> None:
        """Draw the moving cards, over everything else."""
        for card, box, resting in self._in_air:
            ui.card(card, box, resting)
        self._flights, self._kept, self._in_air = self._kept, {}, []
        self._arrivals, self._window = 0, ui.box


def _progress(ui: Ui, flight: _Flight) -> float:
    seconds = (_FLIP_SECONDS if flight.flips else _GLIDE_SECONDS) * ui.slowness
    return min(max((ui.now - flight.began) / seconds, 0), 1) if seconds else 1


def _position(ui: Ui, flight: _Flight) -> Box:
    return flight.start.towards(flight.end, 1 - (1 - _progress(ui, flight)) ** 3)
