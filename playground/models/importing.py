"""Turning a Llama or GPT-2 checkpoint in safetensors into an F16 GGUF."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray
from tokenizers import Tokenizer

from playground.errors import UserError
from playground.llama.vocabulary import Vocabulary
from playground.models.catalogue import Offer
from playground.models.progress import Phase, Progress

SOURCE_FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors")
Config = Mapping[str, Any]
Tensor = NDArray[Any]

# Each line tells some pre-tokenizers apart.
_TOKENIZER_TRIALS = (
    "In 2024, 1234567 people paid $3.14 and 1000000 didn't; I'M sure they'll say so.",
    "¿Cuántos años tiene el niño de Cádiz? Straße, 日本語のテキスト, 🦙!",
    "def f(x):\n\tif x:\r\n        return  x**2   \n\n\n",
    " leading and trailing ",
    "columns:   12    345\n\n6",
)


def import_model(
    offer: Offer, sources: Mapping[str, Path], target: Path, report: Callable[[Progress], None]
) -> None:
    report(Progress(Phase.IMPORTING, 0.0))
    try:
        _write(offer, sources, target, report)
    except (ValueError, KeyError) as error:
        raise UserError(
            "The files of {name} are damaged or not as expected: {why}", name=offer.name, why=error
        ) from error
    _check_tokenizer(offer, sources["tokenizer.json"], target)


def _write(
    offer: Offer, sources: Mapping[str, Path], target: Path, report: Callable[[Progress], None]
) -> None:
    config, tokenizer_config, tokenizer = (
        json.loads(sources[name].read_bytes()) for name in SOURCE_FILES[:3]
    )
    architecture, describe, rearrange = _ARCHITECTURES[config["model_type"]]
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture], use_temp_file=False)
    writer.add_name(offer.name)
    writer.add_license(offer.licence)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    names = gguf.get_tensor_name_map(architecture, describe(writer, config))
    _add_tokenizer(writer, offer, config, tokenizer_config, tokenizer)

    with SafetensorsLocal(sources["model.safetensors"]) as tensors:
        for done, (name, stored) in enumerate(tensors.items()):
            report(Progress(Phase.IMPORTING, done / len(tensors)))
            # GPT-2 stores its causal mask as if it were a weight.
            if name.endswith((".attn.bias", ".attn.masked_bias")):
                continue
            new_name = names.get_name(name, try_suffixes=(".weight", ".bias"))
            if new_name is None:
                raise KeyError(name)
            tensor = rearrange(name, _as_float32(stored), config)
            # llama.cpp adds these to activations, which it does in float32 only.
            exact = tensor.ndim == 1 or new_name.startswith("position_embd")
            writer.add_tensor(new_name, tensor.astype(np.float32 if exact else np.float16, "C"))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _as_float32(stored: Any) -> Tensor:
    kind = gguf.GGMLQuantizationType[stored.dtype]
    return gguf.dequantize(np.asarray(stored.mmap_bytes()), kind).reshape(stored.shape)


def _describe_llama(writer: gguf.GGUFWriter, config: Config) -> int:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    return int(config["num_hidden_layers"])


def _rearrange_llama(name: str, tensor: Tensor, config: Config) -> Tensor:
    """transformers rotates the two halves of each head; llama.cpp rotates neighbours."""
    if not name.endswith(("q_proj.weight", "k_proj.weight")):
        return tensor
    heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
    halves = tensor.reshape(heads, 2, -1, tensor.shape[1])
    return halves.transpose(0, 2, 1, 3).reshape(tensor.shape)


def _describe_gpt2(writer: gguf.GGUFWriter, config: Config) -> int:
    writer.add_block_count(config["n_layer"])
    writer.add_context_length(config["n_positions"])
    writer.add_embedding_length(config["n_embd"])
    writer.add_feed_forward_length(4 * config["n_embd"])
    writer.add_head_count(config["n_head"])
    writer.add_layer_norm_eps(config["layer_norm_epsilon"])
    return int(config["n_layer"])


def _rearrange_gpt2(name: str, tensor: Tensor, _config: Config) -> Tensor:
    """GPT-2's Conv1D layers hold their matrices transposed."""
    return tensor.T if name.endswith(("c_attn.weight", "c_proj.weight", "c_fc.weight")) else tensor


_ARCHITECTURES = {
    "llama": (gguf.MODEL_ARCH.LLAMA, _describe_llama, _rearrange_llama),
    "gpt2": (gguf.MODEL_ARCH.GPT2, _describe_gpt2, _rearrange_gpt2),
}


def _add_tokenizer(
    writer: gguf.GGUFWriter, offer: Offer, config: Config, settings: Config, tokenizer: Config
) -> None:
    texts = {token: text for text, token in tokenizer["model"]["vocab"].items()}
    kinds = dict.fromkeys(texts, gguf.TokenType.NORMAL)
    for added in tokenizer["added_tokens"]:
        texts[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType["CONTROL" if added["special"] else "USER_DEFINED"]
    ids = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(offer.pre_tokenizer)
    writer.add_token_list([texts[token] for token in ids])
    writer.add_token_types([kinds[token] for token in ids])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(settings.get("add_bos_token", False))
    if template := settings.get("chat_template"):
        writer.add_chat_template(template)


def _check_tokenizer(offer: Offer, source: Path, imported: Path) -> None:
    """A wrong pre-tokenizer loads without complaint and gives wrong tokens."""
    original, ours = Tokenizer.from_file(str(source)), Vocabulary.of_file(imported)
    markers = " ".join(added.content for added in original.get_added_tokens_decoder().values())
    for text in (*_TOKENIZER_TRIALS, markers):
        if ours.encode(text, special=True) != original.encode(text, add_special_tokens=False).ids:
            raise UserError(
                "The import of {name} was dropped: its tokenizer cuts text differently from "
                "the original.",
                name=offer.name,
            )
