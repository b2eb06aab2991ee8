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

from playground.document.carried_tokenizers import tokenizer_source
from playground.document.generate import GenerateState
from playground.document.scene import Scene
from playground.document.tables import table, token_records
from playground.document.tokenize import TokenizeState
from playground.document.work import Work
from playground.errors import UserError
from playground.generation.tree import Ending, Output, Stop, Tree
from playground.storage import scenes_file
from playground.storage.scenes_file import read_scenes, write_scenes
from playground.tokenizing.opening import open_tokenizer
from playground.tokenizing.tokens import Tokens
from tests.support import NEVER
from tests.support.models import hub_file
from tests.support.scenes import comparable, random_scenes, reopened, scene_of

VERSION_1 = Path(__file__).parent / "released" / "version-1.scenes"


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
    again = read_scenes(tmp_path / "talk.scenes")
    assert comparable(again) == comparable(scenes)


def test_a_long_text_is_stored_once_however_many_scenes_show_it(tmp_path):
    text = "año " * 4_000_000
    works = (Work("tokenize").with_states(TokenizeState(text=text, letters=n)) for n in "abcdef")
    write_scenes(path := tmp_path / "a.scenes", [scene_of(w, key=n) for n, w in enumerate(works)])
    assert [each.work.of(TokenizeState).text == text for each in read_scenes(path)] == [True] * 6
    assert path.stat().st_size < 1e6


def test_a_vocabulary_is_stored_once(tiny, tmp_path):
    write_scenes(
        tmp_path / "a.scenes", [replace(random_scenes(tiny, "", n)[0], key=n) for n in range(3)]
    )
    scenes = read_scenes(tmp_path / "a.scenes")
    assert len({each.work.recording.vocabulary for each in scenes}) == 1


def test_a_scene_carries_its_tokenizers_in_place_of_their_paths(tiny, tiny_path, tmp_path):
    private = tmp_path / "private" / "tokenizer.json"
    private.parent.mkdir()
    private.write_bytes(hub_file("bert").read_bytes())
    state = TokenizeState(
        "side_by_side", tokenizer=str(private), compared=(str(tiny_path), "gpt-4")
    )
    work = Work("tokenize").with_states(state)
    scenes = [scene_of(work), Scene(2, "Never recorded", work)]
    private.unlink()
    write_scenes(tmp_path / "a.scenes", [*scenes, scene_of(work, key=3)])
    text = parts(tmp_path / "a.scenes")["scenes.json"].decode()
    assert not [word for word in ("private", tiny_path.parent.name) if word in text]
    work = read_scenes(tmp_path / "a.scenes")[0].work
    bert, own = (
        open_tokenizer(tokenizer_source(name, work.tokenizers, NEVER))
        for name in (work.of(TokenizeState).tokenizer, work.of(TokenizeState).compared[0])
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
        (lambda path: edited(path, lambda saved: saved.update(version=3)), "newer version"),
        (
            lambda path: zipped(path, {"scenes.json": b" " * (scenes_file.MAX_JSON_BYTES + 1)}),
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
    monkeypatch.setattr(scenes_file, "MAX_BYTES", 1000)
    with pytest.raises(UserError, match="not saved"):
        write_scenes(path, scenes)
    assert path.read_bytes() == b"old"


def test_damage_to_any_byte_gives_the_same_scenes_or_a_message(tmp_path):
    data, dice, path = VERSION_1.read_bytes(), random.Random(1), tmp_path / "a.scenes"
    expected = comparable(read_scenes(VERSION_1))
    for _ in range(600):
        # The archive's directory is at its end.
        at = dice.choice(
            [dice.randrange(len(data)), len(data) - dice.randrange(1, 2000), dice.randrange(60)]
        )
        path.write_bytes(data[:at] + dice.randbytes(1) + data[at + 1 :])
        with suppress(UserError):
            assert comparable(read_scenes(path)) == expected


@pytest.mark.parametrize(
    ("template", "shown"),
    [
        ("{why} {size:,.1f}", "caf? 1,234.0"),
        *((each, each) for each in ("{why.__class__}", "{why:>999999999}", "{other}", "{")),
    ],
)
def test_a_stored_message_can_only_put_in_its_own_values(template, shown):
    ending = Ending(Stop.ERROR, problem=UserError(template, why="caf\udce9", size=1234))
    work = Work().with_states(GenerateState(output=Output(Tree("", "", (1,)), ending=ending)))
    assert str(reopened(work).of(GenerateState).output.ending.problem) == shown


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
