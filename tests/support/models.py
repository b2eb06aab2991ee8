"""Real models, and small ones with random weights for architectures that we cannot download."""

import ctypes
import os
from functools import cache
from pathlib import Path
from unittest import mock

import gguf
import llama_cpp
import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache

from playground.models.catalogue import find_offer
from playground.models.fetching import fetch
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from tests.support import MODELS, NEVER

STARTER_ID, GPT2_ID = "HuggingFaceTB/SmolLM2-135M-Instruct", "openai-community/gpt2"
HUB_FILES = {
    "bert": ("google-bert/bert-base-uncased", "tokenizer.json"),
    "t5": ("google-t5/t5-small", "tokenizer.json"),
    "roberta": ("FacebookAI/roberta-base", "tokenizer.json"),
    "spiece": ("google-t5/t5-small", "spiece.model"),
}
WIDTH = 32
CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{{ '<|im_start|>assistant\n' }}"
)


def fetched(model_id):
    with mock.patch.dict(os.environ, TOKEN_PLAYGROUND_MODELS=str(MODELS)):
        offer = find_offer(model_id)
        list(fetch(offer, NEVER))
        return offer.path


@cache
def hub_file(name):
    """A real tokenizer's file."""
    return published_file(*HUB_FILES[name])


def published_file(repository, file):
    folder = MODELS / ".hub"
    cached = try_to_load_from_cache(repository, file, cache_dir=folder)
    return Path(cached or hf_hub_download(repository, file, cache_dir=folder))


def load(path, **options):
    return load_model(path, LoadOptions(**options), NEVER, lambda _: None)


def quantised(source, target):
    params = llama_cpp.llama_model_quantize_default_params()
    params.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q8_0
    assert llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.byref(params)) == 0
    return target


def tiny_model(
    path, architecture="llama", *, vocabulary=300, template=CHATML, edit=None, layers=2, **split
):
    """A SentencePiece vocabulary of bytes and a few words, and layers of noise."""
    is_llama = architecture in ("grouped", "experts")
    writer = gguf.GGUFWriter(path, "llama" if is_llama else architecture, **split)
    writer.add_name(path.stem)
    writer.add_file_type(gguf.LlamaFileType.ALL_F32)
    writer.add_block_count(layers)
    writer.add_context_length(131_072)
    writer.add_embedding_length(WIDTH)
    writer.add_layer_norm_rms_eps(1e-5)
    _add_vocabulary(writer, vocabulary, template)
    layer = (
        _mamba_layer(writer) if architecture == "mamba" else _attention_layer(writer, architecture)
    )
    shapes = {"token_embd.weight": (vocabulary, WIDTH), "output_norm.weight": (WIDTH,)}
    shapes |= {f"blk.{n}.{name}": shape for n in range(layers) for name, shape in layer.items()}
    random = np.random.default_rng(1)
    for name, shape in shapes.items():
        tensor = random.normal(0, 0.5, shape).astype(np.float32)
        writer.add_tensor(name, -np.abs(tensor) if name.endswith("ssm_a") else tensor)
    if edit:
        edit(writer)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def _add_vocabulary(writer, size, template):
    kind = gguf.TokenType
    tokens = {"<unk>": kind.UNKNOWN}
    tokens |= dict.fromkeys(["<s>", "</s>", "<|im_start|>", "<|im_end|>"], kind.CONTROL)
    tokens |= {"<think>": kind.USER_DEFINED}
    tokens |= {f"<0x{value:02X}>": kind.BYTE for value in range(256)}
    tokens |= dict.fromkeys(["▁", "h", "i", "hi", "▁hi"], kind.NORMAL)
    tokens |= {f"▁w{number}": kind.NORMAL for number in range(size - len(tokens))}
    writer.add_tokenizer_model("llama")
    writer.add_token_list(list(tokens))
    writer.add_token_types(list(tokens.values()))
    writer.add_token_scores([0.0] * size)
    writer.add_add_bos_token(True)
    if template:
        writer.add_chat_template(template)


def _attention_layer(writer, architecture):
    heads, shared = (4, 2) if architecture == "grouped" else (1, 1)
    writer.add_head_count(heads)
    writer.add_head_count_kv(shared)
    writer.add_feed_forward_length(WIDTH)
    norms = ["attn_norm", "ffn_norm"]
    if architecture == "gemma2":
        writer.add_sliding_window(8)
        norms += ["post_attention_norm", "post_ffw_norm"]
    square, narrow = (WIDTH, WIDTH), (WIDTH * shared // heads, WIDTH)
    shapes = dict.fromkeys(norms, (WIDTH,))
    shapes |= {"attn_q": square, "attn_k": narrow, "attn_v": narrow, "attn_output": square}
    feed_forward = ("ffn_gate", "ffn_up", "ffn_down")
    if architecture == "experts":
        writer.add_expert_count(4)
        writer.add_expert_used_count(2)
        shapes |= {"ffn_gate_inp": (4, WIDTH)} | {f"{n}_exps": (4, *square) for n in feed_forward}
    else:
        shapes |= dict.fromkeys(feed_forward, square)
    return {f"{name}.weight": shape for name, shape in shapes.items()}


def _mamba_layer(writer):
    inner, state, rank, kernel = 2 * WIDTH, 16, 2, 4
    writer.add_head_count(0)
    writer.add_feed_forward_length(0)
    writer.add_ssm_conv_kernel(kernel)
    writer.add_ssm_inner_size(inner)
    writer.add_ssm_state_size(state)
    writer.add_ssm_time_step_rank(rank)
    return {
        "attn_norm.weight": (WIDTH,),
        "ssm_in.weight": (2 * inner, WIDTH),
        "ssm_conv1d.weight": (inner, kernel),
        "ssm_conv1d.bias": (inner,),
        "ssm_x.weight": (rank + 2 * state, inner),
        "ssm_dt.weight": (inner, rank),
        "ssm_dt.bias": (inner,),
        "ssm_a": (inner, state),
        "ssm_d": (inner,),
        "ssm_out.weight": (WIDTH, inner),
    }


def crashing_model(path):
    """llama.cpp asserts, and so aborts, on a model with no layers."""
    return tiny_model(
        path, edit=lambda writer: writer.kv_data[0].update(_number("llama.block_count", 0))
    )


def _number(key, value):
    return {key: gguf.GGUFValue(value, gguf.GGUFValueType.UINT32)}


def own_settings(writer):
    """As Qwen's and Gemma's files have them."""
    writer.add_sampling_top_k(20)
    writer.add_sampling_temp(0.6)
    writer.add_array("tokenizer.ggml.suppress_tokens", [2, 4, 266])
