"""The one window. It holds the desk or the stage, and builds it anew when the look changes."""

import time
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

from playground.scenes.file import is_scenes_file
from playground.ui.core import Core
from playground.ui.desk import Desk
from playground.ui.exporting.exporter import Exporter
from playground.ui.language import current_language, resolved, set_language
from playground.ui.looks import theme_for
from playground.ui.menus import build_menus, fill_stage_menu, stage_keys
from playground.ui.model_slot import ModelSlot
from playground.ui.opening import is_model_file
from playground.ui.session import Session
from playground.ui.talk.screens import stage_screen
from playground.ui.talk.stage import StageView
from playground.ui.theme import Theme, apply_theme, current_theme
from playground.ui.widgets.dialogs import ask_file
from playground.ui.widgets.refocusing import remember_focus
from playground.ui.widgets.workspace import Workspace
from playground.ui.words import tr

_RESIZE_MS = 150
_FRAME_HEIGHT = 30


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = session = Session()
        set_language(session.looks.language)
        self.core = core = Core(session)
        self.exporter = Exporter(core, self)
        self.body: Desk | StageView
        self.area = QScrollArea(widgetResizable=True)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stage_screen: QScreen | None = None
        self._desk_geometry, self._began = QByteArray(), 0.0
        self._restyle = QTimer(self, singleShot=True)
        self._restyle.timeout.connect(self._follow_looks)
        self.setCentralWidget(self.area)
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 420)
        if not self.restoreGeometry(session.preferences.geometry()):
            room = self.screen().availableGeometry().size()
            self.resize(min(1460, room.width()), min(860, room.height() - _FRAME_HEIGHT))
        self._build()
        session.failed.connect(core.opener.report)
        session.model_wanted.connect(self._choose_model_for)
        session.file_wanted.connect(self.browse)
        session.store.changed.connect(self._show_title)
        app, system = QGuiApplication.instance(), QGuiApplication.styleHints()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._screens_changed, Qt.ConnectionType.QueuedConnection)
        app.screenRemoved.connect(self._screens_changed, Qt.ConnectionType.QueuedConnection)
        for signal in (
            session.looks_changed,
            system.colorSchemeChanged,
            system.accessibility().contrastPreferenceChanged,
        ):
            signal.connect(self._restyle_soon)
        self.desk.generate.prompt.focus_editor()

    @property
    def desk(self) -> Desk:
        assert isinstance(self.body, Desk)
        return self.body

    @property
    def is_settled(self) -> bool:
        return self.session.is_idle and not self._restyle.isActive()

    def start(self, file: Path | None) -> None:
        self.core.opener.start(file)
        if file and not is_model_file(file):
            self.open_file(str(file))

    def present(self) -> None:
        if self._stage_screen is None:
            self._desk_geometry, self._began = self.saveGeometry(), time.monotonic()
            self.session.notices.clear()
            self.core.scenes.begin()
            self._go_on_stage()

    def leave_stage(self) -> None:
        if self._stage_screen:
            self._stage_screen = None
            self.showNormal()
            self.restoreGeometry(self._desk_geometry)
            self._restyle_soon()

    def present_on(self, screen: str) -> None:
        self.session.change_looks(screen=screen)
        self._screens_changed()

    def browse(self) -> None:
        kinds = (
            tr("Scenes, models, tokenizers and texts")
            + " (*.scenes *.gguf *.json *.model *.txt *.md)"
        )
        ask_file(self, tr("Open"), kinds, self.open_file)

    def open_file(self, name: str) -> None:
        path, page = Path(name), self.body.pages.currentWidget()
        desk = self.body if isinstance(self.body, Desk) else None
        if is_scenes_file(path):
            self.core.files.open(path.absolute())
        elif not (isinstance(page, Workspace) and page.open(path)):
            self.core.opener.open(path, desk.choosing_for if desk else None)
        if desk:
            desk.choose_model_for(None)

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
            fill_stage_menu(self, self.body, menu)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(event.globalPos())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if not self._restyle.isActive() or self._restyle.interval():
            self._restyle.start(_RESIZE_MS)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.core.runs.pause()
        self._restyle.stop()
        geometry = self._desk_geometry if self._stage_screen else self.saveGeometry()
        self.session.preferences.set_geometry(geometry)
        if isinstance(self.body, StageView):
            self.body.show_notes(None)
        self.core.files.finish()
        self.session.close()
        event.accept()

    def _go_on_stage(self) -> None:
        self._stage_screen = screen = stage_screen(self.session.looks.screen, self.screen())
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
        if isinstance(self.body, Desk):
            self.body.choose_model_for(slot)
        else:
            self.leave_stage()
            QTimer.singleShot(50, self, partial(self._choose_model_for, slot))

    def _restyle_soon(self) -> None:
        """Not now: the widget that asked for it is still at work."""
        self._restyle.start(0)

    def _follow_looks(self) -> None:
        is_same_language = resolved(self.session.looks.language) == current_language()
        if self._theme() != current_theme() or not is_same_language:
            choosing_for = self.body.choosing_for if isinstance(self.body, Desk) else None
            refocus = remember_focus(self)
            self._take_down()
            set_language(self.session.looks.language)
            self._build()
            if self._stage_screen is None:
                refocus()
            if choosing_for and isinstance(self.body, Desk):
                self.body.choose_model_for(choosing_for)

    def _theme(self) -> Theme:
        screen = self._stage_screen if self._stage_screen in QGuiApplication.screens() else None
        room = screen.size() if screen else self.size()
        return theme_for(self.session.looks, room, stage=self._stage_screen is not None)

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
            self.body = StageView(self.core, self._began)
            self.area.setWidget(self.body)
            self.body.set_keys(stage_keys(self, self.body))
            self.body.place_notes(self._stage_screen)
            self.body.setFocus()
        else:
            self.body = Desk(self.core, self.present)
            self.area.setWidget(self.body)
            build_menus(self, self.body)
        self._show_title()

    def _show_title(self) -> None:
        document = self.session.store.document
        name = self.core.files.name + " •" * (not document.is_saved)
        # Qt reads [*] in a title as the place for its own mark.
        title = f"{name} – " * bool(document.talk.scenes) + "Token Playground"
        self.setWindowTitle(title.replace("[*]", "[*][*]"))
