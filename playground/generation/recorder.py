"""Makes a recording from a model, or from an earlier recording."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Event

from playground.blobs import Blob
from playground.errors import check_cancel
from playground.generation.engine import Engine
from playground.generation.recording import Pick, RecordedStep, Recording, pack_logits, place_key
from playground.generation.replay import NotRecorded, Replay
from playground.generation.scoring import surprises
from playground.generation.tree import Output, Step, path_to
from playground.llama.header import vocabulary_only
from playground.models.catalogue import CATALOGUE

MAX_RECORDED_STEPS = 256


@lru_cache(maxsize=4)
def vocabulary_blob(path: Path, _modified: int) -> Blob:
    return Blob.of(vocabulary_only(path))


def record(
    engine: Engine,
    outputs: Sequence[Output],
    cancel: Event,
    *,
    start: int = 0,
    with_next: bool = False,
    with_surprise: bool = False,
) -> Recording:
    """The steps nearest to position `start` come first. `with_next` adds the one after each end."""
    earlier = engine.recording if isinstance(engine, Replay) else None
    steps: dict[str, RecordedStep] = {}
    places = [(each, *place) for each in outputs for place in _places(each, start, with_next)]
    for output, parent, following in places:
        check_cancel(cancel)
        prompt, before = output.tree.prompt, path_to(parent)
        if len(prompt) + len(before) >= engine.info.plan.context:
            continue
        key = place_key(prompt, (step.token for step in before))
        if key not in steps and len(steps) == MAX_RECORDED_STEPS:
            break
        known = steps.get(key) or (earlier.steps.get(key) if earlier else None)
        with suppress(NotRecorded):
            if known is None:
                logits = engine.logits(
                    prompt, before, following[0].lane if following else None, cancel
                )
                known = RecordedStep(pack_logits(logits, list({each.token for each in following})))
            picks = (Pick(s.chain, s.seed, s.token) for s in following if not s.forced)
            steps[key] = RecordedStep(known.logits, tuple(dict.fromkeys((*known.picks, *picks))))
    prompt, info, model = outputs[0].tree.prompt, engine.info, engine.info.summary
    scored = {place_key(prompt): [*surprises(engine, prompt, cancel)][-1]} if with_surprise else {}
    offer = next((each.id for each in CATALOGUE if each.path == model.path), "")
    return Recording(
        info.fingerprint,
        model.name,
        model.parameters,
        model.quantisation,
        info.plan.context,
        earlier.offer if earlier else offer,
        earlier.vocabulary if earlier else vocabulary_blob(*info.vocabulary.file),
        steps,
        {key: tuple(min(max(each, 0), 1000) for each in bits) for key, bits in scored.items()},
    )


def _places(output: Output, start: int, with_next: bool) -> list[tuple[Step | None, list[Step]]]:
    """Each step with those that follow it, in the order that spares the model's KV cache."""
    shown = [None, *output.path]
    first = max(0, min(start - MAX_RECORDED_STEPS // 4, len(shown) - MAX_RECORDED_STEPS))
    others = (step for tip in output.others for step in path_to(tip))
    return [
        (step, output.children.get(step, []))
        for step in dict.fromkeys([*shown[first:], *others])
        if step in output.children or (with_next and step is output.head)
    ]
