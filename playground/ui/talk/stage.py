"""The window as the room sees it: a title, and the panes that the scene needs."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QScreen
from PySide6.QtWidgets import QFrame

from playground.app.application import Application
from playground.document import order
from playground.document.capturing import is_as_captured
from playground.document.generate import GENERATE
from playground.document.scene import MAX_CAPTION, USUAL_CAPTION, Document, Scene
from playground.document.table import page_in_view
from playground.errors import Phrase
from playground.ui.components.notice_board import REMARK_MS, LoadProgress, NoticeBoard
from playground.ui.style.theme import font, px
from playground.ui.style.wording import ellipsized, provenance, tr, worded
from playground.ui.talk.screens import speaker_screen
from playground.ui.talk.speaker import SpeakerView
from playground.ui.talk.workspace_stack import WorkspaceStack
from playground.ui.widgets.basics import Body, Caption, column, label, row, set_shown
from playground.ui.workspaces.generate.slide import GenerateSlide


class StageView(Body):
    """All of the window while presenting."""

    def __init__(self, app: Application, began: float | None = None) -> None:
        """`began` is when the talk began. Without it the stage is only being painted."""
        super().__init__()
        self._store, self._viewer, self._runs, self._engines = (
            app.store,
            app.viewer,
            app.runs,
            app.engines,
        )
        self.began = began or 0.0
        self.setObjectName("stage")
        self.setAccessibleName(tr("Presenting"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.pages = WorkspaceStack(app)
        assert isinstance(self.pages.generate, GenerateSlide)
        self.generate = self.pages.generate
        self.title, self.caption = label(wrap=True), label(tone="muted", size=16, wrap=True)
        self.title.setFont(font(27, bold=True))
        policy = self.caption.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.caption.setSizePolicy(policy)
        self.notices = NoticeBoard(app.notices)
        self.remark, self.footer = Caption(12), Caption(12, right=True)
        self.speaker: SpeakerView | None = None
        progress = (LoadProgress(s, partial(app.loader.cancel, s)) for s in app.loader.slots)
        heading = column(self.title, self.caption, spacing=0)
        layout = column(heading, self.pages, *progress, self.notices, row(self.remark, self.footer))
        layout.setStretch(1, 1)
        layout.setContentsMargins(px(38), px(18), px(38), px(10))
        self.setLayout(layout)
        self.blank = QFrame(self)
        self.blank.setObjectName("blank")
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        self.blank.hide()
        self._remarking = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._remarking.timeout.connect(partial(self.remark.set_text, ""))
        self._unbuilt = [scene.page for scene in reversed(app.store.document.talk.scenes)]
        self._builder = QTimer(self, interval=20)
        self._builder.timeout.connect(self._build_one)
        watch = partial(app.store.watch, self)
        watch(lambda document: document.work.workspace, self._show_workspace)
        watch(lambda document: document.scene, self._show_words)
        watch(_is_caption_true, partial(set_shown, self.caption))
        watch(self._footer, self.footer.set_text, app.engines.changed)
        app.viewer.moved.connect(self._take_focus)
        app.notices.announced.connect(self._announce)
        if began is not None:
            self._builder.start()
            self._announce(Phrase("Page Down goes on · R resets · B blanks · Esc leaves"))

    @property
    def is_built(self) -> bool:
        return not self._builder.isActive()

    def go(self, direction: int) -> None:
        if self.blank.isVisible():
            self.blank.hide()
        elif self._store.document.talk.scenes:
            self._viewer.go(direction)
        elif page_in_view(self._store.work) is GENERATE:
            (self._runs.step if direction > 0 else self._runs.back)()

    def toggle_blank(self) -> None:
        self.blank.setVisible(self.blank.isHidden())
        self.blank.raise_()

    def toggle_notes(self) -> None:
        is_open = self.speaker and self.speaker.isVisible()
        self.show_notes(None if is_open else speaker_screen(self.screen()) or self.screen())
        if self.speaker:
            self.speaker.activateWindow()

    def place_notes(self, own_screen: QScreen) -> None:
        self.show_notes(speaker_screen(own_screen))

    def show_notes(self, screen: QScreen | None) -> None:
        if self.speaker:
            self.speaker.hide()
            self.speaker.deleteLater()
        self.speaker = SpeakerView(self, self._store, self.began, screen) if screen else None

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.blank.setGeometry(self.rect())

    def _take_focus(self) -> None:
        """So that no field gets the clicker's keys, and the arrows go through the tokens."""
        (self.generate.story if self.generate.story.isVisible() else self).setFocus()

    def _announce(self, text: Phrase) -> None:
        self.remark.set_text(worded(text))
        self._remarking.start()

    def _build_one(self) -> None:
        if self._unbuilt:
            page = self._unbuilt.pop()
            workspace = self.pages.named(page.state.workspace)
            workspace.prepare(page)
            workspace.ensurePolished()
        else:
            self._builder.stop()

    def _show_workspace(self, name: str) -> None:
        self.pages.bring(self.pages.named(name))

    def _show_words(self, scene: Scene | None) -> None:
        title, caption = (scene.title, scene.caption) if scene else ("", "")
        self.title.setText(ellipsized(title, 200))
        set_shown(self.title, bool(title))
        self.caption.setText(ellipsized(caption, MAX_CAPTION))
        self.caption.setFont(font(16 if len(caption) <= USUAL_CAPTION else 12))
        self.caption.setMaximumHeight(px(1000) * bool(caption))

    def _footer(self, document: Document) -> str:
        page, (first, second) = page_in_view(document.work), self._engines.both
        engines = (first, second if page.uses_second_model else None) if page.ask_models else ()
        parts = [
            each.info.summary.name + (f", {provenance(each)}" if each.is_recorded else "")
            for each in engines
            if each
        ]
        if document.index is not None:
            numbers = order.numbers(document.talk.scenes)
            parts.append(f"{numbers[document.index]} / {numbers[-1]}")
        return " · ".join(parts)


def _is_caption_true(document: Document) -> bool:
    """A caption speaks of the scene's own numbers, so it goes while those are changed."""
    return bool(document.scene and is_as_captured(document.scene, document.step, document.work))
