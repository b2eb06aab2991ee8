"""The way from text to ids, stage by stage."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.tokenize import TokenizeState
from playground.errors import Phrase, UserError
from playground.tokenizing.cutting import Mark, Pipeline, pipeline
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chips import Look, rainbow
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import font
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import SMALL, Caption, Pane, SnugArea, column, holder, set_shown
from playground.ui.workspaces.tokenize.marked_tokens import losses, marked_look, show_cutting

CHARACTERS = 1000
STAGES: tuple[str, ...] = (
    Phrase("Normalised"),
    Phrase("Pre-tokens"),
    Phrase("Pieces"),
    Phrase("With special tokens"),
    Phrase("Ids"),
)


class PipelineStage(NamedTuple):
    """The text at one stage. Without tokens, the note says why."""

    name: str
    note: str
    tokens: Tokens | None = None
    look: Callable[[int], Look] = lambda _: Look("template")


def pipeline_stages(result: Pipeline) -> list[PipelineStage]:
    text, (normalised, words), cutting = result
    hidden, tokens = tr("this tokenizer does not show it"), cutting.tokens
    first = PipelineStage(
        STAGES[0], hidden if normalised is None else tr("the text is left as it is")
    )
    if normalised not in (None, text):
        # In short stretches only so that it can wrap.
        stretches = re.findall(r"(?s).{1,40}(?:\s|\Z)|.{1,40}", normalised or "")
        rewritten = Tokens.of_texts([each.encode() for each in stretches])
        first = PipelineStage(STAGES[0], tr("the text is rewritten first"), rewritten)
    inner = [
        token
        for at, token in enumerate(tokens.ids)
        if not (tokens.is_special(at) and cutting.marks[at] & Mark.ADDED)
    ]
    ids = Tokens.of_texts([str(token).encode() for token in tokens.ids])
    return [
        first,
        PipelineStage(STAGES[1], hidden)
        if words is None
        else PipelineStage(STAGES[1], tr("no piece crosses these borders"), Tokens.of_texts(words)),
        PipelineStage(
            STAGES[2], tr("each one is in the vocabulary"), replace(tokens, ids=inner), rainbow
        ),
        PipelineStage(STAGES[3], losses(cutting), tokens, partial(marked_look, cutting, rainbow))
        if cutting.marks.any() or cutting.dropped
        else PipelineStage(STAGES[3], tr("none is added")),
        PipelineStage(STAGES[4], tr("all that a model sees"), ids),
    ]


class PipelinePage(Pane):
    """The beginning of the text, at each stage that the tokenizer exposes."""

    def __init__(self, part: WorkPart[TokenizeState], tokenizers: Tokenizers) -> None:
        super().__init__()
        stages_of = tokenizers.derived(
            self,
            part,
            lambda s: [s.tokenizer],
            pipeline,
            lambda s: (s.text[:CHARACTERS], s.special),
        )
        self.titles = {name: Caption() for name in STAGES}
        self.views = {name: TokenView(tr(name), 14, show_ids=False) for name in STAGES}
        for name, view in self.views.items():
            view.fit_rows(4)
            view.has_ids = name in STAGES[2:4]
        self.note = Caption(SMALL)
        stages = (part for name in STAGES for part in (self.titles[name], self.views[name]))
        self.fill(SnugArea(holder(column(*stages, spacing=3))), None, self.note)
        note = tr("The first {count:,} characters", count=CHARACTERS)
        part.watch(self, lambda state: note * (len(state.text) > CHARACTERS), self.note.set_text)
        part.watch(
            self,
            lambda _: stages_of.latest,
            lambda a: self._show(only_result(a)),
            stages_of.changed,
        )

    def _show(self, result: Pipeline | UserError | None) -> None:
        if isinstance(result, Pipeline):
            stages = pipeline_stages(result)
        else:
            notes = [explain(result) if result else ""] + [""] * (len(STAGES) - 1)
            stages = list(map(PipelineStage, STAGES, notes, strict=True))
        for place, (name, note, tokens, look) in enumerate(stages, 1):
            self.titles[name].set_runs(
                (f"{place}  {tr(name)}", font(bold=True), "text"), (f"   {note}", font(13), "muted")
            )
            set_shown(self.views[name], tokens is not None)
            self.views[name].set_tokens(tokens or Tokens(), look)
        if isinstance(result, Pipeline):
            text, _, cutting = result
            show_cutting(self.views["With special tokens"], cutting, text)
