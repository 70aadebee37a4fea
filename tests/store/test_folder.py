import sys
from pathlib import Path

import pytest

from ofc.store.folder import home


def test_ofc_home_may_start_with_a_tilde(monkeypatch):
    monkeypatch.setenv("OFC_HOME", "~/poker")
    assert home() == Path.home() / "poker"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's folder")
def test_a_tilde_that_names_no_user_is_part_of_the_name(monkeypatch):
    monkeypatch.setenv("OFC_HOME", "~no-such-user")
    assert home() == Path("~no-such-user")
