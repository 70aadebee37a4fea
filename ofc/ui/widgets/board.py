"""One board: where its cards go, its empty slots, and the line under each row."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ofc.engine.appraisal import fouling_rows, royalty
from ofc.engine.board import ROW_SIZES, Board, Row
from ofc.engine.cards import Cards, rank_of
from ofc.engine.ranking import strength
from ofc.engine.rules import Rules
from ofc.ui import theme
from ofc.ui.frame import Ui
from ofc.ui.geometry import CARD_RATIO, Box
from ofc.ui.hand_names import hand_name
from ofc.ui.i18n import _
from ofc.ui.painter import steady
from ofc.ui.theme import Colour
from ofc.ui.widgets.page import pill

_CAPTION_HEIGHT = 27
_ROOMY_CAPTION = 350


class RowLayout(NamedTuple):
    band: Box
    """The row's whole share of the board, where a card may be dropped."""
    slots: tuple[Box, ...]
    caption: Box


@lru_cache(maxsize=64)
def board_layout(box: Box) -> tuple[RowLayout, ...]:
    """Boards of one height have their rows in line, whatever their widths."""
    gap = 6 if box.w > 300 else 4
    bands = box.rows(1, 1, 1)
    width = min((box.w - 4 * gap) / 5, (bands[0].h - _CAPTION_HEIGHT - 1) / CARD_RATIO)
    rows = []
    for band, size in zip(bands, ROW_SIZES, strict=True):
        caption, above = band.cut_bottom(_CAPTION_HEIGHT)
        height = width * CARD_RATIO
        strip = above.cut_bottom(height)[0].centred(size * (width + gap) - gap, height)
        caption_width = min(box.w, max(5 * width + 4 * gap, _ROOMY_CAPTION))
        slots = tuple(strip.columns(*[1] * size, gap=gap))
        rows.append(RowLayout(band, slots, caption.centred(caption_width, _CAPTION_HEIGHT - 4)))
    return tuple(rows)


def in_reading_order(cards: Cards) -> Cards:
    """Sets first, then high to low."""
    ranks = [rank_of(card) for card in cards]
    return tuple(sorted(cards, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True))


def card_radius(box: Box) -> float:
    return box.w * 0.09


@steady
def empty_slot(ui: Ui, box: Box) -> None:
    ui.fill(box, theme.FAINT, card_radius(box))
    ui.outline(box, theme.EDGE, card_radius(box), 1)


def ring(ui: Ui, card: Box, colour: Colour, width: float = 2.5) -> None:
    """A line round a card."""
    ui.outline(card.inset(-width), colour, card_radius(card) + width, width)


def royalty_tag(ui: Ui, box: Box, rules: Rules, points: int, roomy: bool) -> Box:
    """Returns the room left of it."""
    if not points:
        return box
    if roomy:
        text = _("Royalty {points}") if rules.royalties.paid == "always" else _("Bonus {points}")
        return pill(ui, box, text.format(points=points), theme.ACCENT)
    number, rest = box.cut_right(ui.text_width(str(points), theme.TAG), 2)
    star, rest = rest.cut_right(12, 4)
    ui.text(str(points), number, theme.TAG, theme.ACCENT)
    ui.sprite("star", star.centred(12, 12), theme.ACCENT)
    return rest


def is_roomy(caption: Box) -> bool:
    return caption.w >= _ROOMY_CAPTION - 1


@steady
def row_caption(
    ui: Ui, box: Box, rules: Rules, row: Row, cards: Cards, unseen: Cards | None = None
) -> None:
    """The hand's name and its royalty so far."""
    rest = royalty_tag(ui, box, rules, royalty(rules, row, strength(cards)), is_roomy(box))
    ui.text(hand_name(rules, row, cards, unseen), rest, theme.SMALL, theme.MUTED)


@steady
def foul_caption(ui: Ui, box: Box, rules: Rules, row: Row) -> None:
    """Why this row fouls its board."""
    if row is Row.MIDDLE and rules.low_middle.enabled:
        reason = _("Not a low hand")
    elif row is Row.TOP and not rules.low_middle.enabled:
        reason = _("Beats the middle")
    else:
        reason = _("Beats the back") if rules.deal.face_down else _("Beats the bottom")
    ui.text(reason, pill(ui, box, _("Foul"), theme.BAD), theme.SMALL, theme.BAD)


def still_board(
    ui: Ui, box: Box, rules: Rules, board: Board, ringed: Cards = (), pending: Board | None = None
) -> None:
    """A board with no animation. `pending` cards count in its captions, and draw themselves."""
    whole = board.plus(pending or Board())
    fouling = fouling_rows(rules, whole) if pending is None else ()
    for row, layout in zip(Row, board_layout(box), strict=True):
        cards = board.rows[row]
        for slot in layout.slots[len(cards) :]:
            empty_slot(ui, slot)
        for card, slot in zip(cards, layout.slots, strict=False):
            ui.card(card, slot)
            if card in ringed:
                ring(ui, slot, theme.ACCENT)
        if row in fouling:
            foul_caption(ui, layout.caption, rules, row)
        else:
            row_caption(ui, layout.caption, rules, row, whole.rows[row])


@lru_cache(maxsize=16)
def card_strip(box: Box, count: int) -> Sequence[Box]:
    """Places for cards side by side, as large as fit, from the left."""
    gap = 8 if count < 8 else 4
    width = min(box.h / CARD_RATIO, (box.w + gap) / max(count, 1) - gap)
    top = box.y + (box.h - width * CARD_RATIO) / 2
    return [Box(box.x + i * (width + gap), top, width, width * CARD_RATIO) for i in range(count)]
