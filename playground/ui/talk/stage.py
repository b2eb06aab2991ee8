"""The window as the room sees it: one slide, and whatever else is asked for."""

from functools import cached_property, partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QScreen
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from playground.app.application import Application
from playground.document.generate import GENERATE, GenerateState
from playground.document.table import TABS, page_in_view
from playground.errors import Phrase
from playground.ui.components.notice_board import REMARK_MS, LoadProgress, NoticeBoard
from playground.ui.slides.controls import Typing
from playground.ui.slides.offstage import Offstage
from playground.ui.slides.slide import HEIGHT
from playground.ui.style.sizing import ZOOM_STEP
from playground.ui.style.theme import px
from playground.ui.style.wording import tr, worded
from playground.ui.talk.overview import Overview
from playground.ui.talk.pointer import PointedSlide
from playground.ui.talk.screens import speaker_screen
from playground.ui.talk.speaker import SpeakerView
from playground.ui.talk.thumbnails import Thumbnails
from playground.ui.talk.wiring import live_slide
from playground.ui.talk.workspace_stack import WorkspaceStack
from playground.ui.widgets.basics import Body, column, label
from playground.ui.widgets.panes import Stack
from playground.ui.workspaces.generate.transport import Transport

_SHAPES = (5 / 4, 21 / 9)  # Beyond these, a slide has margins.


class StageView(Body):
    """All of the window while presenting."""

    mode_changed = Signal()

    def __init__(self, app: Application, thumbnails: Thumbnails, began: float) -> None:
        super().__init__()
        self._app, self._thumbnails, self.began = app, thumbnails, began
        self._store, self._viewer, self._room = app.store, app.viewer, app.room
        self.setObjectName("stage")
        self.setAccessibleName(tr("Presenting"))
        self.view = PointedSlide(live_slide(app), app.store, app.runs, self._canvas)
        self.view.is_framed = False
        self.view.on_enter = self._entered
        self.view.hinted.connect(self.announce)
        self.view.redrawn.connect(self._give_room_the_keys)
        self.view.field.refused.connect(app.notices.report)
        self.setFocusProxy(self.view)
        self._views = Stack()
        self._views.addWidget(self.view)
        self.transport = Transport(app.store.part(GenerateState), app.engines, app.runs)
        self.transport.setParent(self)
        self.transport.hide()
        self.notices = NoticeBoard(app.notices, faces_room=True)
        self.remark = label(size=18, wrap=True)
        self.remark.setObjectName("remark")
        self.remark.hide()
        self.speaker: SpeakerView | None = None
        self._typed_number = ""
        progress = (
            LoadProgress(slot, partial(app.loader.cancel, slot), faces_room=True)
            for slot in app.loader.slots
        )
        # Over the slide, which then keeps its place.
        strips = column(None, *progress, self.notices, self.remark)
        strips.setContentsMargins(px(20), 0, px(20), px(6))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._views, 0, 0)
        layout.addLayout(strips, 0, 0)
        self._views.lower()
        self.blank = QFrame(self)
        self.blank.setObjectName("blank")
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        self.blank.hide()
        self._remarking = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._remarking.timeout.connect(self._end_remark)
        app.viewer.moved.connect(self.show_slide)
        app.room.changed.connect(self.show_slide)
        app.notices.announced.connect(self.announce)
        app.preferences.appearance_changed.connect(self.view.redraw)
        self.announce(Phrase("→ goes on · Esc leaves · Right-click for more"))

    @cached_property
    def overview(self) -> Overview:
        overview = Overview(self._store, self._thumbnails)
        overview.chosen.connect(self._jump)
        self._views.addWidget(overview)
        return overview

    @cached_property
    def pages(self) -> WorkspaceStack:
        """All the controls of the page in view."""
        pages = WorkspaceStack(self._app)
        pages.setObjectName("page")
        pages.setContentsMargins(*[px(10)] * 4)
        self._views.addWidget(pages)
        return pages

    @property
    def shows_slide(self) -> bool:
        return self._views.currentWidget() is self.view

    def go(self, direction: int) -> None:
        """What the clicker does."""
        if self.blank.isVisible():
            self.blank.hide()
        elif not self.shows_slide:
            self.show_slide()
        elif self._store.document.talk.scenes and not self._room.is_open:
            self.view.let_go()
            self._viewer.go(direction)
        elif page_in_view(self._store.work) is GENERATE:
            (self._app.runs.step if direction > 0 else self._app.runs.back)()
        else:
            self._room.step_back()

    @property
    def takes_letters(self) -> bool:
        """Whether plain keys are the stage's own, rather than those of some other widget."""
        return self.shows_slide and not self._room.takes_prompt

    def type_digit(self, digit: str) -> None:
        self._typed_number = (self._typed_number + digit)[-3:]
        self._say(tr("Scene {number}: press Enter", number=self._typed_number))

    def press_enter(self) -> None:
        if self._typed_number:
            self._jump(int(self._typed_number))
        else:
            self.go(1)

    def press_backspace(self) -> None:
        if self._typed_number:
            self._end_remark()
        else:
            self.go(-1)

    def step_back(self) -> bool:
        """Close the last thing that was opened. Returns whether there was one."""
        if self._typed_number:
            self._end_remark()
        elif self.blank.isVisible():
            self.blank.hide()
        elif not self.shows_slide:
            self.show_slide()
        elif self._room.is_open:
            self._room.step_back()
        elif self.view.field.isVisible() or self.view.keyed:
            self.view.let_go()
        elif self.view.pointing:
            self.view.toggle("")
        else:
            return False
        return True

    def show_slide(self) -> None:
        self.view.let_go()
        self._show(self.view)

    def toggle_overview(self) -> None:
        if self._store.document.talk.scenes:
            self._show(self.overview if self.shows_slide else self.view)

    def show_controls(self) -> None:
        if (name := self._store.work.workspace) in TABS:
            self.pages.bring(self.pages.named(name))
            self._show(self.pages)
            self.announce(Phrase("Esc goes back to the slide"))

    def ask_the_room(self) -> None:
        self.blank.hide()
        self._room.open()
        # At once, or the first letters would be taken for the stage's keys.
        self.view.live.compose()

    def weigh_words(self) -> None:
        if self._room.can_weigh_words:
            self.blank.hide()
            self._room.weigh_words()
        else:
            self.announce(Phrase("First show a prompt, or press Q and take one from the room"))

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
        self.speaker = None
        if screen:
            offstage = partial(
                Offstage, worker=self._app.workers.slides, sources=self._app.recorded
            )
            self.speaker = SpeakerView(self, self._store, offstage, self.began, screen)

    def announce(self, text: Phrase) -> None:
        self._typed_number = ""
        self._say(worded(text))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.blank.setGeometry(self.rect())

    def _canvas(self, room: QSize) -> QSize:
        height = round(HEIGHT / ZOOM_STEP**self._app.preferences.appearance.stage_zoom)
        shape = min(max(room.width() / max(room.height(), 1), _SHAPES[0]), _SHAPES[1])
        return QSize(round(height * shape), height)

    def _show(self, view: QWidget) -> None:
        self._end_remark()
        self._views.setCurrentWidget(view)
        view.setFocus()
        self.mode_changed.emit()

    def _jump(self, number: int) -> None:
        self.blank.hide()
        if not self._viewer.show_number(number):
            self.announce(Phrase("There is no scene {number}", number=number))

    def _give_room_the_keys(self) -> None:
        self.view.is_field_kept = self._room.takes_prompt
        if self._room.takes_prompt and self.shows_slide and not self.view.field.isVisible():
            typings = (
                spot.control for spot in self.view.controls if isinstance(spot.control, Typing)
            )
            self.view.use(next(typings, None))

    def _entered(self) -> None:
        if self._room.takes_prompt:
            self._app.runs.step()
        else:
            self.view.let_go()

    def _say(self, text: str) -> None:
        self.remark.setText(text)
        self.remark.setVisible(bool(text))
        self._remarking.start()

    def _end_remark(self) -> None:
        self._typed_number = ""
        self.remark.hide()
