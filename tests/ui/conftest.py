import pytest

from tests.ui.driver import Driver


@pytest.fixture
def window(tmp_path):
    driver = Driver(tmp_path)
    yield driver
    driver.close()
