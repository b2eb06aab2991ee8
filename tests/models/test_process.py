"""The process that holds the weights: what ends it, and what does not."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from threading import Event, Timer

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import Cancelled
from playground.generation.live import LiveEngine
from playground.llama.batches import batch_ends
from playground.llama.vocabulary import Vocabulary
from playground.models.model import ModelLost
from tests.support import NEVER
from tests.support.models import load, tiny_model
from tests.support.platforms import changes_an_open_file

PROMPT = (1, 9, 30)


@pytest.fixture
def path(tmp_path):
    return tiny_model(tmp_path / "mine.gguf")


def cut_short(path):
    os.truncate(path, 100)


def write_over(path):
    """The size stays the same, so nothing crashes."""
    with path.open("r+b") as file:
        file.seek(-20_000, os.SEEK_END)
        file.write(bytes(20_000))


@pytest.mark.parametrize("spoil", [pytest.param(cut_short, marks=changes_an_open_file), write_over])
def test_a_file_that_changes_stops_the_model_and_gives_no_wrong_logits(path, spoil):
    with closing(load(path)) as model:
        model.logits(PROMPT, (), NEVER)
        spoil(path)
        for _ in range(2):
            with pytest.raises(ModelLost, match="mine has stopped: its file was changed"):
                model.logits(PROMPT, (5,), NEVER)


@changes_an_open_file
def test_a_file_replaced_by_renaming_keeps_its_logits_and_its_vocabulary(path, tmp_path):
    with closing(load(path)) as model:
        before = model.logits(PROMPT, (), NEVER)
        tiny_model(tmp_path / "other.gguf", vocabulary=280).replace(path)
        assert np.array_equal(model.logits(PROMPT, (), NEVER), before)
        recorded = Vocabulary(LiveEngine(model).blank_recording().vocabulary.unpack(), "")
    assert (recorded.name, recorded.size) == ("mine", 300)


def test_a_cancelled_call_ends_although_the_process_is_stuck(path):
    with closing(load(path)) as model:
        expected, process = model.logits(PROMPT, (), NEVER), psutil.Process(model.process.pid)
        process.suspend()
        Timer(0.1, (cancel := Event()).set).start()
        with pytest.raises(Cancelled):
            model.logits((1, 2, 3, 4), (), cancel)
        process.resume()
        assert np.array_equal(model.logits(PROMPT, (), NEVER), expected)
    assert not process.is_running()


@pytest.mark.skipif(not shutil.which("cc"), reason="It needs a C compiler")
def test_a_driver_that_crashes_means_the_cpu_and_a_small_model_never_meets_it(
    path, tmp_path, monkeypatch
):
    """ggml loads the library that GGML_BACKEND_PATH names whenever it looks for GPUs."""
    source = "void abort(void); __attribute__((constructor)) void fail(void) { abort(); }"
    driver = tmp_path / "driver.so"
    subprocess.run(["cc", "-shared", "-xc", "-o", driver, "-"], input=source.encode(), check=True)
    monkeypatch.setenv("GGML_BACKEND_PATH", str(driver))
    with closing(load(path)) as small, closing(load(path, gpu_layers=2)) as asked:
        assert (small.info.plan.gpu_has_failed, asked.info.plan.gpu_has_failed) == (False, True)
        assert np.array_equal(small.logits(PROMPT, (), NEVER), asked.logits(PROMPT, (), NEVER))


def test_the_command_line_ends_with_one_line_when_the_model_dies(starter_path):
    chain = "logit_bias=0-inf:2-inf:4-inf"
    words = ["generate", "--model", starter_path, "--chain", chain, "--max-tokens", "4000", "Hi"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen([sys.executable, "-m", "playground", *words], **pipes) as command:
        command.stdout.read(1)
        max(command.children(), key=lambda child: child.memory_info().rss).kill()
        _, errors = command.communicate()
    assert (command.returncode, errors.decode().splitlines()) == (
        1,
        ["token-playground: SmolLM2-135M-Instruct has stopped: it crashed, or memory ran out."],
    )


def test_batches_follow_the_binary_digits():
    assert batch_ends(1) == [1]
    assert batch_ends(203) == [128, 192, 200, 202, 203]
    assert batch_ends(1090) == [512, 1024, 1088, 1089, 1090]


@given(st.integers(2, 5000))
def test_the_batches_before_a_boundary_are_those_of_a_shorter_prompt(length):
    ends = batch_ends(length)
    assert all(batch_ends(end + 1)[:-1] == ends[: at + 1] for at, end in enumerate(ends[:-1]))


def test_typing_at_the_end_decodes_little(path):
    with closing(load(path)) as model:
        prompt = tuple(range(200))
        model.logits(prompt, (), NEVER)
        before = model.decoded_tokens()
        model.logits((*prompt[:-1], 7), (), NEVER)
        assert model.decoded_tokens() - before == 1
