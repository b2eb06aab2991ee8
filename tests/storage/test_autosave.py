import shutil
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.document.generate import GenerateState
from playground.document.scene import Document, Talk
from playground.document.work import Work
from playground.errors import UserError
from playground.storage import codec
from playground.storage.autosave import Autosave, Snapshot
from playground.storage.codec import Encoder
from playground.storage.talk_file import TalkFile
from tests.support.platforms import changes_an_open_file
from tests.support.scenes import comparable, random_scenes, random_work


def snapshot_of(seed):
    return Snapshot(Document(Work().with_states(GenerateState(seed=seed))))


def restored():
    with closing(Autosave()) as autosave:
        assert autosave.problem is None
        return autosave.restored


@pytest.fixture
def with_scenes(home, tiny):
    snapshot = Snapshot(Document(talk=Talk(random_scenes(tiny, "hi", 1))))
    with closing(Autosave()) as autosave:
        autosave.save(snapshot)
    return snapshot


@given(st.text(), st.integers(0, 1000))
def test_work_a_scenes_copy_and_a_talk_come_back_equal(home, tiny, text, seed):
    scenes = random_scenes(tiny, text, seed)
    document = Document(
        random_work(tiny, text, seed), Talk(scenes, "a", text), 1, 2, scenes[1].work
    )
    snapshot = Snapshot(document, TalkFile(b"/caf\xe9", "1", "2"))
    with closing(Autosave()) as autosave:
        autosave.save(snapshot)
    assert comparable(restored()) == comparable(snapshot)


def test_blobs_are_kept_while_they_are_in_use_and_no_longer(home, with_scenes):
    assert comparable(restored()) == comparable(with_scenes)
    full = (home / "autosave" / "1.blobs").stat().st_size
    with closing(Autosave()) as autosave:
        autosave.save(Snapshot())
    assert (home / "autosave" / "1.blobs").stat().st_size < full


@changes_an_open_file
def test_a_folder_that_is_emptied_under_the_app_is_filled_again(home, with_scenes):
    with closing(Autosave()) as autosave:
        shutil.rmtree(home / "autosave")
        autosave.save(with_scenes)
    assert comparable(restored()) == comparable(with_scenes)


def test_an_autosave_whose_blobs_are_damaged_is_set_aside_and_saving_goes_on(home, with_scenes):
    (home / "autosave" / "1.blobs").write_bytes(b"not a database" * 100)
    with closing(Autosave()) as autosave:
        assert "damaged" in str(autosave.problem)
        autosave.save(with_scenes)
    assert comparable(restored()) == comparable(with_scenes)


@given(st.floats(0, 1), st.sampled_from([b"9", b"-", b"", b'"', b"\xff"]))
def test_damage_anywhere_gives_a_document_or_a_message(tiny, share, byte):
    data = Encoder().encode(Snapshot(Document(random_work(tiny, "hi", 1)))).json
    at = int(share * len(data))
    with suppress(UserError):
        snapshot = codec.decode(data[:at] + byte + data[at + 1 :], None, Snapshot, 3, {})
        assert snapshot.document.own.of(GenerateState).chain[-1].kind.picks


def test_two_copies_do_not_overwrite_each_other(home):
    with closing(Autosave()) as first, closing(Autosave()) as second:
        first.save(snapshot_of(1))
        second.save(snapshot_of(2))
    with closing(Autosave()) as first, closing(Autosave()) as second:
        assert [first.restored, second.restored].count(snapshot_of(1)) == 1
        assert snapshot_of(2) in (first.restored, second.restored)


@pytest.mark.parametrize(
    ("content", "message"), [(b'{"vers', "damaged"), (b'{"version":99}', "newer")]
)
def test_a_file_that_cannot_be_opened_is_kept(home, content, message):
    (home / "autosave").mkdir()
    (home / "autosave" / "1.json").write_bytes(content)
    with closing(Autosave()) as autosave:
        assert message in str(autosave.problem)
        autosave.save(snapshot_of(1))
    assert content in [path.read_bytes() for path in (home / "autosave").iterdir()]
