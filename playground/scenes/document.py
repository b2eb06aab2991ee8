"""All that the user has set up, as one immutable value."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta, Struct

from playground.generation.loop import Settings
from playground.generation.samples import MAX_SAMPLES
from playground.generation.tree import Output
from playground.llama.samplers import MAX_SEED
from playground.models.prompt import Message, Prompt
from playground.sampling.chain import Chain
from playground.sampling.presets import DEFAULT_CHAIN, PRESETS
from playground.tokenizing.samples import Translations
from playground.training.recipe import Recipe

MAX_LIMIT = 100_000
MAX_COMPARED = 256
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Scale = Literal["probability", "log", "logits", "curve", "table"]

EXAMPLE = Prompt(
    text="The old lighthouse keeper in Cádiz opened the door and saw",
    messages=(Message("system", ""), Message("user", "Describe a lighthouse in one sentence.")),
)


class Sweep(Struct, frozen=True):
    stage_key: int
    parameter: str
    first: float
    last: float


class Comparison(Struct, frozen=True):
    """Its results are not kept: the same set-up gives them again."""

    many: bool = False
    chain: Chain = PRESETS["Exact"]  # The second side's.
    length: Annotated[int, Meta(ge=1, le=MAX_COMPARED)] = 24
    samples: Annotated[int, Meta(ge=2, le=MAX_SAMPLES)] = 8
    sweep: Sweep | None = None


class Study(Struct, frozen=True):
    """What Tokenize looks at. A tokenizer is named as on the command line."""

    text: str = "How many r's are in strawberry?\nLa tokenización cuesta más en español: 1234567 🦙"
    tokenizer: str = "o200k_base"
    special: bool = True
    compared: tuple[str, ...] = ("r50k_base", "cl100k_base", "o200k_base")
    context: Annotated[int, Meta(ge=1)] = 128_000
    price: Annotated[float, Meta(ge=0)] = 2.5  # For a million tokens.
    ids: str = "[5299, 1991, 428, 885, 553, 306, 101830, 30]"
    languages: Translations | None = None  # In place of the ones that come with the app.


class Lesson(Struct, frozen=True):
    """What Train learns from. The vocabulary is not kept: the same lesson gives it again."""

    corpus: str = "computadora computación computar"
    recipe: Recipe = Recipe()
    test: str = "computador computaron"
    word: str = " tokenización"  # Merged step by step, by a real tokenizer.
    tokenizer: str = "cl100k_base"


class Game(Struct, frozen=True):
    """What Guess asks about."""

    tokenizer: str = "o200k_base"
    word: str = "strawberry"
    first: str = "The children are playing in the garden."
    second: str = "Los niños están jugando en el jardín."
    prompt: str = "The best thing about living by the sea is the"


class View(Struct, frozen=True):
    """How things are shown. Saved, but left alone by undo."""

    workspace: Literal["generate", "compare", "tokenize", "train", "guess"] = "generate"
    pages: tuple[tuple[str, str], ...] = ()  # The page that each workspace is on.
    tokenizer: str = ""  # In place of the model's, in the token view.
    prompt_surprise: bool = False
    plain_output: bool = False
    pace: Annotated[float, Meta(ge=0)] = 8  # Tokens a second; 0 is full speed.
    scale: Scale = "probability"
    position: Annotated[int, Meta(ge=0)] = 0  # The step on the chart; past the end, the next one.
    stage_key: int | None = None  # The card on the chart.


@dataclass(frozen=True)
class Document:
    prompt: Prompt = EXAMPLE
    chain: Chain = DEFAULT_CHAIN
    seed: int = 42
    fresh_seed: bool = False
    limit: int = 40
    stop_strings: tuple[str, ...] = ()
    output: Output | None = None
    comparison: Comparison = field(default_factory=Comparison)
    study: Study = field(default_factory=Study)
    lesson: Lesson = field(default_factory=Lesson)
    game: Game = field(default_factory=Game)
    view: View = field(default_factory=View)

    @property
    def settings(self) -> Settings:
        return Settings(self.chain, self.seed, self.limit, self.stop_strings)
