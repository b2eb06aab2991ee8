import multiprocessing
import os
from functools import partial

import pytest

from playground.child_process import ChildDied, reports_from_child
from tests.support import NEVER


def end_with(status, report):
    report("last")
    os._exit(status)


def after_its_end(status):
    """On Windows, a pipe whose other end has gone raises where others give an end of file."""
    before = set(multiprocessing.active_children())
    reports = reports_from_child(partial(end_with, status), NEVER)
    assert next(reports) == "last"
    for child in set(multiprocessing.active_children()) - before:
        child.join()
    return list(reports)


def test_a_child_that_has_ended_before_we_look_has_succeeded():
    assert after_its_end(0) == []


def test_one_that_failed_is_reported():
    with pytest.raises(ChildDied, match="status 3"):
        after_its_end(3)
