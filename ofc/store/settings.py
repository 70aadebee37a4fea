"""The settings that last, in one versioned JSON file."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ofc.engine.errors import N_, UNREADABLE, OfcError
from ofc.engine.players import Player
from ofc.engine.text import decode_text
from ofc.store.folder import NewerVersion, StoreError, set_aside, write_atomically
from ofc.store.options import Assists

SETTINGS_VERSION = 1


class LastSetup(Struct, frozen=True):
    """The table set-up as it was last typed."""

    rules: str = ""
    players: Annotated[tuple[Player, ...], Meta(max_length=4)] = ()
    hands: str = ""
    stake: str = ""


class Settings(Struct, frozen=True):
    version: int = SETTINGS_VERSION
    language: str = ""
    """Empty follows the system."""
    four_colour: bool = True
    felt: Literal["green", "blue", "red", "slate"] = "green"
    animation: Literal["slow", "normal", "fast", "none"] = "normal"
    text_size: Literal["normal", "large", "largest"] = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    full_screen: bool = False
    confirm_on_drop: bool = False
    place_forced: bool = False
    sort_by_suit: bool = False
    assists: Assists = Assists(hint=True, auto_arrange=True)
    lesson_offered: bool = False
    setup: LastSetup = LastSetup()
    guest_name: str = ""
    join_address: str = ""
    join_code: str = ""


class SettingsFile:
    """Holds the settings. A failure to read or write becomes a notice, and play goes on."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.notices: list[OfcError] = []
        self._writable = True
        self.current = self._read() or Settings()

    def change(self, **changes: Any) -> None:
        changed = replace(self.current, **changes)
        if changed == self.current:
            return
        self.current = changed
        if not self._writable:
            return
        try:
            # Another window may have changed other settings meanwhile.
            merged = replace(self._read() or changed, **changes)
            if self._writable:
                write_atomically(self.path, msgspec.json.format(msgspec.json.encode(merged)))
        except OSError as error:
            self.notices.append(
                StoreError(N_("the settings can't be saved: {reason}"), reason=error.strerror)
            )

    def _read(self) -> Settings | None:
        try:
            data = msgspec.json.decode(decode_text(self.path.read_bytes()))
            version = data.get("version") if isinstance(data, dict) else None
            if not isinstance(version, int) or version <= SETTINGS_VERSION:
                return msgspec.convert(data, Settings)
            self._refuse(NewerVersion(N_("{file} is from a newer ofc"), file=str(self.path)))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._refuse(
                StoreError(N_("the settings can't be read: {reason}"), reason=error.strerror)
            )
        except UNREADABLE:
            self._set_aside()
        return None

    def _refuse(self, reason: OfcError) -> None:
        self._writable = False
        self.notices.append(reason)

    def _set_aside(self) -> None:
        try:
            kept = set_aside(self.path)
        except OSError as error:
            self._refuse(
                StoreError(N_("the settings can't be read: {reason}"), reason=error.strerror)
            )
        else:
            self.notices.append(
                StoreError(N_("the settings were damaged and are kept as {file}"), file=str(kept))
            )
