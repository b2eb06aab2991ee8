import json
import random
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.generation.tree import Ending, Output, Stop
from playground.models.prompt import Message, Prompt
from playground.scenes import codec
from playground.scenes.autosave import Autosave
from playground.scenes.document import Document
from tests.support.chains import random_chain
from tests.support.runs import run, tree_for

VERSION_1 = Path(__file__).with_name("autosave-version-1.json")


def outline(output):
    def path(tip):
        steps = Output(output.tree, tip).path
        return [
            (s.token, s.piece, s.special, s.forced, s.chain, s.seed, s.p_model, s.entropy)
            for s in steps
        ]

    return output.tree.prompt, output.ending, [path(tip) for tip in (output.head, *output.others)]


@given(st.text(), st.integers(0, 1000))
def test_a_document_with_branches_comes_back_equal(tiny, text, seed):
    dice, output = random.Random(seed), Output(tree_for(tiny))
    for _ in range(3):
        output = output.moved(dice.choice([None, *output.path]))
        outcomes = run(
            tiny, random_chain(dice), 4, seed, output.tree, output.head, [dice.randrange(270, 300)]
        )
        output = output.grown(outcomes[-1].step or output.head, Ending(Stop.STOP_STRING, text))
    prompt = Prompt(True, text, (Message("user", text),))
    document = Document(prompt, random_chain(dice), seed, stop_strings=(text,), output=output)
    reopened = codec.decode(codec.encode(document))
    assert outline(reopened.output) == outline(output)
    assert vars(reopened) | {"output": None} == vars(document) | {"output": None}


def test_a_file_of_version_1_opens_whole():
    document = codec.decode(VERSION_1.read_bytes())
    assert document.prompt.text == "The capital of France is"
    assert [stage.name for stage in document.chain] == ["logit_bias", "top_k", "dist"]
    assert (document.output.text[:7], document.output.path_count) == (" Madrid", 2)
    assert json.loads(codec.encode(document)) == json.loads(VERSION_1.read_bytes())


@given(
    st.integers(0, len(VERSION_1.read_bytes())), st.sampled_from([b"9", b"-", b"", b'"', b"\xff"])
)
def test_damage_anywhere_gives_a_document_or_a_message(at, byte):
    data = VERSION_1.read_bytes()
    with suppress(UserError):
        assert codec.decode(data[:at] + byte + data[at + 1 :]).chain[-1].kind.picks


def test_two_copies_do_not_overwrite_each_other(home):
    with closing(Autosave()) as first, closing(Autosave()) as second:
        first.save(Document(seed=1))
        second.save(Document(seed=2))
    with closing(Autosave()) as first, closing(Autosave()) as second:
        assert {first.document.seed, second.document.seed} == {1, 2}


@pytest.mark.parametrize(
    ("content", "message"), [(b'{"vers', "damaged"), (b'{"version":99}', "newer")]
)
def test_a_file_that_cannot_be_opened_is_kept(home, content, message):
    (home / "autosave").mkdir()
    (home / "autosave" / "1.json").write_bytes(content)
    with closing(Autosave()) as autosave:
        assert message in str(autosave.problem)
        autosave.save(autosave.document)
    assert content in [path.read_bytes() for path in (home / "autosave").iterdir()]
