"""A tree of steps as flat lists."""

from collections.abc import Hashable, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from playground.document.work import Count, Seed
from playground.generation.tree import (
    MAX_SAMPLE_LENGTH,
    MAX_SAMPLES,
    Batch,
    Ending,
    Lane,
    Output,
    Step,
    Tree,
)
from playground.sampling.chain import Chain, checked


class _Step(Struct, array_like=True):
    parent: Count | None
    token: Count
    piece: bytes
    special: bool
    forced: bool
    chain: Count
    seed: Seed
    p_model: Annotated[float, Meta(ge=0, le=1)]
    entropy: Annotated[float, Meta(ge=0)]
    lane: tuple[Count, Count] | None


class SavedOutput(Struct):
    """An Output in which steps, chains and batches are referred to by index."""

    model: str
    model_name: str
    prompt: tuple[Count, ...]
    chains: list[Chain]
    batches: list[Batch]
    steps: list[_Step]  # Parents come first.
    head: Count | None
    others: list[Count]
    ending: Ending | None


def _number(table: dict[Any, int], item: Hashable) -> int:
    return table.setdefault(item, len(table))


def flatten(output: Output) -> SavedOutput:
    steps = sorted((s for each in output.children.values() for s in each), key=lambda s: s.serial)
    places: dict[Step | None, int] = {step: place for place, step in enumerate(steps)}
    chains: dict[Chain, int] = {}
    batches: dict[Batch, int] = {}
    saved = [
        _Step(
            places.get(step.parent),
            step.token,
            step.piece,
            step.special,
            step.forced,
            _number(chains, step.chain),
            step.seed,
            step.p_model,
            step.entropy,
            (_number(batches, step.lane.batch), step.lane.number) if step.lane else None,
        )
        for step in steps
    ]
    tree, others = output.tree, [places[tip] for tip in output.others]
    return SavedOutput(
        tree.model,
        tree.model_name,
        tree.prompt,
        list(chains),
        list(batches),
        saved,
        places.get(output.head),
        others,
        output.ending,
    )


def _at[Item](items: Sequence[Item], index: int | None) -> Item | None:
    return None if index is None else items[index]


def _is_sound(batch: Batch) -> bool:
    fits = 0 < batch.lanes <= MAX_SAMPLES and 0 < batch.length <= MAX_SAMPLE_LENGTH
    pairs = (pair for each in batch.rounds for pair in each)
    return fits and all(0 <= lane < batch.lanes and 0 <= token < 1 << 31 for lane, token in pairs)


def grow(saved: SavedOutput) -> Output:
    tree = Tree(saved.model, saved.model_name, saved.prompt)
    chains = [checked(chain) for chain in saved.chains]
    if not all(map(_is_sound, saved.batches)):
        raise ValueError("a batch is out of range")
    steps: list[Step] = []
    for each in saved.steps:
        step = Step(
            _at(steps, each.parent),
            each.token,
            each.piece,
            each.special,
            each.forced,
            chains[each.chain],
            each.seed,
            each.p_model,
            each.entropy,
            Lane(saved.batches[each.lane[0]], each.lane[1]) if each.lane else None,
        )
        steps.append(tree.add(step))
    return Output(tree, _at(steps, saved.head), tuple(steps[i] for i in saved.others), saved.ending)
