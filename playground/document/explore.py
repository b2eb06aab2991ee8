"""Explore: what does the model believe at this step, and where does that come from?

It works on Generate's prompt, at the step that is in view there.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from threading import Event
from typing import Annotated, NamedTuple

from msgspec import Meta

from playground.document.compare import WHAT_MOVED, CompareState, with_two_prompts
from playground.document.generate import (
    GenerateState,
    as_read,
    place_in_view,
    prompt_ids,
    spellings_of,
)
from playground.document.origin import model_fields
from playground.document.page import Engines, Page
from playground.document.tables import Record
from playground.document.work import Count, Line, Share, State, Work
from playground.errors import Phrase, UserError
from playground.exploring.answers import MAX_ANSWERS, Scored, leader_at, score_answers
from playground.exploring.futures import Futures, Grower
from playground.exploring.omissions import MOST_PARTS, Influence, influences
from playground.exploring.records import answer_records, path_record, text_of, word_records
from playground.generation.engine import Engine, Place, ids_before
from playground.generation.tree import Output, Step
from playground.llama.header import MAX_LAYERS
from playground.llama.vocabulary import Vocabulary
from playground.models.model import TokenIds
from playground.models.prompt import Prompt
from playground.sampling.stage_texts import escape, unescape

MOST_CLICKS, MOST_DEPTH, MOST_WIDTH = 500, 16, 8
_SUGGESTED, _SUGGESTED_TOKENS = 3, 3


class Stopped(NamedTuple):
    """A press of Stop, which holds while the question is the same."""

    question: Count  # Its checksum.
    done: Count


@dataclass(frozen=True)
class ExploreState(State):
    """What each page asks."""

    workspace = "explore"

    answers: str | None = None  # One on each line. With None, the model's own are shown.
    target: Line = ""  # With none, the token that was written, or else the likeliest.
    stopped: Stopped | None = None
    under_chain: bool = False
    depth: Annotated[int, Meta(ge=1, le=MOST_DEPTH)] = 4
    width: Annotated[int, Meta(ge=1, le=MOST_WIDTH)] = 4
    least: Share = 0  # Less likely paths are hidden.
    search_step: Count = 0  # With 0, the whole tree.
    clicks: Annotated[tuple[tuple[Count, ...], ...], Meta(max_length=MOST_CLICKS)] = ()
    chosen: tuple[Count, ...] = ()
    word: Line = ""  # Whose vector is shown; with none, the last token that was read.
    visited: Count | None = None  # A neighbour that was clicked, in place of that.
    other_word: Line = ""
    layers_shown: Count = 0  # With 0, all of them.
    layer_count: Annotated[int, Meta(ge=0, le=MAX_LAYERS)] = 0  # Noted as the revealing begins.
    layer: Count = 0  # Of attention. It counts from 1, and 0 is the mean.
    head: Count = 0

    def with_click(self, path: TokenIds) -> ExploreState:
        clicks = (*self.clicks, path)[:MOST_CLICKS] if not self.search_step else self.clicks
        return replace(self, clicks=clicks, chosen=path)


class Asking(NamedTuple):
    """Where a question is put, and to what."""

    engine: Engine
    place: Place
    written: Step | None  # The token that Generate has there.

    @property
    def vocabulary(self) -> Vocabulary:
        return self.engine.info.vocabulary

    def spellings(self, text: str) -> list[TokenIds]:
        return [tuple(ids) for ids in spellings_of(unescape(text), self.vocabulary)]


def asking_in(work: Work, engine: Engine) -> Asking:
    state = work.of(GenerateState)
    if (output := state.output_of(engine)) is None:
        return Asking(engine, Place(prompt_ids(state.prompt, engine)), None)
    place = place_in_view(output, state.position, engine.info)
    return Asking(engine, place, next(iter(output.path[len(place.before) :]), None))


class Answered(NamedTuple):
    """The answers that are scored so far, of those that are typed."""

    asking: Asking
    rows: Sequence[tuple[str, Scored | UserError]]
    typed: int


def answered(work: Work, engine: Engine, cancel: Event) -> Iterator[Answered]:
    asking, text = asking_in(work, engine), work.of(ExploreState).answers
    if text is None:
        spellings = [[ids] for ids in _suggested(asking, cancel)]
        lines = [escape(text_of(ids, asking.vocabulary)) for (ids,) in spellings]
    else:
        lines = [line.rstrip("\r") for line in text.split("\n") if line.strip()]
        spellings = [asking.spellings(line) for line in lines[:MAX_ANSWERS]]
    rows = list[tuple[str, Scored | UserError]]()
    yield Answered(asking, (), len(lines))
    for row in zip(lines, score_answers(engine, asking.place, spellings, cancel), strict=False):
        # Two lines may be one answer, with and without its space.
        rows += [row] * all(row[1] != earlier for _, earlier in rows)
        yield Answered(asking, tuple(rows), len(lines))


def _suggested(asking: Asking, cancel: Event) -> list[TokenIds]:
    """Short and long ones, which shows what length costs."""
    *_, tree = Grower(asking.engine, asking.place, (), _SUGGESTED, cancel).search(_SUGGESTED_TOKENS)
    steps = (*tree.search[:1], *tree.search[-1:])
    return list(dict.fromkeys(each.ids for step in steps for each in step.kept))


class Weighed(NamedTuple):
    """The prompt's words, with what each does for the target."""

    asking: Asking
    prompt: Prompt
    influence: Influence

    @property
    def question(self) -> int:
        return _checksum(self.asking, self.influence.target)


def _checksum(asking: Asking, target: Scored) -> int:
    return zlib.crc32(repr((ids_before(asking.place), target.ids)).encode()) >> 1


def weighed(work: Work, engine: Engine, cancel: Event) -> Iterator[Weighed]:
    asking, state = asking_in(work, engine), work.of(ExploreState)
    prompt, place = work.of(GenerateState).prompt, asking.place
    forms = asking.spellings(state.target) or [(each.token,) for each in [asking.written] if each]
    (target,) = (
        score_answers(engine, place, [forms], cancel)
        if forms
        else [leader_at(engine, place, cancel)]
    )
    if isinstance(target, UserError):
        raise target
    is_stopped = state.stopped and state.stopped.question == _checksum(asking, target)
    most = state.stopped.done if state.stopped and is_stopped else MOST_PARTS
    for influence in influences(engine, prompt, place, target, cancel, most):
        yield Weighed(asking, prompt, influence)


def compared_without(work: Work, shown: Weighed, part: int) -> Work:
    """Compare's chart of the prompt with and without one of its words."""
    second = shown.influence.parts[part].from_prompt(shown.prompt)
    begun = b"".join(step.piece for step in shown.asking.place.before).decode(errors="ignore")
    work = with_two_prompts(work, second, begun)
    state = replace(work.of(CompareState), compares_chains=False, page=WHAT_MOVED.name)
    return replace(work.with_states(state), workspace=state.workspace)


class Grown(NamedTuple):
    """The tree so far."""

    asking: Asking
    futures: Futures


def grown(work: Work, engine: Engine, cancel: Event) -> Iterator[Grown]:
    asking, state = asking_in(work, engine), work.of(ExploreState)
    chain = work.of(GenerateState).chain if state.under_chain else ()
    grower = Grower(engine, asking.place, chain, state.width, cancel)
    for trees in (grower.search(state.depth), grower.grow(state.depth, state.clicks)):
        yield from (Grown(asking, each) for each in trees)


def _borrows(source: Work, onto: Work) -> Work:
    """The output only as far as the step in view."""
    shown, before = source.of(GenerateState), onto.of(GenerateState)
    path = shown.output.path[: shown.position + 1] if shown.output else ()
    output = Output(shown.output.tree, path[-1]) if shown.output and path else None
    state = before.with_prompt(as_read(shown.prompt, before.prompt))
    has_chain = source.of(ExploreState).page == "futures"
    chain = shown.chain if has_chain else before.chain
    return onto.with_states(replace(state, output=output, position=shown.position, chain=chain))


def explore_page[Facts](
    name: str,
    title: Phrase,
    holds: Callable[[ExploreState, ExploreState], ExploreState],
    work_out: Callable[[Work, Engine, Event], Iterator[Facts]],
    records: Callable[[Facts], list[Record]],
) -> Page[ExploreState]:
    def ask(work: Work, _steps: int, engines: Engines, cancel: Event) -> Iterator[float]:
        return (1 - 8 / (8 + done) for done, _ in enumerate(work_out(work, engines.first, cancel)))

    def tables(work: Work, engines: Engines, cancel: Event) -> dict[str, list[Record]]:
        *_, facts = work_out(work, engines.first, cancel)
        return {name: [each | model_fields(engines.first.info) for each in records(facts)]}

    return Page(ExploreState, name, title, holds, _borrows, ask_models=ask, tables=tables)


def _path_records(facts: Grown) -> list[Record]:
    tree = facts.futures
    return [
        path_record(each, facts.asking.vocabulary)
        | {"greedy": each == tree.greedy, "best_beam": each == tree.best}
        for _, each in sorted(tree.nodes.items())
    ]


ANSWERS = explore_page(
    "answers",
    Phrase("Whole answers"),
    lambda shown, onto: replace(onto, answers=shown.answers),
    answered,
    lambda facts: answer_records(
        [s for _, s in facts.rows if isinstance(s, Scored)], facts.asking.vocabulary
    ),
)
WORDS_THAT_MATTER = explore_page(
    "words",
    Phrase("Words that matter"),
    lambda shown, onto: replace(onto, target=shown.target, stopped=shown.stopped),
    weighed,
    lambda facts: word_records(facts.influence, facts.prompt, "p_target"),
)
FUTURES = replace(
    explore_page(
        "futures",
        Phrase("Futures"),
        lambda shown, onto: replace(
            onto,
            under_chain=shown.under_chain,
            depth=shown.depth,
            width=shown.width,
            least=shown.least,
            search_step=shown.search_step,
            clicks=shown.clicks,
            chosen=shown.chosen,
        ),
        grown,
        _path_records,
    ),
    panes={"pruning": Phrase("The slider")},
    usually_hidden=lambda state: ["pruning"] * (not state.least),
    most_steps=lambda state: max(state.depth - state.search_step, 0) if state.search_step else 0,
    at_step=lambda state, first, step: replace(state, search_step=first.search_step + step),
)
