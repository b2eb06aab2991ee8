"""What the chart and the words beside it say of one step."""

from collections.abc import Mapping

from playground.app.generating.inspector import Inspection
from playground.generation.engine import ids_before
from playground.ui.figures.chart.content import Content
from playground.ui.style.wording import quoted, tr


def step_content(shown: Inspection, stage_key: int | None, rolls: Mapping[int, int]) -> Content:
    (focus, trace, as_written), step = shown, shown.focus.step
    has_stage = any(each.stage.key == stage_key for each in trace.stages)
    would_pick = None if trace.is_approximate else trace.pick
    return Content(
        trace,
        focus.engine.info.vocabulary,
        pick=None if step is None else would_pick if as_written else step.token,
        was=step.token if step and as_written else None,
        as_written=as_written,
        stage_key=stage_key if has_stage else None,
        rolls={} if has_stage else rolls,
        is_forced=bool(step and step.forced and not as_written),
        text_before=ids_before(focus.place),
    )


def how_drawn(content: Content) -> str:
    if content.is_forced:
        return tr("you forced this token")
    if content.pick is None or content.trace.random_number is None:
        return ""
    return tr("fell at {number:.4f}", number=content.trace.random_number - 0.00005)


def what_if_sentence(shown: Inspection) -> str:
    """Empty unless the chain differs from the one that wrote the step."""
    if not (shown.focus.is_what_if and (step := shown.focus.step)):
        return ""
    pick, was = shown.trace.pick, quoted(step.piece)
    if pick is None:
        return tr("What if: this chain picks nothing here. It wrote {was}.", was=was)
    if shown.trace.is_approximate:
        return tr("What if: only the model can tell the pick. It wrote {was}.", was=was)
    if pick == step.token:
        return tr("What if: this chain would also pick {was}.", was=was)
    now = quoted(shown.focus.engine.info.vocabulary.piece(pick))
    return tr("What if: this chain would pick {now}, not {was}.", now=now, was=was)
