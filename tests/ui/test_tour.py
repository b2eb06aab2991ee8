import re

import pytest
from PySide6.QtCore import QSize

from playground.storage.scenes_file import read_scenes, tour_file
from tests.support.slides import faults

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
    tour.keys("F5").settle()
    previous = None
    for scene in scenes:
        for _ in range(scene.steps + 1):
            texts = tour.slide_texts
            words = next(
                n for n in range(2, 6) if " ".join(texts[:n]) == f"{scene.title} {scene.caption}"
            )
            *shown, footer = texts[words:]
            assert shown != previous
            previous = shown
            on_screen = {
                value(n)
                for text in shown
                for n in NUMBER.findall(text)
                if n.count(",") + n.count(".") < 2
            }
            assert {*map(value, NUMBER.findall(scene.caption))} <= on_screen
            if scene.work.recording:
                assert re.match("SmolLM2-135M-Instruct, (recorded|grabado) ·", footer)
            tour.keys("PgDown").settle()
    assert footer.endswith("14 / 14")
    assert (errors, tour.notice) == ([], "")
    for _ in range(sum(scene.steps + 1 for scene in scenes) - 1):
        tour.keys("PgUp")
    assert (tour.settle().document.index, tour.slide_texts[0]) == (0, scenes[0].title)


@pytest.mark.parametrize("tour", LANGUAGES, indirect=True)
@pytest.mark.parametrize(
    "size", [QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)], ids=lambda s: s.width()
)
def test_no_scene_is_clipped(tour, size):
    with tour.stage_of_size(size) as stage:
        for index, scene in enumerate(tour.scenes):
            slide = tour.show(index, scene.steps).view.slide
            assert (faults(slide), slide.omissions) == ([], []), index
        assert stage.view.size() == size
