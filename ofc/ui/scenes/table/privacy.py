"""Whose view a shared screen shows, and when a curtain must hide it first."""

from typing import NamedTuple

from ofc.table.handle import TableHandle, TableView


class Viewer(NamedTuple):
    name: str | None
    """None shows only what is public."""
    state: TableView
    private: bool = False
    """The view holds cards that the others at this screen must not see."""


def choose_viewer(table: TableHandle) -> Viewer:
    people = table.people_here
    if len(people) == 1:
        return Viewer(people[0], table.view(people[0]))
    public = table.view(None)
    # Those who set face down are listed first, so they see no board before they have set.
    for seat in public.hand.to_act if public.hand else ():
        if (name := public.dealt_to[seat].name) in people and public.hand:
            private = public.hand.sets_face_down(seat) or public.rules.deal.has_discards
            return Viewer(name, table.view(name), private)
    return Viewer(None, public)
