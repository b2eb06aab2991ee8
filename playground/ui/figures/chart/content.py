"""What a chart is asked to show."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from playground.llama.vocabulary import Vocabulary
from playground.sampling.rows import Rest, Row, leading_rows
from playground.sampling.trace import Trace
from playground.tokenizing.spelling import Spelling, spell
from playground.ui.style.wording import tr


@dataclass(frozen=True)
class Content:
    """One step's trace, and the tokens to point out in it."""

    trace: Trace
    vocabulary: Vocabulary
    pick: int | None = None
    was: int | None = None  # The token that was generated, in a what-if.
    as_written: Trace | None = None  # The step as it was generated, in a what-if.
    asked: int | None = None
    stage_key: int | None = None
    rolls: Mapping[int, int] = field(default_factory=dict)
    is_forced: bool = False
    model_only: bool = False  # The chain changes nothing, and is left out.

    def rows(self, count: int) -> tuple[list[Row], Rest]:
        pinned = [token for token in (self.pick, self.was, self.asked) if token is not None]
        return leading_rows(self.trace, count, pinned, self.stage_key)

    def spelling(self, token: int) -> Spelling:
        return spell(self.vocabulary.piece(token))

    @property
    def columns(self) -> tuple[str, str]:
        if self.model_only:
            return "", tr("model")
        near = "≈ " * self.trace.is_approximate
        if self.stage_key is None:
            return tr("model"), near + tr("chain")
        return near + tr("in"), near + tr("out")

    def fate(self, row: Row) -> str:
        """Why a token has no chance, or nothing if it has one."""
        if row.after.alive:
            return ""
        if row.cut_by:
            return tr("cut by {stage}", stage=tr(row.cut_by.kind.title))
        if self.trace.pick is None:
            return ""
        logits = self.trace.model.logits
        was_ahead = logits[row.token] > logits[self.trace.pick]
        return tr("overtaken") if was_ahead else tr("not the likeliest")
