import gc

import pytest

from tests.support.window import Driver


@pytest.fixture
def open_window(qtbot, home):
    """As in the app, garbage is collected on this thread only."""
    drivers = []

    def open_one(file=None, **options):
        drivers.append(Driver(file, **options))
        return drivers[-1]

    gc.disable()
    yield open_one
    for driver in drivers:
        driver.close()
    gc.collect()
    gc.enable()


@pytest.fixture
def app(open_window, starter_path):
    driver = open_window().settle()
    assert driver.engines.first.info.summary.path == starter_path
    return driver.set_up("The capital of France is", limit=8)
