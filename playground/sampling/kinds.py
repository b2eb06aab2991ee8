"""What an entry in the table of stages holds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from playground.errors import UserError
from playground.llama.samplers import Argument
from playground.llama.vocabulary import Vocabulary

# A token, by its text or its id, and what is added to its logit.
Bias = tuple[str | int, float]
# How the chart shows a stage at work. ui/figures/chart/rules.py draws each.
RuleDrawing = Literal[
    "plain",
    "divided_gaps",
    "count",
    "running_sum",
    "share_of_leader",
    "typical_band",
    "sigma_band",
    "band_of_leaders",
    "shifted_logits",
    "repeated_tokens",
    "repeated_phrases",
]


class Memory(Enum):
    """What a stage needs from earlier steps."""

    NONE = auto()
    TOKENS = auto()  # The prompt and the output so far.
    DRAWS = auto()  # Only their number: it takes one random number a step.
    GRAMMAR = auto()  # The output since it was added.
    REPLAY = auto()  # The candidates that it saw at each of them.


class Restoring(Enum):
    """How a stage that replays is put back into an earlier state."""

    BY_CLONE = auto()
    BY_DRAWS = auto()  # It remembers only how many random numbers it has taken.
    BY_CLONE_AND_DRAWS = auto()  # llama.cpp's clone starts its random numbers again.


class Misled(Enum):
    """The candidates that a sampler of llama.cpp goes wrong on."""

    NEVER = auto()
    BY_RULED_OUT = auto()  # Those that are still in the array, with a logit of minus infinity.
    BY_ZEROS = auto()  # Those too whose probability rounds to 0 in float32.
    BY_LEADING_ZEROS = auto()  # The same, but only among the likeliest `MIROSTAT_SAMPLE`.


@dataclass(frozen=True)
class Parameter:
    """One number of a stage, with its limits and its slider's range."""

    name: str  # As in a llama-server request.
    label: str
    flags: tuple[str, ...]
    default: float
    limits: tuple[float, float]
    slider: tuple[float, float]
    decimals: int = 2
    neutral: float | None = None
    curved: bool = False  # The slider gives more room to small values.

    def check(self, value: float) -> float:
        low, high = self.limits
        if self.decimals == 0 and not (low <= value <= high and value == int(value)):
            raise UserError(
                "{name} takes a whole number from {low:,} to {high:,}.",
                name=self.name,
                low=low,
                high=high,
            )
        if not low <= value <= high:
            raise UserError(
                "{name} takes a number from {low:,} to {high:,}.",
                name=self.name,
                low=low,
                high=high,
            )
        return int(value) if self.decimals == 0 else float(value)


class Setup(NamedTuple):
    """All that a stage's constructor may draw on."""

    numbers: Sequence[float]  # In the order of the kind's parameters.
    text: str
    biases: Sequence[Bias]
    vocabulary: Vocabulary
    seed: int


@dataclass(frozen=True)
class StageKind:
    """One of llama.cpp's samplers, as cards, files and exports know it."""

    name: str
    title: str
    brief: str  # One short line, with the parameters as {0}, {1} and so on.
    does: str
    use_when: str
    function: str  # llama_sampler_init_<function>
    arguments: Callable[[Setup], Sequence[Argument]]
    parameters: tuple[Parameter, ...] = ()
    memory: Memory = Memory.NONE
    restoring: Restoring = Restoring.BY_CLONE
    picks: bool = False
    reshapes: bool = False  # Changes logits rather than cutting tokens.
    weighs_all: bool = False  # What it does with one candidate depends on the chances of all.
    sorts: bool = False  # Leaves the candidates marked as sorted.
    idle: str = "nothing changes"  # Why it left a step as it was.
    extra: Literal["grammar", "breakers", "biases"] | None = None
    default_text: str = ""
    drawing: RuleDrawing = "plain"
    listed_as: str = ""  # Its name in llama.cpp's --samplers.
    common: bool = False
    misled: Callable[[Sequence[float]], Misled] = lambda _numbers: Misled.NEVER

    @property
    def leads(self) -> bool:
        """Belongs first in a chain."""
        return self.function in ("grammar", "logit_bias")

    @property
    def leaves_stale_order(self) -> bool:
        """llama.cpp leaves `sorted` true after these, wrongly."""
        return self.leads or self.function == "adaptive_p"

    @property
    def defaults(self) -> Mapping[str, float]:
        return {parameter.name: parameter.default for parameter in self.parameters}
