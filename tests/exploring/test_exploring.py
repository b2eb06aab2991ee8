"""transformers.json holds what transformers 5.17 gives in float32, with no chain."""

import json
import math
import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.document.generate import prompt_ids
from playground.errors import UserError
from playground.exploring.answers import leader_at
from playground.exploring.difference import difference, differing_spans
from playground.exploring.futures import Grower
from playground.exploring.omissions import influences, parts_of
from playground.generation.engine import Place, new_tree
from playground.generation.live import LiveEngine
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.models.branching import Brancher
from playground.models.prompt import Message, Prompt
from playground.models.reading import read_prompt
from playground.sampling.notation import parse_chain
from playground.sampling.trace import Pool
from tests.support import NEVER
from tests.support.models import load, tiny_model

REFERENCES = json.loads(Path(__file__).with_name("transformers.json").read_text("utf-8"))


def explore(*words):
    command = [sys.executable, "-m", "playground", "explore", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8")


@pytest.mark.parametrize("expected", REFERENCES, ids=lambda each: each["model"])
def test_the_commands_match_transformers(expected, starter_path, gpt2_path):
    def result(*words):
        done = explore(*words, "--json", "--model", expected["model"], expected["prompt"])
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def same_paths(found, wanted):
        assert [(each["ids"], each["text"]) for each in found] == [
            (w["ids"], w["text"]) for w in wanted
        ]
        assert [each["log_probability"] for each in found] == pytest.approx(
            [w["log_probability"] for w in wanted], abs=0.05
        )

    typed = (word for each in expected["answers"] for word in ("--answer", each["text"]))
    same_paths(result("answers", *typed)["answers"], expected["answers"])
    words = result("words")
    assert words["leader"] == expected["leader"] | {
        "p": pytest.approx(expected["leader"]["p"], abs=0.003)
    }
    assert words["words"] == [
        w | {"p_leader": pytest.approx(w["p_leader"], abs=0.003)} for w in expected["words"]
    ]
    search = result("beams")
    same_paths(
        [search["greedy"], *search["beams"][:3]], [expected["greedy"], *expected["beams"][:3]]
    )
    # With GPT-2, two paths are within 0.01 of each other for the last place.
    assert search["beams"][3]["log_probability"] == pytest.approx(
        expected["beams"][3]["log_probability"], abs=0.05
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("answers", "--answer", "", "hi"), "none of them empty"),
        (
            ("answers", "--answer", "hi " * 40, "--context", 16, "hi"),
            "longer than the context of 16",
        ),
        (("beams", "--width", 0, "hi"), "--width takes"),
        (("words", " "), "no word to leave out"),
    ],
)
def test_a_bad_question_gets_one_line(tiny_path, words, said):
    done = explore(*words, "--model", tiny_path)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert said in done.stderr


@pytest.mark.parametrize("architecture", ["llama", "mamba"])
def test_texts_decoded_side_by_side_have_the_logits_that_each_has_alone(tmp_path, architecture):
    dice, texts = random.Random(1), [(1,)]
    with closing(load(tiny_model(tmp_path / "a.gguf", architecture))) as model:
        for turn in range(40):
            asked = []
            for _ in range(dice.randint(1, 32 if turn % 8 else 2)):
                stem = dice.choice(texts[-40:])
                added = dice.choices(
                    range(270, 273), k=dice.choice((0, 1, 1, 3, 9) if turn % 8 else (400,))
                )
                asked.append((*stem[: dice.randint(max(1, len(stem) - 9), len(stem))], *added))
            texts += asked
            rows = model.branch_logits(asked, NEVER)
            for at in dice.sample(range(len(asked)), min(3, len(asked))):
                assert rows[at] == pytest.approx(model.logits(asked[at], (), NEVER), abs=0.06)


def test_a_shared_beginning_is_decoded_once():
    batches = []
    context = SimpleNamespace(share=lambda *_: None, forget=lambda *_: None)

    def decode(entries):
        batches.append([(each.token, len(each.sequences)) for each in entries])
        return (np.zeros(1) for each in entries if each.wants_logits)

    brancher = Brancher(SimpleNamespace(decode=decode, context=context), 99, can_rewind=True)
    brancher.logits([(1, 2, 3, 4), (1, 2, 3, 5), (1, 2, 6)])
    brancher.logits([(1, 2, 3, 5, 7), (1, 2, 8)])
    assert batches == [[(1, 3), (2, 3), (3, 2), (6, 1), (4, 1), (5, 1)], [(8, 1), (7, 1)]]


def test_exploring_leaves_the_logits_of_a_run_as_they_were(starter):
    ids = tuple(starter.info.vocabulary.encode("Once upon a time there", special=True))
    before = starter.logits(ids, (436,), NEVER)
    list(Grower(LiveEngine(starter), Place(ids), (), 4, NEVER).search(3))
    assert np.array_equal(starter.logits(ids, (436,), NEVER), before)


def test_under_a_chain_each_branch_has_the_chance_that_a_run_gives_it(engine):
    chain = parse_chain("penalties=1.5,top_k=3,temperature=0.7")
    ids = prompt_ids(Prompt(text="The dog ran and the dog"), engine)
    grower = Grower(engine, Place(ids), chain, 3, NEVER)
    *_, tree = (*grower.search(3), *grower.grow(3, []))
    assert sum(
        math.exp(p.own) for path, p in tree.nodes.items() if len(path) == 1
    ) == pytest.approx(1)
    for path in (tree.best.ids, max(tree.nodes, key=lambda each: (len(each), each))):
        run = generate(
            engine, new_tree(ids, engine.info), None, lambda: Settings(chain, 0, 3), NEVER, path
        )
        for step, trace, _ in run:
            own = tree.nodes[path[: step.depth + 1]].own
            assert math.exp(own) == pytest.approx(trace.final.probability(step.token), abs=0.01)
    with pytest.raises(UserError, match="XTC depends on earlier draws"):
        Grower(engine, Place(ids), parse_chain("xtc=0.5"), 3, NEVER)


@given(st.text(" \n.!ab模", max_size=300))
def test_the_parts_of_a_prompt_cover_it_and_each_leaves_only_itself_out(text):
    prompt = Prompt(text=text)
    parts, _ = parts_of(prompt)
    assert len(parts) == 120 or "".join(each.text for each in parts) == text.rstrip()
    for part in parts:
        others = text[: part.start] + text[part.start + len(part.text) :]
        assert "".join(part.from_prompt(prompt).text.split()) == "".join(others.split())


def test_a_chat_keeps_its_markers_and_a_long_prompt_goes_by_sentences_from_its_end(engine):
    chat = Prompt(
        True, messages=(Message("system", "Be brief."), Message("user", "Capital of Spain?"))
    )
    parts, _ = parts_of(chat)
    assert [each.text.strip() for each in parts] == ["Be", "brief.", "Capital", "of", "Spain?"]
    whole, shorter = (
        read_prompt(p, engine.info.vocabulary).source for p in (chat, parts[2].from_prompt(chat))
    )
    assert shorter == whole.replace(b"Capital ", b"")
    long = Prompt(text="It costs 3.5 euros, they say. " * 25 + "So")
    place = Place(prompt_ids(long, engine))
    *_, first = influences(engine, long, place, leader_at(engine, place, NEVER), NEVER, most=2)
    assert (first.by_sentences, len(first.parts), list(first.without)) == (True, 26, [25, 24])


def test_the_distance_is_the_share_of_the_probability_that_moved():
    def pool(*chances):
        return Pool(np.arange(3, dtype=np.int32), np.log(np.array(chances, np.float32)), 3)

    moves, moved = difference(pool(0.7, 0.2, 0.1), pool(0.4, 0.3, 0.3))
    assert ([each.token for each in moves], moved) == ([0, 2, 1], pytest.approx(0.3))
    assert differing_spans("The man worked", "The woman worked") == [[(4, 7)], [(4, 9)]]
