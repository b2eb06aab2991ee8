"""The Explore workspace: Generate's prompt and step, above a page that asks about them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from playground.app.application import Application
from playground.app.models.engines import EnginesInView
from playground.app.notices import Notices
from playground.app.store import Store, WorkPart
from playground.document.explore import ANSWERS, FUTURES, WORDS_THAT_MATTER, ExploreState
from playground.document.generate import GenerateState
from playground.document.inside import ATTENTION, LAYERS, VECTORS
from playground.document.page import Page
from playground.generation.tree import Output
from playground.ui.components.paged import PagedWorkspace
from playground.ui.components.prompt_row import PromptRow
from playground.ui.figures.output_tokens import OutputTokens
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import button, holder, label, row, set_shown
from playground.ui.workspaces.explore.answers_page import AnswersPage
from playground.ui.workspaces.explore.attention_page import AttentionPage
from playground.ui.workspaces.explore.futures_page import FuturesPage
from playground.ui.workspaces.explore.layers_page import LayersPage
from playground.ui.workspaces.explore.vectors_page import VectorsPage
from playground.ui.workspaces.explore.words_page import WordsPage

_EXAMPLE_PROMPT = "The Eiffel Tower is located in the city of"
_EXAMPLE_ANSWERS = "Paris\nParis, France\nLondon\nNew York City"


def build(app: Application) -> ExploreWorkspace:
    part, engines, worker = app.store.part(ExploreState), app.engines, app.workers.model
    makers: dict[Page[Any], Callable[[], QWidget]] = {
        ANSWERS: lambda: AnswersPage(part.on(ANSWERS), engines, worker, app.notices),
        WORDS_THAT_MATTER: lambda: WordsPage(part.on(WORDS_THAT_MATTER), engines, worker),
        FUTURES: lambda: FuturesPage(part.on(FUTURES), engines, worker, app.runs),
        VECTORS: lambda: VectorsPage(part.on(VECTORS), engines, worker),
        LAYERS: lambda: LayersPage(part.on(LAYERS), engines, worker),
        ATTENTION: lambda: AttentionPage(part.on(ATTENTION), engines, worker),
    }
    run = app.store.part(GenerateState, *makers)
    return ExploreWorkspace(app.store, makers, run, engines, app.notices)


class ExploreWorkspace(PagedWorkspace):
    """A click on the output chooses the step, as it does in Generate."""

    def __init__(
        self,
        store: Store,
        makers: Mapping[Page[Any], Callable[[], QWidget]],
        run: WorkPart[GenerateState],
        engines: EnginesInView,
        notices: Notices,
    ) -> None:
        super().__init__(store, makers)
        self._run = run
        self.example_button = button(
            tr("Example"),
            self._show_example,
            look="flat",
            hint=tr("It replaces the prompt. Undo brings that back."),
        )
        self.header.addWidget(self.example_button)
        self.prompt = PromptRow(notices)
        self.prompt.edited.connect(
            lambda prompt: run.edit(tr("Typing"), run.state.with_prompt(prompt), "text")
        )
        self.output = OutputTokens(tr("Output"), 14, show_ids=False)
        self.output.placement.breaks_lines = False
        self.output.fit_rows(2)
        self.output.chosen.connect(lambda at: run.show(replace(run.state, position=at)))
        self._step = holder(row(label(tr("At the marked token"), tone="muted"), self.output))
        for each in (self.prompt, self._step):
            self.above.addWidget(each)
        run.watch(self, lambda state: state.prompt, self.prompt.show_prompt)
        run.watch(
            self,
            lambda s: (s.output_of(engines.first), s.position),
            self._show_step,
            engines.changed,
        )

    def _show_step(self, shown: tuple[Output | None, int]) -> None:
        output, position = shown
        set_shown(self._step, bool(output and output.head))
        self.output.show_output(output, offers_next=True)
        self.output.select(min(position, len(output.path)) if output else None)

    def _show_example(self) -> None:
        work, old = self._run.work, self._run.state
        prompt = replace(old.prompt, chat=False, text=_EXAMPLE_PROMPT)
        asked = ExploreState(
            page=work.of(ExploreState).page,
            answers=_EXAMPLE_ANSWERS,
            word="·cat",
            other_word="·dog",
        )
        self._run.edit_work(
            tr("Example"), work.with_states(replace(old.with_prompt(prompt), output=None), asked)
        )
