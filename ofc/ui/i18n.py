"""The window's language. Every text on screen goes through these functions."""

import gettext
import io
import os
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from ofc.engine.errors import Phrase

LANGUAGES = {"en": "English", "ru": "Русский", "hu": "Magyar"}
_SOURCE_LANGUAGE = "en"

_translations = gettext.NullTranslations()


def set_language(code: str) -> None:
    """An empty or unknown code follows the system."""
    global _translations
    _translations = _catalogue(code if code in LANGUAGES else system_language())


def system_language() -> str:
    for name in _preferred_locales():
        if (code := name[:2].lower()) in LANGUAGES:
            return code
    return _SOURCE_LANGUAGE


def _preferred_locales() -> Iterable[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    import pygame  # Windows and macOS don't say it in the environment

    return [locale["language"] for locale in pygame.system.get_pref_locales()]


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """Compiled as it loads, so the .po files are the only copy of a translation."""
    source = files("ofc").joinpath("locale", f"{code}.po")
    if not source.is_file():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes())))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _(message: str) -> str:
    return _translations.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, abs(count))


def pgettext(context: str, message: str) -> str:
    return _translations.pgettext(context, message)


def explain(error: Phrase, *, sentence: bool = True) -> str:
    """An error in the window's language."""
    values = {
        name: explain(value, sentence=False) if isinstance(value, Phrase) else value
        for name, value in error.values.items()
    }
    template = _(error.template)
    # A message that starts with a rule file's key keeps the key's spelling.
    if sentence and not any(mark in template.split(" ")[0] for mark in "._"):
        template = template[:1].upper() + template[1:]
    return template.format(**values) if values else template
