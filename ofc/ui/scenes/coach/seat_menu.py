"""What a seat of the analysis board does besides holding cards."""

from collections.abc import Callable
from functools import partial

from ofc.engine.naturals import Natural
from ofc.engine.rules import Rules
from ofc.engine.scoring import Entry
from ofc.ui.i18n import _
from ofc.ui.widgets.buttons import Button
from ofc.ui.words import declaration_text, fantasyland_text


def entry_text(entry: Entry) -> str:
    """Empty for an ordinary board."""
    if entry.surrendered:
        return _("Surrendered")
    if entry.declared:
        return declaration_text(entry.declared)
    if entry.fantasyland:
        return fantasyland_text(entry.fantasyland)
    return ""


def choices_label(rules: Rules) -> str:
    """What a seat can do under these rules; empty if nothing."""
    if rules.fantasyland.enabled:
        return _("Fantasyland…")
    if rules.naturals.enabled:
        return _("Declare or surrender…") if rules.surrender.enabled else _("Declare…")
    return _("Surrender…") if rules.surrender.enabled else ""


def seat_choices(rules: Rules, entry: Entry, choose: Callable[[Entry], object]) -> list[Button]:
    entries = [Entry(entry.board)]
    entries += [Entry(entry.board, fantasyland=count) for count in rules.fantasyland_counts]
    if rules.surrender.enabled:
        entries.append(Entry(surrendered=True))
    if rules.naturals.enabled:
        entries += [Entry(entry.board, natural) for natural in Natural]
    return [
        Button(
            entry_text(choice) or _("An ordinary board"),
            partial(choose, choice),
            str(number),
            "primary" if choice == entry else "plain",
        )
        for number, choice in enumerate(entries, start=1)
    ]
