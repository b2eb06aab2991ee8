"""A whole talk as one HTML file, which only shows what the app has computed."""

import hashlib
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from string import Template

import msgspec
from msgspec import Struct

from playground.app.talk.check import replaying
from playground.document.order import has_reveals, numbers, with_reveals
from playground.document.scene import Scene
from playground.folders import RESOURCES
from playground.ui.slides.offstage import Making
from playground.ui.slides.slide import source_of
from playground.ui.style.language import current_language
from playground.ui.style.wording import tr
from playground.ui.talk.exporting.web_frames import MarkupTable, WebStep, web_step

WEB_PAGE = "talk.html"
_FONTS = (
    ("Inter", 400, "Inter-Regular.otf"),
    ("Inter", 600, "Inter-SemiBold.otf"),
    ("JetBrains Mono", 400, "JetBrainsMono-Regular.ttf"),
)


class _WebScene(Struct):
    number: int
    title: str
    caption: str
    notes: str
    source: str
    is_game: bool
    steps: list[WebStep]


def make_web_page(scenes: Sequence[Scene], title: str) -> Making[bytes]:
    table, shown = MarkupTable(), []
    for index, (scene, number) in enumerate(zip(scenes, numbers(scenes), strict=True)):
        steps, is_game = [], scene.page.is_game
        is_told_in_parts = has_reveals(with_reveals(scenes, index))
        # A game's answer is there for the reader, even if the speaker meant to tell it.
        for step in range((scene.most_steps if is_game else scene.steps) + 1):
            with replaying(scenes, index):
                steps.append(
                    (yield from web_step(scene.at_step(step), table, has_reveals=is_told_in_parts))
                )
        words = (scene.title, scene.caption, scene.notes, source_of(scene.work))
        shown.append(_WebScene(number, *words, is_game, steps))
    return _filled(title, {"markup": list(table.numbers), "scenes": shown}).encode()


def _filled(title: str, talk: object) -> str:
    template, style, script = (
        (RESOURCES / "web" / f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    for family, weight, name in _FONTS:
        data = b64encode((RESOURCES / "fonts" / name).read_bytes()).decode()
        style += (
            f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
            f"src: url(data:font/{name[-3:]};base64,{data}); }}\n"
        )
    words = {
        "title": title,
        "language": current_language(),
        "back": tr("Backward"),
        "forward": tr("Forward"),
        "reveal": tr("Reveal"),
        "scenes": tr("Scenes"),
        "description": tr("The picture in words"),
        "no_script": tr("This page needs JavaScript. Open it in a web browser."),
    }
    return Template(template).substitute(
        {name: escape(text) for name, text in words.items()},
        style=style,
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # So that no text can end the element that holds it.
        talk=msgspec.json.encode(talk).decode().replace("<", "\\u003c"),
        font_licence=escape((RESOURCES / "fonts" / "OFL.txt").read_text("utf-8")),
    )
