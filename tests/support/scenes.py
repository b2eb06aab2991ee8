"""Random work and scenes, and a form in which they can be compared."""

import random
from dataclasses import fields, is_dataclass

import msgspec

from playground.document.capturing import captured
from playground.document.compare import CompareState
from playground.document.generate import GenerateState
from playground.document.page import Engines
from playground.document.recording import record
from playground.document.scene import Document, Scene
from playground.document.table import PAGES, on_page
from playground.document.tokenize import TokenizeState
from playground.document.work import Work
from playground.generation.tree import Ending, Output, Stop, path_to
from playground.models.prompt import Message, Prompt
from playground.storage import codec
from playground.storage.autosave import Snapshot
from playground.storage.codec import Encoder
from tests.support import NEVER
from tests.support.chains import random_chain
from tests.support.runs import run, tree_for


def scene_of(work, engine=None, key=1, **fields):
    """Captured and recorded."""
    scene = Scene(key, fields.pop("title", ""), captured(work), **fields)
    *_, recorded = record(scene, engine and Engines(engine), NEVER)
    return recorded.scene


def random_work(engine, text, seed):
    dice, output = random.Random(seed), Output(tree_for(engine))
    for _ in range(3):
        output = output.moved(dice.choice([None, *output.path]))
        forced = [dice.randrange(270, 300)]
        outcomes = run(engine, random_chain(dice), 4, seed, output.tree, output.head, forced)
        ending = outcomes[-1].ending or Ending(Stop.STOP_STRING, text)
        output = output.grown(outcomes[-1].step or output.head, ending)
    generate = GenerateState(
        prompt=Prompt(True, text, (Message("user", text.replace("\0", "")),)),
        chain=random_chain(dice),
        seed=seed,
        stop_strings=(text,),
        output=output,
        question=text[:99],
    )
    return Work().with_states(generate, CompareState(length=3, samples=2), TokenizeState(text=text))


def random_scenes(engine, text, seed):
    work, pages = random_work(engine, text, seed), [PAGES[0], *random.Random(seed).sample(PAGES, 2)]
    words = {"title": text, "caption": text[::-1], "notes": text * 2}
    return tuple(
        scene_of(on_page(work, page), engine, key, is_reveal=key == 2, steps=key, **words)
        for key, page in enumerate(pages)
    )


def comparable(value):
    """Steps and errors are equal only to themselves, so they are written out."""
    if isinstance(value, Output):
        ending = value.ending and (
            *msgspec.structs.astuple(value.ending)[:2],
            str(value.ending.problem),
        )
        paths = [_path(tip) for tip in (value.head, *value.others)]
        return value.tree.model, value.tree.prompt, ending, paths
    if is_dataclass(value):
        return {each.name: comparable(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, dict):
        return {name: comparable(each) for name, each in value.items()}
    return list(map(comparable, value)) if isinstance(value, tuple | list) else value


def _path(tip):
    return [
        (s.token, s.piece, s.special, s.forced, s.chain, s.seed, s.p_model, s.entropy)
        for s in path_to(tip)
    ]


def reopened(value):
    data, blobs, _ = Encoder().encode(Snapshot(Document(value)))
    return codec.decode(data, lambda name: blobs[name].packed, Snapshot, 3, {}).document.own
