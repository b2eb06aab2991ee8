"""Compare: what changes with another prompt, chain, seed or model?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from threading import Event
from typing import Annotated, NamedTuple

from msgspec import Meta

from playground.document.generate import EXAMPLE, GenerateState, as_read, prompt_ids, with_run_of
from playground.document.origin import chain_text, model_fields, prompt_fields
from playground.document.page import Engines, Page, Workspace
from playground.document.tables import Record
from playground.document.work import Count, State, Work
from playground.errors import Phrase, UserError
from playground.exploring.difference import Difference, difference
from playground.exploring.records import text_of
from playground.generation.engine import Engine, Place
from playground.generation.loop import outputs
from playground.generation.settings import Settings
from playground.generation.tree import MAX_SAMPLE_LENGTH, MAX_SAMPLES, Output, log_chance
from playground.generation.variety import repetition
from playground.llama.samplers import MAX_SEED
from playground.llama.vocabulary import Vocabulary
from playground.models.prompt import Prompt
from playground.sampling.chain import Chain, Stage, checked, make_chain, with_changed
from playground.sampling.kinds import Parameter
from playground.sampling.presets import PRESETS


@dataclass(frozen=True)
class Sweep:
    """One parameter of one card, which goes from `first` to `last` over the samples."""

    stage_key: int
    parameter: str
    first: float
    last: float


@dataclass(frozen=True)
class CompareState(State):
    """Side B's prompt and chain, and what differs among many samples. Side A is Generate's."""

    workspace = "compare"

    chain: Chain = PRESETS["Exact"]
    length: Annotated[int, Meta(ge=1, le=MAX_SAMPLE_LENGTH)] = 24
    position: Count | None = None  # In place of the step at which the two sides part.
    samples: Annotated[int, Meta(ge=2, le=MAX_SAMPLES)] = 8
    sweep: Sweep | None = None
    shows_plain_text: bool = False
    prompt: Prompt | None = None  # Side B's own.
    begun: str = ""  # What follows both prompts, in What moved.
    compares_chains: bool = False  # There, in place of the models' own chances.
    offers_example: bool = True

    def check(self) -> None:
        checked(self.chain)
        if self.prompt and not self.prompt.messages:
            raise ValueError("a chat has no messages")


class Swept(NamedTuple):
    """A sweep with the card and the parameter that it moves."""

    sweep: Sweep
    stage: Stage
    parameter: Parameter


class Sample(NamedTuple):
    """How one of many samples is written."""

    value: float | None  # Of the swept parameter.
    settings: Settings


def pair_settings(work: Work) -> tuple[Settings, Settings]:
    state = work.of(CompareState)
    first = work.of(GenerateState).settings._replace(limit=state.length)
    return first, first._replace(chain=state.chain)


def pair_prompts(work: Work) -> tuple[Prompt, Prompt]:
    first, state = work.of(GenerateState).prompt, work.of(CompareState)
    is_untouched = state.offers_example and not (state.compares_chains or first.chat)
    if state.page == WHAT_MOVED.name and is_untouched and first.text == EXAMPLE.text:
        return first, state.prompt or first.with_last(first.text.replace("door", "book"))
    return first, state.prompt or first


def with_two_prompts(work: Work, second: Prompt | None, begun: str = "") -> Work:
    state = replace(work.of(CompareState), prompt=second, begun=begun, offers_example=False)
    return work.with_states(state)


class Moved(NamedTuple):
    """How the next token's chances differ between the sides."""

    difference: Difference
    vocabulary: Vocabulary
    prompts: tuple[Prompt, Prompt]
    is_approximate: bool


def what_moved(work: Work, engines: Engines, cancel: Event) -> Moved:
    state, both = work.of(CompareState), (engines.first, engines.second or engines.first)
    vocabulary, other = (each.info.vocabulary for each in both)
    if vocabulary is not other and vocabulary.digest != other.digest:
        raise UserError(
            "These two models have different vocabularies, so their tokens cannot be paired. "
            "Side by side shows each one's own."
        )
    prompts, traces = pair_prompts(work), []
    for engine, prompt, settings in zip(both, prompts, pair_settings(work), strict=True):
        place = Place((*prompt_ids(prompt, engine), *vocabulary.encode_continuation(state.begun)))
        chain = settings.chain if state.compares_chains else make_chain([])
        traces.append(trace := engine.inspect(place, chain, settings.seed, cancel))
        if trace.failure:
            raise trace.failure.error
    is_approximate = state.compares_chains and any(each.is_approximate for each in traces)
    return Moved(difference(traces[0].final, traces[1].final), vocabulary, prompts, is_approximate)


def swept(work: Work) -> Swept | None:
    """None when the seed is what varies, or the swept card is gone."""
    if sweep := work.of(CompareState).sweep:
        for stage in work.of(GenerateState).chain:
            for parameter in stage.kind.parameters if stage.enabled else ():
                if (stage.key, parameter.name) == (sweep.stage_key, sweep.parameter):
                    return Swept(sweep, stage, parameter)
    return None


def planned_samples(work: Work) -> tuple[Sample, ...]:
    count, (base, _) = work.of(CompareState).samples, pair_settings(work)
    if not (found := swept(work)):
        seeds = ((base.seed + index) % (MAX_SEED + 1) for index in range(count))
        return tuple(Sample(None, base._replace(seed=seed)) for seed in seeds)
    sweep, stage, parameter = found
    (low, high), samples = parameter.limits, []
    for index in range(count):
        exact = sweep.first + (sweep.last - sweep.first) * index / (count - 1)
        value = min(max(round(exact, parameter.decimals), low), high)
        chain = with_changed(base.chain, stage.with_values(**{parameter.name: value}))
        samples.append(Sample(value, base._replace(chain=chain)))
    return tuple(samples)


def is_one_batch(planned: Sequence[Sample], written: Sequence[Output]) -> bool:
    """A recording also answers with part of a larger batch, which the model may not repeat."""
    return all(
        step.lane
        and step.lane.batch.lanes == len(planned)
        and sample in planned[step.lane.number :][:1]
        for sample, output in zip(planned, written, strict=False)
        for step in output.path[1:2]  # The first token's logits are the prompt's own.
    )


def sample_records(work: Work, engine: Engine, cancel: Event) -> Iterator[Record]:
    """No row gives a seed of its own, since only the whole batch repeats a sample."""
    ids, planned = prompt_ids(work.of(GenerateState).prompt, engine), planned_samples(work)
    *_, written = engine.samples(ids, [each.settings for each in planned], cancel)
    found, (_, seed, length, stop_strings) = swept(work), planned[0].settings
    batch = {"table_seed": seed, "table_samples": len(planned), "table_length": length}
    for number, (sample, output) in enumerate(zip(planned, written, strict=True), 1):
        tokens = [step.token for step in output.path]
        yield {
            "sample": number,
            "parameter": found.parameter.name if found else None,
            "value": sample.value,
            "text": output.text,
            "tokens": len(tokens),
            "ids": tokens,
            "log_probability": log_chance(output.path),
            "repeats": repetition([tokens]),
            "stop_reason": output.ending.reason.value if output.ending else None,
            **model_fields(engine.info),
            "chain": chain_text(sample.settings.chain, engine.info),
            **(batch if is_one_batch(planned, written) else dict.fromkeys(batch)),
            "stop_strings": list(stop_strings),
            **prompt_fields(ids, engine.info),
        }


def _borrows(source: Work, onto: Work) -> Work:
    return onto.with_states(with_run_of(source.of(GenerateState), onto.of(GenerateState)))


def _ask_for_pair(work: Work, _steps: int, engines: Engines, cancel: Event) -> Iterator[float]:
    both = (engines.first, engines.second or engines.first)
    sides = zip(both, pair_prompts(work), pair_settings(work), strict=True)
    for side, (engine, prompt, settings) in enumerate(sides):
        ids = prompt_ids(prompt, engine)
        for output in outputs(engine, ids, settings, cancel):
            yield (side + len(output.path) / settings.limit) / 2


def _ask_for_samples(work: Work, _steps: int, engines: Engines, cancel: Event) -> Iterator[float]:
    ids = prompt_ids(work.of(GenerateState).prompt, engines.first)
    settings = [each.settings for each in planned_samples(work)]
    for samples in engines.first.samples(ids, settings, cancel):
        yield max(len(each.path) for each in samples) / settings[0].limit


def _ask_what_moved(work: Work, _steps: int, engines: Engines, cancel: Event) -> Iterator[float]:
    what_moved(work, engines, cancel)
    yield 1.0


def _moves_table(work: Work, engines: Engines, cancel: Event) -> dict[str, list[Record]]:
    found, vocabulary, *_ = what_moved(work, engines, cancel)
    records = (
        {
            "id": token,
            "text": text_of([token], vocabulary),
            "p_a": a,
            "p_b": b,
            "moved": found.moved,
        }
        for token, a, b in found.moves
    )
    return {"moves": list(records)}


def _with_side_b(shown: CompareState, onto: CompareState) -> CompareState:
    return replace(onto, chain=shown.chain, prompt=shown.prompt and as_read(shown.prompt, Prompt()))


_PANES = {"chains": Phrase("Chains"), "controls": Phrase("Buttons")}

SIDE_BY_SIDE = Page(
    CompareState,
    "side_by_side",
    Phrase("Side by side"),
    lambda shown, onto: replace(
        _with_side_b(shown, onto),
        length=shown.length,
        position=shown.position,
        shows_plain_text=shown.shows_plain_text,
    ),
    _borrows,
    panes={"charts": Phrase("Charts"), **_PANES},
    usually_hidden=lambda _: _PANES,
    ask_models=_ask_for_pair,
    uses_second_model=True,
)
WHAT_MOVED = Page(
    CompareState,
    "moved",
    Phrase("What moved"),
    lambda shown, onto: replace(
        _with_side_b(shown, onto),
        begun=shown.begun,
        compares_chains=shown.compares_chains,
        offers_example=shown.offers_example,
    ),
    _borrows,
    panes={"chains": _PANES["chains"]},
    usually_hidden=lambda state: ["chains"] * (not state.compares_chains),
    ask_models=_ask_what_moved,
    uses_second_model=True,
    tables=_moves_table,
)
MANY_SAMPLES = Page(
    CompareState,
    "many_samples",
    Phrase("Many samples"),
    lambda shown, onto: replace(
        onto, length=shown.length, samples=shown.samples, sweep=shown.sweep
    ),
    _borrows,
    panes=_PANES,
    usually_hidden=lambda _: _PANES,
    ask_models=_ask_for_samples,
    tables=lambda work, engines, cancel: {
        "samples": list(sample_records(work, engines.first, cancel))
    },
)

WORKSPACE = Workspace(Phrase("Compare"), (SIDE_BY_SIDE, WHAT_MOVED, MANY_SAMPLES))
