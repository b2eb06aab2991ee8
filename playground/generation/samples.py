"""Many samples of one prompt, decoded as one batch, and how varied they are."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from threading import Event

from playground.errors import check_cancel
from playground.generation.engine import Engine, check_prompt, new_tree
from playground.generation.loop import Settings, Writer, whole_run
from playground.generation.replay import NotRecorded, Replay
from playground.generation.tree import Batch, Ending, Lane, Output, Stop
from playground.models.model import TokenIds, one_token_each

MAX_SAMPLES = 32


def sample_side_by_side(
    engine: Engine, prompt: TokenIds, settings: Sequence[Settings], cancel: Event
) -> Iterator[tuple[Output, ...]]:
    """Yield every sample so far, once for each round of one token."""
    check_prompt(prompt, engine.info)
    if isinstance(engine, Replay):
        with suppress(NotRecorded):
            yield tuple(whole_run(engine.alone(), prompt, each, cancel) for each in settings)
            return
    engine = engine.live()
    batch = Batch(len(settings), max(each.limit for each in settings))
    writers = [Writer(engine, new_tree(prompt, engine.info), None) for _ in settings]
    outputs = [Output(writer.tree) for writer in writers]
    waiting = dict.fromkeys(range(batch.lanes), engine.logits(prompt, (), None, cancel))
    with engine.model.side_by_side(prompt, batch.lanes, batch.length, cancel) as context:
        while True:
            tokens = []
            for number, logits in waiting.items():
                check_cancel(cancel)
                lane = Lane(batch, number) if batch.rounds else None
                if lane:
                    engine.cache[engine.key(prompt, len(batch.rounds), lane)] = logits
                step, trace, ending = writers[number].write(
                    logits, settings[number], cancel, lane=lane
                )
                if trace.failure:
                    ending = Ending(Stop.CHAIN, str(trace.failure.error))
                outputs[number] = outputs[number].grown(step or outputs[number].head, ending)
                if step and not ending:
                    tokens.append((number, step.token))
            yield tuple(outputs)
            if not tokens:
                return
            results = context.decode(
                one_token_each(tokens, len(prompt) + len(batch.rounds)), cancel
            )
            batch.rounds.append(tokens)
            waiting = {number: logits for (number, _), logits in zip(tokens, results, strict=True)}


def variety(samples: Sequence[Sequence[int]]) -> float | None:
    """The share of different ones among all the samples' pairs of neighbouring tokens."""
    pairs = [pair for ids in samples for pair in _runs(ids, 2)]
    return len(set(pairs)) / len(pairs) if pairs else None


def repetition(samples: Sequence[Sequence[int]]) -> float | None:
    """The share of runs of three tokens that came earlier in the same sample."""
    runs = [_runs(ids, 3) for ids in samples]
    total = sum(map(len, runs))
    return sum(len(each) - len(set(each)) for each in runs) / total if total else None


def _runs(ids: Sequence[int], length: int) -> list[tuple[int, ...]]:
    return [tuple(ids[start : start + length]) for start in range(len(ids) - length + 1)]
