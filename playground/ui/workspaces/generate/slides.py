"""Generate's slide: the story so far, the chart and the chain."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from playground.app.chains import MAIN_CHAIN
from playground.app.generating.inspector import Inspection, focus_on
from playground.app.generating.rolls import count_rolls, with_new_rolls
from playground.app.generating.runs import Runs
from playground.app.talk.sources import Sources
from playground.document.generate import GENERATE, GenerateState, prompt_ids
from playground.document.work import Work
from playground.exploring.answers import chances_of_the_rest
from playground.generation.tree import Output, tokens_of
from playground.models.model import TokenIds
from playground.models.reading import Reading, cut_prompt, read_prompt
from playground.sampling.trace import Trace
from playground.tokenizing.tiktoken_adapter import ENCODINGS
from playground.ui.figures.chart.content import Content
from playground.ui.figures.chart.draw_strip import STRIP_HEIGHT, DrawStrip
from playground.ui.figures.chart.heading import text_before
from playground.ui.figures.credits import output_credit, step_credit
from playground.ui.figures.figure import Credit
from playground.ui.figures.output_tokens import step_look
from playground.ui.slides.chain_dials import chain_dials
from playground.ui.slides.chart import chart_part
from playground.ui.slides.chips import Chips, Story
from playground.ui.slides.controls import Press, RunCommand, Typing, changing, setting
from playground.ui.slides.dials import Dial
from playground.ui.slides.entry import Composition, Entries, SlideEntry, shows
from playground.ui.slides.grid import Grid
from playground.ui.slides.layout import Above, Beside, Plate, SlidePart
from playground.ui.slides.words import Buttons, SlideButton, Words, note, prompt_field, text_field
from playground.ui.style.tokenizer_titles import tokenizer_title
from playground.ui.style.wording import tr
from playground.ui.workspaces.generate.branches import (
    stretch_chance,
    stretch_text,
    stretches_of,
    tip_after,
)
from playground.ui.workspaces.generate.prompt_tokens import prompt_look, prompt_summary, role_tags
from playground.ui.workspaces.generate.step_content import how_drawn, step_content, what_if_sentence
from playground.ui.workspaces.generate.why_not import likeliest_first, why_not


class _Facts(NamedTuple):
    inspection: Inspection
    output: Output | None
    rolls: Mapping[int, int]
    reading: Reading | None  # Only if the prompt's tokens are shown.
    bits: Sequence[float] | None
    rests: Mapping[TokenIds, float]


def _gather(work: Work, sources: Sources) -> Iterator[_Facts]:
    state, engine, cancel = work.of(GenerateState), sources.engines.first, sources.cancel
    reading, bits = None, None
    if shows(work, "prompt") and state.encoding in ENCODINGS:
        reading = sources.tokenizers.process.call(partial(cut_prompt, state.prompt, state.encoding))
    elif shows(work, "prompt"):
        reading = read_prompt(state.prompt, engine.info.vocabulary)
        if state.shows_surprise:
            *_, bits = (), *engine.surprises(prompt_ids(state.prompt, engine), cancel)
    focus = focus_on(work, engine, partial(prompt_ids, state.prompt, engine))
    assert focus
    inspection, rolls = sources.inspections.of(focus, cancel), {}
    if state.current_rolls and inspection.trace.pick is not None:
        rolls = count_rolls(inspection.trace.final, state.current_rolls.seed)
    rests = chances_of_the_rest(engine, focus.place, state.asked_forms(engine.info), cancel)
    yield _Facts(inspection, state.output_of(engine), rolls, reading, bits, rests)


def _compose(work: Work, facts: _Facts) -> Composition:
    state, shown = work.of(GenerateState), facts.inspection
    focus, trace = shown.focus, shown.trace
    asked = (
        likeliest_first(state.asked_forms(focus.engine.info), trace, facts.rests)
        if state.question
        else []
    )
    content = step_content(shown, state.stage_key, facts.rolls)
    # A plain draw changes no chance, so each token needs only one bar.
    is_plain = [each.name for each in focus.chain if each.enabled] == ["dist"]
    is_plain &= state.scale in ("probability", "tail") and not (
        shown.as_written or content.chosen_stage or facts.rolls
    )
    content = replace(content, asked=[ids[0] for ids in asked], model_only=is_plain)
    credit = step_credit(focus.engine, content.text_before, focus.chain, focus.seed)
    panes: dict[str, Callable[[], SlidePart | None]] = {
        "prompt": lambda: _prompt(work, facts),
        "output": lambda: _story(facts, is_alone=not shows(work, "chart")),
        "chart": lambda: chart_part(content, credit, state.scale, _branching),
        "draw": lambda: _draw(content, credit),
        "branches": lambda: _branches(facts.output),
        "why_not": lambda: _why_not(state, content, asked, facts.rests),
        "controls": _transport,
    }
    body = Above(*(make() for name, make in panes.items() if shows(work, name)))
    approximate = tr("≈ Approximate without the model") * trace.is_approximate
    return Composition(body, _dials(work, trace), what_if_sentence(shown) or approximate)


def _bare(work: Work) -> Composition:
    return Composition(
        Above(prompt_field(work) if shows(work, "prompt") else None), _dials(work, None)
    )


def _dials(work: Work, trace: Trace | None) -> list[Dial]:
    if not shows(work, "chain"):
        return []
    return chain_dials(work, MAIN_CHAIN, trace, with_picker=shows(work, "picker"))


def _prompt(work: Work, facts: _Facts) -> SlidePart | None:
    state, reading = work.of(GenerateState), facts.reading
    if reading is None:
        return None
    name = tokenizer_title(state.encoding)
    title = tr("How {name} cuts it", name=name) if name else tr("What the model reads")
    tokens = Chips(
        tr("The prompt's tokens"),
        reading.tokens,
        prompt_look(reading, facts.bits),
        sizes=(12, 18 if shows(work, "chart") else 48),
        tags=role_tags(reading),
        grows=not shows(work, "chart"),
        credit=Credit(facts=title if name else ""),
    )
    summary = note(f"{title} · {prompt_summary(reading, facts.bits, None)}")
    return Above(prompt_field(work), tokens, summary, gap=3)


def _story(facts: _Facts, *, is_alone: bool) -> Story:
    focus, output = facts.inspection.focus, facts.output
    path, at = output.path if output else (), len(focus.place.before)
    return Story(
        tr("Output"),
        tokens_of(path),
        partial(step_look, path, set(output.forks if output else ())),
        sizes=(14, 44 if is_alone else 19),
        most_rows=9 if is_alone else 3,
        grows=is_alone,
        is_excerpt=True,
        credit=output_credit(focus.engine, output),
        on_choice=lambda index: RunCommand(lambda runs: runs.look_at(index)),
        prompt=text_before(focus.place.prompt, focus.engine.info.vocabulary),
        shown=min(at + 1, len(path)),
        marked=at,
    )


def _branching(token: int) -> RunCommand:
    return RunCommand(lambda runs: runs.branch([token]), needs_two=True)


def _draw(content: Content, credit: Credit) -> SlidePart:
    roll = SlideButton(tr("Roll 1,000 times"), Press(setting(GenerateState, with_new_rolls)))
    fell = Words(" ".join((tr("The draw"), how_drawn(content))), (12, 12), "muted", most_lines=1)
    heights = (STRIP_HEIGHT, STRIP_HEIGHT)
    return Above(
        Beside((fell, 1), (Buttons([roll], 12, position=1), 1), gap=0),
        Plate(tr("The draw"), partial(DrawStrip, content), heights, credit, grows=False),
        gap=0,
    )


def _why_not(
    state: GenerateState, content: Content, asked: list[list[int]], rests: Mapping[TokenIds, float]
) -> SlidePart:
    change = changing(GenerateState, lambda state, text: replace(state, question=text))
    question = text_field(Typing(tr("Why not"), state.question, change, 2000), (13, 15), 1)
    if not asked:
        return question
    question = replace(question, text=tr("Why not {text}?", text=f"“{state.question}”"), mono=False)
    use = SlideButton(tr("Use it"), RunCommand(lambda runs: runs.branch(asked[0])))
    answer = Words("\n".join(why_not(ids, content, rests) for ids in asked), (12, 14))
    return Above(Beside((question, 3), (Buttons([use], 12, position=1), 1)), answer, gap=0)


def _branches(output: Output | None) -> Grid | None:
    if not (output and output.others):
        return None
    stretches, depths = stretches_of(output), list[int]()
    for _, parent in stretches:
        depths.append(0 if parent is None else depths[parent] + 1)

    def going_to(index: int) -> RunCommand:
        first = stretches[index][0][0]
        return RunCommand(lambda runs: runs.switch_path(tip_after(first, output), first.depth))

    return Grid(
        tr("Branches"),
        ["", ""],
        [
            ["↳ " * depth + stretch_text(each), stretch_chance(each)]
            for (each, _), depth in zip(stretches, depths, strict=True)
        ],
        numeric=(1,),
        sizes=(12, 13),
        mono=True,
        marked=next((at for at, (each, _) in enumerate(stretches) if output.head in each), None),
        wanted_rows=3,
        on_choice=going_to,
    )


def _transport() -> Buttons:
    commands: dict[str, Callable[[Runs], object]] = {
        "▶ " + tr("Generate"): Runs.generate,
        tr("Pause"): Runs.pause,
        tr("Step"): Runs.step,
        tr("Back"): Runs.back,
        tr("Continue from here"): Runs.branch,
    }
    return Buttons([SlideButton(text, RunCommand(each)) for text, each in commands.items()], 12)


SLIDES: Entries = {GENERATE: SlideEntry(_gather, _compose, _bare)}
