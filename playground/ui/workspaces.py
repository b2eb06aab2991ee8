"""The workspaces. Four are imported and built on first use, so that the window opens sooner."""

from functools import cached_property
from typing import TYPE_CHECKING

from playground.errors import Phrase
from playground.scenes.document import WorkspaceName
from playground.ui.core import Core
from playground.ui.generate.slide import GenerateSlide
from playground.ui.generate.workspace import GenerateWorkspace
from playground.ui.widgets.workspace import Pages, Workspace

if TYPE_CHECKING:
    from playground.ui.compare.workspace import CompareWorkspace
    from playground.ui.guess.workspace import GuessWorkspace
    from playground.ui.tokenize.workspace import TokenizeWorkspace
    from playground.ui.train.workspace import TrainWorkspace

TITLES: dict[WorkspaceName, str] = {
    "generate": Phrase("Generate"),
    "compare": Phrase("Compare"),
    "tokenize": Phrase("Tokenize"),
    "train": Phrase("Train"),
    "guess": Phrase("Guess"),
}


class Workspaces(Pages):
    def __init__(self, core: Core, generate: GenerateWorkspace | GenerateSlide) -> None:
        super().__init__()
        self._session = core.session
        self.generate = self.added(generate)

    def named(self, name: WorkspaceName) -> Workspace:
        workspace: Workspace = getattr(self, name)
        return workspace

    def bring(self, page: Workspace) -> None:
        if page is not self.currentWidget():
            self.setFocus()
            self.setCurrentWidget(page)

    @cached_property
    def compare(self) -> "CompareWorkspace":
        from playground.ui.compare.workspace import CompareWorkspace

        return self.added(CompareWorkspace(self._session))

    @cached_property
    def tokenize(self) -> "TokenizeWorkspace":
        from playground.ui.tokenize.workspace import TokenizeWorkspace

        return self.added(TokenizeWorkspace(self._session))

    @cached_property
    def train(self) -> "TrainWorkspace":
        from playground.ui.train.workspace import TrainWorkspace

        return self.added(TrainWorkspace(self._session))

    @cached_property
    def guess(self) -> "GuessWorkspace":
        from playground.ui.guess.workspace import GuessWorkspace

        return self.added(GuessWorkspace(self._session))
