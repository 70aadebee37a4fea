"""Reading a file of hand records, one to a line, in the same memory whatever its length."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

from ofc.engine.errors import N_, RecordError
from ofc.engine.hand import Hand
from ofc.engine.record import HandRecord, decode_record
from ofc.engine.text import KB, MB, encoding_of

MAX_LINE = MB
_CHUNK = 64 * KB
# Byte-order marks stand mid-file where files were joined, and old Windows tools end with Ctrl-Z.
_PADDING = " \t\xa0\ufeff\x1a"
_REMARKS = ("#", "//", "```")

# JSON holds no NUL, so one can stand for bad bytes until the line that has them is reached.
_AS_NUL = "ofc-nul"
codecs.register_error(_AS_NUL, lambda error: ("\0", len(getattr(error, "object", b""))))


def read_records(stream: IO[bytes]) -> Iterator[tuple[HandRecord, Hand]]:
    """Each record with the finished hand that it replays to. A `RecordError` names the line."""
    for number, line in enumerate(_lines(stream), start=1):
        try:
            found = _read_line(line)
        except RecordError as error:
            raise RecordError(N_("line {line}: {reason}"), line=number, reason=error) from error
        if found:
            yield found


def _read_line(line: str) -> tuple[HandRecord, Hand] | None:
    if "\0" in line:
        raise RecordError(N_("this is not UTF-8 or UTF-16 text: save the file as UTF-8"))
    if len(line.encode()) > MAX_LINE:
        raise RecordError(N_("the line is longer than the limit of 1 MB"))
    text = line.strip(_PADDING)
    if not text or text.startswith(_REMARKS):
        return None
    if text == "{" or text.startswith("["):
        raise RecordError(N_("each hand must be one JSON object on a line of its own"))
    record = decode_record(text)
    hand = record.replay()
    if hand.showdown is None:
        raise RecordError(N_("the hand is not finished"))
    return record, hand


def _lines(stream: IO[bytes]) -> Iterator[str]:
    """A line past the limit is the last, and is not read to its end."""
    chunk = stream.read(_CHUNK)
    letters = codecs.getincrementaldecoder(encoding_of(chunk))(_AS_NUL)
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    rest = ""
    while chunk and len(rest) <= MAX_LINE:
        *lines, rest = (rest + decoder.decode(chunk)).split("\n")
        yield from lines
        chunk = stream.read(_CHUNK)
    yield from (rest + decoder.decode(b"", final=not chunk)).split("\n")
