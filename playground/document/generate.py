"""Generate: why did the model write this token, and what else could it have written?"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Event
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from playground.document.page import Engines, Page, Workspace
from playground.document.tables import Record, step_records
from playground.document.work import Count, Line, Seed, State, Work
from playground.errors import Phrase
from playground.exploring.answers import chances_of_the_rest
from playground.generation.engine import Engine, Place, can_go_on, check_prompt, place_in
from playground.generation.recorder import USUAL_STEPS
from playground.generation.replay import NotRecorded
from playground.generation.settings import Settings
from playground.generation.tree import Ending, Output, Stop
from playground.llama.vocabulary import Vocabulary
from playground.models.model import ModelInfo, TokenIds
from playground.models.prompt import Message, Prompt
from playground.models.reading import read_prompt
from playground.sampling.chain import Chain, checked
from playground.sampling.presets import DEFAULT_CHAIN
from playground.sampling.stage_texts import unescape

MAX_LIMIT = 100_000
EXAMPLE = Prompt(
    text="The old lighthouse keeper in Cádiz opened the door and saw",
    messages=(Message("system", ""), Message("user", "Describe a lighthouse in one sentence.")),
)
# Of the steps that a scene records, so many come before the one in view.
_STEPS_BEFORE = USUAL_STEPS // 4

Scale = Literal["probability", "log", "logits", "arithmetic", "flow", "tail", "curve", "table"]


class Rolls(NamedTuple):
    """A press of "Roll 1,000 times", which holds while the step and the chain are the same."""

    seed: Seed
    position: Count
    chain: Chain


@dataclass(frozen=True)
class GenerateState(State):
    """The prompt, the chain and the output, and how they are looked at."""

    workspace = "generate"

    prompt: Prompt = EXAMPLE
    chain: Chain = DEFAULT_CHAIN
    seed: Seed = 42
    fresh_seed: bool = False
    limit: Annotated[int, Meta(ge=1, le=MAX_LIMIT)] = 40
    stop_strings: tuple[str, ...] = ()
    output: Output | None = None
    encoding: str = ""  # One of tiktoken's, shown in place of the model's tokenizer.
    shows_surprise: bool = False
    shows_plain_text: bool = False
    shows_branches: bool = False
    pace: Annotated[float, Meta(ge=0)] = 8  # Tokens a second; 0 is full speed.
    scale: Scale = "probability"
    position: Count = 0  # The step on the chart; past the end, the next one.
    stage_key: int | None = None  # The card on the chart.
    question: Line = ""  # Of "Why not…?".
    rolls: Rolls | None = None

    @property
    def settings(self) -> Settings:
        return Settings(self.chain, self.seed, self.limit, self.stop_strings)

    @property
    def current_rolls(self) -> Rolls | None:
        return self.rolls if self.rolls and self.rolls[1:] == (self.position, self.chain) else None

    def check(self) -> None:
        checked(self.chain)
        if not self.prompt.messages:
            raise ValueError("a chat has no messages")

    def with_prompt(self, prompt: Prompt) -> GenerateState:
        """The output goes with its prompt."""
        if prompt == self.prompt:
            return self
        return replace(self, prompt=prompt, output=None, rolls=None)

    def output_of(self, engine: Engine | None) -> Output | None:
        """The output, if this model wrote it: its ids mean nothing to another."""
        if not (engine and self.output):
            return None
        tree, info = self.output.tree, engine.info
        is_own = tree.model == info.fingerprint and tree.highest_id < info.vocabulary.size
        return self.output if is_own else None

    def asked_forms(self, info: ModelInfo) -> list[list[int]]:
        return spellings_of(unescape(self.question), info.vocabulary)

    def asked_about(self, info: ModelInfo) -> tuple[int, ...]:
        return tuple(ids[0] for ids in self.asked_forms(info))


def spellings_of(text: str, vocabulary: Vocabulary) -> list[list[int]]:
    """People do not say the space before a word, so a text is tried as typed, and both ways."""
    bare = text.removeprefix(" ")
    is_word = bool(bare[:1].strip())
    forms = dict.fromkeys((text, *((f" {bare}", bare) if is_word else ())))
    return [ids for ids in map(vocabulary.encode_continuation, forms) if ids]


def prompt_ids(prompt: Prompt, engine: Engine) -> TokenIds:
    ids = tuple(read_prompt(prompt, engine.info.vocabulary).tokens.ids)
    check_prompt(ids, engine.info)
    return ids


def place_in_view(output: Output, position: int, info: ModelInfo) -> Place:
    last = len(output.path) - (not can_go_on(output, info))
    return place_in(output, max(0, min(position, last)))


def as_read(source: Prompt, onto: Prompt) -> Prompt:
    """Of the Text and the Chat, it copies only the one that the model reads."""
    return (
        replace(source, text=onto.text)
        if source.chat
        else replace(onto, chat=False, text=source.text)
    )


def with_run_of(source: GenerateState, onto: GenerateState) -> GenerateState:
    """What a run starts from."""
    prompt = as_read(source.prompt, onto.prompt)
    return replace(
        onto.with_prompt(prompt),
        chain=source.chain,
        seed=source.seed,
        stop_strings=source.stop_strings,
    )


def _holds(source: GenerateState, onto: GenerateState) -> GenerateState:
    output = source.output
    if output and output.ending and output.ending.reason is Stop.ERROR:
        output = output.ended(Ending(Stop.PAUSED))  # Its message may hold a path.
    prompt = with_run_of(source, onto).prompt
    return replace(source, prompt=prompt, output=output, rolls=source.current_rolls)


def _usually_hidden(state: GenerateState) -> Iterator[str]:
    yield from ("draw", "controls")
    if not state.question:
        yield "why_not"
    if not (state.shows_surprise or state.encoding):
        yield "prompt"


def _most_steps(state: GenerateState) -> int:
    left = len(state.output.path) - 1 - state.position if state.output else 0
    return min(max(left, 0), USUAL_STEPS - _STEPS_BEFORE - 1)


def _ask_models(work: Work, steps: int, engines: Engines, cancel: Event) -> Iterator[float]:
    state, engine = work.of(GenerateState), engines.first
    output, about = state.output_of(engine), state.asked_about(engine.info)
    if state.shows_surprise:
        yield from (0.0 for _ in engine.surprises(prompt_ids(state.prompt, engine), cancel))
    if output is None:
        place = Place(prompt_ids(state.prompt, engine))
        engine.inspect(place, *state.settings[:2], cancel, about)
        chances_of_the_rest(engine, place, state.asked_forms(engine.info), cancel)
        return
    spare = _places_around(output, state.position, engine.info)
    for done, place in enumerate(spare, 1):
        with suppress(NotRecorded):
            engine.logits(place, cancel)
        yield done / len(spare)
    # The last step needs all the history that the earlier ones do.
    shown = [place_in_view(output, state.position + at, engine.info) for at in range(steps + 1)]
    for place in shown:
        engine.logits(place, cancel)
        chances_of_the_rest(engine, place, state.asked_forms(engine.info), cancel)
    engine.inspect(shown[-1], state.chain, state.seed, cancel, about)
    for step in output.path[len(shown[-1].before) :][:1]:
        engine.inspect(shown[-1], step.chain, step.seed, cancel)


def _places_around(output: Output, position: int, info: ModelInfo) -> list[Place]:
    """To improvise on: along the path in view, and then along the other branches."""
    first = max(0, min(position - _STEPS_BEFORE, len(output.path) + 1 - USUAL_STEPS))
    found: dict[object, Place] = {}
    for path in (output, *(Output(output.tree, tip) for tip in output.others)):
        end = min(len(path.path) + 1, info.plan.context - len(output.tree.prompt))
        for at in range(first if path is output else 0, end):
            if len(found) < USUAL_STEPS:
                found.setdefault(path.path[at - 1] if at else None, place_in(path, at))
    return list(found.values())


def _tables(work: Work, engines: Engines, cancel: Event) -> dict[str, list[Record]]:
    engine = engines.first
    output = work.of(GenerateState).output_of(engine)
    return {"steps": list(step_records(engine, output, cancel))} if output and output.head else {}


GENERATE = Page(
    GenerateState,
    "generate",
    Phrase("Generate"),
    _holds,
    panes={
        "prompt": Phrase("The prompt and its tokens"),
        "output": Phrase("Output"),
        "chart": Phrase("Chart of the candidates"),
        "draw": Phrase("The draw"),
        "why_not": Phrase("Why not…?"),
        "chain": Phrase("Sampler chain"),
        "picker": Phrase("The pick and the seed"),
        "branches": Phrase("Branches"),
        "controls": Phrase("Buttons"),
    },
    usually_hidden=_usually_hidden,
    most_steps=_most_steps,
    at_step=lambda state, first, step: replace(state, position=first.position + step),
    ask_models=_ask_models,
    tables=_tables,
)

WORKSPACE = Workspace(Phrase("Generate"), (GENERATE,))
