import pytest

from ofc.store.rulefiles import name_for


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Friday Night", "friday-night"),
        ("../../etc/passwd", "etc-passwd"),
        ("Пятница!", "пятница"),
        ("CON", "con-house"),
        ("Pineapple", "pineapple-house"),
        ("???", "rules"),
    ],
)
def test_a_title_becomes_a_safe_file_name(title, name):
    assert name_for(title) == name
    assert name_for(name) == name
