"""The one window. It holds the editing view or the stage, and builds it anew for each look."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QContextMenuEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QMainWindow, QMenu, QScrollArea

from playground.app.application import Application
from playground.app.models.loader import is_model_file
from playground.app.models.slot import ModelSlot
from playground.app.talk.files import talk_name
from playground.document.generate import GenerateState
from playground.errors import UserError
from playground.models.pasted_chat import messages_in
from playground.storage.scenes_file import SUFFIX, is_scenes_file
from playground.text_files import TextFile
from playground.tokenizing.tokenizer_files import is_tokenizer
from playground.ui.components.text_opening import open_text
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.shell.editing_view import EditingView
from playground.ui.shell.menus import build_menus
from playground.ui.shell.quitting import ask_before_quitting
from playground.ui.shell.stage_keys import fill_stage_menu, stage_keys
from playground.ui.shell.window_commands import WindowCommands
from playground.ui.slides.offstage import Offstage
from playground.ui.style.language import current_language, resolved, set_language
from playground.ui.style.sizing import theme_for
from playground.ui.style.theme import Theme, apply_theme, current_theme
from playground.ui.style.wording import tr, worded
from playground.ui.talk.exporting.exporter import Exporter
from playground.ui.talk.screens import stage_screen
from playground.ui.talk.stage import StageView
from playground.ui.talk.thumbnails import Thumbnails
from playground.ui.widgets.accessible import describe_to_screen_readers
from playground.ui.widgets.dialogs import ask_file, ask_where_to_save
from playground.ui.widgets.refocusing import remember_focus

_RESIZE_MS = 150
_FRAME_HEIGHT = 30


class MainWindow(QMainWindow):
    """Takes dropped files, follows the screens, and asks before work would be lost."""

    def __init__(self) -> None:
        super().__init__()
        describe_to_screen_readers()
        self.app = app = Application()
        self._preferences = preferences = app.preferences
        set_language(preferences.appearance.language)
        offstage = partial(Offstage, self, app.workers.slides, app.recorded)
        self.thumbnails = Thumbnails(self, app.store, preferences, offstage())
        app.check.find_unfit = self.thumbnails.find_unfit
        self.exporter = Exporter(
            self,
            app.store,
            app.engines,
            app.recorder,
            app.files,
            app.workers,
            offstage,
            app.notices,
        )
        self._commands = WindowCommands(
            self.browse,
            self.close,
            self.present,
            self.leave_stage,
            self.present_on,
            self.exporter.fill_menu,
        )
        self._asks_before_closing = True
        self.body: EditingView | StageView
        self.area = QScrollArea(widgetResizable=True)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stage_screen: QScreen | None = None
        self._editing_geometry, self._began = QByteArray(), 0.0
        self._restyle = QTimer(self, singleShot=True)
        self._restyle.timeout.connect(self._follow_appearance)
        self.setCentralWidget(self.area)
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 420)
        if not self.restoreGeometry(preferences.geometry()):
            room = self.screen().availableGeometry().size()
            self.resize(min(1460, room.width()), min(860, room.height() - _FRAME_HEIGHT))
        self._build()
        app.loader.picker_wanted.connect(self._choose_model_for)
        app.file_wanted.connect(self.browse)
        app.files.name_wanted.connect(self._ask_where_to_save)
        app.store.watch(self, lambda _: self._title(), self.setWindowTitle, app.files.changed)
        desktop, system = QGuiApplication.instance(), QGuiApplication.styleHints()
        assert isinstance(desktop, QGuiApplication)
        desktop.screenAdded.connect(self._screens_changed, Qt.ConnectionType.QueuedConnection)
        desktop.screenRemoved.connect(self._screens_changed, Qt.ConnectionType.QueuedConnection)
        for signal in (
            preferences.appearance_changed,
            system.colorSchemeChanged,
            system.accessibility().contrastPreferenceChanged,
        ):
            signal.connect(self._restyle_soon)
        self.editing.generate.prompt.focus_editor()

    @property
    def editing(self) -> EditingView:
        assert isinstance(self.body, EditingView)
        return self.body

    @property
    def is_settled(self) -> bool:
        return self.app.workers.idle and not (
            self._restyle.isActive() or self.thumbnails.timer.isActive()
        )

    def start(self, file: Path | None) -> None:
        self.app.start(file)
        if file and not (is_model_file(file) or is_scenes_file(file)):
            self.open_file(str(file))

    def present(self) -> None:
        if self._stage_screen is None:
            self._editing_geometry, self._began = self.saveGeometry(), time.monotonic()
            self.app.notices.clear()
            self.app.viewer.begin()
            self._go_on_stage()

    def leave_stage(self) -> None:
        if self._stage_screen:
            self._stage_screen = None
            self.app.room.close()
            self.showNormal()
            self.restoreGeometry(self._editing_geometry)
            self._restyle_soon()

    def present_on(self, screen: str) -> None:
        self._preferences.set_appearance(replace(self._preferences.appearance, screen=screen))
        self._screens_changed()

    def browse(self) -> None:
        kinds = (
            tr("Scenes, models, tokenizers and texts")
            + " (*.scenes *.gguf *.json *.model *.txt *.md)"
        )
        ask_file(self, tr("Open"), kinds, self.open_file)

    def open_file(self, name: str) -> None:
        editing = self.body if isinstance(self.body, EditingView) else None
        path, page = Path(name), editing.pages.currentWidget() if editing else None
        if is_scenes_file(path):
            self.app.files.open(path.absolute())
        elif isinstance(page, WorkspaceView) and page.open(path):
            pass
        elif is_model_file(path):
            self.app.loader.load(path.absolute(), editing.choosing_for if editing else None)
        elif is_tokenizer(path):
            self.app.notices.report(
                UserError("{name} is a tokenizer's file. Open it in Tokenize.", name=path.name)
            )
        else:
            open_text(path, self.app.notices, self._open_prompt)
        if editing:
            editing.choose_model_for(None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(
            next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        )
        event.acceptProposedAction()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        is_by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        under = self.focusWidget() if is_by_key else self.childAt(event.pos())
        self.exporter.fill_context_menu(menu, under, event.globalPos())
        if isinstance(self.body, StageView):
            fill_stage_menu(menu, self.body, self.app.store, self._preferences, self._commands)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(event.globalPos())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if not self._restyle.isActive() or self._restyle.interval():
            self._restyle.start(_RESIZE_MS)

    def close_without_asking(self) -> None:
        self._asks_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._asks_before_closing and not self._is_all_kept():
            event.ignore()
            return
        self._restyle.stop()
        self.thumbnails.timer.stop()
        if not self.app.is_closed:
            geometry = self._editing_geometry if self._stage_screen else self.saveGeometry()
            self._preferences.set_geometry(geometry)
        if isinstance(self.body, StageView):
            self.body.show_notes(None)
        self.app.close()
        event.accept()

    def _is_all_kept(self) -> bool:
        """A Save that has just failed has its notice, which the user must see."""
        self.app.runs.pause()
        if not self.app.files.finish():
            return False
        # A second Quit may have come while the first was waiting.
        if self.app.is_closed:
            return True
        if problem := self.app.autosaver.finish():
            ask_before_quitting(self, problem, self.app.save_copy, self.close_without_asking)
        return problem is None

    def _ask_where_to_save(self, save: Callable[[str], None]) -> None:
        file = self.app.files.file
        name = file.location or worded(talk_name(file)) + SUFFIX
        ask_where_to_save(self, tr("Save the scenes"), str(name), save)

    def _open_prompt(self, file: TextFile) -> None:
        part = self.app.store.part(GenerateState)
        if messages := messages_in(file.text):
            prompt = replace(part.state.prompt, chat=True, messages=messages)
        else:
            prompt = replace(part.state.prompt, chat=False, text=file.text)
        part.edit(tr("Open a text"), part.state.with_prompt(prompt))

    def _go_on_stage(self) -> None:
        self._stage_screen = screen = stage_screen(
            self._preferences.appearance.screen, self.screen()
        )
        if self.screen() is not screen:
            self.showNormal()
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
        self.showFullScreen()
        self._restyle_soon()

    def _screens_changed(self) -> None:
        """A projector may be plugged in or pulled out in the middle of a talk."""
        if self._stage_screen is not None:
            self._go_on_stage()
            if isinstance(self.body, StageView):
                self.body.place_notes(self._stage_screen)

    def _choose_model_for(self, slot: ModelSlot) -> None:
        if isinstance(self.body, EditingView):
            self.body.choose_model_for(slot)
        else:
            self.leave_stage()
            QTimer.singleShot(50, self, partial(self._choose_model_for, slot))

    def _restyle_soon(self) -> None:
        """Not now: the widget that asked for it is still at work."""
        self._restyle.start(0)

    def _follow_appearance(self) -> None:
        is_same_language = resolved(self._preferences.appearance.language) == current_language()
        is_same_view = isinstance(self.body, StageView) == (self._stage_screen is not None)
        if not (self._theme() == current_theme() and is_same_language and is_same_view):
            choosing_for = self.body.choosing_for if isinstance(self.body, EditingView) else None
            refocus = remember_focus(self)
            self._take_down()
            set_language(self._preferences.appearance.language)
            self._build()
            if self._stage_screen is None:
                refocus()
            if choosing_for and isinstance(self.body, EditingView):
                self.body.choose_model_for(choosing_for)

    def _theme(self) -> Theme:
        screen = self._stage_screen if self._stage_screen in QGuiApplication.screens() else None
        room = screen.size() if screen else self.size()
        chosen = self._preferences.appearance
        zoom = 0 if self._stage_screen else chosen.zoom
        return theme_for(room, palette=chosen.palette, zoom=zoom, motion=chosen.motion)

    def _take_down(self) -> None:
        # Deleted first, or the new style sheet would be applied to all of it in vain.
        self.area.setFocus()
        shiboken6.delete(self.area.takeWidget())
        self.menuBar().clear()
        for menu in self.menuBar().findChildren(
            QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            shiboken6.delete(menu)

    def _build(self) -> None:
        apply_theme(self._theme())
        self.menuBar().setVisible(self._stage_screen is None)
        if self._stage_screen:
            self.body = StageView(self.app, self.thumbnails, self._began)
            self.area.setWidget(self.body)
            keys = stage_keys(
                self.body, self.app.store, self.app.viewer, self._preferences, self._commands
            )
            self.body.addActions(keys)
            self.body.place_notes(self._stage_screen)
            self.body.setFocus()
        else:
            self.body = EditingView(self.app, self.thumbnails, self.present)
            self.area.setWidget(self.body)
            build_menus(self.menuBar(), self.app, self.body, self._commands)
        self.setWindowTitle(self._title())

    def _title(self) -> str:
        files = self.app.files
        name = worded(talk_name(files.file)) + " •" * (not files.is_saved)
        title = f"{name} – " * bool(self.app.store.document.talk.scenes) + "Token Playground"
        # Qt reads [*] in a title as the place for its own mark.
        return title.replace("[*]", "[*][*]")
