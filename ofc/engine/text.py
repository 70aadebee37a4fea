"""Users' files as text, however their editor saved them."""

import codecs
import re
import unicodedata
from typing import IO

from ofc.engine.errors import N_, NotationError

KB, MB = 1 << 10, 1 << 20

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Emoji selectors, and the marks of no width that chat programs leave in pasted text.
_INVISIBLE = re.compile("[\xad\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SHOWN_LENGTH = 40


def decode_text(data: bytes) -> str:
    """Read UTF-8 or UTF-16, with or without a mark. Every line ending becomes ``\\n``."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = _with_newlines(data[: error.start].decode(encoding, errors="replace"))
        raise NotationError(
            N_("line {line} is not UTF-8 or UTF-16 text: save the file as UTF-8"),
            line=before.count("\n") + 1,
        ) from None
    if "\0" in text:
        raise NotationError(N_("this is not a text file: save it as plain text, in UTF-8"))
    # Old Windows tools end a file with Ctrl-Z.
    return _with_newlines(text.lstrip("\ufeff").removesuffix("\x1a"))


def read_text(stream: IO[bytes], limit: int) -> str:
    """Decode a stream, and stop reading as soon as it proves longer than `limit` bytes."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        raise NotationError(N_("the file is larger than the limit of {size}"), size=size)
    return decode_text(data)


def without_marks(typed: str) -> str:
    return _INVISIBLE.sub("", typed)


def plain_text(typed: str) -> str:
    """Text without its invisible marks, and with full-width signs as ordinary ones."""
    if typed.isascii():
        return typed
    # Letter by letter, because sorting a long run of accents takes quadratic time.
    return without_marks("".join(unicodedata.normalize("NFKC", letter) for letter in typed))


def quoted(typed: str) -> str:
    """Users' text fit for a one-line message: in quotes, short, with no control character."""
    return repr(typed if len(typed) <= _SHOWN_LENGTH else typed[:_SHOWN_LENGTH] + "...")


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 the high byte of every Latin letter, digit and space is zero.
    if data.count(0) * 20 <= len(data):
        return "utf-8"
    return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
