"""A chain as dials."""

from dataclasses import replace
from functools import partial

from playground.app.chains import ChainPlace
from playground.document.generate import GENERATE, GenerateState
from playground.document.table import page_in_view
from playground.document.work import Work
from playground.sampling.chain import Stage, uses_seed, with_moved
from playground.sampling.trace import Trace
from playground.ui.slides.controls import Handle, Knob
from playground.ui.slides.dials import Dial
from playground.ui.style.stage_remarks import brief, parameter_title, remark
from playground.ui.style.wording import count_in, explain, number, tr


def chain_dials(
    work: Work, place: ChainPlace, trace: Trace | None, *, with_picker: bool = True, side: str = ""
) -> list[Dial]:
    """`side` names one of two chains. A click on a stage shows its rule only in Generate."""
    chain, state = place.read(work), work.of(GenerateState)
    chosen = state.stage_key if page_in_view(work) is GENERATE else None
    shown = [each for each in chain[: None if with_picker else -1] if each.enabled]

    def dial(stage: Stage) -> Dial:
        title, parameters = tr(stage.kind.title), stage.kind.parameters
        is_whole = stage.key == chosen or sum(bool(each.numbers) for each in shown) == 1
        knobs = [
            Knob(
                f"{side} {parameter_title(stage, each)}".strip(),
                value,
                each.slider,
                each.decimals,
                partial(_with_value, place, stage.key, each.name),
                each.curved,
                tr(each.label) * (is_whole and len(parameters) > 1),
            )
            for each, value in list(zip(parameters, stage.numbers, strict=True))[
                : 9 if is_whole else 1
            ]
        ]
        value = "".join(number(k.value, k.decimals) for k in knobs[:1] if not k.label)
        note, has_failed = _note(stage, trace)
        if stage is chain[-1] and uses_seed(chain):
            note = note if has_failed else f"{tr('seed')} {state.seed}"
        move = partial(_moved, place, stage.key)
        handle = Handle(partial(_toggled, stage.key), move, chain.index(stage), place)
        title = f"{side} · {title}" if side else title
        return Dial(title, value, knobs, note, handle, stage.key == chosen, has_failed)

    return list(map(dial, shown))


def _note(stage: Stage, trace: Trace | None) -> tuple[str, bool]:
    if trace and trace.failure and trace.failure.stage.key == stage.key:
        return explain(trace.failure.error), True
    for traced in trace.stages if trace else ():
        if trace and traced.stage.key == stage.key:
            before, after = (count_in(trace, len(each)) for each in (traced.before, traced.after))
            counts = tr("Keeps {kept} of {count}", kept=after, count=before) * (before != after)
            return remark(traced, trace) or counts or brief(stage), False
    return brief(stage), False


def _with_value(place: ChainPlace, key: int, name: str, work: Work, value: float) -> Work:
    chain = place.read(work)
    stages = (each.with_values(**{name: value}) if each.key == key else each for each in chain)
    return place.write(work, tuple(stages))


def _moved(place: ChainPlace, key: int, work: Work, to: int) -> Work:
    chain = place.read(work)
    return work if key == chain[-1].key else place.write(work, with_moved(chain, key, to))


def _toggled(key: int, work: Work) -> Work:
    state = work.of(GenerateState)
    chosen = None if state.stage_key == key else key
    is_shown = page_in_view(work) is GENERATE
    return work.with_states(replace(state, stage_key=chosen)) if is_shown else work
