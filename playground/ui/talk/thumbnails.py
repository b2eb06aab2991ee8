"""A small picture of each scene, and what does not fit on its slide."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.document.order import numbers
from playground.ui.slides.offstage import Making, Offstage, scene_slide
from playground.ui.slides.slide import NARROW, SHAPES, WIDE, Collage
from playground.ui.style.language import current_language
from playground.ui.style.theme import colour, current_theme
from playground.ui.talk.screens import stage_screen

_WIDTH = 384
# The scene in view goes first, and typing a title draws it once.
_DELAY_MS = 250


class Thumbnail(NamedTuple):
    """A scene as it begins, so that no answer is given away."""

    made_from: object
    picture: QPixmap
    omissions: list[str]  # At its first step or its last.


class Thumbnails(QObject):
    """They outlast the widgets, and are made only while some widget shows them."""

    changed = Signal()

    def __init__(
        self, window: QWidget, store: Store, preferences: Preferences, offstage: Offstage
    ) -> None:
        super().__init__(window)
        self.by_key: dict[int, Thumbnail] = {}
        self._window, self._store, self._preferences = window, store, preferences
        self.timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self.timer.timeout.connect(lambda: offstage.start(self._make(), lambda _: self._tell()))
        self._waiting: list[Callable[[list[int]], object]] = []

    @property
    def slide_size(self) -> QSize:
        """That of the screen that faces the room, unless the user has chosen a shape."""
        chosen = self._preferences.appearance
        screen = stage_screen(chosen.screen, self._window.screen()).size()
        usual = NARROW if screen.width() / screen.height() < 1.5 else WIDE
        return SHAPES.get(chosen.slide_shape, usual)

    def refresh(self) -> None:
        if any(self._stale()):
            self.timer.start()

    def find_unfit(self, use: Callable[[list[int]], object]) -> None:
        """`use` gets the numbers of those scenes, once every slide has been made."""
        self._waiting.append(use)
        self.timer.start()

    def _tell(self) -> None:
        scenes, made = self._store.document.talk.scenes, self.by_key
        pairs = zip(numbers(scenes), scenes, strict=True)
        unfit = {
            number for number, scene in pairs if scene.key in made and made[scene.key].omissions
        }
        while self._waiting:
            self._waiting.pop()(sorted(unfit))

    def _stale(self) -> Iterator[tuple[int, object]]:
        scenes = self._store.document.talk.scenes
        look = (self.slide_size, current_theme()[:2], current_language(), numbers(scenes)[-1:])
        for index, (scene, number) in enumerate(zip(scenes, numbers(scenes), strict=True)):
            made_from = (replace(scene, notes=""), number, look)
            if (old := self.by_key.get(scene.key)) is None or old.made_from != made_from:
                yield index, made_from

    def _make(self) -> Making[None]:
        scenes, size = self._store.document.talk.scenes, self.slide_size
        keys = {scene.key for scene in scenes}
        self.by_key = {key: each for key, each in self.by_key.items() if key in keys}
        for index, made_from in list(self._stale()):
            first = last = yield from scene_slide(scenes, index, 0, size)
            if steps := scenes[index].steps:
                last = yield from scene_slide(scenes, index, steps, size)
            omissions = list(dict.fromkeys(first.omissions + last.omissions))
            self.by_key[scenes[index].key] = Thumbnail(made_from, _picture(first), omissions)
            self.changed.emit()


def _picture(slide: Collage) -> QPixmap:
    scale = _WIDTH / slide.size.width()
    picture = QPixmap(slide.size * scale)
    picture.fill(colour("surface"))
    with QPainter(picture) as painter:
        painter.setPen(QPen(colour("edge"), 6))
        painter.drawRect(picture.rect())
        painter.scale(scale, scale)
        slide.paint(painter)
    return picture


def thumbnail_icon(thumbnail: Thumbnail | None, size: QSize) -> QIcon:
    """Blank until it is made. The same when chosen, where Qt would tint it."""
    picture = thumbnail.picture if thumbnail else QPixmap(size)
    if thumbnail is None:
        picture.fill(colour("template"))
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
