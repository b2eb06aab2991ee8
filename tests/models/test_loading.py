import shutil
import subprocess
import sys
from contextlib import closing
from threading import Event

import numpy as np
import pytest

from playground.errors import Cancelled, UserError
from playground.generation.engine import Place
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from playground.models.summary import shards, summarise
from tests.support import NEVER
from tests.support.models import crashing_model, load, tiny_model


def test_the_summary_of_the_starter(starter_path):
    model = summarise(starter_path)
    assert model[1:4] == ("SmolLM2-135M-Instruct", 134_515_008, "F16")
    assert (model.trained_context, model.vocabulary_size, model.has_template) == (8192, 49152, True)
    # 30 layers, keys and values, 3 heads of 64, 2 bytes.
    assert model.cache_bytes_per_token == 30 * 2 * 3 * 64 * 2


@pytest.mark.parametrize("kept", [4, 20, 5000, 1_500_000, 100_000_000, -100])
def test_a_file_cut_anywhere_is_named_as_cut(starter_path, tmp_path, kept):
    path = shutil.copy(starter_path, tmp_path / "cut.gguf")
    with path.open("r+b") as file:
        file.truncate(kept % starter_path.stat().st_size)
    with pytest.raises(UserError, match=r"cut\.gguf is cut short"):
        load(path)
    path.unlink()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a GGUF"),
        (b"PK\x03\x04", "not a GGUF"),
        (b"\n<!DOCTYPE html><title>404</title>", "a web page"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer"),
        (None, "no file at"),
    ],
)
def test_other_files_are_named_for_what_they_are(tmp_path, content, message):
    if content is not None:
        (tmp_path / "x.gguf").write_bytes(content)
    with pytest.raises(UserError, match=message):
        load(tmp_path / "x.gguf")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"architecture": "marvel9"}, "unknown model architecture: 'marvel9'"),
        ({"architecture": "clip"}, "projector or an adapter"),
        ({"edit": lambda writer: writer.add_type("adapter")}, "projector or an adapter"),
        ({"edit": lambda writer: writer.add_causal_attention(False)}, "embedding model"),
        ({"edit": lambda writer: writer.tensors[0].clear()}, "no model weights"),
    ],
)
def test_a_gguf_that_cannot_generate_says_why(tmp_path, options, message):
    with pytest.raises(UserError, match=message):
        load(tiny_model(tmp_path / "x.gguf", **options))


def test_a_file_that_aborts_llama_cpp_only_kills_the_child(tmp_path):
    with pytest.raises(UserError, match=r"makes llama\.cpp crash"):
        load(crashing_model(tmp_path / "x.gguf"))


def test_shards_in_a_folder_with_accents(tmp_path, tiny):
    folder = tmp_path / "Año 1"
    folder.mkdir()
    tiny_model(folder / "模型.gguf", split_max_tensors=8)
    files = sorted(folder.iterdir())
    assert shards(files[1]) == files
    with closing(load(files[1])) as model:
        assert np.array_equal(model.logits((1, 9), (), NEVER), tiny.logits(Place((1, 9)), NEVER))
        assert model.info.summary.parameters == tiny.info.summary.parameters
    files[2].unlink()
    with pytest.raises(UserError, match=r"3 files, and 模型-00003-of-00003\.gguf is missing"):
        load(files[0])


def test_a_load_can_be_cancelled_part_way(engine, starter_path):
    cancel = Event()
    with pytest.raises(Cancelled):
        load_model(
            starter_path,
            LoadOptions(),
            cancel,
            lambda progress: progress.share > 0.3 and cancel.set(),
        )


def test_a_file_without_a_pre_tokenizer_says_so_everywhere(starter_path, tmp_path):
    path = tmp_path / "old.gguf"
    content = starter_path.read_bytes()
    path.write_bytes(content.replace(b"tokenizer.ggml.pre", b"tokenizer.ggml.xxx", 1))
    assert (summarise(starter_path).has_doubtful_tokens, summarise(path).has_doubtful_tokens) == (
        False,
        True,
    )
    for words in (["generate", "--max-tokens", "1", "hi", "--model"], ["tokenize", "--tokenizer"]):
        command = [sys.executable, "-m", "playground", *words, path]
        result = subprocess.run(command, input="hi", capture_output=True, text=True, check=True)
        assert "does not say how its text is split" in result.stderr
    path.unlink()
