import gc

import pytest

from playground.app.application import Application
from playground.ui.style.language import set_language
from tests.support.application import AppDriver


@pytest.fixture
def start(qapp, home, tiny_path):
    """Starts a copy of the app, by default on a small model. No widget is made."""
    drivers = []

    def start_one(file=tiny_path, *, with_models=True):
        drivers.append(driver := AppDriver(Application()))
        if with_models:
            driver.application.start(file)
        return driver.settle()

    set_language("en")
    gc.disable()
    yield start_one
    for driver in drivers:
        driver.close()
    gc.collect()
    gc.enable()


@pytest.fixture
def app(start):
    return start().set_up("hi", "logit_bias=2-inf:4-inf,top_k=40", limit=6)
