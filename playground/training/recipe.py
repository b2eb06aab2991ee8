"""What to train."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

Algorithm = Literal["bpe", "wordpiece", "unigram"]
ALGORITHMS: dict[Algorithm, str] = {"bpe": "BPE", "wordpiece": "WordPiece", "unigram": "Unigram"}
NORMALISATIONS = ("none", "nfc", "nfkc", "no-accents")
MAX_VOCABULARY = 50_000
UNKNOWN = "[UNK]"


@dataclass(frozen=True)
class Recipe:
    """An algorithm and its settings."""

    algorithm: Algorithm = "bpe"
    size: Annotated[int, Meta(ge=1, le=MAX_VOCABULARY)] = 24
    on_bytes: bool = False  # For BPE.
    lowercase: bool = False
    normalisation: str = "none"
    special: tuple[str, ...] = ()

    @property
    def is_byte_level(self) -> bool:
        return self.on_bytes and self.algorithm == "bpe"

    @property
    def reserved(self) -> list[str]:
        """The tokens that come first. Bytes leave nothing unknown."""
        return list(dict.fromkeys([UNKNOWN] * (not self.is_byte_level) + list(self.special)))
