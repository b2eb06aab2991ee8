import random
import time

import pytest
from PySide6.QtCore import QObject, Signal

from playground.app.derived import Derived, Watch
from playground.app.jobs import Worker
from playground.app.waiting import wait_for
from playground.errors import UserError


class Source(QObject):
    changed = Signal()
    value = None

    def set(self, value):
        self.value = value
        self.changed.emit()


@pytest.fixture
def worker(qapp):
    yield (thread := Worker("test"))
    thread.stop()


def squares(number, _cancel):
    time.sleep(0.001)
    yield -1, number
    if number == 3:
        raise UserError("Three")
    yield number**2, number


@pytest.mark.parametrize(
    "options", [{}, {"subject": lambda _: None}, {"in_one_turn": True}, {"memory": {}}]
)
def test_a_value_is_always_that_of_the_present_inputs(worker, options):
    source, dice, wrong = Source(), random.Random(1), []
    derived = Derived(source, worker, lambda: source.value, squares, source.changed, **options)
    derived.changed.connect(
        lambda: derived.value and derived.value[1] != source.value and wrong.append(1)
    )
    for _ in range(60):
        for _ in range(dice.randrange(1, 5)):
            source.set(dice.choice([None, 1, 2, 3, 4]))
            wait_for(lambda: False, dice.randrange(3) / 1000)
        assert wait_for(lambda: worker.idle and not derived.is_running, 10, poll_ms=1)
        expected = None if source.value in (None, 3) else (source.value**2, source.value)
        assert (derived.value, bool(derived.problem)) == (expected, source.value == 3)
    assert wrong == []


def test_a_watch_draws_once_for_each_change(qapp):
    source, drawn = Source(), []
    Watch(source, lambda: source.value, drawn.append, source.changed)
    for value in ([1], [1], [2], None):
        source.set(value)
    assert drawn == [None, [1], [2], None]
