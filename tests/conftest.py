import os

import pytest

# As in the ofc command. With tests running side by side, a second thread only spins.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("OFC_HOME", str(tmp_path_factory.mktemp("home")))
