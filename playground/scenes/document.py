"""All that the user has set up, as one immutable value."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta, Struct

from playground.blobs import Blob
from playground.generation.loop import Settings
from playground.generation.recording import Recording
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

WorkspaceName = Literal["generate", "compare", "tokenize", "train", "guess"]
Count = Annotated[int, Meta(ge=0, lt=1 << 31)]
Share = Annotated[float, Meta(ge=0, le=1)]
Line = Annotated[str, Meta(max_length=2000)]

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

    workspace: WorkspaceName = "generate"
    pages: tuple[tuple[str, str], ...] = ()  # The page that each workspace is on.
    tokenizer: str = ""  # In place of the model's, in the token view.
    prompt_surprise: bool = False
    plain_output: bool = False
    pace: Annotated[float, Meta(ge=0)] = 8  # Tokens a second; 0 is full speed.
    scale: Scale = "probability"
    position: Annotated[int, Meta(ge=0)] = 0  # The step on the chart; past the end, the next one.
    stage_key: int | None = None  # The card on the chart.
    question: Line = ""  # Of "Why not…?".
    compared_at: Count | None = None  # In place of the step at which two runs part.
    letters: Line = ""
    word: Line = "strawberry"  # Shown in its other forms.
    search: Line = ""  # In a vocabulary.
    training_step: Count = 0
    merge_step: Count = 0
    kept: Share = 1.0
    randomness: Share = 0.3
    revealed: str = ""  # The game whose answer is showing.
    guesses: tuple[Line, ...] = ()
    # The panes that are left out when presenting.
    hidden: tuple[str, ...] = ("prompt", "draw", "why_not", "controls", "chains", "forms", "curve")


@dataclass(frozen=True)
class Scene:
    key: int
    title: str
    state: "Document"  # Only its workspace's part is filled in.
    caption: str = ""
    notes: str = ""
    is_reveal: bool = False  # It goes on from the scene before, under that one's number.
    walk: int = 0  # Presses of Page Down that it takes before the next scene.


@dataclass(frozen=True)
class Talk:
    scenes: tuple[Scene, ...] = ()
    revision: str = ""  # New with each edit, so that undo and a restart know what is saved.


class TalkFile(Struct, frozen=True):
    path: bytes = b""  # A file's name need not be valid Unicode.
    revision: str = ""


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
    recording: Recording | None = None  # It answers in place of the model.
    second_recording: Recording | None = None
    tokenizers: dict[str, Blob] = field(default_factory=dict)  # Files that came with scenes.
    talk: Talk = field(default_factory=Talk)
    file: TalkFile = field(default_factory=TalkFile)
    scene_key: int | None = None  # The scene last shown.

    @property
    def page(self) -> str:
        return dict(self.view.pages).get(self.view.workspace, "")

    @property
    def scene(self) -> Scene | None:
        return next((each for each in self.talk.scenes if each.key == self.scene_key), None)

    @property
    def is_saved(self) -> bool:
        return self.talk.revision == self.file.revision

    @property
    def settings(self) -> Settings:
        return Settings(self.chain, self.seed, self.limit, self.stop_strings)
