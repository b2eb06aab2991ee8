"""A SentencePiece .model. It never reads a typed marker as a control token."""

from pathlib import Path

from sentencepiece import SentencePieceProcessor, set_min_log_level

from playground.errors import UserError
from playground.tokenizing.stored_pieces import from_sentencepiece
from playground.tokenizing.tokenizer import Preparation, Tokenizer
from playground.tokenizing.tokens import Spans, Tokens, byte_spans, exact_spans

# It raises its errors as well as printing them.
set_min_log_level(3)


class SentencePieceTokenizer(Tokenizer):
    """A SentencePiece .model, through its own library."""

    kind = "SentencePiece"

    def __init__(self, path: Path) -> None:
        try:
            self._library = SentencePieceProcessor(model_proto=path.read_bytes())
            self.name, self.size = path.name, self._library.get_piece_size()
            self.unknown = self._library.unk_id()
            self._library.encode("")
        except (RuntimeError, OSError, ValueError) as error:
            raise UserError(
                "{name} is not a tokenizer of any kind that the app reads.", name=path.name
            ) from error

    def encode(self, text: str, *, special: bool) -> list[int]:
        return list(self._library.encode(text))

    def piece(self, token: int) -> bytes:
        return from_sentencepiece(self.stored_as(token))

    def is_special(self, token: int) -> bool:
        return bool(self._library.is_control(token) or self._library.is_unknown(token))

    def stored_as(self, token: int) -> str:
        return str(self._library.id_to_piece(token))

    def cut(self, text: str, *, special: bool) -> tuple[Tokens, Spans]:
        result, source = self._library.encode(text, return_type="offset_mapping"), text.encode()
        tokens = Tokens.of(self, result["ids"])
        spans = exact_spans(tokens, source)
        return tokens, byte_spans(result["offsets"], source) if spans is None else spans

    def prepare(self, text: str) -> Preparation:
        return Preparation(self._library.normalize(text).replace("▁", " "))

    def _adds_space_after(self, marker: bytes) -> bool:
        """A text begins after each control token."""
        return super()._adds_space_after(b"")
