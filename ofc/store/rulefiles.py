"""The user's own rule files, which live in one folder and can be copied to friends."""

import re
from pathlib import Path
from typing import NamedTuple

from ofc.engine.errors import N_, OfcError
from ofc.engine.rules import Rules
from ofc.rulebook.catalogue import preset_names
from ofc.rulebook.formatting import format_rules
from ofc.rulebook.loading import load_rules
from ofc.store.folder import StoreError, write_atomically

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


class RuleFile(NamedTuple):
    path: Path
    content: Rules | OfcError


def rules_folder(home: Path) -> Path:
    return home / "rules"


def rule_files(home: Path) -> list[RuleFile]:
    """Each file's rules, or the reason that it doesn't load."""
    try:
        paths = [path for path in rules_folder(home).iterdir() if path.suffix.lower() == ".toml"]
    except OSError:
        return []
    files = []
    for path in sorted(paths):
        try:
            files.append(RuleFile(path, load_rules(path)))
        except OfcError as error:
            files.append(RuleFile(path, error))
    return files


def name_for(title: str) -> str:
    """A name that is safe as a file's name anywhere, and is not a preset's."""
    name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:34].strip("-") or "rules"
    return f"{name}-house" if name in preset_names() or _WINDOWS_DEVICE.fullmatch(name) else name


def path_for(home: Path, rules: Rules) -> Path:
    return rules_folder(home) / f"{name_for(rules.name)}.toml"


def save_rules(path: Path, rules: Rules) -> None:
    try:
        write_atomically(path, format_rules(rules).encode())
    except OSError as error:
        raise StoreError(
            N_("can't use {file}: {reason}"), file=str(path), reason=error.strerror
        ) from error
