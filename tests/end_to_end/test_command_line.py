import json
import os
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImageReader

from playground.document.compare import MANY_SAMPLES, CompareState
from playground.document.generate import GenerateState
from playground.document.table import on_page
from playground.document.work import Work
from playground.folders import RESOURCES
from playground.sampling.notation import parse_chain
from playground.storage.scenes_file import read_scenes, tour_file, write_scenes
from tests.support.models import hub_file
from tests.support.platforms import not_on_windows
from tests.support.references import NEXT_TOKEN
from tests.support.scenes import scene_of


def cli(*words, stdin=b"", **environment):
    variables = {k: v for k, v in (os.environ | environment).items() if v is not None}
    command = [sys.executable, "-m", "playground", *map(str, words)]
    return subprocess.run(command, input=stdin, capture_output=True, env=variables)


@pytest.fixture(autouse=True)
def _models(home, starter_path, gpt2_path):
    hub_file("bert")


def test_tokenize_reads_standard_input_exactly():
    assert (
        cli("tokenize", "--tokenizer", "cl100k_base", stdin=b"uno\r\ndos").stdout
        == b"16711 319 41625\n"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_tokenize_reads_a_file_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes("año".encode(encoding))
    result = json.loads(
        cli("tokenize", "--tokenizer", "o200k", "--json", tmp_path / "a.txt").stdout
    )
    assert (result["ids"], result["pieces"]) == ([64, 6475], ["a", "ño"])


def test_tokenize_with_a_model_adds_no_bos(tiny_path):
    assert cli("tokenize", "--tokenizer", tiny_path, stdin=b"hi").stdout == b"266\n"
    special = cli(
        "tokenize", "--tokenizer", "openai-community/gpt2", "--special", stdin=b"<|endoftext|>"
    )
    assert special.stdout == b"50256\n"


@pytest.mark.parametrize(
    ("name", "ids"), [("GPT-4", b"64 14871\n"), ("characters", b"97 241 111\n"), ("words", b"0\n")]
)
def test_tokenize_takes_other_kinds(name, ids):
    assert cli("tokenize", "--tokenizer", name, stdin="año".encode()).stdout == ids


def test_tokenize_takes_a_hub_id(hub):
    hub.files["google-bert/bert-base-uncased", "tokenizer.json"] = hub_file("bert").read_bytes()
    for _ in range(2):
        result = cli("tokenize", "--tokenizer", "google-bert/bert-base-uncased", stdin=b"Hello")
        assert (result.stdout, len(hub.requests)) == (b"7592\n", 3)


@pytest.mark.parametrize("algorithm", ["bpe", "wordpiece", "unigram"])
def test_train_gives_one_tokenizer_whatever_the_corpus_was_saved_as(algorithm, tmp_path):
    text, saved = "el niño\nla niña\nlos niños\n", set()
    for data in (text.encode(), text.replace("\n", "\r\n").encode("cp1252"), text.encode("utf-16")):
        (tmp_path / "c.txt").write_bytes(data)
        words = ("--algorithm", algorithm, "--vocab-size", 18, "--output", tmp_path / "t.json")
        *notices, last = cli("train", *words, tmp_path / "c.txt").stderr.splitlines()
        assert last == b"Learned 18 tokens."
        assert [each[:34] for each in notices] == [b"c.txt is not Unicode: see byte 6, "] * (
            b"\r" in data
        )
        saved.add((tmp_path / "t.json").read_bytes())
    result = json.loads(
        cli("tokenize", "--tokenizer", tmp_path / "t.json", "--json", stdin="niño".encode()).stdout
    )
    assert (len(saved), "".join(result["pieces"]).replace("#", "").strip()) == (1, "niño")


def test_generate_streams_text():
    words = (
        "--model",
        "openai-community/gpt2",
        "--chain",
        "greedy",
        "--max-tokens",
        12,
        "Today is",
    )
    assert (
        cli("generate", *words).stdout == b" the day when we can all be proud of our country and\n"
    )


def test_generate_json(starter_path):
    case = NEXT_TOKEN[3]
    words = ("--system", case["system"], "--chain", "top_k=5,greedy", "--max-tokens", 12, "--json")
    result = json.loads(cli("generate", *words, case["prompt"]).stdout)
    assert (result["model_path"], result["stop_reason"]) == (str(starter_path), "length")
    assert (result["prompt_ids"], [step["id"] for step in result["steps"]]) == (
        case["ids"],
        case["greedy"],
    )
    assert result["text"] == "A token is a digital representation of a piece of information,"
    assert (result["chain"], result["quantisation"]) == ("top_k=5,greedy", "F16")
    assert result["model"].startswith("SmolLM2")
    assert result["prompt"].endswith(f"{case['prompt']}<|im_end|>\n<|im_start|>assistant\n")
    first = result["steps"][0]
    assert [(each["name"], each["kept"]) for each in first["stages"]] == [
        ("top_k", 5),
        ("greedy", 5),
    ]
    assert [each["p_final"] for each in first["candidates"]] == [1] + [0] * 19
    assert {c["id"]: c["p_model"] for c in first["candidates"][:8]} == pytest.approx(
        case["top"], abs=0.003
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("generate", "--model", "gone.gguf", "x"), "no file at"),
        (("generate", "--model", "gpt9", "x"), "neither a file nor"),
        (("generate", "--model", __file__, "x"), "not a GGUF"),
        (("generate", "--chain", "top_k=x", "x"), "takes a number"),
        (("generate", "--chain", "top_k=1,grammar=json", "The"), "no token can be picked"),
        (("generate", "--seed", 2**32 - 1, "x"), "--seed"),
        (("generate", "--max-tokens", 0, "x"), "--max-tokens"),
        (("generate", ""), "empty"),
        (("generate", "\udcff"), "not text"),
        (("generate", "--model", "openai-community/gpt2", "--chat", "x"), "no chat template"),
        (("generate", "--model", "openai-community/gpt2", " a" * 1024), "has 1,024 tokens"),
        (("tokenize", "--tokenizer", "r51k"), "is not a file or folder, a tiktoken encoding"),
        (("tokenize", "--tokenizer", __file__), "not a tokenizer of any kind"),
        (
            ("tokenize", "--tokenizer", "r50k", RESOURCES / "fonts" / "Inter-Regular.otf"),
            "binary file",
        ),
        (("tokenize", "--tokenizer", "r50k", "gone.txt"), "Cannot read"),
        pytest.param(
            ("tokenize", "--tokenizer", "r50k", "/dev/zero"),
            "over the limit",
            marks=not_on_windows("Windows has no endless file"),
        ),
    ],
)
def test_bad_input_gives_one_line_and_status_1(words, message):
    result = cli(*words)
    (line,) = result.stderr.decode().splitlines()
    assert (result.returncode, result.stdout, message in line) == (1, b"", True)


def test_wrong_usage_gives_status_2():
    assert [cli(*words).returncode for words in (["generate"], ["tokenize"], ["--frob"])] == [
        2,
        2,
        2,
    ]


@not_on_windows("Windows always has a display")
@pytest.mark.parametrize("display", [None, ":4321"])
def test_no_display_gives_a_plain_message(display):
    result = cli(DISPLAY=display, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    (line,) = result.stderr.decode().splitlines()
    assert (result.returncode, "display" in line) == (1, True)


def test_export_needs_no_display_and_no_model(hub, tmp_path):
    folder, bare = tmp_path / "out", {"DISPLAY": None, "QT_QPA_PLATFORM": None}
    result = cli("export", tour_file("en"), "--output", folder, **bare)
    assert (result.returncode, hub.requests) == (0, []), result.stderr
    assert all(line.startswith(b"Scene ") for line in result.stderr.splitlines())
    assert (folder / "handout.pdf").read_bytes().startswith(b"%PDF")
    sizes = [QImageReader(str(path)).size().toTuple() for path in folder.glob("*-slide.png")]
    assert sizes == [(1920, 1080)] * len(read_scenes(tour_file("en")))
    tables = [json.loads(path.read_bytes()) for path in folder.glob("*-tokens.json")]
    assert [302, 1618, 19772] in [[token["id"] for token in table] for table in tables]
    for path in folder.glob("*.svg"):
        assert ElementTree.parse(path).find(".//{*}text") is not None


def test_export_writes_all_samples_and_fails_rather_than_write_an_empty_table(tiny, tmp_path):
    run = GenerateState(chain=parse_chain("logit_bias=2-inf:4-inf,top_k=9"))
    work = on_page(Work().with_states(run, CompareState(samples=16, length=20)), MANY_SAMPLES)
    scene, path = scene_of(work, tiny), tmp_path / "a.scenes"
    write_scenes(path, [scene])
    assert cli("export", path, "--output", tmp_path / "good").returncode == 0
    assert b">Different texts 16 of 16" in (tmp_path / "good" / "01-slide.svg").read_bytes()
    samples = json.loads((tmp_path / "good" / "01-samples.json").read_bytes())
    assert [(each["tokens"], each["table_seed"]) for each in samples] == [(20, 42)] * 16
    assert len((tmp_path / "good" / "01-samples.csv").read_bytes().splitlines()) == 17
    partly = replace(scene.work, recording=replace(scene.work.recording, samples={}))
    write_scenes(path, [scene, replace(scene, key=2, work=partly)])
    result = cli("export", path, "--output", tmp_path / "bad")
    assert (result.returncode, list((tmp_path / "bad").iterdir())) == (1, [])
    assert result.stderr.startswith(b"token-playground: Scene 2 does not replay.")


def test_export_of_another_kind_of_file_says_so_and_writes_nothing(tmp_path):
    (tmp_path / "a.scenes").write_text("hello")
    result = cli("export", tmp_path / "a.scenes", "--output", tmp_path / "out")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert not (tmp_path / "out").exists()


def test_a_gpu_toolkit_that_has_been_uninstalled_does_no_harm(tiny_path, tmp_path):
    gone = dict.fromkeys(("CUDA_PATH", "HIP_PATH"), str(tmp_path / "gone"))
    assert cli("tokenize", "--tokenizer", tiny_path, stdin=b"hi", **gone).stdout == b"266\n"


def test_a_message_is_utf_8_with_plain_line_ends_whatever_the_locale():
    errors = cli("tokenize", "--tokenizer", "ñ日", PYTHONIOENCODING="cp1252").stderr
    assert errors.startswith("token-playground: ñ日 is not".encode())
    assert errors.endswith(b"words.\n")


def test_a_command_runs_with_no_streams_as_a_windowed_program_has_none():
    start = "import sys, playground.cli as c; sys.stdin = sys.stdout = sys.stderr = None"
    program = f"{start}; sys.exit(c.main(['tokenize', '--tokenizer', 'words']))"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
