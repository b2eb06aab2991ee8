"""A document as JSON. It holds ids, not logits. docs/files.md describes the format."""

from collections.abc import Hashable, Sequence
from dataclasses import fields
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from playground.errors import UserError
from playground.generation.tree import Batch, Ending, Lane, Output, Step, Tree
from playground.models.prompt import Prompt
from playground.sampling.chain import Chain, checked
from playground.scenes.document import (
    MAX_LIMIT,
    Comparison,
    Document,
    Game,
    Lesson,
    Seed,
    Study,
    View,
)

VERSION = 1
Index = Annotated[int, Meta(ge=0, lt=1 << 31)]
Item = TypeVar("Item")


class NewerFormat(UserError):
    pass


class _Step(Struct, array_like=True):
    parent: Index | None
    token: Index
    piece: bytes
    special: bool
    forced: bool
    chain: Index
    seed: Seed
    p_model: Annotated[float, Meta(ge=0, le=1)]
    entropy: Annotated[float, Meta(ge=0)]
    lane: tuple[Index, Index] | None


class _Output(Struct):
    model: str
    model_name: str
    prompt: tuple[Index, ...]
    chains: list[Chain]
    batches: list[Batch]
    steps: list[_Step]  # Parents come first.
    head: Index | None
    others: list[Index]
    ending: Ending | None


class _Versioned(Struct):
    version: int


class _Document(_Versioned):
    prompt: Prompt
    chain: Chain
    seed: Seed
    fresh_seed: bool
    limit: Annotated[int, Meta(ge=1, le=MAX_LIMIT)]
    stop_strings: tuple[str, ...]
    output: _Output | None
    comparison: Comparison
    study: Study
    lesson: Lesson
    game: Game
    view: View


def encode(document: Document) -> bytes:
    output = _flatten(document.output) if document.output else None
    return msgspec.json.encode(_Document(VERSION, **_values(document, output)))


def decode(data: bytes) -> Document:
    try:
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            raise NewerFormat("It was saved by a newer version of the app.")
        saved = msgspec.json.decode(data, type=_Document)
        for chain in (saved.chain, saved.comparison.chain):
            checked(chain)
        if not saved.prompt.messages:
            raise UserError("Its chat has no messages.")
        output = _grow(saved.output) if saved.output else None
    except (ValueError, IndexError, RecursionError) as error:
        raise UserError("It is damaged: {why}.", why=error) from error
    return Document(**_values(saved, output))


def _values(source: Document | _Document, output: object) -> dict[str, Any]:
    return {each.name: getattr(source, each.name) for each in fields(Document)} | {"output": output}


def _number(table: dict[Any, int], item: Hashable) -> int:
    return table.setdefault(item, len(table))


def _flatten(output: Output) -> _Output:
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
    return _Output(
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


def _at(items: Sequence[Item], index: int | None) -> Item | None:
    return None if index is None else items[index]


def _grow(saved: _Output) -> Output:
    tree = Tree(saved.model, saved.model_name, saved.prompt)
    chains = [checked(chain) for chain in saved.chains]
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
