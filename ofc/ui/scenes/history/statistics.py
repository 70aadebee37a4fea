"""One career's figures, and a chart of any of them over time."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from ofc.engine.rules import Rules
from ofc.store.statistics import Step, Tally
from ofc.ui import theme
from ofc.ui.controls import Control
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _, ngettext
from ofc.ui.rule_text import has_royalties
from ofc.ui.scenes.history.wording import day_text, number_text
from ofc.ui.widgets.chart import Readout, Sample, line_chart
from ofc.ui.widgets.lists import draw_ground
from ofc.ui.words import hands_text

_LEAST_SMOOTHED = 10


class Measure(NamedTuple):
    name: str
    value: Callable[[Tally], float | None]
    note: str
    places: int = 2
    unit: str = ""
    sign: bool = False
    adds_up: bool = False
    """Charted as a running total, where the others are running averages."""

    def text(self, value: float | None, places: int | None = None) -> str:
        if value is None:
            return "–"
        return number_text(value, self.places if places is None else places, self.sign) + self.unit


def measures(rules: Rules, total: Tally) -> list[Measure]:
    margin = total.points_margin
    sure = _("± {margin} at 95% confidence").format(margin=number_text(margin or 0, 2))
    out_of = _("{count} of {total}").format
    absent = _("Not in these rules")
    royalties = has_royalties(rules)
    graded = ngettext("{count} decision reviewed", "{count} decisions reviewed", total.decisions)
    return [
        Measure(
            _("Total points"),
            lambda tally: tally.points,
            hands_text(total.hands),
            places=0,
            sign=True,
            adds_up=True,
        ),
        Measure(
            _("Points per hand"),
            lambda tally: tally.points_a_hand,
            _("Too few hands to be sure") if margin is None else sure,
            sign=True,
        ),
        Measure(
            _("Points lost per decision"),
            lambda tally: tally.loss_a_decision,
            graded.format(count=total.decisions),
        ),
        Measure(
            _("Foul rate"),
            lambda tally: _percent(tally.foul_rate),
            out_of(count=total.fouls, total=total.hands),
            places=1,
            unit="%",
        ),
        Measure(
            _("Royalties per hand")
            if rules.royalties.paid == "always"
            else _("Row bonuses per hand"),
            lambda tally: tally.royalties_a_hand if royalties else None,
            _("{count} in all").format(count=total.royalties) if royalties else absent,
        ),
        Measure(
            _("Fantasyland rate"),
            lambda tally: _percent(tally.fantasyland_rate),
            out_of(count=total.entries, total=total.chances)
            if rules.fantasyland.enabled
            else absent,
            places=1,
            unit="%",
        ),
    ]


class Statistics:
    def __init__(self) -> None:
        self._charted = 0
        self._readout = Readout()

    def draw(self, ui: Ui, box: Box, rules: Rules, steps: Sequence[Step]) -> None:
        total = Tally.total([step.tally for step in steps])
        listed = measures(rules, total)
        tiles, chart = box.cut_top(182, 12)
        places = [place for row in tiles.rows(1, 1, gap=8) for place in row.columns(1, 1, 1, gap=8)]
        for index, (measure, place) in enumerate(zip(listed, places, strict=True)):
            self._draw_tile(ui, place, index, measure, total)
        _draw_chart(ui, chart, listed[self._charted], steps, self._readout)

    def _draw_tile(self, ui: Ui, box: Box, index: int, measure: Measure, total: Tally) -> None:
        draw_ground(ui, box, index == self._charted)
        name, figure, note = box.inset(14, 6).rows(1, 1.55, 1)
        key, name = name.cut_right(12, 4)
        ui.text(str(index + 1), key, theme.SMALL, theme.MUTED, "right")
        ui.text(measure.name, name, theme.SMALL)
        value = measure.value(total)
        colour = theme.points_colour(value or 0) if measure.sign or value is None else theme.TEXT
        ui.text(measure.text(value), figure, theme.TITLE, colour)
        ui.text(measure.note, note, theme.SMALL, theme.MUTED)
        choose = partial(setattr, self, "_charted", index)
        ui.add(Control(("measure", index), box, choose, measure.name, (str(index + 1),)))


def _draw_chart(
    ui: Ui, box: Box, measure: Measure, steps: Sequence[Step], readout: Readout
) -> None:
    tallies = [step.tally for step in steps]
    counts = list(accumulate(tally.hands for tally in tallies))
    reach = len(steps)
    if not measure.adds_up:
        reach = min(reach, max(ceil(_LEAST_SMOOTHED / counts[0]), ceil(len(steps) / 8)))
    samples = [Sample(0, 0, hands_text(0))] if measure.adds_up else []
    # The first averages are of few hands, and their swings would flatten all the rest.
    first = reach - 1 if len(steps) >= 3 * reach else 0
    days = []
    for index, (step, count) in enumerate(zip(steps, counts, strict=True)):
        value = measure.value(Tally.total(tallies[max(0, index + 1 - reach) : index + 1]))
        if value is not None and index >= first:
            hand = _("Hand {number}").format(number=count)
            days.append(day_text(step.ended_at))
            samples.append(Sample(count, value, f"{measure.text(value)} · {hand} · {days[-1]}"))
    if not samples:
        ui.text(_("There is nothing to chart yet."), box, theme.BODY, theme.MUTED, "centre")
        return
    heading, box = box.cut_top(26)
    left, right = heading.columns(1, 1.3, gap=10)
    ui.text(measure.name, left, theme.LABEL)
    span = counts[reach - 1]
    smoothed = ngettext("Running average of {count} hand", "Running average of {count} hands", span)
    method = _("Running total") if measure.adds_up else smoothed.format(count=span)
    ui.text(method, right, theme.SMALL, theme.MUTED, "right")

    places = 1 if measure.places == 2 else 0
    ends = days[0], days[-1]
    line_chart(ui, box, samples, partial(measure.text, places=places), 10.0**-places, ends, readout)


def _percent(rate: float | None) -> float | None:
    return None if rate is None else 100 * rate
