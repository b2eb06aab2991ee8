"""The way from text to ids, stage by stage."""

import re
from collections.abc import Sequence

from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.tokenize import TokenizeState
from playground.errors import Phrase, UserError
from playground.tokenizing.cutting import Mark, Pipeline, pipeline
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chips import Look
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import font
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import SMALL, Caption, Pane, SnugArea, column, holder, set_shown
from playground.ui.workspaces.tokenize.marked_tokens import losses, show_cutting

CHARACTERS = 1000
_STAGES: tuple[str, ...] = (
    Phrase("Normalised"),
    Phrase("Pre-tokens"),
    Phrase("Pieces"),
    Phrase("With special tokens"),
    Phrase("Ids"),
)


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
        self.titles = {name: Caption() for name in _STAGES}
        self.views = {name: TokenView(tr(name), 14, show_ids=False) for name in _STAGES}
        for name, view in self.views.items():
            view.fit_rows(4)
            view.has_ids = name in _STAGES[2:4]
        self.note = Caption(SMALL)
        stages = (part for name in _STAGES for part in (self.titles[name], self.views[name]))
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
        if not isinstance(result, Pipeline):
            for name in _STAGES:
                self._stage(name, explain(result) if result and name == _STAGES[0] else "", None)
            return
        text, (normalised, words), cutting = result
        hidden = tr("this tokenizer does not show it")
        if normalised is None or normalised == text:
            self._stage(
                "Normalised",
                hidden if normalised is None else tr("the text is left as it is"),
                None,
            )
        else:
            # In short stretches only so that it can wrap.
            stretches = [
                part.encode() for part in re.findall(r"(?s).{1,40}(?:\s|\Z)|.{1,40}", normalised)
            ]
            self._stage("Normalised", tr("the text is rewritten first"), stretches)
        self._stage(
            "Pre-tokens", hidden if words is None else tr("no piece crosses these borders"), words
        )
        tokens = cutting.tokens
        wrapping = [
            i for i in range(len(tokens)) if tokens.is_special(i) and cutting.marks[i] & Mark.ADDED
        ]
        inner = [token for index, token in enumerate(tokens.ids) if index not in wrapping]
        self._stage("Pieces", tr("each one is in the vocabulary"), [])
        self.views["Pieces"].set_tokens(Tokens(inner, tokens.table, tokens.special_ids))
        is_marked = bool(cutting.marks.any() or cutting.dropped)
        self._stage(
            "With special tokens",
            losses(cutting) if is_marked else tr("none is added"),
            [] if is_marked else None,
        )
        show_cutting(self.views["With special tokens"], cutting, text)
        self._stage(
            "Ids", tr("all that a model sees"), [str(token).encode() for token in tokens.ids]
        )

    def _stage(self, name: str, note: str, texts: Sequence[bytes] | None) -> None:
        title = f"{_STAGES.index(name) + 1}  {tr(name)}"
        self.titles[name].set_runs(
            (title, font(bold=True), "text"), (f"   {note}", font(13), "muted")
        )
        set_shown(self.views[name], texts is not None)
        self.views[name].set_tokens(Tokens.of_texts(texts or []), lambda _: Look("template"))
