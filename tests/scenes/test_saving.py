import json
import shutil
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.scenes import codec
from playground.scenes.autosave import Autosave
from playground.scenes.document import Document, Talk, TalkFile
from tests.support.scenes import comparable, random_document, random_scenes

VERSION_1 = Path(__file__).with_name("autosave-version-1.json")


def reopen(document):
    data, blobs = codec.encode(document)
    return codec.decode(data, lambda name: blobs[name].packed)


@given(st.text(), st.integers(0, 1000))
def test_a_document_with_branches_and_scenes_comes_back_equal(tiny, text, seed):
    document = random_document(tiny, text, seed)
    scenes = random_scenes(tiny, text, seed)
    document = replace(
        document, talk=Talk(scenes, text), file=TalkFile(b"/caf\xe9", "1"), scene_key=1
    )
    assert comparable(reopen(document)) == comparable(document)


def test_a_file_of_version_2_opens_whole(home):
    shutil.copytree(Path(__file__).with_name("autosave-version-2"), home / "autosave")
    with closing(Autosave()) as autosave:
        assert autosave.problem is None
        stored = (home / "autosave" / "1.json").read_bytes()
        assert json.loads(codec.encode(autosave.document).json) == json.loads(stored)
        assert [len(s.state.recording.steps) for s in autosave.document.talk.scenes[:1]] == [6]


def test_blobs_are_kept_while_they_are_in_use_and_no_longer(home, tiny):
    document = Document(talk=Talk(random_scenes(tiny, "hi", 1)))
    with closing(Autosave()) as autosave:
        autosave.save(document)
    with closing(Autosave()) as autosave:
        assert comparable(autosave.document) == comparable(document)
        full = (home / "autosave" / "1.blobs").stat().st_size
        autosave.save(Document())
    assert (home / "autosave" / "1.blobs").stat().st_size < full


def test_an_autosave_whose_blobs_are_damaged_is_set_aside_and_saving_goes_on(home, tiny):
    document = Document(talk=Talk(random_scenes(tiny, "hi", 1)))
    with closing(Autosave()) as autosave:
        autosave.save(document)
    (home / "autosave" / "1.blobs").write_bytes(b"not a database" * 100)
    with closing(Autosave()) as autosave:
        assert "damaged" in str(autosave.problem)
        autosave.save(document)
    with closing(Autosave()) as autosave:
        assert comparable(autosave.document) == comparable(document)


def test_a_file_of_version_1_opens_whole():
    document = codec.decode(VERSION_1.read_bytes(), None)
    assert document.prompt.text == "The capital of France is"
    assert [stage.name for stage in document.chain] == ["logit_bias", "top_k", "dist"]
    assert (document.output.text[:7], document.output.path_count) == (" Madrid", 2)
    old, new = json.loads(VERSION_1.read_bytes()), json.loads(codec.encode(document).json)
    new["view"] = {name: new["view"][name] for name in old["view"]}
    assert {name: new[name] for name in old} == old | {"version": 2}


@given(
    st.integers(0, len(VERSION_1.read_bytes())), st.sampled_from([b"9", b"-", b"", b'"', b"\xff"])
)
def test_damage_anywhere_gives_a_document_or_a_message(at, byte):
    data = VERSION_1.read_bytes()
    with suppress(UserError):
        assert codec.decode(data[:at] + byte + data[at + 1 :], None).chain[-1].kind.picks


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
