"""Compare's slides: two runs side by side, and many samples."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import batched
from typing import NamedTuple

from playground.app.chains import MAIN_CHAIN, SECOND_CHAIN
from playground.app.comparing import compared_place, first_difference, with_compared_step
from playground.app.talk.sources import Sources
from playground.document import compare
from playground.document.compare import (
    CompareState,
    Moved,
    Sample,
    pair_prompts,
    pair_settings,
    planned_samples,
    swept,
    what_moved,
    with_two_prompts,
)
from playground.document.generate import GenerateState, prompt_ids
from playground.document.page import Engines
from playground.document.work import Work
from playground.generation.engine import Engine, Place, ids_before
from playground.generation.loop import outputs
from playground.generation.settings import Settings
from playground.generation.tree import Output, tokens_of
from playground.sampling.draws import new_seed
from playground.sampling.trace import Trace
from playground.ui.figures.chart.content import Content
from playground.ui.figures.credits import output_credit, step_credit
from playground.ui.figures.explore.moves import MarkedPrompts, MoveChart
from playground.ui.figures.output_tokens import step_look
from playground.ui.slides.chain_dials import chain_dials
from playground.ui.slides.chart import chart_part
from playground.ui.slides.chips import Story
from playground.ui.slides.controls import Press, Typing, setting
from playground.ui.slides.dials import Dial
from playground.ui.slides.entry import Composition, Entries, SlideEntry, shows
from playground.ui.slides.grid import Grid
from playground.ui.slides.layout import SPACE, Above, Beside, Columns, Plate, SlidePart
from playground.ui.slides.words import Buttons, SlideButton, Words, message, note, prompt_field
from playground.ui.style.stage_remarks import parameter_title
from playground.ui.style.wording import chain_in_brief, tr
from playground.ui.workspaces.compare.moved_page import marked_texts, moved_credit
from playground.ui.workspaces.compare.sample_rows import sample_rows, variety_in_words

_LEAD_LETTERS = 20
# Samples that are no longer and no more than this are set as large tiles.
_TILE_TOKENS, _MOST_TILES, _TILES_ACROSS = 6, 12, 4


class _Side(NamedTuple):
    engine: Engine
    settings: Settings
    output: Output | None = None
    place: Place | None = None
    trace: Trace | None = None


def _gather_pair(work: Work, sources: Sources) -> Iterator[list[_Side]]:
    (first, second), prompts = sources.engines, pair_prompts(work)
    sides = list(map(_Side, (first, second or first), pair_settings(work), strict=True))
    for at, (engine, settings, *_) in enumerate(sides):
        for output in outputs(engine, prompt_ids(prompts[at], engine), settings, sources.cancel):
            sides[at] = _Side(engine, settings, output)
            yield list(sides)
    paths = [each.output.path if each.output else () for each in sides]
    for at, (engine, settings, written, *_) in enumerate(sides):
        if written:
            place = compared_place(written, paths, work.of(CompareState).position)
            trace = engine.inspect(place, settings.chain, settings.seed, sources.cancel)
            sides[at] = _Side(engine, settings, written, place, trace)
    yield sides


def _pair(work: Work, sides: list[_Side]) -> Composition:
    fork = first_difference(*(each.output.path if each.output else () for each in sides))
    has_two_models = sides[0].engine.info.fingerprint != sides[1].engine.info.fingerprint
    lettered = list(zip("AB", sides, strict=True))

    def title(letter: str, side: _Side) -> Words:
        model = side.engine.info.summary.name * has_two_models
        words = " · ".join(filter(None, (letter, model, chain_in_brief(side.settings.chain))))
        return Words(words, (12, 15), bold=True, most_lines=3)

    titles = [title(*each) for each in lettered]
    texts = [_output(work, *each, fork) for each in lettered]
    # With no charts, the two texts are the point, and each has the whole width.
    both: SlidePart = (
        Columns([titles, texts, [_chart(side) for side in sides]])
        if shows(work, "charts")
        else Above(SPACE, titles[0], texts[0], SPACE, titles[1], texts[1], SPACE, gap=1)
    )
    is_approximate = any(each.trace and each.trace.is_approximate for each in sides)
    return Composition(
        Above(_prompts(work, 15), both, _buttons(work), gap=4),
        _pair_dials(work, [each.trace for each in sides]),
        tr("≈ Approximate without the model") * is_approximate,
    )


def _output(work: Work, letter: str, side: _Side, fork: int | None) -> SlidePart:
    path, has_charts = side.output.path if side.output else (), shows(work, "charts")
    sizes = (12, 15 if has_charts else 30)
    if work.of(CompareState).shows_plain_text:
        # A text may go on in the middle of a word, so it begins with the prompt's last.
        prompt = pair_prompts(work)["AB".index(letter)]
        lead = "" if prompt.chat else "…" + prompt.text[-_LEAD_LETTERS:].rpartition(" ")[2]
        return Words(lead + (side.output.text if side.output else ""), sizes)
    return Story(
        tr("Output {letter}", letter=letter),
        tokens_of(path),
        partial(step_look, path, {fork}),
        sizes=sizes,
        most_rows=4 if has_charts else 12,
        credit=output_credit(side.engine, side.output),
        on_choice=lambda at: Press(setting(CompareState, lambda s: with_compared_step(s, at))),
        prompt=("", True),
        shown=len(path),
        marked=len(side.place.before) if side.place and has_charts else None,
    )


def _chart(side: _Side) -> SlidePart:
    engine, settings, _, place, trace = side
    if not (place and trace):
        return message(tr("Generating"))
    credit = step_credit(engine, ids_before(place), settings.chain, settings.seed)
    return chart_part(Content(trace, engine.info.vocabulary, trace.pick), credit)


def _pair_dials(work: Work, traces: Sequence[Trace | None]) -> list[Dial]:
    chains = zip("AB", (MAIN_CHAIN, SECOND_CHAIN), traces, strict=True)
    return [
        dial
        for letter, place, trace in (chains if shows(work, "chains") else ())
        for dial in chain_dials(work, place, trace, with_picker=False, side=letter)
    ]


def _buttons(work: Work) -> Buttons | None:
    change = setting(GenerateState, lambda state: replace(state, seed=new_seed()))
    again = SlideButton(tr("New seed"), Press(change, tr("Change the seed")))
    return Buttons([again], 12) if shows(work, "controls") else None


def _prompts(work: Work, size: float) -> SlidePart:
    prompts = pair_prompts(work)
    if prompts[0] == prompts[1] and work.of(CompareState).prompt is None:
        return prompt_field(work, (13, size))

    def with_second(now: Work, text: str) -> Work:
        return with_two_prompts(
            now, pair_prompts(now)[1].with_last(text), now.of(CompareState).begun
        )

    def with_first(now: Work, text: str) -> Work:
        state, kept = now.of(GenerateState), with_second(now, pair_prompts(now)[1].last)
        return kept.with_states(state.with_prompt(state.prompt.with_last(text)))

    typings = [
        Typing(tr("Prompt"), prompts[0].last, with_first),
        Typing(tr("Prompt B"), prompts[1].last, with_second),
    ]
    figure = partial(MarkedPrompts, marked_texts(work, prompts), size)
    return Plate(
        tr("The two prompts"), figure, (40, size * 3.1), on_choice=typings.__getitem__, grows=False
    )


def _gather_moved(work: Work, sources: Sources) -> list[tuple[Moved, Engines]]:
    return [(what_moved(work, sources.engines, sources.cancel), sources.engines)]


def _moved(work: Work, facts: tuple[Moved, Engines]) -> Composition:
    (moved, engines), bare = facts, _bare_moved(work)
    figure = partial(MoveChart, moved.difference, moved.vocabulary)
    chart = Plate(
        tr("What moved"),
        figure,
        (130, 240),
        moved_credit(work, moved, engines),
        upright_heights=(300, 300),
    )
    sides = [
        chain_in_brief(each.chain) * work.of(CompareState).compares_chains
        for each in pair_settings(work)
    ]
    if engines.second:
        names = (
            f"{each.info.summary.name} {each.info.summary.quantisation}" for each in engines if each
        )
        sides = [f"{name} {side}" for name, side in zip(names, sides, strict=True)]
    named = note(f"A: {sides[0]}    B: {sides[1]}" * any(sides))
    remark = tr("≈ Approximate without the model") * moved.is_approximate
    return replace(bare, body=Above(bare.body, named, chart, gap=4), remark=remark)


def _bare_moved(work: Work) -> Composition:
    dials = _pair_dials(work, [None] * 2) if work.of(CompareState).compares_chains else []
    return Composition(_prompts(work, 18), dials)


type _Samples = tuple[Sequence[Sample], Sequence[Output]]


def _gather_samples(work: Work, sources: Sources) -> Iterator[_Samples]:
    engine, planned = sources.engines.first, planned_samples(work)
    ids = prompt_ids(work.of(GenerateState).prompt, engine)
    for written in engine.samples(ids, [each.settings for each in planned], sources.cancel):
        yield planned, written


def _samples(work: Work, samples: _Samples) -> Composition:
    found, state, rows = swept(work), work.of(CompareState), sample_rows(work, *samples)
    swept_title = parameter_title(*found[1:]) if found else ""
    shown: SlidePart = Grid(
        tr("Samples"),
        [swept_title, tr("Text"), tr("Repeats"), tr("Chance")],
        rows,
        numeric=(0, 2, 3),
        wide=1,
        most_lines=4,
        grows=True,
    )
    stretches = variety_in_words(samples[1])
    if state.length <= _TILE_TOKENS and state.samples <= _MOST_TILES:
        # So few tokens have no variety or repeats to speak of.
        shown, stretches = _tiles(rows, swept_title), stretches[:2]
    bare, figures = _bare_samples(work), "".join(text for text, _ in stretches)
    return replace(bare, body=Above(bare.body, shown, _buttons(work), gap=3), remark=figures)


def _tiles(rows: Sequence[Sequence[str]], swept_title: str) -> SlidePart:
    def tile(value: str, text: str, _repeats: str, chance: str) -> SlidePart:
        below = f"{swept_title} {value}\n" * bool(swept_title) + f"{tr('Chance')} {chance}"
        return Above(
            Words(text or " ", (12, 46), bold=True, centred=True, most_lines=2),
            Words(below, (12, 15), "muted", centred=True),
            gap=0,
        )

    lines: list[SlidePart] = [SPACE]
    for line in batched((tile(*row) for row in rows), _TILES_ACROSS, strict=False):
        empty = [SPACE] * (min(len(rows), _TILES_ACROSS) - len(line))
        lines += [Beside(*((each, 1) for each in (*line, *empty)), fits_a_phone=True), SPACE]
    return Above(*lines, gap=2)


def _bare_samples(work: Work) -> Composition:
    dials = chain_dials(work, MAIN_CHAIN, None) if shows(work, "chains") else []
    return Composition(replace(prompt_field(work, (13, 22)), ink="text"), dials)


SLIDES: Entries = {
    compare.SIDE_BY_SIDE: SlideEntry(
        _gather_pair,
        _pair,
        lambda work: Composition(_prompts(work, 15), _pair_dials(work, [None] * 2)),
    ),
    compare.WHAT_MOVED: SlideEntry(_gather_moved, _moved, _bare_moved),
    compare.MANY_SAMPLES: SlideEntry(_gather_samples, _samples, _bare_samples),
}
