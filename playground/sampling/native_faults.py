"""Tells from a chain's settings whether llama.cpp, left to itself, could pick other tokens.

It has nothing of `handing.py` between its samplers. A copied chain may meet any prompt, so this
goes by the worst that each stage can leave.
"""

import math
from dataclasses import dataclass

from playground.errors import Phrase, UserError
from playground.llama.vocabulary import Vocabulary
from playground.sampling.chain import Chain, Stage
from playground.sampling.handing import (
    LEAST_LOG_CHANCE,
    LEAST_SAFE_TEMPERATURE,
    MOST_SORTABLE,
    can_cool_to_zero,
)
from playground.sampling.kinds import Misled
from playground.sampling.stage_texts import biases_by_id
from playground.sampling.table import MIROSTAT_SAMPLE

# How far below the leader a model is taken to put any logit, and any of its first hundred.
MODEL_SPREAD, LEADERS_SPREAD = 90.0, 30.0
_LARGEST_LOGIT = 400.0  # GPT-2's lie far from 0.
# Above this, float32 may never add up to p, and top-p then keeps all.
_SURE_TOP_P = 0.99


def check_native(chain: Chain, vocabulary: Vocabulary) -> None:
    """Raises a UserError that names the two stages that do not go together."""
    stages = [s for s in chain if s.acts and (s.name != "suppress" or vocabulary.suppressed)]
    _check_order(stages)
    worst = _Worst(vocabulary, untouched=vocabulary.size)
    for stage in stages:
        worst.check(stage)
        worst.follow(stage)


def _check_order(stages: list[Stage]) -> None:
    sorter = None
    for stage in stages[:-1]:
        if stage.kind.leaves_stale_order and sorter:
            raise UserError(
                "After {earlier}, llama.cpp's own chain takes the candidates to be still in order "
                "once {stage} has changed them, and picks wrongly. Move {stage} to the top first.",
                **_titles(sorter, stage),
            )
        if stage.kind.sorts:
            sorter = stage


@dataclass
class _Worst:
    """The worst that the array of candidates can be, at one point of a chain."""

    vocabulary: Vocabulary
    untouched: int  # At least so many are left that no stage has ruled out or lowered.
    spread: float = MODEL_SPREAD  # Between those.
    lifted: float = 0  # How far a few may stand above them,
    lowered: float = 0  # and below.
    scale: float = 1  # What the temperatures have multiplied the logits by.
    is_decided: bool = False  # Only one token can still be picked.
    ruled_out_by: Stage | None = None
    widened_by: Stage | None = None

    def check(self, stage: Stage) -> None:
        if stage.misled is Misled.BY_LEADING_ZEROS:
            self._keep_first(MIROSTAT_SAMPLE)
        # XTC alone can lose the one token that is left.
        is_exposed = stage.misled is not Misled.NEVER
        is_exposed &= stage.name == "xtc" or not self.is_decided
        if is_exposed and self.ruled_out_by:
            raise UserError(
                "In llama.cpp's own chain, {stage} still counts the tokens that {earlier} rules "
                "out, and so can pick other tokens. Put a Min-p between them.",
                **_titles(self.ruled_out_by, stage),
            )
        has_zeros = self.spread + self.lifted + self.lowered > -LEAST_LOG_CHANCE
        if is_exposed and stage.misled is not Misled.BY_RULED_OUT and has_zeros and self.widened_by:
            raise UserError(
                "After {earlier}, a token's chance can round to 0. In llama.cpp's own chain, "
                "{stage} then goes wrong and picks other tokens. Put a Min-p between them.",
                **_titles(self.widened_by, stage),
            )
        if is_exposed and can_cool_to_zero(stage):
            lead = min(self.spread + self.lowered, LEADERS_SPREAD * self.scale) + self.lifted
            if (math.exp(-lead) / 16) ** stage.numbers[2] < LEAST_SAFE_TEMPERATURE:
                raise UserError(
                    "Here {stage} can come so near 0 that the logits overflow in llama.cpp's own "
                    "chain. Keep its range below its middle.",
                    stage=Phrase(stage.kind.title),
                )
        sorts = stage.kind.sorts or stage.name == "typical_p"
        if sorts and self.scale * _LARGEST_LOGIT > MOST_SORTABLE and self.widened_by:
            raise UserError(
                "After {earlier}, the logits can be too large for llama.cpp's own chain to sort, "
                "and {stage} then picks wrongly. Choose a higher temperature.",
                **_titles(self.widened_by, stage),
            )

    def follow(self, stage: Stage) -> None:
        match stage.name, stage.numbers:
            case ("temperature", [0]) | ("dynamic_temperature", [0, 0, _]):
                self.ruled_out_by, self.untouched, self.is_decided = stage, 0, True
            case "temperature", [temperature]:
                self._divide(stage, temperature)
            case "dynamic_temperature", [middle, reach, _] if middle > reach:
                self._divide(stage, middle - reach)
            case "dynamic_temperature", _:  # It can come as near to 0 as it likes, or reach it.
                self.ruled_out_by, self.untouched = stage, 0
                self.spread, self.widened_by = math.inf, stage
            case "top_k", [count]:
                self._keep_first(int(count))
            case "min_p", [share]:
                self._keep_within(-math.log(share))
            case "top_p" | "typical_p", [share] if share <= _SURE_TOP_P:
                self._keep_within(math.log(self.vocabulary.size / (1 - share)))
            case "top_n_sigma" | "grammar", _:
                self.ruled_out_by, self.untouched = stage, 0
            case "suppress", _:
                self._bias(stage, [-math.inf] * len(self.vocabulary.suppressed))
            case "logit_bias", _:
                self._bias(stage, list(biases_by_id(stage.biases, self.vocabulary).values()))
            case "penalties", [factor, frequency, presence, window]:
                by_factor = (max(factor, 1 / factor) - 1) * MODEL_SPREAD * self.scale
                amounts = (by_factor * math.copysign(1, factor - 1), frequency * window, presence)
                up, down = -sum(min(a, 0) for a in amounts), sum(max(a, 0) for a in amounts)
                self._move(stage, int(window), up, down)
            case "dry", [*_, window]:  # Its penalty grows without limit.
                self._move(stage, int(window), 0, math.inf)
            case name, _ if name not in ("greedy", "dist"):
                self.untouched = 0

    def _divide(self, stage: Stage, temperature: float) -> None:
        self.spread /= temperature
        self.lifted /= temperature
        self.lowered /= temperature
        self.scale /= temperature
        if temperature < 1:
            self.widened_by = stage

    def _bias(self, stage: Stage, amounts: list[float]) -> None:
        finite = [0, *filter(math.isfinite, amounts)]
        self._move(stage, len(amounts), max(finite), -min(finite))
        if -math.inf in amounts:
            self.ruled_out_by = self.ruled_out_by or stage

    def _move(self, stage: Stage, count: int, up: float, down: float) -> None:
        if count:
            self.untouched -= count
            self.lifted += up
            self.lowered += down
            self.widened_by = stage

    def _keep_first(self, count: int) -> None:
        if count <= self.untouched:
            self.ruled_out_by, self.lowered, self.untouched = None, 0, count
            if count <= MIROSTAT_SAMPLE:
                self.spread = min(self.spread, LEADERS_SPREAD * self.scale)

    def _keep_within(self, spread: float) -> None:
        self.spread = min(spread, self.spread + self.lifted + self.lowered)
        self.ruled_out_by, self.lifted, self.lowered, self.untouched = None, 0, 0, 0


def _titles(earlier: Stage, stage: Stage) -> dict[str, Phrase]:
    return {"earlier": Phrase(earlier.kind.title), "stage": Phrase(stage.kind.title)}
