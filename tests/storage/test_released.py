"""The files in released/ were written by commit e68c2d4, with no field left at its default."""

import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from playground.document.compare import WHAT_MOVED, CompareState, Sweep
from playground.document.generate import GenerateState
from playground.document.guess import GuessState
from playground.document.recording import replay
from playground.document.table import PAGES, hidden_panes
from playground.document.tokenize import TokenizeState
from playground.document.train import TrainState
from playground.models.prompt import Message, Prompt
from playground.sampling.notation import parse_chain
from playground.storage.autosave import Autosave
from playground.storage.saved_output import flatten
from playground.storage.scenes_file import read_scenes, write_scenes
from playground.training.recipe import Recipe
from tests.support import NEVER
from tests.support.scenes import comparable

RELEASED = Path(__file__).with_name("released")
EVERY_PAGE = RELEASED / "every-page"
SCENES = [EVERY_PAGE / "every-page.scenes", RELEASED / "version-1.scenes"]


@pytest.mark.parametrize("file", SCENES, ids=lambda file: file.stem)
def test_scenes_of_version_1_keep_their_words_their_blobs_and_their_steps(file, tmp_path):
    write_scenes(tmp_path / "new.scenes", scenes := read_scenes(file))
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(tmp_path / "new.scenes") as new:
        assert sorted(new.namelist()) == sorted(old.namelist())
        before, after = (json.loads(each.read("scenes.json"))["scenes"] for each in (old, new))
    for was, now, scene in zip(before, after, scenes, strict=True):
        names = ("key", "title", "caption", "notes", "is_reveal")
        assert [now[name] for name in (*names, "steps")] == [was[name] for name in (*names, "walk")]
        assert scene.work.workspace == was["state"]["view"]["workspace"]
        if recording := was["state"]["recording"]:
            assert now["work"]["recording"] == recording | {
                "samples": {},
                "odds": {},
                "insides": {},
            }
        if output := was["state"]["output"]:
            kept = now["work"]["states"]["generate"]["output"]
            assert kept | {"ending": None} == output | {"ending": None}
    assert comparable(read_scenes(tmp_path / "new.scenes")) == comparable(scenes)


def test_each_released_page_opens_as_that_page_and_replays(home):
    scenes = read_scenes(SCENES[0])
    pages = [p for p in PAGES if p.state.workspace != "explore" and p is not WHAT_MOVED]
    assert [scene.page for scene in scenes] == [*pages, pages[-1], pages[0]]
    assert [scene.work.of(GuessState).is_revealed for scene in scenes[-3:-1]] == [False, True]
    assert "corpus" in hidden_panes(scenes[13].work)
    assert str(scenes[-1].work.of(GenerateState).output.ending.problem).startswith(
        "Grammar rejects"
    )
    for scene in scenes:
        list(replay(scene, {}, NEVER))


def test_an_autosave_of_version_2_opens_with_every_field(home):
    shutil.copytree(EVERY_PAGE / "autosave", home / "autosave")
    with closing(Autosave()) as autosave:
        document, file = autosave.restored.document, autosave.restored.file
    own = document.own
    output = own.of(GenerateState).output
    assert (len(output.path), output.tree.model_name) == (4, "tiny")
    assert own.of(GenerateState) == GenerateState(
        prompt=Prompt(False, "hi", (Message("system", "Be brief"), Message("user", "hi hi"))),
        chain=parse_chain("top_k=7,temperature=1.3"),
        seed=9,
        limit=4,
        stop_strings=("END",),
        output=output,
        shows_surprise=True,
        shows_plain_text=True,
        scale="log",
        pace=0,
        position=1,
        stage_key=2,
        question=" hi",
    )
    sweep = Sweep(2, "temperature", 0.5, 1.5)
    assert own.of(CompareState) == CompareState(
        "many_samples", None, parse_chain("min_p=0.2"), 3, 1, 3, sweep
    )
    assert own.of(TokenizeState) == TokenizeState(
        "vocabulary",
        text="Año uno",
        tokenizer="words",
        special=False,
        compared=("p50k_base", "characters"),
        context=900,
        price=7.5,
        letters="o",
        word="uno",
        ids="[266, 265]",
        own_languages=(("One", "a b"), ("Two", "c d e")),
        search="hi",
    )
    assert own.of(TrainState) == TrainState(
        "real",
        corpus="low lower lowest",
        recipe=Recipe("wordpiece", 14, lowercase=True),
        test="slow",
        training_step=2,
        kept=0.5,
        randomness=0.6,
        word=" the",
        tokenizer="r50k_base",
        merge_step=1,
    )
    assert own.of(GuessState) == GuessState(
        "next",
        is_revealed=True,
        tokenizer="cl100k_base",
        word="pomelo",
        first="uno",
        second="dos tres",
        prompt="hi hi",
        guesses=("hi",),
    )
    assert comparable(document.talk.scenes) == comparable(read_scenes(SCENES[0]))
    assert (document.scene.title, file.path, file.holds(document.talk)) == (
        "failure",
        b"every-page.scenes",
        True,
    )


def test_an_autosave_of_version_2_keeps_its_branches(home):
    shutil.copytree(RELEASED / "autosave-version-2", home / "autosave")
    stored = json.loads((home / "autosave" / "1.json").read_bytes())
    with closing(Autosave()) as autosave:
        document = autosave.restored.document
    kept = msgspec.to_builtins(flatten(document.own.of(GenerateState).output))
    assert json.loads(json.dumps(kept))["steps"] == stored["output"]["steps"]
    assert len(document.talk.scenes) == len(stored["scenes"])
