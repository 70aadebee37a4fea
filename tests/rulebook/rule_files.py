from ofc.rulebook.loading import load_rules
from ofc.store.folder import home


def loaded(text):
    """The rules of a file that holds this text, in the test's own data folder."""
    path = home() / "house-rules.toml"
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return load_rules(path)
