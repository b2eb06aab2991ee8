"""What a chart is asked to show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from playground.llama.vocabulary import Vocabulary
from playground.sampling.rows import Rest, Row, leading_rows, pools
from playground.sampling.trace import StageTrace, Trace
from playground.tokenizing.spelling import Spelling, spell
from playground.ui.style.wording import fine_percent, tr


@dataclass(frozen=True)
class Content:
    """One step's trace, and the tokens to point out in it."""

    trace: Trace
    vocabulary: Vocabulary
    pick: int | None = None
    was: int | None = None  # The token that was generated, in a what-if.
    as_written: Trace | None = None  # The step as it was generated, in a what-if.
    asked: Sequence[int] = ()
    stage_key: int | None = None
    rolls: Mapping[int, int] = field(default_factory=dict)
    is_forced: bool = False
    model_only: bool = False  # The chain changes nothing, and is left out.
    text_before: Sequence[int] = ()  # The prompt and the output so far.

    @property
    def chosen_stage(self) -> StageTrace | None:
        return next((each for each in self.trace.stages if each.stage.key == self.stage_key), None)

    def rows(self, count: int, wanted: Sequence[int] = ()) -> tuple[list[Row], Rest]:
        """The `wanted` tokens have rows while that leaves one for the leader."""
        pinned = dict.fromkeys(t for t in (self.pick, self.was, *self.asked) if t is not None)
        for token in wanted:
            if len(pinned) < count - 1:
                pinned[token] = None
        return leading_rows(self.trace, pools(self.trace, self.stage_key), count, list(pinned))

    def spelling(self, token: int) -> Spelling:
        return spell(self.vocabulary.piece(token))

    @property
    def columns(self) -> tuple[str, str]:
        if self.model_only:
            return "", tr("model")
        near = "≈ " * self.trace.is_approximate
        if self.stage_key is None:
            return tr("model"), near + tr("chain")
        return near + tr("before"), near + tr("after")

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

    def chances(self, before: float, after: float) -> str:
        """For a screen reader."""
        pairs = zip(self.columns, (before, after), strict=True)
        return ", ".join(f"{name} {fine_percent(share)}" for name, share in pairs if name)

    def spoken(self, row: Row) -> str:
        chances = self.chances(row.before.probability, row.after.probability)
        note = tr("picked") if row.token == self.pick else self.fate(row)
        return ", ".join(filter(None, (self.spelling(row.token).text, chances, note)))


def others(count: int) -> str:
    return tr("{count:,} more", count=count)
