"""The words that the history's screens share."""

import time

from ofc.store.history import Entry
from ofc.ui.i18n import _, pgettext
from ofc.ui.rule_text import title
from ofc.ui.words import decimal_text

_GAMES_NAMED = 3


def day_text(seconds: float) -> str:
    moment = time.localtime(seconds)
    return pgettext("date", "{year}-{month}-{day}").format(
        year=moment.tm_year, month=f"{moment.tm_mon:02}", day=f"{moment.tm_mday:02}"
    )


def moment_text(seconds: float) -> str:
    return f"{day_text(seconds)} {time.strftime('%H:%M', time.localtime(seconds))}"


def number_text(number: float, places: int, sign: bool = False) -> str:
    rounded = round(number, places) or 0
    text = f"{rounded:{'+' if sign and rounded else ''}.{places}f}"
    return decimal_text(text).replace("-", "−")


def entry_title(entry: Entry) -> str:
    titles = list(dict.fromkeys(map(title, entry.games)))
    games = ", ".join(titles[:_GAMES_NAMED]) + "…" * (len(titles) > _GAMES_NAMED)
    return " · ".join(filter(None, (entry.file.strip("-"), games))) or _("Damaged")
