import re
from itertools import pairwise

import pytest
from PySide6.QtCore import QSize

from playground.storage.scenes_file import read_scenes, tour_file
from playground.storage.tour import LONG_MINUTES, SHORT_MINUTES, read_tour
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
    assert sum(tour_file(each).stat().st_size for each in LANGUAGES) < 12e6


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("minutes", [SHORT_MINUTES, LONG_MINUTES])
def test_each_version_is_a_whole_story_of_its_length(language, minutes):
    scenes = read_tour(language, is_short=minutes == SHORT_MINUTES).scenes
    clocks = [re.search(r"(\d+):(\d\d)\.$", each.notes).groups() for each in scenes]
    seconds = [60 * int(whole) + int(part) for whole, part in clocks]
    assert (seconds, seconds[-1]) == (sorted({*seconds}), 60 * minutes)
    pages = [each.page.name for each in scenes]
    assert pages[:3] + pages[-3:] == ["text", "text", "tokens", *["many_samples"] * 2, "text"]
    assert all(a.title == b.title for a, b in pairwise(scenes) if b.is_reveal)


def test_help_opens_either_version(app):
    for minutes in (SHORT_MINUTES, LONG_MINUTES):
        items = app.window.menuBar().actions()[-1].menu().actions()
        next(each for each in items if each.text() == f"The tour in {minutes} minutes").trigger()
        assert app.settle().scenes[-1].notes.endswith(f"Go on at {minutes}:00.")
        assert app.files.is_saved


@pytest.mark.parametrize("tour", LANGUAGES, indirect=True)
def test_page_down_alone_gives_the_whole_talk_and_each_caption_is_true(tour):
    scenes, errors = read_scenes(tour.files.file.location), []
    tour.notices.reported.connect(errors.append)
    tour.keys("F5").settle()
    previous = None
    for scene in scenes:
        for _ in range(scene.steps + 1):
            texts = tour.slide_texts
            heading = f"{scene.title} {scene.caption}".strip()
            words = next(n for n in range(1, 6) if " ".join(texts[:n]) == heading)
            (footer,) = [each for each in texts if each.endswith(" / 23")]
            shown = [each for each in texts[words:] if each != footer]
            assert not shown or shown != previous
            previous = shown
            on_screen = {
                value(n)
                for text in shown
                for n in NUMBER.findall(text)
                if n.count(",") + n.count(".") < 2
            }
            assert {*map(value, NUMBER.findall(scene.caption))} <= on_screen
            if scene.work.recording:
                assert re.match(f"{scene.work.recording.name}, (recorded|grabado) ·", footer)
            tour.keys("PgDown").settle()
    assert footer.endswith("23 / 23")
    assert (errors, tour.notice) == ([], "")
    for _ in range(sum(scene.steps + 1 for scene in scenes) - 1):
        tour.keys("PgUp")
    assert tour.settle().document.index == 0
    assert " ".join(tour.slide_texts).startswith(scenes[0].title)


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
