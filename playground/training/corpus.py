"""From a corpus to its words and their counts, by the rules that the saved tokenizer will use."""

from collections import Counter
from typing import Any

import regex
from tokenizers import decoders, normalizers, pre_tokenizers

from playground.errors import UserError
from playground.tokenizing.stored_pieces import BYTE_CHARACTERS
from playground.training.recipe import Recipe

# A longer word is learned from in parts, so that one giant word costs no more than its length.
LONGEST_WORD = 36
_BYTE_LEVEL_WORD = regex.compile(
    r"'(?:[sdmt]|ll|ve|re)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s"
)


def normaliser(recipe: Recipe) -> Any:
    forms: dict[str, list[Any]] = {
        "nfc": [normalizers.NFC()],
        "nfkc": [normalizers.NFKC()],
        "no-accents": [normalizers.NFD(), normalizers.StripAccents()],
    }
    steps = forms.get(recipe.normalisation, [])
    return normalizers.Sequence(steps + [normalizers.Lowercase()] * recipe.lowercase)


def splitter_and_decoder(recipe: Recipe) -> tuple[Any, Any]:
    if recipe.is_byte_level:
        return pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    if recipe.algorithm == "unigram":
        steps = [pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]
        return pre_tokenizers.Sequence(steps), decoders.Metaspace()
    if recipe.algorithm == "wordpiece":
        return pre_tokenizers.BertPreTokenizer(), decoders.WordPiece()
    return pre_tokenizers.Whitespace(), None


def with_plain_line_ends(corpus: str) -> str:
    return corpus.replace("\r\n", "\n").replace("\r", "\n")


def count_words(corpus: str, recipe: Recipe) -> Counter[str]:
    """Words are written as the vocabulary stores them."""
    corpus = with_plain_line_ends(corpus)
    for marker in recipe.reserved:
        corpus = corpus.replace(marker, "\n")
    normalise, (splitter, _) = normaliser(recipe).normalize_str, splitter_and_decoder(recipe)
    words = Counter[str]()
    # Each different stretch is normalised and split once, however often it comes.
    stretches = _BYTE_LEVEL_WORD.findall(corpus) if recipe.is_byte_level else corpus.split()
    for stretch, count in Counter(stretches).items():
        for start in range(0, len(stretch), LONGEST_WORD):
            for word, _ in splitter.pre_tokenize_str(
                normalise(stretch[start : start + LONGEST_WORD])
            ):
                words[word] += count
    if not (words and corpus.strip()):
        raise UserError("The corpus has no words to learn from.")
    return words


def byte_alphabet() -> list[str]:
    return [BYTE_CHARACTERS[value] for value in range(256)]
