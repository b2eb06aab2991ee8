import re

import pytest
from PySide6.QtCore import QSize

from playground.storage.scenes_file import read_scenes, tour_file
from tests.support.inspection import clipped, painted_texts

LANGUAGES = ("en", "es")
NUMBER = re.compile(r"(?<![\w-])\d+(?:[.,]\d+)*%?")


@pytest.fixture
def tour(open_window, hub, request):
    """With no model. The hub is there only to show that nothing asks it."""
    app = open_window(tour_file(request.param))
    app.set_appearance(language=request.param)
    yield app.settle()
    assert (app.loader.first.live, hub.requests) == (None, [])


def value(number):
    return float(number.strip("%").replace(",", "."))


def test_both_tours_are_within_their_size():
    assert sum(tour_file(each).stat().st_size for each in LANGUAGES) < 15e6


@pytest.mark.parametrize("tour", LANGUAGES, indirect=True)
def test_page_down_alone_gives_the_whole_talk_and_each_caption_is_true(tour):
    scenes, errors = read_scenes(tour.files.file.location), []
    tour.notices.reported.connect(errors.append)
    stage, previous = tour.keys("F5").settle().window.body, None
    for scene in scenes:
        for _ in range(scene.steps + 1):
            assert (stage.title.text(), stage.caption.text()) == (scene.title, scene.caption)
            assert stage.caption.isVisible()
            shown = painted_texts(stage.pages)
            assert shown != previous
            previous = shown
            # The settings are in fields, which paint their own text.
            on_screen = {
                value(n)
                for text in shown
                for n in NUMBER.findall(text)
                if n.count(",") + n.count(".") < 2
            }
            assert {*map(value, NUMBER.findall(scene.caption))} <= on_screen
            if scene.work.recording:
                assert re.match("SmolLM2-135M-Instruct, (recorded|grabado) ·", stage.footer.text())
            tour.keys("PgDown").settle()
    assert stage.footer.text().endswith("14 / 14")
    assert (errors, tour.notice) == ([], "")
    for _ in range(sum(scene.steps + 1 for scene in scenes) - 1):
        tour.keys("PgUp")
    assert (tour.settle().document.index, stage.title.text()) == (0, scenes[0].title)


@pytest.mark.parametrize("tour", LANGUAGES, indirect=True)
@pytest.mark.parametrize(
    "size", [QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)], ids=lambda s: s.width()
)
def test_no_scene_is_clipped(tour, size):
    faults = {}
    with tour.stage_of_size(size) as stage:
        for index, scene in enumerate(tour.scenes):
            tour.viewer.show(index, scene.steps)
            tour.settle()
            is_too_high = stage.minimumSizeHint().height() > size.height()
            faults[index] = clipped(stage) + ["too high"] * is_too_high
    assert {index: each for index, each in faults.items() if each} == {}
