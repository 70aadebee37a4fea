"""The rules screen, drawn from the rules in force."""

from ofc.engine.appraisal import royalty
from ofc.engine.board import Row
from ofc.engine.naturals import Natural
from ofc.engine.ranking import Category, pack
from ofc.engine.rules import MIN_SEATS, Rules
from ofc.ui.app import App
from ofc.ui.frame import Ui
from ofc.ui.hand_names import rank_index
from ofc.ui.i18n import _
from ofc.ui.rule_text import has_royalties, sections, title
from ofc.ui.scene import Scene
from ofc.ui.scenes.picker import RulesPicker
from ofc.ui.widgets.buttons import Button
from ofc.ui.widgets.document import Document
from ofc.ui.widgets.lists import Scroller
from ofc.ui.widgets.page import page
from ofc.ui.words import category_names, natural_meaning, natural_name, row_name, royalties_word


class RulesScreen(Scene):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._show(rules)

    def draw(self, ui: Ui) -> None:
        rules = self.rules
        other = Button(_("Read another game's rules"), self._pick, "g")
        heading = _("Rules: {game}").format(game=title(rules))
        left, right, _footer = page(ui, heading, self.app.pop, columns=(1.15, 1), buttons=[other])
        tables = Document(ui, right)
        if has_royalties(rules):
            _royalty_tables(tables, rules)
        if rules.naturals.enabled:
            _naturals_table(tables, rules)
        tables.heading(_("Hands, from low to high"))
        ladder = (_("High card"), _("Pair"), _("Two pair"), *category_names().values())
        tables.paragraph(" < ".join(ladder))
        tables.draw(self._tables_scroller)
        text = Document(ui, left)
        for name, paragraphs in sections(rules):
            text.heading(name)
            for paragraph in paragraphs:
                text.paragraph(paragraph)
        text.draw(self._text_scroller)

    def _show(self, rules: Rules) -> None:
        self.rules = rules
        self._text_scroller, self._tables_scroller = Scroller(), Scroller()

    def _pick(self) -> None:
        self.app.push(RulesPicker(self.app, self.rules, MIN_SEATS, self._show))


def _cell(points: int) -> str:
    return str(points) if points else "–"


def _royalty_tables(document: Document, rules: Rules) -> None:
    document.heading(royalties_word(rules))
    low = rules.low_middle
    rows = [Row.BOTTOM] if low.enabled else [Row.MIDDLE, Row.BOTTOM]
    categories = (category for category in Category if category >= Category.TRIPS)
    lines = [
        [name, *(_cell(royalty(rules, row, pack(category))) for row in rows)]
        for category, name in zip(categories, category_names().values(), strict=True)
    ]
    header = ["", *(row_name(rules, row) for row in rows)]
    document.table(header, lines, [2, *[1] * len(rows)])
    if low.enabled:
        header = [row_name(rules, Row.MIDDLE), "9-x", "8-x", "7-x", "7-5-4-3-2"]
        values = map(_cell, (low.nine, low.eight, low.seven, low.perfect))
        document.table(header, [[_("Low"), *values]], [2, 1, 1, 1, 1.6])
    ranks = range(13)
    lines = [
        [name, *(_cell(royalty(rules, Row.TOP, pack(category, [rank]))) for rank in ranks)]
        for category, name in ((Category.PAIR, _("Pair")), (Category.TRIPS, _("Trips")))
    ]
    document.table([row_name(rules, Row.TOP), *map(rank_index, ranks)], lines, [3.2, *[1] * 13])


def _naturals_table(document: Document, rules: Rules) -> None:
    document.heading(_("Naturals, highest first"))
    lines = [
        [natural_name(natural), natural_meaning(natural), str(rules.naturals.value(natural))]
        for natural in Natural
    ]
    document.table([], lines, [3.15, 6.4, 0.55], words=2)
