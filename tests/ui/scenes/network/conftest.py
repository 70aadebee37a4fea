import pytest

from tests.ui.network import loopback_network


@pytest.fixture
def net(tmp_path):
    with loopback_network(tmp_path) as network:
        yield network
