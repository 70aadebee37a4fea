"""Changing a table's assists in mid-match."""

from msgspec.structs import replace

from ofc.store.options import Assists
from ofc.table.local import Table
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.i18n import _
from ofc.ui.scenes.dialogs import Dialog
from ofc.ui.widgets.assists import ASSISTS_HEIGHT, assist_toggles
from ofc.ui.widgets.page import dialog


class AssistsDialog(Dialog):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table

    def draw(self, ui: Ui) -> None:
        body = dialog(ui, _("Assists"), 640, ASSISTS_HEIGHT, [self.dismiss(_("Close"))])
        assist_toggles(ui, body, self.table.options.assists, self._change)

    def _change(self, assists: Assists) -> None:
        self.table.set_options(replace(self.table.options, assists=assists))
