"""A GGUF's vocabulary, loaded apart from its weights so that any thread may keep it."""

import ctypes
import re
import weakref
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path

from playground.errors import UserError
from playground.llama.deep_stack import on_deep_stack
from playground.llama.header import load_vocabulary_only, vocabulary_only
from playground.llama.library import native

# Some pre-tokenizers use std::regex, which recurses on each character of a match
# and overflows the stack on a long one.
MAX_RUN = 10_000
_FITS_ANY_STACK = 1000
_ONE_RUN = re.compile(r"\s++|\S++", re.ASCII)
_LONG_RUN = re.compile(rf"(?<!\S)\S{{{MAX_RUN + 1}}}|(?<!\s)\s{{{MAX_RUN + 1}}}", re.ASCII)
_CONTROL = native.LLAMA_TOKEN_ATTR_CONTROL | native.LLAMA_TOKEN_ATTR_UNKNOWN


def _has_long_run(text: str) -> bool:
    """A search of all the text would hold the GIL. Such a run fills one of these stretches."""
    half = MAX_RUN // 2
    starts = (at for at in range(0, len(text), half) if _ONE_RUN.fullmatch(text, at, at + half))
    return any(_LONG_RUN.search(text, max(0, at - half), at + 3 * half + 1) for at in starts)


class Vocabulary:
    """A GGUF's tokenizer. It keeps its own `data`, so the file may change or go."""

    def __init__(self, data: bytes, file_name: str) -> None:
        self.data, self._model = data, load_vocabulary_only(data, file_name)
        weakref.finalize(self, native.llama_model_free, self._model)
        self.pointer = native.llama_model_get_vocab(self._model)
        if native.llama_vocab_type(self.pointer) == native.LLAMA_VOCAB_TYPE_NONE:
            raise UserError("{name} has no tokenizer.", name=file_name)
        self.name = self.metadata("general.name") or Path(file_name).stem
        self.size: int = native.llama_vocab_n_tokens(self.pointer)
        self.bos: int = native.llama_vocab_bos(self.pointer)
        self.eos: int = native.llama_vocab_eos(self.pointer)
        self.wants_bos: bool = self.bos >= 0 and native.llama_vocab_get_add_bos(self.pointer)
        self._pieces: dict[int, bytes] = {}

    @staticmethod
    def of_file(path: Path) -> Vocabulary:
        return Vocabulary(vocabulary_only(path), path.name)

    def metadata(self, key: str) -> str | None:
        length = native.llama_model_meta_val_str(self._model, key.encode(), None, 0)
        if length < 0:
            return None
        buffer = ctypes.create_string_buffer(length + 1)
        native.llama_model_meta_val_str(self._model, key.encode(), buffer, length + 1)
        return buffer.value.decode(errors="replace")

    def encode(self, text: str, *, special: bool, wrapped: bool = False) -> list[int]:
        """`special` reads markers as their tokens. `wrapped` adds BOS and the like."""
        if _has_long_run(text):
            raise UserError(
                "This tokenizer takes at most {limit:,} spaces, or characters without a space, "
                "in a row.",
                limit=MAX_RUN,
            )
        tokenize = partial(self._tokenize, text.encode(), special, wrapped)
        return tokenize() if len(text) <= _FITS_ANY_STACK else on_deep_stack(tokenize)

    def _tokenize(self, data: bytes, special: bool, wrapped: bool) -> list[int]:
        room = len(data) + 8
        while True:
            ids = (native.llama_token * room)()
            count = native.llama_tokenize(
                self.pointer, data, len(data), ids, room, wrapped, special
            )
            if count >= 0:
                return list(ids[:count])
            room = -count

    def encode_continuation(self, text: str) -> list[int]:
        """The ids of text that follows other text, without SentencePiece's leading space."""
        ids = self.encode(text, special=True)
        if self.decode(ids) == text.encode():
            return ids
        guard = self.encode("\n", special=True)
        guarded = self.encode("\n" + text, special=True)
        return guarded[len(guard) :] if guarded[: len(guard)] == guard else ids

    @cached_property
    def digest(self) -> int:
        """Equal for two models whose ids mean the same tokens."""
        return hash(tuple(map(self.stored_as, range(self.size))))

    def decode(self, ids: Iterable[int]) -> bytes:
        return b"".join(map(self.piece, ids))

    def piece(self, token: int) -> bytes:
        if token not in self._pieces:
            self.check([token])
            length = -native.llama_token_to_piece(self.pointer, token, None, 0, 0, True)
            buffer = ctypes.create_string_buffer(length)
            native.llama_token_to_piece(self.pointer, token, buffer, length, 0, True)
            self._pieces[token] = buffer.raw
        return self._pieces[token]

    def stored_as(self, token: int) -> str:
        self.check([token])
        return str(
            native.llama_vocab_get_text(self.pointer, token).decode(errors="backslashreplace")
        )

    def is_special(self, token: int) -> bool:
        """Whether the token is a marker. User-defined runs of spaces are ordinary text."""
        attributes = self._attributes(token)
        added = attributes & native.LLAMA_TOKEN_ATTR_USER_DEFINED
        return bool(attributes & _CONTROL or (added and self.piece(token).strip()))

    def ends_generation(self, token: int) -> bool:
        return bool(native.llama_vocab_is_eog(self.pointer, token))

    def strips_space(self, token: int) -> tuple[bool, bool]:
        """Whether a marker swallows the white space before it, and after it."""
        attributes = self._attributes(token)
        return (
            bool(attributes & native.LLAMA_TOKEN_ATTR_LSTRIP),
            bool(attributes & native.LLAMA_TOKEN_ATTR_RSTRIP),
        )

    @cached_property
    def markers(self) -> dict[bytes, int]:
        """The tokens that `encode` matches only with `special`."""
        attributes = native.llama_vocab_get_attr
        control = (t for t in range(self.size) if attributes(self.pointer, t) & _CONTROL)
        return {piece: token for token in control if (piece := self.piece(token))}

    @cached_property
    def suppressed(self) -> list[int]:
        """The tokens that the model's makers ask never to be picked."""
        count = ctypes.c_int32()
        tokens = native.llama_vocab_get_suppress_tokens(self.pointer, ctypes.byref(count))
        return list(tokens[: count.value]) if count.value else []

    def check(self, ids: Iterable[int]) -> None:
        """llama.cpp aborts the process on an id that is out of range."""
        for token in ids:
            if not 0 <= token < self.size:
                raise UserError("{name} has no token with id {id}.", name=self.name, id=token)

    def _attributes(self, token: int) -> int:
        self.check([token])
        return int(native.llama_vocab_get_attr(self.pointer, token))


def lacks_pre_tokenizer(metadata: Callable[[str], object]) -> bool:
    """llama.cpp then splits text for BPE by a default rule, which may not be the model's."""
    return metadata("tokenizer.ggml.model") == "gpt2" and not metadata("tokenizer.ggml.pre")


def doubtful_tokens(name: str) -> UserError:
    return UserError(
        "{name} does not say how its text is split, so its tokens and their probabilities may be "
        "wrong. Get a newer copy of the file.",
        name=name,
    )
