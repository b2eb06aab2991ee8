"""Random documents and scenes, and a form in which they can be compared."""

import random
from dataclasses import replace

from playground.generation.tree import Ending, Output, Stop
from playground.models.prompt import Message, Prompt
from playground.scenes.capturing import capture
from playground.scenes.document import Comparison, Document, Scene, Study, View
from tests.support import NEVER
from tests.support.chains import random_chain
from tests.support.runs import run, tree_for


def random_document(engine, text, seed):
    dice, output = random.Random(seed), Output(tree_for(engine))
    for _ in range(3):
        output = output.moved(dice.choice([None, *output.path]))
        outcomes = run(
            engine,
            random_chain(dice),
            4,
            seed,
            output.tree,
            output.head,
            [dice.randrange(270, 300)],
        )
        output = output.grown(outcomes[-1].step or output.head, Ending(Stop.STOP_STRING, text))
    prompt = Prompt(True, text, (Message("user", text.replace("\0", "")),))
    return Document(
        prompt,
        random_chain(dice),
        seed,
        stop_strings=(text,),
        output=output,
        comparison=Comparison(dice.random() < 0.5, length=3, samples=2),
        study=Study(text),
    )


def random_scenes(engine, text, seed):
    document = random_document(engine, text, seed)
    names = ["generate", *random.Random(seed).sample(["compare", "tokenize", "train", "guess"], 2)]
    states = (replace(document, view=View(name, question=text[:99])) for name in names)
    return tuple(
        Scene(key, text, capture(state, engine, None, NEVER), text[::-1], text * 2, key == 2, key)
        for key, state in enumerate(states)
    )


def comparable(document):
    """Steps are equal only to themselves, so each path is written out."""
    scenes = [vars(each) | {"state": comparable(each.state)} for each in document.talk.scenes]
    talk = (scenes, document.talk.revision)
    return vars(document) | {"output": document.output and _outline(document.output), "talk": talk}


def _outline(output):
    def path(tip):
        return [
            (s.token, s.piece, s.special, s.forced, s.chain, s.seed, s.p_model, s.entropy)
            for s in Output(output.tree, tip).path
        ]

    tree = output.tree
    return tree.model, tree.prompt, output.ending, [*map(path, (output.head, *output.others))]
