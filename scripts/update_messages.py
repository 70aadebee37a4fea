"""Brings the .po files in ofc/locale/ up to date with the messages in the source."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "ofc"
# These speak only to a terminal or to another program.
NOT_IN_THE_WINDOW = ("cli", "bots/arena", "bots/outside", "bots/protocol", "bots/training")


def sources() -> Iterator[Path]:
    for path in sorted(PACKAGE.rglob("*.py")):
        if not path.relative_to(PACKAGE).as_posix().startswith(NOT_IN_THE_WINDOW):
            yield path


def template() -> Catalog:
    catalog = Catalog(project="ofc")
    for path in sorted((PACKAGE / "rulebook" / "presets").glob("*.toml")):
        title = tomllib.loads(path.read_text(encoding="utf-8"))["title"]
        catalog.add(title, locations=[(path.relative_to(PACKAGE).as_posix(), 0)])
    for path in sources():
        place = [(path.relative_to(PACKAGE).as_posix(), 0)]
        for _, message, _, context in extract_from_file("python", path, DEFAULT_KEYWORDS):
            text = message[:2] if isinstance(message, tuple) else message
            catalog.add(text, locations=place, context=context)
    return catalog


def translations() -> dict[Path, Catalog]:
    catalogs = {}
    for path in sorted((PACKAGE / "locale").glob("*.po")):
        with path.open("rb") as file:
            catalogs[path] = read_po(file)
    return catalogs


if __name__ == "__main__":
    wanted = template()
    for path, catalog in translations().items():
        catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        missing = sum(not all(m.string if m.pluralizable else [m.string]) for m in catalog)
        print(f"{path.name}: {len(catalog)} messages, {missing} to translate")
