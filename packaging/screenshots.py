"""`./run screenshots [NAME…]`: takes the manual's pictures from the real window."""

import json
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication
from tour_script import Cue, set_up

from playground.app.garbage import keep_garbage_collection_here
from playground.app.waiting import settle, wait_for
from playground.commands.named_model import model_path
from playground.document.generate import GenerateState
from playground.document.work import Work
from playground.folders import DOCS, models_folder
from playground.models.catalogue import STARTER
from playground.ui.shell.display import create_application
from playground.ui.shell.window import MainWindow
from playground.ui.style.theme import colour

SIZE = (1280, 720)
GPT_2 = "openai-community/gpt2"
EIFFEL = "The Eiffel Tower is located in the city of"
# The app has no font for emoji, and this computer may have none.
NO_EMOJI = "How many r's are in strawberry?\nLa tokenización cuesta más en español: 1234567"
_PATIENCE_SECONDS = 300
_FADING_SECONDS = 2  # An axis that has grown is lit up for a moment.


class Camera:
    """Sets the window up as a reader of the manual would find it."""

    def __init__(self, window: MainWindow) -> None:
        self.window, self.app = window, window.app

    def wait(self) -> None:
        if not settle(lambda: self.window.is_settled, _PATIENCE_SECONDS):
            raise TimeoutError("the window did not settle")

    def look(self, **fields: Any) -> None:
        preferences = self.app.preferences
        preferences.set_appearance(replace(preferences.appearance, **fields))
        self.wait()

    def show(self, cue: Cue, model: str = STARTER.id) -> None:
        if (path := model_path(model)) != self.app.loader.first.path:
            self.app.loader.load(path)
            self.wait()
        self.app.store.edit("", set_up(cue, Work(), None))
        self.wait()

    def write(self, step: int) -> None:
        self.show(Cue(page="generate", set={"generate": {"pace": 0, "limit": 20}}))
        self.app.runs.generate()
        self.wait()
        self.app.runs.look_at(step)

    def save(self, path: Path) -> None:
        self.wait()
        self.app.notices.clear()
        wait_for(lambda: False, _FADING_SECONDS)
        self.wait()
        image = self.window.grab().toImage()
        # Without an edge, it would run into a white page.
        with QPainter(image) as painter:
            painter.setPen(colour("disabled"))
            painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
        if not _in_few_colours(image).save(str(path), quality=0):
            raise OSError(f"cannot save {path}")


def _in_few_colours(image: QImage) -> QImage:
    """A third of the size, and the window's flat colours stay exact."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    colours, counts = np.unique(np.frombuffer(image.constBits(), np.uint32), return_counts=True)
    commonest = colours[np.argsort(-counts, kind="stable")[:256]]
    return image.convertToFormat(QImage.Format.Format_Indexed8, commonest.tolist())


def _rule(camera: Camera) -> None:
    camera.write(1)
    part = camera.app.store.part(GenerateState)
    card = next(each for each in part.state.chain if each.name == "min_p")
    chain = (e.with_values(min_p=0.3) if e is card else e for e in part.state.chain)
    part.show(replace(part.state, chain=tuple(chain), stage_key=card.key))


def _talk(camera: Camera) -> None:
    camera.show(Cue(page="generate"))
    camera.app.files.open_tour("en", is_short=True)
    camera.look(previews_scenes=True)
    camera.app.viewer.show(2)


def _page(cue: Cue, model: str = STARTER.id) -> Callable[[Camera], None]:
    return lambda camera: camera.show(cue, model)


# The talk comes last, since it leaves its list of scenes open.
SHOTS: dict[str, Callable[[Camera], None]] = {
    "generate": lambda camera: camera.write(1),
    "what-if": _rule,
    "compare": _page(
        Cue(
            page="compare",
            prompt="The dog ran and",
            chain="greedy",
            second_chain="penalties=1.3,greedy",
        )
    ),
    "samples": _page(
        Cue(
            page="compare/many_samples",
            prompt="The Quillmoor Bridge opened in",
            set={"compare": {"length": 12}},
        )
    ),
    "tokenize": _page(Cue(page="tokenize/tokens", set={"tokenize": {"text": NO_EMOJI}})),
    "train": _page(Cue(page="train/replay", set={"train": {"training_step": 5}})),
    "guess": _page(
        Cue(page="guess/cut", set={"guess": {"cuts": [5], "is_revealed": True}}),
    ),
    "words": _page(Cue(page="explore/words", prompt=EIFFEL), GPT_2),
    "futures": _page(Cue(page="explore/futures", prompt=EIFFEL), GPT_2),
    "layers": _page(Cue(page="explore/layers", prompt=EIFFEL), GPT_2),
    "talk": _talk,
}


def main(names: list[str]) -> None:
    (folder := DOCS / "pictures").mkdir(exist_ok=True)
    keep_garbage_collection_here(application := create_application())
    camera = Camera(window := MainWindow())
    try:
        camera.look(offers_tour=False, motion=False, palette="light", language="en")
        window.resize(*SIZE)
        window.show()
        camera.wait()
        for name in (each for each in SHOTS if each in names or not names):
            SHOTS[name](camera)
            camera.save(path := folder / f"{name}.png")
            print(f"{path.name}: {path.stat().st_size / 1000:.0f} KB")
    finally:
        window.close_without_asking()
        QApplication.shutdown(application)


if __name__ == "__main__":
    # A new home, so that nobody's own work or settings get into a picture.
    with TemporaryDirectory() as home:
        # A slide's preview takes the shape of the screen.
        screens = {"screens": [{"name": "wide", "width": 1920, "height": 1080}]}
        (settings := Path(home) / "screen.json").write_text(json.dumps(screens))
        os.environ.update(
            TOKEN_PLAYGROUND_MODELS=str(models_folder()),
            TOKEN_PLAYGROUND_HOME=home,
            QT_QPA_PLATFORM=f"offscreen:configfile={settings}",
        )
        main(sys.argv[1:])
