import ctypes
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import llama_cpp
import pytest

from playground.errors import UserError
from playground.llama.samplers import Candidates, Sampler
from playground.sampling import exports
from playground.sampling.flags import from_settings
from playground.sampling.notation import parse_chain
from playground.sampling.presets import PRESETS
from tests.support.chains import random_chain
from tests.support.platforms import not_on_windows, not_under_wine
from tests.support.runs import STORY, ids, run, text, tree_for

EVERY_ARGUMENT = (
    "grammar=json,logit_bias=260-inf:253+1.5,penalties,dry,top_k=50,min_p=1e-6,xtc,mirostat"
)


def as_run(engine, chain, prompt=STORY):
    info = engine.info
    chain = parse_chain(chain) if isinstance(chain, str) else chain
    ids = tree_for(engine, prompt).prompt
    return exports.RunSetup(
        chain, 1, info.vocabulary, info.summary.path, info.plan.context, ids, 16
    )


@not_under_wine("Its llama.cpp is the packaged one, where pip's has its back end linked in")
@pytest.mark.parametrize("chain", [EVERY_ARGUMENT, PRESETS["No repetition"]])
def test_the_exported_python_gives_the_same_text(engine, chain):
    prompt = STORY * 6
    program = exports.python_program(as_run(engine, chain, prompt))
    printed = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, check=True
    ).stdout
    written = text(run(engine, chain, 16, tree=tree_for(engine, prompt)))
    assert printed.decode().replace(os.linesep, "\n") == written.removesuffix("<|im_end|>") + "\n"


@not_on_windows("Windows comes with no C compiler")
def test_the_exported_c_compiles_against_llama_h_and_picks_the_same(engine, tmp_path):
    package = Path(llama_cpp.__file__).parent
    job = as_run(engine, EVERY_ARGUMENT)
    (tmp_path / "chain.c").write_text(exports.c_function(job))
    compile_it = [
        "cc",
        "-std=c11",
        "-Wall",
        "-Werror",
        "-shared",
        "-fPIC",
        "chain.c",
        "-o",
        "chain.so",
    ]
    paths = [
        f"-I{package.parent / 'include'}",
        f"-L{package / 'lib'}",
        f"-Wl,-rpath,{package / 'lib'}",
    ]
    subprocess.run([*compile_it, *paths, "-lllama"], cwd=tmp_path, check=True)
    make = ctypes.CDLL(str(tmp_path / "chain.so")).make_chain
    make.restype = llama_cpp.llama_sampler_p_ctypes
    prompt = (ctypes.c_int32 * len(job.prompt))(*job.prompt)
    sampler = Sampler(make(ctypes.c_void_p(job.vocabulary.pointer), prompt, len(prompt)))
    candidates = Candidates(job.vocabulary.size)
    for step, trace, _ in run(engine, EVERY_ARGUMENT, 8):
        candidates.fill(trace.model.logits)
        sampler.apply(candidates)
        assert candidates.picked() == step.token
        sampler.accept(step.token)


def test_flags_and_request_use_llama_cpps_names(engine):
    job = as_run(engine, "logit_bias=260-inf,temperature=0.7,top_k=20")
    assert exports.flags(job) == (
        "--seed 1 --logit-bias 260-inf --samplers 'temperature;top_k' --temp 0.7 --top-k 20"
    )
    assert json.loads(exports.server_request(job)) == {
        "prompt": list(job.prompt),
        "n_predict": 16,
        "stop": [],
        "seed": 1,
        "logit_bias": [[260, False]],
        "samplers": ["temperature", "top_k"],
        "temperature": 0.7,
        "top_k": 20,
    }


def test_pasted_flags_pick_the_same_tokens_as_the_chain_that_was_copied(engine):
    expressed = 0
    for chain in (*PRESETS.values(), *(random_chain(random.Random(seed)) for seed in range(60))):
        try:
            flags = exports.flags(as_run(engine, chain))
        except UserError:
            continue
        pasted, seed, *_ = from_settings(flags, engine.info.vocabulary)
        assert ids(run(engine, pasted, 5, seed)) == ids(run(engine, chain, 5))
        expressed += 1
    assert expressed >= 15


@pytest.mark.parametrize(
    ("chain", "export", "message"),
    [
        ("top_k=40,top_k=5", exports.flags, "needs two"),
        ("temperature=0.5,dynamic_temperature", exports.flags, "needs two"),
        ("top_k=40,mirostat", exports.server_request, "only a temperature"),
        ("grammar=json", exports.flags, "draw first"),
        ("top_k=5,logit_bias=5+1", exports.flags, "at that place"),
        ("top_k=5,logit_bias=5+1", exports.python_program, "picks wrongly"),
        ("top_p=0.5,grammar=json", exports.c_function, "picks wrongly"),
        ("top_k=40,adaptive_p,top_k=5", exports.c_function, "picks wrongly"),
        ("grammar=json,mirostat", exports.python_program, "Mirostat 1 still counts .* Grammar"),
    ],
)
def test_a_form_that_cannot_express_the_chain_says_so(engine, chain, export, message):
    with pytest.raises(UserError, match=message):
        export(as_run(engine, chain))


def test_a_whole_command_line_gets_llama_cpps_defaults_and_order(vocabulary):
    line = 'llama-cli -m x.gguf -p "it\'s" \\\n --temp=0.5 --repeat_penalty 1.2 -s -1 -l 260+2'
    chain, seed, *_ = from_settings(line, vocabulary)
    assert [(stage.name, *stage.numbers, *stage.biases) for stage in chain] == [
        ("logit_bias", (" the", 2.0)),
        ("penalties", 1.2, 0, 0, 64),
        ("top_k", 40),
        ("top_p", 0.95),
        ("min_p", 0.05),
        ("temperature", 0.5),
        ("dist",),
    ]
    assert seed is None
