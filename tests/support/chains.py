"""Random chains, and the same chains built straight on llama.cpp, without the table of stages."""

import ctypes
import math

import llama_cpp as c
import numpy as np
from msgspec.structs import replace

from playground.sampling.chain import make_chain, new_stage
from playground.sampling.table import KINDS

_ACTING = [name for name in KINDS if name != "suppress"]  # The starter bans nothing.
LETTERS = "root ::= [ a-zA-Z.,]+"


def random_stage(random, name, extreme=False):
    values = {}
    for each in KINDS[name].parameters:
        value = (
            random.choice(each.limits)
            if extreme and random.random() < 0.7
            else random.uniform(*each.slider)
        )
        values[each.name] = round(value, each.decimals)
    stage = new_stage(name, **values)
    if name == "logit_bias":
        return replace(
            stage, biases=((260, -100.0), (random.randrange(261, 300), random.uniform(-9, 9)))
        )
    return replace(stage, text=LETTERS) if name == "grammar" else stage


def random_chain(random, extreme=False):
    """Unless `extreme`, bias and grammar come first, where llama.cpp's own chain is right."""
    stages = [
        random_stage(random, name, extreme)
        for name in random.choices(_ACTING, k=random.randint(0, 6))
    ]
    if not extreme:
        stages.sort(key=lambda stage: not stage.kind.leads)
    picker = random.choice([name for name, kind in KINDS.items() if kind.picks])
    return make_chain([*stages, random_stage(random, picker, extreme)])


def native_sampler(stage, vocabulary, seed):
    v, vocab, size = dict(stage.values), vocabulary.pointer, vocabulary.size
    biases = [(token, -math.inf if bias == -100 else bias) for token, bias in stage.biases]
    bans = [(token, -math.inf) for token in vocabulary.suppressed]
    return {
        "temperature": lambda: c.llama_sampler_init_temp(v["temperature"]),
        "top_k": lambda: c.llama_sampler_init_top_k(v["top_k"]),
        "top_p": lambda: c.llama_sampler_init_top_p(v["top_p"], 0),
        "min_p": lambda: c.llama_sampler_init_min_p(v["min_p"], 0),
        "typical_p": lambda: c.llama_sampler_init_typical(v["typical_p"], 0),
        "top_n_sigma": lambda: c.llama_sampler_init_top_n_sigma(v["top_n_sigma"]),
        "xtc": lambda: c.llama_sampler_init_xtc(v["xtc_probability"], v["xtc_threshold"], 0, seed),
        "penalties": lambda: c.llama_sampler_init_penalties(
            size,
            v["repeat_last_n"],
            v["repeat_penalty"],
            v["frequency_penalty"],
            v["presence_penalty"],
        ),
        "dry": lambda: c.llama_sampler_init_dry(
            vocab,
            v["dry_multiplier"],
            v["dry_base"],
            v["dry_allowed_length"],
            v["dry_penalty_last_n"],
            (ctypes.c_char_p * 4)(b"\n", b":", b'"', b"*"),
            4,
        ),
        "dynamic_temperature": lambda: c.llama_sampler_init_temp_ext(
            v["temperature"], v["dynatemp_range"], v["dynatemp_exponent"]
        ),
        "logit_bias": lambda: c.llama_sampler_init_logit_bias(
            size, len(biases), (c.llama_logit_bias * len(biases))(*biases)
        ),
        "suppress": lambda: c.llama_sampler_init_logit_bias(
            size, len(bans), (c.llama_logit_bias * len(bans))(*bans)
        ),
        "grammar": lambda: c.llama_sampler_init_grammar(vocab, stage.text.encode(), b"root"),
        "dist": lambda: c.llama_sampler_init_dist(seed),
        "greedy": c.llama_sampler_init_greedy,
        "mirostat": lambda: c.llama_sampler_init_mirostat(
            size, seed, v["mirostat_tau"], v["mirostat_eta"], 100
        ),
        "mirostat_v2": lambda: c.llama_sampler_init_mirostat_v2(
            seed, v["mirostat_tau"], v["mirostat_eta"]
        ),
        "adaptive_p": lambda: c.llama_sampler_init_adaptive_p(
            v["adaptive_target"], v["adaptive_decay"], seed
        ),
    }[stage.name]()


def native_picks(chain, vocabulary, seed, prompt, all_logits):
    """What one untraced llama_sampler_chain picks from each of these logits in turn."""
    native = c.llama_sampler_chain_init(c.llama_sampler_chain_default_params())
    for stage in chain:
        sampler = native_sampler(stage, vocabulary, seed)
        for token in prompt if stage.name != "grammar" else ():
            c.llama_sampler_accept(sampler, token)
        c.llama_sampler_chain_add(native, sampler)
    picks = []
    for logits in all_logits:
        data = np.zeros(len(logits), "i4,f4,f4")
        data["f0"], data["f1"] = np.arange(len(logits)), logits
        array = c.llama_token_data_array(
            data.ctypes.data_as(c.llama_token_data_p), len(data), -1, False
        )
        c.llama_sampler_apply(native, ctypes.byref(array))
        picks.append(array.data[array.selected].id)
        c.llama_sampler_accept(native, picks[-1])
    c.llama_sampler_free(native)
    return picks
