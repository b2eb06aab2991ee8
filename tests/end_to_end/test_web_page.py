import re
import subprocess
import sys
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor
from selenium.webdriver import Keys

from playground.document.generate import GenerateState, prompt_ids
from playground.document.scene import Scene
from playground.document.table import on_page
from playground.document.text import TEXT, TextState
from playground.document.tokenize import TOKENS, TokenizeState
from playground.document.work import Work
from playground.generation.engine import Place
from playground.storage.scenes_file import read_scenes, tour_file, write_scenes
from playground.ui.style.theme import current_theme
from playground.ui.talk.exporting.web_frames import MarkupTable
from tests.support import NEVER
from tests.support.browser import browser

SIZES = {"phone": (390, 760), "laptop": (1280, 720)}
HOSTILE = '</script><img src=x onerror="document.title=1">&amp; $style <!--'
SMALLEST_TYPE = """return Math.min(...[...document.querySelectorAll("svg text")].map(
    (text) => text.getAttribute("font-size") * text.getScreenCTM().a))"""


def exported(scenes_file, folder, *options):
    command = [sys.executable, "-m", "playground", "export", scenes_file, "--output", folder]
    subprocess.run([*command, *options], check=True, capture_output=True)
    return folder / "talk.html"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    return exported(tour_file("en"), tmp_path_factory.mktemp("page"))


def text_of(chrome, name):
    return chrome.find_element("id", name).get_attribute("textContent")


def drawn(chrome):
    return chrome.execute_script(
        "return [...document.querySelectorAll('svg text')].map((t) => t.textContent)"
    )


@pytest.mark.parametrize("size", SIZES)
def test_the_tour_is_stepped_through_with_nothing_fetched_or_too_small(page, size):
    scenes = read_scenes(tour_file("en"))
    assert page.stat().st_size <= 5e6
    assert scenes[0].notes[:60] not in page.read_text("utf-8")
    with browser(*SIZES[size]) as chrome:
        chrome.get(page.as_uri())
        previous = None
        for scene in scenes:
            for step in range(scene.steps + 1):
                assert [text_of(chrome, each) for each in ("title", "caption")] == [
                    scene.title,
                    scene.caption,
                ]
                if scene.page is not TEXT:
                    assert drawn(chrome) != previous
                    previous = drawn(chrome)
                    assert len(text_of(chrome, "description")) > 20
                    assert chrome.execute_script(SMALLEST_TYPE) >= 10
                assert (
                    chrome.execute_script("return document.documentElement.scrollWidth")
                    <= SIZES[size][0]
                )
                is_covered = scene.page.is_game and not step
                assert chrome.find_element("id", "reveal").is_displayed() == is_covered
                chrome.find_element("id", "reveal" if is_covered else "forward").click()
        assert not chrome.find_element("id", "forward").is_enabled()
        chrome.find_element("id", "back").click()
        chrome.execute_script("getSelection().selectAllChildren(document.querySelector('svg'))")
        assert "Quillmoor" in chrome.execute_script("return getSelection().toString()")
        assert chrome.execute_script("return performance.getEntriesByType('resource').length") == 0
        assert chrome.get_log("browser") == []


def test_every_stop_of_a_slider_shows_the_chances_that_the_formulas_give(page, engine):
    (scene,) = [
        each for each in read_scenes(tour_file("en")) if each.caption.startswith("Cut first")
    ]
    ids = prompt_ids(scene.work.of(GenerateState).prompt, engine)
    logits = np.sort(engine.logits(Place(ids), NEVER).astype(np.float64))[::-1]
    with browser(*SIZES["phone"]) as chrome:
        chrome.get(f"{page.as_uri()}#17")
        sliders, seen = chrome.find_elements("css selector", "input"), set()
        for slider in sliders:
            slider.send_keys(Keys.HOME)
            for _ in range(int(slider.get_attribute("max"))):
                slider.send_keys(Keys.RIGHT)
                min_p, heat = (float(each.get_attribute("aria-valuetext")) for each in sliders)
                kept = np.exp((logits[logits >= logits[0] + np.log(min_p)] - logits[0]) / heat)
                leader = re.search(
                    r"·young, model 11.6%, chain >?([\d.]+)%", text_of(chrome, "description")
                )
                assert float(leader[1]) == pytest.approx(100 / kept.sum(), abs=0.15)
                assert any(f"{leader[1]}%" in each for each in drawn(chrome))
                assert chrome.find_element("id", "caption").is_displayed() == (
                    (min_p, heat) == (0.25, 2)
                )
                seen.add((min_p, heat))
    assert len(seen) > 24
    assert all(min_p == 0.25 or heat == 2 for min_p, heat in seen)


def test_users_text_stays_text_and_only_web_links_are_live(tmp_path):
    markdown = f"{HOSTILE} [good](https://example.org/a?b=1&c) [bad](javascript:alert(1)) ![x](https://example.org/x.png)"
    words = Work("text").with_states(TextState(markdown=markdown, link="example.org/b"))
    tokens = on_page(Work().with_states(TokenizeState(text=HOSTILE)), TOKENS)
    scenes = [
        Scene(key, HOSTILE, work, HOSTILE, HOSTILE) for key, work in enumerate((words, tokens))
    ]
    write_scenes(tmp_path / "a.scenes", scenes)
    path = exported(tmp_path / "a.scenes", tmp_path, "--notes")
    with browser(*SIZES["laptop"]) as chrome:
        chrome.get(path.as_uri())
        links = [each.get_attribute("href") for each in chrome.find_elements("css selector", "a")]
        assert links == ["https://example.org/a?b=1&c", "https://example.org/b"]
        assert [
            each.get_attribute("alt") for each in chrome.find_elements("css selector", "img")
        ] == ["QR code"]
        assert text_of(chrome, "picture").startswith("</script><img src=x")
        chrome.find_element("id", "forward").click()
        assert {
            chrome.title,
            *(text_of(chrome, each) for each in ("title", "caption", "notes")),
        } == {HOSTILE}
        assert (chrome.find_elements("css selector", "img"), chrome.get_log("browser")) == ([], [])
        assert "script" in drawn(chrome)


def test_text_does_not_take_the_opacity_of_a_brush(qapp):
    def paint(painter):
        painter.setBrush(QColor(0, 0, 0, 20))
        painter.drawText(5, 20, "word")

    table = MarkupTable()
    parts = table.add_picture(
        SimpleNamespace(size=QSize(99, 99), paint=paint, theme=current_theme())
    )
    text = ElementTree.fromstring("".join([*table.numbers][at] for at in parts)).find(".//text")
    assert text.get("fill-opacity") == "1"
