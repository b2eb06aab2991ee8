"""The one window: the model, the workspaces, and a place for notices."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QMainWindow

from playground.diagnostics import log_error
from playground.models.catalogue import Offer
from playground.ui.generate.workspace import GenerateWorkspace
from playground.ui.menus import build_menus
from playground.ui.model_slot import ModelSlot
from playground.ui.models.model_button import ModelButton
from playground.ui.opening import Opener
from playground.ui.session import Session
from playground.ui.theme import px
from playground.ui.widgets.basics import Caption, Choice, column, holder, label, row
from playground.ui.widgets.dialogs import ask_file
from playground.ui.widgets.notice import LoadProgress, Notice
from playground.ui.widgets.workspace import Pages, Workspace
from playground.ui.words import explain, tr

if TYPE_CHECKING:
    from playground.ui.compare.workspace import CompareWorkspace
    from playground.ui.guess.workspace import GuessWorkspace
    from playground.ui.models.page import ModelsPage
    from playground.ui.tokenize.workspace import TokenizeWorkspace
    from playground.ui.train.workspace import TrainWorkspace

_REMARK_MS = 4000


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = session = Session()
        self.setWindowTitle("Token Playground")
        self.setAcceptDrops(True)
        self._choosing_for: ModelSlot | None = None
        self.pages = Pages()
        self.generate = self.pages.added(GenerateWorkspace(session))
        self.notice = Notice()
        self.opener = Opener(session, self.notice)
        self.model_button = ModelButton(session.model)
        self.model_button.clicked.connect(self.toggle_models)
        self.tabs = Choice(
            {
                "generate": tr("Generate"),
                "compare": tr("Compare"),
                "tokenize": tr("Tokenize"),
                "train": tr("Train"),
                "guess": tr("Guess"),
            },
            self.show_workspace,
            "tab",
        )
        self.progress, second_progress = (
            LoadProgress(slot, partial(self.opener.cancel, slot))
            for slot in (session.model, session.second_model)
        )
        top = QFrame()
        top.setObjectName("topBar")
        top_row = row(self.model_button, self.tabs, None, spacing=18)
        top_row.setContentsMargins(px(10), px(3), px(10), px(7))
        top.setLayout(top_row)
        body = column(self.progress, second_progress, self.notice, self.pages)
        body.setStretchFactor(self.pages, 1)
        body.setContentsMargins(px(10), px(10), px(10), px(10))
        self.setCentralWidget(holder(column(top, body, spacing=0)))

        self.status, self.device = Caption(13), label(tone="muted", size=13)
        bar = self.statusBar()
        bar.setSizeGripEnabled(False)
        bar.setContentsMargins(px(12), 0, px(12), 0)
        bar.addWidget(self.status, 1)
        bar.addPermanentWidget(self.device)
        self._remark = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark.timeout.connect(self._show_status)
        build_menus(self)

        self.pages.status_changed.connect(self._show_status)
        session.failed.connect(self.report)
        session.announced.connect(self._announce)
        session.model_wanted.connect(self._choose_model_for)
        session.store.changed.connect(self._show_page)
        session.model.changed.connect(self._show_device)
        self._show_page()
        if not self.restoreGeometry(session.preferences.geometry()):
            room = self.screen().availableGeometry().size()
            self.resize(min(px(1440), room.width()), min(px(860), room.height()))
        self.generate.prompt.focus_editor()

    # These are imported and built on first use, so that the window opens sooner.
    @cached_property
    def compare(self) -> "CompareWorkspace":
        from playground.ui.compare.workspace import CompareWorkspace

        return self.pages.added(CompareWorkspace(self.session))

    @cached_property
    def tokenize(self) -> "TokenizeWorkspace":
        from playground.ui.tokenize.workspace import TokenizeWorkspace

        return self.pages.added(TokenizeWorkspace(self.session, self.browse))

    @cached_property
    def train(self) -> "TrainWorkspace":
        from playground.ui.train.workspace import TrainWorkspace

        return self.pages.added(TrainWorkspace(self.session, self.browse))

    @cached_property
    def guess(self) -> "GuessWorkspace":
        from playground.ui.guess.workspace import GuessWorkspace

        return self.pages.added(GuessWorkspace(self.session))

    @cached_property
    def models(self) -> "ModelsPage":
        from playground.ui.models.page import ModelsPage

        page = self.pages.added(ModelsPage(self.session, self.browse))
        page.chosen.connect(self._model_chosen)
        page.dismissed.connect(partial(self._choose_model_for, None))
        return page

    def report(self, error: BaseException) -> None:
        log_error(error)
        self.notice.tell(explain(error))

    def show_workspace(self, name: str) -> None:
        self.session.store.show(workspace=name)
        self._choose_model_for(None)

    def toggle_models(self) -> None:
        self._choose_model_for(None if self._choosing_for else self.session.model)

    def browse(self) -> None:
        kinds = tr("Models, tokenizers and texts (*.gguf *.json *.model *.txt *.md)")
        ask_file(self, tr("Open a model or a text"), kinds, self.open_file)

    def open_file(self, name: str) -> None:
        page = self.pages.currentWidget()
        if not (isinstance(page, Workspace) and page.open(Path(name))):
            self.opener.open(Path(name), self._choosing_for)
        self._choose_model_for(None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(
            next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        )
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.generate.runs.pause()
        self.session.preferences.set_geometry(self.saveGeometry())
        self.session.close()
        event.accept()

    def _choose_model_for(self, slot: ModelSlot | None) -> None:
        self._choosing_for = slot
        if slot:
            self.generate.runs.stop()
        self._show_page()

    def _model_chosen(self, source: Path | Offer) -> None:
        self.opener.load(source, self._choosing_for)
        self._choose_model_for(None)

    def _show_page(self) -> None:
        name = self.session.store.document.view.workspace
        page = self.models if self._choosing_for else getattr(self, name)
        if page is not self.pages.currentWidget():
            self.pages.setFocus()
            self.pages.setCurrentWidget(page)
        self.tabs.set_chosen(None if self._choosing_for else name)
        self._show_status()

    def _show_status(self) -> None:
        if not self._remark.isActive():
            self.status.set_text(self.pages.status())

    def _announce(self, text: str) -> None:
        self.status.set_text(text)
        self._remark.start()

    def _show_device(self) -> None:
        engine = self.session.model.engine
        if engine is None:
            self.device.clear()
        elif (plan := engine.info.plan).gpu:
            self.device.setText(tr("{gpu}, {layers} layers", gpu=plan.gpu, layers=plan.gpu_layers))
        else:
            self.device.setText(
                tr("CPU, 1 thread")
                if plan.threads == 1
                else tr("CPU, {count} threads", count=plan.threads)
            )
        self._show_status()
