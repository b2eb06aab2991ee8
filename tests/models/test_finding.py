import json
import shutil

import numpy as np
import pytest

from playground.models.finding import find_models
from tests.support import NEVER
from tests.support.models import tiny_model
from tests.support.platforms import IS_WINDOWS


def put(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(source, target)


def snapshot(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def test_each_apps_layout_is_found_and_left_untouched(bare_machine, home, tiny_path):
    user = bare_machine
    put(tiny_path, home / "models" / "own" / "a.gguf")
    repository = user / ".cache/huggingface/hub/models--o--r"
    if IS_WINDOWS:
        cache, data = user / "AppData/Local", user / "AppData/Roaming"
        put(tiny_path, repository / "snapshots" / "1" / "b.gguf")
    else:
        cache, data = user / ".cache", user / ".local/share"
        blob = put(tiny_path, repository / "blobs" / "abc")
        for commit in ("1", "2"):
            (repository / "snapshots" / commit).mkdir(parents=True)
            (repository / "snapshots" / commit / "b.gguf").symlink_to(blob)
    put(tiny_path, cache / "llama.cpp/o_r_c.gguf")
    put(tiny_path, user / ".lmstudio/models/publisher/model/d.GGUF")
    put(tiny_path, data / "Jan/data/llamacpp/models/e/model.gguf")
    put(tiny_path, user / ".ollama/models/blobs/sha256-ff")
    layers = [
        {"mediaType": "application/vnd.ollama.image.template", "digest": "sha256:ee"},
        {"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:ff"},
    ]
    manifests = user / ".ollama/models/manifests/registry.ollama.ai/library/qwen3"
    manifests.mkdir(parents=True)
    (manifests / "0.6b").write_text(json.dumps({"layers": layers}))
    (manifests / ".DS_Store").write_bytes(b"\0\1")
    put(tiny_path, user / "Mine" / "deep" / "g.gguf")
    before = snapshot(user)
    found = [
        each
        for each in find_models([user / "Mine", user / "gone"], NEVER)
        if user.parent in each.place.path.parents
    ]
    assert [(each.place.source, each.place.name or each.place.path.name) for each in found] == [
        ("Token Playground", "a.gguf"),
        ("Hugging Face", "b.gguf"),
        ("llama.cpp", "o_r_c.gguf"),
        ("LM Studio", "d.GGUF"),
        ("Jan", "model.gguf"),
        ("Ollama", "qwen3:0.6b"),
        ("Mine", "g.gguf"),
    ]
    assert {each.summary.vocabulary_size for each in found} == {300}
    assert snapshot(user) == before


def test_shards_are_one_row_other_kinds_none_and_bad_files_do_not_stop_the_list(
    bare_machine, tmp_path
):
    folder = tmp_path / "models"
    folder.mkdir()
    tiny_model(
        folder / "a-odd.gguf", edit=lambda writer: writer.add_string("general.alignment", "x")
    )
    (folder / "b-page.gguf").write_text("<html>")
    tiny_model(folder / "c-split.gguf", split_max_tensors=8)
    tiny_model(folder / "mmproj.gguf", "clip")
    tiny_model(folder / "lora.gguf", edit=lambda writer: writer.add_type("adapter"))
    tiny_model(
        folder / "embed.gguf", edit=lambda writer: writer.add_uint32("llama.pooling_type", 1)
    )
    found = [each for each in find_models([folder], NEVER) if each.place.path.parent == folder]
    assert [(each.place.path.name, bool(each.problem)) for each in found] == [
        ("a-odd.gguf", True),
        ("b-page.gguf", True),
        ("c-split-00001-of-00003.gguf", False),
    ]
    assert found[2].summary.size == sum(path.stat().st_size for path in folder.glob("c-*"))


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"architecture": "gptoss"}, "unknown model architecture"),
        (
            {"edit": lambda w: w.add_tensor("v.blk.0.attn_k.weight", np.ones((4, 4), "f4"))},
            "wrong number of tensors",
        ),
        ({"architecture": "qwen35"}, "key not found"),
    ],
)
def test_a_file_that_only_ollama_reads_is_listed_as_such(bare_machine, options, why):
    store = bare_machine / ".ollama/models"
    for folder in ("blobs", "manifests/registry.ollama.ai/library/model"):
        (store / folder).mkdir(parents=True)
    tiny_model(store / "blobs/sha256-ff", **options)
    layers = [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:ff"}]
    (store / folder / "4b").write_text(json.dumps({"layers": layers}))
    (found,) = (each for each in find_models([], NEVER) if each.place.name == "model:4b")
    assert found.summary is None
    assert str(found.problem).startswith("model:4b is in a layout that only Ollama reads")
    assert why in str(found.problem)
