import pytest

from ofc.cli.options import bot_level


@pytest.mark.parametrize("typed", ["casual", "Casual", "bot:casual", " BOT: casual "])
def test_a_level_may_have_any_case_and_a_prefix(typed):
    assert bot_level(typed) == "casual"
