"""The window as the room sees it: a title, and the panes that the scene needs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent, QScreen
from PySide6.QtWidgets import QFrame

from playground.generation.replay import Replay
from playground.scenes import order, showing
from playground.ui.core import Core
from playground.ui.generate.slide import GenerateSlide
from playground.ui.status_bar import REMARK_MS
from playground.ui.talk.screens import speaker_screen
from playground.ui.talk.speaker import SpeakerView
from playground.ui.theme import font, px
from playground.ui.widgets.basics import Body, Caption, column, label, row, set_shown
from playground.ui.widgets.notice import LoadProgress, NoticeBoard
from playground.ui.words import provenance, tr
from playground.ui.workspaces import Workspaces

_LONGEST_CAPTION = 300


class StageView(Body):
    def __init__(self, core: Core, began: float | None = None) -> None:
        """`began` is when the talk began. Without it the stage is only being painted."""
        super().__init__()
        self._core, self._began = core, began
        self._session = session = core.session
        self.setObjectName("stage")
        self.setAccessibleName(tr("Presenting"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.generate = GenerateSlide(session, core.inspector, core.runs)
        self.pages = Workspaces(core, self.generate)
        self.title, self.caption = label(wrap=True), label(tone="muted", size=16, wrap=True)
        self.title.setFont(font(27, bold=True))
        policy = self.caption.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.caption.setSizePolicy(policy)
        self.notice = NoticeBoard(session.notices)
        self.remark, self.footer = Caption(12), Caption(12, right=True)
        self.speaker: SpeakerView | None = None
        progress = (LoadProgress(s, partial(core.opener.cancel, s)) for s in session.replaying)
        heading = column(self.title, self.caption, spacing=0)
        layout = column(heading, self.pages, *progress, self.notice, row(self.remark, self.footer))
        layout.setStretch(1, 1)
        layout.setContentsMargins(px(38), px(18), px(38), px(10))
        self.setLayout(layout)
        self.blank = QFrame(self)
        self.blank.setObjectName("blank")
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        self.blank.hide()
        self._remarking = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._remarking.timeout.connect(partial(self.remark.set_text, ""))
        self._unbuilt = [scene.state for scene in reversed(core.scenes.all)]
        self._builder = QTimer(self, interval=20)
        self._builder.timeout.connect(self._build_one)
        for signal in (core.store.changed, core.scenes.moved, session.model.changed):
            signal.connect(self._refresh)
        core.scenes.moved.connect(self._take_focus)
        session.announced.connect(self._announce)
        self._refresh()
        if began is not None:
            self._builder.start()
            self._announce(tr("Page Down goes on · R resets · B blanks · Esc leaves"))

    @property
    def is_built(self) -> bool:
        return not self._builder.isActive()

    def set_keys(self, keys: Sequence[QAction]) -> None:
        self.addActions(keys)

    def go(self, direction: int) -> None:
        if self.blank.isVisible():
            self.blank.hide()
        elif self._core.scenes.all:
            self._core.scenes.go(direction)
        elif self._core.store.document.view.workspace == "generate":
            (self._core.runs.step if direction > 0 else self._core.runs.back)()

    def toggle_blank(self) -> None:
        self.blank.setVisible(self.blank.isHidden())
        self.blank.raise_()

    def place_notes(self, own_screen: QScreen) -> None:
        self.show_notes(speaker_screen(own_screen))

    def show_notes(self, screen: QScreen | None) -> None:
        if self.speaker:
            self.speaker.hide()
            self.speaker.deleteLater()
        self.speaker = SpeakerView(self, self._core, self._began or 0.0, screen) if screen else None

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.blank.setGeometry(self.rect())

    def _take_focus(self) -> None:
        """So that no field gets the clicker's keys, and the arrows go through the tokens."""
        (self.generate.story if self.generate.story.isVisible() else self).setFocus()

    def _announce(self, text: str) -> None:
        self.remark.set_text(text)
        self._remarking.start()

    def _build_one(self) -> None:
        if self._unbuilt:
            state = self._unbuilt.pop()
            workspace = self.pages.named(state.view.workspace)
            workspace.prepare(state.page)
            workspace.ensurePolished()
        else:
            self._builder.stop()

    def _refresh(self) -> None:
        document, scenes = self._core.store.document, self._core.scenes
        scene, index = document.scene, scenes.index
        self.pages.bring(self.pages.named(document.view.workspace))
        self.title.setText(scene.title[:200] if scene else "")
        set_shown(self.title, bool(self.title.text()))
        self.caption.setText(scene.caption[:_LONGEST_CAPTION] if scene else "")
        self.caption.setMaximumHeight(px(70) * bool(self.caption.text()))
        # A caption speaks of the scene's own numbers, so it goes while those are changed.
        set_shown(
            self.caption, bool(scene and showing.is_as_saved(scene, document, scenes.presses))
        )
        parts = self._models() if showing.uses_model(document) else []
        if index is not None:
            numbers = order.numbers(scenes.all)
            parts.append(f"{numbers[index]} / {numbers[-1]}")
        self.footer.set_text(" · ".join(parts))

    def _models(self) -> list[str]:
        document, session = self._core.store.document, self._session
        is_pair = document.view.workspace == "compare" and not document.comparison.many
        engines = (session.model.engine, session.second_model.engine if is_pair else None)
        return [
            each.info.summary.name + (f", {provenance(each)}" if isinstance(each, Replay) else "")
            for each in engines
            if each
        ]
