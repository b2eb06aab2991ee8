"""OpenAI's encodings, read from the vocabularies that ship with the app."""

import binascii
import hashlib
import lzma
from functools import cache
from types import FunctionType

import tiktoken
from tiktoken_ext import openai_public

from playground.errors import UserError
from playground.folders import RESOURCES

ENCODINGS = ("r50k_base", "p50k_base", "cl100k_base", "o200k_base")


class TiktokenTokenizer:
    def __init__(self, name: str) -> None:
        self.name = name
        self._encoding = _encoding(name)

    def encode(self, text: str, *, special: bool) -> list[int]:
        try:
            return self._encoding.encode(
                text, allowed_special="all" if special else set(), disallowed_special=()
            )
        except ValueError as error:
            raise UserError(
                "tiktoken cannot cut this text: {why}", why=str(error).splitlines()[0]
            ) from error

    def piece(self, token: int) -> bytes:
        return self._encoding.decode_single_token_bytes(token)

    def is_special(self, token: int) -> bool:
        return self._encoding.is_special_token(token)


@cache
def _encoding(name: str) -> tiktoken.Encoding:
    # tiktoken's own definition gives the pattern, the markers and the hash. A private copy
    # of it reads our file where the original would download one.
    definition = getattr(openai_public, name)
    scope = vars(openai_public) | {"load_tiktoken_bpe": _shipped_ranks}
    return tiktoken.Encoding(**FunctionType(definition.__code__, scope)())


def _shipped_ranks(url: str, expected_hash: str) -> dict[bytes, int]:
    path = RESOURCES / "vocabularies" / f"{url.rpartition('/')[2]}.xz"
    data = lzma.decompress(path.read_bytes())
    if hashlib.sha256(data).hexdigest() != expected_hash:
        raise UserError("{name} is damaged. Install the app again.", name=path.name)
    lines = map(bytes.split, data.splitlines())
    return {binascii.a2b_base64(piece): int(rank) for piece, rank in lines}
