"""Says that a scene is in view in place of the user's work, and leads back to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from playground.app.store import Store
from playground.app.talk.viewer import SceneViewer
from playground.document.capturing import is_as_captured
from playground.document.order import numbers
from playground.document.scene import Document
from playground.document.table import TABS
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import Caption, Choice, button, set_shown
from playground.ui.widgets.notice import Strip


class SceneBanner(Strip):
    """Shown while a scene's copy is in view."""

    def __init__(
        self,
        store: Store,
        viewer: SceneViewer,
        update: Callable[[], object],
        preview: Callable[[bool], object],
    ) -> None:
        super().__init__()
        self.message = Caption(tone="text")
        self.back_button = button(
            tr("Back to my work"), viewer.back_to_work, look="flat", hint=tr("As you left it")
        )
        self.update_button = button(
            tr("Update"), update, look="flat", hint=tr("Put what is on screen into this scene")
        )
        self.adopt_button = button(
            tr("Make it my work"),
            viewer.adopt,
            look="flat",
            hint=tr("It takes the place of your work on this page. Undo brings that back."),
        )
        self.views = Choice({True: tr("Slide"), False: tr("Workspace")}, preview)
        self.line.setContentsMargins(px(12), px(1), px(6), px(1))
        for each in (
            self.views,
            self.message,
            self.update_button,
            self.back_button,
            self.adopt_button,
        ):
            self.line.addWidget(each)

        def text(document: Document) -> str:
            if not store.shows_scene:
                return ""
            if document.index is None:
                return tr("This is a copy of a scene. Your own work is put aside.")
            number = numbers(document.talk.scenes)[document.index]
            if document.work.workspace not in TABS:
                return tr("What you type here goes into scene {number}.", number=number)
            if _is_changed(document):
                return tr(
                    "Scene {number} keeps these changes only if you press Update.", number=number
                )
            return tr(
                "This is a copy of scene {number}. Your own work is put aside.", number=number
            )

        for each in (self.views, self.adopt_button):
            store.watch(
                each, lambda document: document.work.workspace in TABS, partial(set_shown, each)
            )
        store.watch(self, _is_changed, partial(set_shown, self.update_button))
        QTimer.singleShot(0, self, partial(store.watch, self, text, self._show))

    def _show(self, text: str) -> None:
        self.message.set_text(text)
        set_shown(self, bool(text))


def _is_changed(document: Document) -> bool:
    scene = document.scene
    return bool(
        scene and document.shows_scratch and not is_as_captured(scene, document.step, document.work)
    )
