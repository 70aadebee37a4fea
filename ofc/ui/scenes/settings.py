"""The settings screen. A change shows and is saved at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ofc.engine.cards import parse_cards
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import Box
from ofc.ui.i18n import LANGUAGES, _, pgettext
from ofc.ui.scene import Scene
from ofc.ui.widgets.assists import assist_toggles
from ofc.ui.widgets.board import card_strip
from ofc.ui.widgets.choices import segmented, stepper, toggle
from ofc.ui.widgets.page import heading, page

_SAMPLE = parse_cards("As Kh Qd Jc Td")
_LINE, _GAP = 42, 12


class SettingsScreen(Scene):
    def draw(self, ui: Ui) -> None:
        left, right, _footer = page(ui, _("Settings"), self.app.pop, columns=(1, 1))
        self._draw_look(ui, heading(ui, left, _("Look")))
        self._draw_play(ui, heading(ui, right, _("Play")))

    def _draw_look(self, ui: Ui, box: Box) -> None:
        felts = {"green": _("Green"), "blue": _("Blue"), "red": _("Red"), "slate": _("Slate")}
        speeds = {
            "slow": pgettext("animation", "Slow"),
            "normal": pgettext("animation", "Normal"),
            "fast": pgettext("animation", "Fast"),
            "none": pgettext("animation", "None"),
        }
        sizes = {
            "normal": pgettext("text size", "Normal"),
            "large": pgettext("text size", "Large"),
            "largest": pgettext("text size", "Largest"),
        }
        choices: list[tuple[str, str, Mapping[Any, str]]] = [
            ("language", _("Language"), {"": _("System"), **LANGUAGES}),
            ("four_colour", _("Deck"), {True: _("Four colours"), False: _("Two colours")}),
            ("felt", _("Felt"), felts),
            ("animation", _("Animation"), speeds),
            ("text_size", _("Text size"), sizes),
        ]
        for index, (name, label, options) in enumerate(choices):
            left, right = box.line(index, _LINE, _GAP).cut_left(140, 8)
            ui.text(label, left)
            chosen = getattr(self.app.settings, name)
            segmented(ui, right, name, options, chosen, partial(self._change, name))
        self._toggle(ui, box.line(len(choices), _LINE, _GAP), "full_screen", _("Full screen"))
        sample = box.cut_bottom(150)[0].centred(532, 140)
        for card, place in zip(_SAMPLE, card_strip(sample, len(_SAMPLE)), strict=True):
            ui.card(card, place)

    def _draw_play(self, ui: Ui, box: Box) -> None:
        settings = self.app.settings
        self._toggle(
            ui, box.line(0, 40), "confirm_on_drop", _("Confirm as the last card is dropped")
        )
        self._toggle(ui, box.line(1, 40), "place_forced", _("Place forced cards for me"))
        box = heading(ui, box.cut_top(80, 24)[1], _("Sound"))
        label, right = box.line(0, _LINE).cut_left(140, 8)
        ui.text(_("Volume"), label)
        volumes = {volume: f"{volume}%" for volume in sorted({*range(0, 101, 10), settings.volume})}
        volume, mute = right.columns(1, 1, gap=20)
        stepper(ui, volume, "volume", volumes, settings.volume, self._set_volume, wraps=False)
        self._toggle(ui, mute, "muted", _("Mute"))
        box = heading(ui, box.cut_top(_LINE, 28)[1], _("Assists for new tables"))
        assist_toggles(ui, box, settings.assists, partial(self._change, "assists"))
        folder = _("Matches and settings are kept in {folder}").format(folder=self.app.folder)
        ui.text(folder, box.cut_bottom(60)[0], theme.SMALL, theme.MUTED, wrap=True, elide=True)

    def _toggle(self, ui: Ui, box: Box, name: str, label: str) -> None:
        toggle(ui, box, label, getattr(self.app.settings, name), partial(self._change, name))

    def _set_volume(self, volume: int) -> None:
        self._change("volume", volume)
        self.app.sound("turn")

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
