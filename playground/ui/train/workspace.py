"""The Train workspace."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from playground.ui.opening import is_model_file, open_text
from playground.ui.session import Session
from playground.ui.train.experiments_page import ExperimentsPage
from playground.ui.train.file_page import FilePage
from playground.ui.train.lesson_pane import LessonPane
from playground.ui.train.real_merges_page import RealMergesPage
from playground.ui.train.replay_page import ReplayPage
from playground.ui.train.three_page import ThreePage
from playground.ui.widgets.paged import Page, PagedWorkspace
from playground.ui.words import tr


class TrainWorkspace(PagedWorkspace):
    def __init__(self, session: Session) -> None:
        lesson = LessonPane(session)
        pages: dict[str, tuple[str, Callable[[Session], Page]]] = {
            "replay": (tr("Replay"), lambda _: ReplayPage(lesson)),
            "three": (tr("All three"), ThreePage),
            "experiments": (tr("Shrink and roll"), lambda _: ExperimentsPage(lesson)),
            "file": (tr("tokenizer.json"), lambda _: FilePage(lesson)),
            "real": (tr("A real vocabulary"), RealMergesPage),
        }
        super().__init__(session, "train", pages, lesson)
        self.lesson = lesson

    def status(self) -> str:
        return tr("Drop a text on the window to learn from it")

    def open(self, path: Path) -> bool:
        if is_model_file(path):
            return False
        edit = partial(self.store.edit_part, "lesson", tr("Open a text"))
        open_text(self.session, path, lambda file: edit(corpus=file.text))
        return True
