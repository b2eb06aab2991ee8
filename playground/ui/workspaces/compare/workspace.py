"""The Compare workspace: its prompt, and its two ways of comparing."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from playground.app.application import Application
from playground.app.chains import MAIN_CHAIN, SECOND_CHAIN
from playground.app.comparing import ManySamples, PairOfRuns
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.document import compare
from playground.document.compare import CompareState
from playground.document.generate import GenerateState
from playground.generation.tree import MAX_SAMPLE_LENGTH
from playground.models.prompt import Prompt
from playground.sampling.chain import uses_seed
from playground.sampling.draws import new_seed
from playground.ui.components.chain.wiring import chain_pane
from playground.ui.components.paged import PageStack
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.style.glossary import Term, define
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import Pane, button, column, label, row, set_shown
from playground.ui.widgets.fields import NumberField
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.workspaces.compare.many_samples import ManySamplesPage
from playground.ui.workspaces.compare.second_model import SecondModelButton
from playground.ui.workspaces.compare.side_by_side import SideBySide


def build(app: Application) -> CompareWorkspace:
    store, worker = app.store, app.workers.model

    def side_by_side() -> QWidget:
        part = store.part(GenerateState, compare.SIDE_BY_SIDE)
        chains = (
            chain_pane(app, part, MAIN_CHAIN, tr("Chain A")),
            chain_pane(app, part, SECOND_CHAIN, tr("Chain B")),
        )
        model = SecondModelButton(store, app.engines, app.loader, app.preferences)
        own, pair = (
            store.part(CompareState, compare.SIDE_BY_SIDE),
            PairOfRuns(store, app.engines, worker),
        )
        return SideBySide(part, own, app.engines, pair, chains, model)

    def many_samples() -> QWidget:
        part = store.part(GenerateState, compare.MANY_SAMPLES)
        return ManySamplesPage(
            store.part(CompareState, compare.MANY_SAMPLES),
            partial(ManySamples, store=store, engines=app.engines, worker=worker),
            chain_pane(app, part, MAIN_CHAIN, tr("Sampler chain")),
        )

    pages = PageStack(
        store, {compare.SIDE_BY_SIDE: side_by_side, compare.MANY_SAMPLES: many_samples}
    )
    run = store.part(GenerateState, *compare.WORKSPACE.pages)
    return CompareWorkspace(store.part(CompareState), run, pages, app.notices)


class CompareWorkspace(WorkspaceView):
    """The prompt, the length and the seed, above either page."""

    def __init__(
        self,
        part: WorkPart[CompareState],
        run: WorkPart[GenerateState],
        pages: PageStack,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._part, self._run, self.pages = part, run, pages
        self.tabs, self._prompt_label = pages.tabs("flat"), label(tone="muted")
        self.editor = TextEditor(tr("Prompt"), most_lines=2)
        self.editor.edited.connect(self._typed)
        self.editor.refused.connect(notices.report)
        self.length = NumberField(tr("Length"), (1, MAX_SAMPLE_LENGTH), 0, width=3)
        self.length.edited.connect(self._set_length)
        self.seed_button = button(tr("New seed"), self._new_seed)
        define(self.seed_button, Term.SEED)
        top = Pane()
        length = (label(tr("up to"), tone="muted"), self.length, label(tr("tokens"), tone="muted"))
        controls = row(*length, self.seed_button)
        settings = row(self.tabs, self._prompt_label, self.editor, controls)
        settings.setStretch(2, 1)
        top.fill(settings)
        layout = column(top, pages)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        pages.page_shown.connect(self._follow_status)
        run.watch(self, lambda state: state.prompt, self._show_prompt)
        part.watch(self, lambda state: state.length, self.length.set_value)
        run.watch(self, lambda _: self._uses_seed(), partial(set_shown, self.seed_button))

    def status(self) -> str:
        page = self.pages.currentWidget()
        return page.status() if isinstance(page, WorkspaceView) else ""

    def _follow_status(self) -> None:
        if isinstance(page := self.pages.currentWidget(), WorkspaceView):
            page.status_changed.connect(self._tell_status, Qt.ConnectionType.UniqueConnection)
        self._tell_status()

    def _tell_status(self) -> None:
        self.status_changed.emit()

    def _uses_seed(self) -> bool:
        has_second = self._run.on(compare.SIDE_BY_SIDE).is_in_view
        return uses_seed(self._run.state.chain) or (
            has_second and uses_seed(self._part.state.chain)
        )

    def _new_seed(self) -> None:
        self._run.edit(tr("Change the seed"), replace(self._run.state, seed=new_seed()))

    def _set_length(self, length: float) -> None:
        self._part.edit(
            tr("Change the limit"), replace(self._part.state, length=int(length)), "length"
        )

    def _typed(self, text: str) -> None:
        edited = self._run.state.prompt.with_last(text)
        self._run.edit(tr("Typing"), self._run.state.with_prompt(edited), "text")

    def _show_prompt(self, prompt: Prompt) -> None:
        self.editor.set_text(prompt.last)
        self._prompt_label.setText(tr("Last message") if prompt.chat else tr("Prompt"))
