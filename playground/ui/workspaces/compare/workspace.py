"""The Compare workspace: its prompts, and its three ways of comparing."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from playground.app.application import Application
from playground.app.chains import MAIN_CHAIN, SECOND_CHAIN
from playground.app.comparing import ManySamples, PairOfRuns
from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.document import compare
from playground.document.compare import CompareState, pair_prompts, with_two_prompts
from playground.document.generate import GenerateState
from playground.document.page import Page
from playground.document.table import page_in_view
from playground.exploring.difference import differing_spans
from playground.generation.tree import MAX_SAMPLE_LENGTH
from playground.models.prompt import Prompt
from playground.sampling.chain import uses_seed
from playground.sampling.draws import new_seed
from playground.ui.components.chain.pane import ChainPane
from playground.ui.components.chain.wiring import chain_pane
from playground.ui.components.paged import PageStack
from playground.ui.components.prompt_row import PromptRow
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.style.glossary import Term, define
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import Pane, button, column, holder, label, row, set_shown
from playground.ui.widgets.fields import NumberField
from playground.ui.workspaces.compare.many_samples import ManySamplesPage
from playground.ui.workspaces.compare.moved_page import MovedPage
from playground.ui.workspaces.compare.second_model import SecondModelButton
from playground.ui.workspaces.compare.side_by_side import SideBySide


def build(app: Application) -> CompareWorkspace:
    store, worker = app.store, app.workers.model

    def two_chains(page: Page[Any]) -> tuple[ChainPane, ChainPane]:
        part = store.part(GenerateState, page)
        return chain_pane(app, part, MAIN_CHAIN, tr("Chain A")), chain_pane(
            app, part, SECOND_CHAIN, tr("Chain B")
        )

    def second_model() -> SecondModelButton:
        return SecondModelButton(store, app.engines, app.loader, app.preferences)

    def what_moved() -> QWidget:
        part = store.part(CompareState, compare.WHAT_MOVED)
        return MovedPage(part, app.engines, worker, two_chains(compare.WHAT_MOVED), second_model())

    def side_by_side() -> QWidget:
        part = store.part(GenerateState, compare.SIDE_BY_SIDE)
        chains, model = two_chains(compare.SIDE_BY_SIDE), second_model()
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
        store,
        {
            compare.SIDE_BY_SIDE: side_by_side,
            compare.WHAT_MOVED: what_moved,
            compare.MANY_SAMPLES: many_samples,
        },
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
        self.tabs = pages.tabs("flat")
        self.prompt, self.second = PromptRow(notices), PromptRow(notices, tr("Prompt B"))
        self.editor = self.prompt.editor
        self.prompt.edited.connect(
            lambda prompt: run.edit(tr("Typing"), run.state.with_prompt(prompt), "text")
        )
        self.second.edited.connect(self._set_second)
        self.own_button = button(
            tr("+ Prompt B"), self._add_second, look="flat", hint=tr("Give B a prompt of its own")
        )
        self.same_button = button(tr("Same as A"), partial(self._set_second, None), look="flat")
        self.length = NumberField(tr("Length"), (1, MAX_SAMPLE_LENGTH), 0, width=3)
        self.length.edited.connect(self._set_length)
        self.seed_button = button(tr("New seed"), self._new_seed)
        define(self.seed_button, Term.SEED)
        top = Pane()
        length = (label(tr("up to"), tone="muted"), self.length, label(tr("tokens"), tone="muted"))
        self._controls = holder(row(*length, self.seed_button))
        settings = row(self.tabs, self.prompt, self.own_button, self._controls)
        settings.setStretch(1, 1)
        self._second_row = holder(row(self.second, self.same_button))
        top.fill(settings, self._second_row)
        layout = column(top, pages)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        pages.page_shown.connect(self._follow_status)
        run.watch(
            self,
            lambda _: (page_in_view(run.work), pair_prompts(run.work), part.state.prompt),
            self._show_prompts,
        )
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

    def _add_second(self) -> None:
        self._set_second(self._run.state.prompt)
        self.second.editor.setFocus()

    def _set_second(self, prompt: Prompt | None) -> None:
        work = with_two_prompts(self._part.work, prompt, self._part.state.begun if prompt else "")
        self._part.edit_work(tr("Change prompt B"), work, prompt and "second prompt")

    def _show_prompts(self, shown: tuple[Page[Any], tuple[Prompt, Prompt], Prompt | None]) -> None:
        page, (first, second), own = shown
        is_pair = page is not compare.MANY_SAMPLES
        has_second = is_pair and (own is not None or first != second)
        self.prompt.show_prompt(first)
        self.second.show_prompt(second)
        set_shown(self._second_row, has_second)
        set_shown(self.own_button, is_pair and not has_second)
        set_shown(self._controls, page is not compare.WHAT_MOVED)
        sides = differing_spans(first.last, second.last) if has_second else [[], []]
        for line, spans in zip((self.prompt, self.second), sides, strict=True):
            line.editor.mark_all(spans)
