"""The address and the code that a host passes on."""

from ofc.table.net.host import Host
from ofc.ui import theme
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import _
from ofc.ui.theme import Style
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.field import copy_text

INVITATION_HEIGHT = 124
_LARGE = Style(27, "Bold")


def draw_invitation(ui: Ui, box: Box, host: Host) -> Box:
    """Draws at the top of the box and returns the rest."""
    place, rest = box.cut_top(INVITATION_HEIGHT)
    wells, note = place.cut_top(84, 6)
    first, *others = map(str, host.addresses)
    shown = ((_("Address"), first), (_("Code"), host.room.code))
    for (label, value), well in zip(shown, wells.columns(2.3, 1, gap=10), strict=True):
        ui.fill(well, theme.WELL)
        upper, lower = well.inset(16, 8).cut_top(22)
        ui.text(label, upper, theme.SMALL, theme.MUTED)
        ui.text(value, lower, _LARGE, theme.ACCENT, elide=True)
    if others:
        text = _("If that address fails, try {addresses}").format(addresses=", ".join(others))
    elif first.startswith(("127.", "[::1]")):
        text = _("Only this computer can reach that address.")
    else:
        text = ""
    ui.text(text, note.cut_top(24)[0], theme.SMALL, theme.MUTED, elide=True)
    return rest


def copy_button(app: App, host: Host) -> Button:
    def copy() -> None:
        copy_text(f"{host.addresses[0]} {host.room.code}")
        app.notify(_("Copied. A guest can paste both into the address field."))

    return Button(_("Copy address and code"), copy, "c")


def trust_note() -> str:
    return _(
        "Play on a network and with a host that you trust: "
        "the traffic is not encrypted, and the host's computer holds the deck."
    )
