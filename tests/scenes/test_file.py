import csv
import io
import json
import random
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.scenes import file
from playground.scenes.capturing import capture
from playground.scenes.carrying import tokenizer_source
from playground.scenes.document import Document, Lesson, Scene, Study, Talk, View
from playground.scenes.file import read_scenes, write_scenes
from playground.scenes.tables import table, token_records
from playground.tokenizing.opening import open_tokenizer
from playground.tokenizing.tokens import Tokens
from tests.support import NEVER
from tests.support.models import hub_file
from tests.support.scenes import comparable, random_scenes

VERSION_1 = Path(__file__).with_name("version-1.scenes")


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(path, contents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return path


def edited(path, change):
    contents = parts(VERSION_1)
    saved = json.loads(contents["scenes.json"])
    change(saved)
    return zipped(path, contents | {"scenes.json": json.dumps(saved)})


@given(st.text(), st.integers(0, 1000))
def test_saving_and_reopening_gives_equal_scenes(tiny, tmp_path, text, seed):
    scenes = random_scenes(tiny, text, seed)
    write_scenes(tmp_path / "talk.scenes", scenes)
    reopened = read_scenes(tmp_path / "talk.scenes")
    assert comparable(Document(talk=Talk(reopened))) == comparable(Document(talk=Talk(scenes)))


def test_a_file_of_version_1_opens_whole(tmp_path):
    scenes = read_scenes(VERSION_1)
    assert [(each.title, each.state.view.workspace) for each in scenes] == [
        (name.title(), name) for name in ("generate", "compare", "tokenize", "train", "guess")
    ]
    write_scenes(tmp_path / "again.scenes", scenes)
    again, stored = parts(tmp_path / "again.scenes"), parts(VERSION_1)
    assert json.loads(again.pop("scenes.json")) == json.loads(stored.pop("scenes.json"))
    assert again == stored


def test_a_vocabulary_is_stored_once(tiny, tmp_path):
    write_scenes(
        tmp_path / "a.scenes", [replace(random_scenes(tiny, "", n)[0], key=n) for n in range(3)]
    )
    scenes = read_scenes(tmp_path / "a.scenes")
    assert len({each.state.recording.vocabulary for each in scenes}) == 1


def test_a_scene_holds_no_path_and_nothing_of_the_other_workspaces(tiny, tiny_path, tmp_path):
    private = tmp_path / "private" / "tokenizer.json"
    private.parent.mkdir()
    private.write_bytes(hub_file("bert").read_bytes())
    study = Study("unaffable", str(private), compared=(str(tiny_path), "gpt-4"))
    document = Document(study=study, lesson=Lesson("my diary"), view=View(guesses=("secret",)))
    states = [replace(document, view=View(name)) for name in ("tokenize", "generate")]
    write_scenes(
        tmp_path / "a.scenes",
        [Scene(n, "", capture(s, tiny, None, NEVER)) for n, s in enumerate(states)],
    )
    private.unlink()
    text = parts(tmp_path / "a.scenes")["scenes.json"].decode()
    assert not [w for w in ("private", tiny_path.parent.name, "diary", "secret") if w in text]
    state = read_scenes(tmp_path / "a.scenes")[0].state
    bert, own = (
        open_tokenizer(tokenizer_source(name, state, NEVER))
        for name in (state.study.tokenizer, state.study.compared[0])
    )
    assert bert.encode("unaffable", special=False) == [14477, 20961, 3468]
    assert own.encode("hi", special=False) == tiny.info.vocabulary.encode("hi", special=False)


@pytest.mark.parametrize("name", ["/etc/hostname", "someone/a-tokenizer"])
def test_a_file_cannot_name_a_path_or_something_to_fetch(tmp_path, name):
    path = edited(
        tmp_path / "a.scenes", lambda s: s["scenes"][2]["state"]["study"].update(tokenizer=name)
    )
    with pytest.raises(UserError, match="does not carry"):
        read_scenes(path)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: path.write_bytes(b""), "not a scenes file"),
        (lambda path: path.write_bytes(VERSION_1.read_bytes()[:-40]), "cut short"),
        (lambda path: zipped(path, {"other.txt": b""}), "not a scenes file"),
        (lambda path: zipped(path, {"scenes.json": parts(VERSION_1)["scenes.json"]}), "damaged"),
        (
            lambda path: zipped(
                path, {n: d[:-1] if "/" in n else d for n, d in parts(VERSION_1).items()}
            ),
            "checksum",
        ),
        (lambda path: edited(path, lambda saved: saved.update(version=2)), "newer version"),
        (
            lambda path: zipped(path, {"scenes.json": b" " * (file.MAX_JSON_BYTES + 1)}),
            "over the limit",
        ),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_and_left_untouched(tmp_path, make, message):
    make(path := tmp_path / "talk.scenes")
    before = path.read_bytes()
    with pytest.raises(UserError, match=f"talk.scenes cannot be opened.*{message}"):
        read_scenes(path)
    assert path.read_bytes() == before


def test_what_could_not_be_opened_again_is_not_saved(tmp_path, monkeypatch):
    scenes, path = read_scenes(VERSION_1), tmp_path / "talk.scenes"
    path.write_bytes(b"old")
    monkeypatch.setattr(file, "MAX_BYTES", 1000)
    with pytest.raises(UserError, match="not saved"):
        write_scenes(path, scenes)
    assert path.read_bytes() == b"old"


def test_damage_to_any_byte_gives_the_same_scenes_or_a_message(tmp_path):
    data, dice, path = VERSION_1.read_bytes(), random.Random(1), tmp_path / "a.scenes"
    expected = comparable(Document(talk=Talk(read_scenes(VERSION_1))))
    for _ in range(600):
        # The archive's directory is at its end.
        at = dice.choice(
            [dice.randrange(len(data)), len(data) - dice.randrange(1, 2000), dice.randrange(60)]
        )
        path.write_bytes(data[:at] + dice.randbytes(1) + data[at + 1 :])
        with suppress(UserError):
            assert comparable(Document(talk=Talk(read_scenes(path)))) == expected


def test_awkward_tokens_stay_text_in_a_spreadsheet_and_exact_in_json():
    texts = ["=1+1", "<s>", "-5", "1e3", "@x", "\t=a", '"', "a,b\n", "1/2", "TRUE"]
    tokens = Tokens.of_texts([*map(str.encode, texts), b"\xf0\x9f"])
    rows = list(
        csv.DictReader(io.StringIO(table(token_records(tokens), ".csv").decode("utf-8-sig")))
    )
    assert [row["text"] for row in rows[:3]] == ["“=1+1”", "“<s>”", "“-5”"]
    assert {row["text"][0] for row in rows} == {"“"}
    assert [bytes.fromhex(row["bytes"][2:]) for row in rows] == list(tokens.pieces())
    assert [each["text"] for each in json.loads(table(token_records(tokens), ".json"))][
        :-1
    ] == texts
