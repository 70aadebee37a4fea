"""The messages of the protocol: JSON objects, told apart by their `type`."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from ofc.engine.errors import N_, UNREADABLE
from ofc.engine.match import MAX_HANDS, SheetLine
from ofc.engine.naturals import Natural
from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.engine.rules import MAX_SEATS, Rules
from ofc.engine.scoring import PlayerResult
from ofc.store.options import Assists
from ofc.table.net.refusals import BadMessage, Refusal, printable

PROTOCOL_VERSION = 1
MAX_MESSAGE_BYTES = 64 * 1024
SHEET_PAGE = 64
"""Score sheet lines to a message: with the longest names they still fit."""

Short: TypeAlias = Annotated[str, Meta(max_length=128)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=2 * MAX_HANDS)]
RequestId: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
Total: TypeAlias = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Players: TypeAlias = Annotated[tuple[Player, ...], Meta(max_length=MAX_SEATS)]
MatchKey: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-z]{0,32}\Z")]
Stake: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9]{1,9}(\.[0-9]{1,6})?\Z")]


class Message(Struct, frozen=True, tag=str.lower):
    """Unknown fields are ignored, so that one can be added without a new version."""


class Hello(Message, frozen=True):
    version: int
    code: Short
    name: Short
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    match: MatchKey = ""
    records: Count = 0


class Play(Message, frozen=True):
    id: RequestId
    match: MatchKey
    hand: Count
    top: Short = ""
    middle: Short = ""
    bottom: Short = ""
    declare: Natural | None = None
    surrender: bool = False


class Ready(Message, frozen=True):
    match: MatchKey
    hand: Count


class Welcome(Message, frozen=True):
    version: int
    name: Short


class Lobby(Message, frozen=True):
    rules: Rules
    players: Players
    open_seats: Annotated[int, Meta(ge=0, le=MAX_SEATS)]
    started: bool
    """The match is on, and the guest sits down when this hand ends."""
    hand_limit: Count | None = None
    stake: Stake | None = None
    assists: Assists | None = None
    """None from a host that does not say its terms."""


class Sheet(Message, frozen=True):
    start: Count
    lines: Annotated[tuple[SheetLine, ...], Meta(min_length=1, max_length=SHEET_PAGE)]


class Record(Message, frozen=True):
    match: MatchKey
    hand: Count
    record: HandRecord


class SeatState(Struct, frozen=True):
    top: Short
    middle: Short
    bottom: Short
    hidden: bool
    done: bool
    fantasyland: int


class HandState(Struct, frozen=True):
    players: Players
    seat: int | None
    button: int
    seats: tuple[SeatState, ...]
    to_act: tuple[int, ...]
    cards: Short
    to_place: int
    discards: Short
    results: tuple[PlayerResult, ...] | None


class State(Message, frozen=True):
    match: MatchKey
    rules: Rules
    next_rules: Rules | None
    players: Players
    owed: tuple[int, ...]
    totals: dict[str, Total]
    hands_played: Count
    hand_limit: Count | None
    stake: Stake | None
    ending: bool
    over: bool
    assists: Assists
    away: tuple[str, ...]
    waiting_for: tuple[str, ...]
    hand: HandState | None


class Accepted(Message, frozen=True):
    id: RequestId


class Refused(Message, frozen=True):
    """One message was turned down. The connection stays."""

    reason: Short
    text: str
    id: RequestId | None = None


class Goodbye(Message, frozen=True):
    """The host closes the connection after this."""

    reason: Short
    text: str


FromGuest: TypeAlias = Hello | Play | Ready
FromHost: TypeAlias = Welcome | Lobby | Sheet | Record | State | Accepted | Refused | Goodbye


class _Greeting(Struct):
    version: int = PROTOCOL_VERSION


_from_guest: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)
_from_host: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def read_from_guest(data: str | bytes) -> FromGuest:
    try:
        return _from_guest.decode(data)
    except UNREADABLE as error:
        raise Refusal("malformed", error) from error


def read_from_host(data: str | bytes) -> FromHost:
    try:
        return _from_host.decode(data)
    except UNREADABLE as error:
        raise nonsense(error) from error


def check_version(first_message: str | bytes) -> None:
    """Before anything else is read, since another version may shape the rest differently."""
    try:
        version = msgspec.json.decode(first_message, type=_Greeting).version
    except UNREADABLE:
        return
    if version != PROTOCOL_VERSION:
        raise Refusal("version")


def nonsense(detail: object) -> BadMessage:
    return BadMessage(
        N_("the host sent something that makes no sense: {detail}"), detail=printable(str(detail))
    )
