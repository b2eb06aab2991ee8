"""What a GGUF's header says about its model."""

import re
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from playground.errors import UserError
from playground.llama.header import MAX_LAYERS, Header, quantisation_name, read_header
from playground.llama.library import cut_short
from playground.llama.vocabulary import lacks_pre_tokenizer

_SHARD = re.compile(r"(.*)-\d{5}-of-(\d{5})\.gguf")


class Summary(NamedTuple):
    """What a model's header says of it."""

    path: Path
    name: str
    parameters: int
    quantisation: str
    size: int
    trained_context: int
    vocabulary_size: int
    has_template: bool
    layers: int
    cache_bytes_per_token: int
    has_doubtful_tokens: bool = False


class NotForGeneration(UserError):
    """A sound GGUF of another kind."""


def shards[AnyPath: PurePath](path: AnyPath) -> list[AnyPath]:
    """All the files of the model that `path` is one of."""
    match = _SHARD.fullmatch(path.name)
    if not match or not int(match[2]):
        return [path]
    numbers = range(1, int(match[2]) + 1)
    return [path.with_name(f"{match[1]}-{n:05}-of-{match[2]}.gguf") for n in numbers]


def summarise(path: Path) -> Summary:
    files = shards(path)
    headers = [_whole_header(file, len(files)) for file in files]
    values = headers[0].values
    parameters = sum(header.parameters for header in headers)

    def setting(key: str, default: Any = 0) -> Any:
        return values.get(f"{values.get('general.architecture')}.{key}", default)

    if (
        values.get("general.architecture") == "clip"
        or values.get("general.type", "model") != "model"
    ):
        raise NotForGeneration("{name} is a projector or an adapter, not a model.", name=path.name)
    if not parameters:
        raise NotForGeneration("{name} holds a vocabulary but no model weights.", name=path.name)
    vocabulary_size = headers[0].array_lengths.get("tokenizer.ggml.tokens", 0)
    if setting("pooling_type") or not setting("attention.causal", True) or not vocabulary_size:
        raise not_generative(path)
    try:
        layers = int(setting("block_count"))
        return Summary(
            files[0],
            str(values.get("general.name") or path.stem),
            parameters,
            quantisation_name(values.get("general.file_type", -1)),
            sum(file.stat().st_size for file in files),
            int(setting("context_length")),
            vocabulary_size,
            "tokenizer.chat_template" in values,
            layers,
            _cache_bytes_per_token(setting, layers),
            lacks_pre_tokenizer(values.get),
        )
    except (TypeError, ValueError, IndexError) as error:
        raise cut_short(path) from error


def not_generative(path: Path) -> NotForGeneration:
    return NotForGeneration(
        "{name} does not predict the next token: it is an embedding model or another kind.",
        name=path.name,
    )


def _cache_bytes_per_token(setting: Callable[..., Any], layers: int) -> int:
    """In F16. A layer with a sliding window keeps every token too, so that it can rewind."""

    def of_layer(value: int | list[int], layer: int) -> int:
        return value[layer] if isinstance(value, list) else value

    heads, pattern = setting("attention.head_count"), setting("attention.sliding_window_pattern", 1)
    width = setting("embedding_length") // max(1, of_layer(heads, 0))
    total = 0
    for layer in range(min(layers, MAX_LAYERS) - setting("attention.shared_kv_layers")):
        slides = (
            pattern[layer] if isinstance(pattern, list) else not pattern or (layer + 1) % pattern
        )
        for part in ("key", "value"):
            length = setting(f"attention.{part}_length", width)
            length = setting(f"attention.{part}_length_swa", length) if slides else length
            total += 2 * of_layer(setting("attention.head_count_kv", heads), layer) * length
    return int(total)


def _whole_header(file: Path, parts: int) -> Header:
    if parts > 1 and not file.exists():
        raise UserError(
            "This model comes in {parts} files, and {name} is missing.", parts=parts, name=file.name
        )
    header = read_header(file)
    if file.stat().st_size < header.expected_bytes:
        raise cut_short(file)
    return header
