"""The Train workspace."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from playground.app.application import Application
from playground.app.models.loader import is_model_file
from playground.app.notices import Notices
from playground.app.store import Store
from playground.document import train
from playground.document.page import Page
from playground.document.train import TrainState
from playground.tokenizing.tokenizer_files import is_tokenizer
from playground.ui.components.paged import PagedWorkspace
from playground.ui.components.text_opening import open_text
from playground.ui.components.tokenizer_chooser import TokenizerMenu
from playground.ui.style.wording import tr
from playground.ui.workspaces.train.corpus_pane import CorpusPane
from playground.ui.workspaces.train.experiments_page import ExperimentsPage
from playground.ui.workspaces.train.file_page import FilePage
from playground.ui.workspaces.train.real_merges_page import RealMergesPage
from playground.ui.workspaces.train.replay_page import ReplayPage
from playground.ui.workspaces.train.three_page import ThreePage


def build(app: Application) -> TrainWorkspace:
    part, worker, notices = app.store.part(TrainState), app.workers.text, app.notices
    corpus = CorpusPane(part, app.trainer, notices)
    corpus.file_wanted.connect(app.file_wanted)
    menu, trained = TokenizerMenu(app.loader.first, app.preferences, app.tokenizers), corpus.trained
    makers = {
        train.REPLAY: lambda: ReplayPage(part.on(train.REPLAY), trained, worker),
        train.ALL_THREE: lambda: ThreePage(part.on(train.ALL_THREE), app.trainer, worker),
        train.EXPERIMENTS: lambda: ExperimentsPage(part.on(train.EXPERIMENTS), trained, worker),
        train.FILE: lambda: FilePage(
            app.store, trained, worker, app.preferences.remember_tokenizer, notices
        ),
        train.REAL_VOCABULARY: lambda: RealMergesPage(
            part.on(train.REAL_VOCABULARY), app.tokenizers, menu
        ),
    }
    return TrainWorkspace(app.store, makers, corpus, notices)


class TrainWorkspace(PagedWorkspace):
    """Takes a dropped text as its corpus."""

    def __init__(
        self,
        store: Store,
        makers: Mapping[Page[Any], Callable[[], QWidget]],
        corpus: CorpusPane,
        notices: Notices,
    ) -> None:
        super().__init__(store, makers, corpus, makers)
        self.corpus, self._notices = corpus, notices

    def status(self) -> str:
        return tr("Drop a text on the window to learn from it")

    def open(self, path: Path) -> bool:
        if is_text := not (is_model_file(path) or is_tokenizer(path)):
            open_text(path, self._notices, self.corpus.open)
        return is_text
