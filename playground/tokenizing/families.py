"""What rank files and merge lists leave out: how a text is split into words, and the markers.

The figures are those of each maker's own library.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import regex

from playground.errors import UserError

PATTERN_MARK = "#pattern="

_ENDINGS = "(?i:'s|'t|'re|'ve|'m|'ll|'d)"
_SPACES = r"\s*[\r\n]+|\s+(?!\S)|\s+"
_LEAD, _UPPER, _LOWER = (
    r"[^\r\n\p{L}\p{N}]?",
    r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]",
    r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]",
)
_SIGNS = r" ?[^\s\p{L}\p{N}]+"


def _by_letters(digits: str) -> str:
    return rf"{_ENDINGS}|{_LEAD}\p{{L}}+|{digits}|{_SIGNS}[\r\n]*|{_SPACES}"


def _by_case(ending: str, digits: str) -> str:
    words = f"{_LEAD}{_UPPER}*{_LOWER}+{ending}|{_LEAD}{_UPPER}+{_LOWER}*{ending}"
    return rf"{words}|{digits}|{_SIGNS}[\r\n/]*|{_SPACES}"


PATTERNS = {
    "GPT-2": rf"'(?:[sdmt]|ll|ve|re)| ?\p{{L}}+| ?\p{{N}}+|{_SIGNS}|\s+(?!\S)|\s+",
    "GPT-4": rf"{_ENDINGS}|{_LEAD}\p{{L}}+|\p{{N}}{{1,3}}|{_SIGNS}[\r\n]*|\s+$|{_SPACES}",
    "GPT-4o": _by_case(f"{_ENDINGS}?", r"\p{N}{1,3}"),
    "Llama-3": _by_letters(r"\p{N}{1,3}"),
    "Qwen": _by_letters(r"\p{N}"),
    "Mistral": _by_case("", r"\p{N}"),
}


class Family(NamedTuple):
    """How a vocabulary's owner uses it."""

    pattern: str
    markers: Sequence[str] = ()  # Their ids follow the last rank.
    first: str = ""  # The marker before every text.
    composes: bool = False  # Whether a text is put in NFC.


class PatternWanted(UserError):
    """The file is sound, but is not one of the published ones."""


def _named(names: str) -> list[str]:
    return [f"<|{name}|>" for name in names.split()]


def _reserved(group: str, start: int, stop: int) -> list[str]:
    return [f"<|{group}reserved_special_token_{number}|>" for number in range(start, stop)]


_LLAMA_3 = [
    *_named("begin_of_text end_of_text"),
    *_reserved("", 0, 2),
    *_named("finetune_right_pad_id step_id start_header_id end_header_id eom_id eot_id"),
    *_named("python_tag image"),
    *_reserved("", 2, 246),
]
_LLAMA_4 = [
    *_named("begin_of_text end_of_text fim_prefix fim_middle fim_suffix"),
    *_named("header_start header_end eom eot step"),
    *_reserved("text_post_train_", 0, 6),
    *_named("python_start python_end finetune_right_pad"),
    *_reserved("text_post_train_", 8, 69),
    *_named("image_start image_end"),
    *_reserved("vision_", 0, 2),
    *_named("tile_x_separator tile_y_separator"),
    *_reserved("vision_", 2, 6),
    *_named("image vision_reserved_special_token_6 patch"),
    *_reserved("vision_", 7, 1048),
    *_reserved("reasoning_", 0, 8),
    *_named("reasoning_thinking_start reasoning_thinking_end"),
    *_reserved("", 0, 904),
]
_QWEN = Family(
    PATTERNS["Qwen"],
    _named("endoftext im_start im_end") + [f"<|extra_{number}|>" for number in range(205)],
    composes=True,
)

# By the start of the SHA-256 of a rank file, or of a list of merges with one on each line.
# A name is that of a built-in encoding.
PUBLISHED: dict[str, Family | str] = {
    "306cd27f03c1a714": "r50k_base",
    "94b5ca7dff4d0076": "p50k_base",
    "223921b76ee99bde": "cl100k_base",
    "446a9538cb6c348e": "o200k_base",
    "82e9d31979e92ab9": Family(PATTERNS["Llama-3"], _LLAMA_3, _LLAMA_3[0]),
    "d0bdbaf59b0762c8": Family(PATTERNS["GPT-4o"], _LLAMA_4, _LLAMA_4[0]),
    "b2b1b8dfb5cc5f02": _QWEN,
    "04e3597d7996f292": Family(PATTERNS["GPT-2"]),
    "bbeef245f0b03a96": _QWEN,
}


def split_pattern(name: str) -> tuple[str, str]:
    """A tokenizer's name, and the pattern that was chosen for it, if any."""
    rest, _, pattern = name.partition(PATTERN_MARK)
    return rest, pattern


def chosen_family(pattern: str, file_name: str) -> Family:
    """`pattern` is a key of `PATTERNS`, or a regular expression."""
    if not pattern:
        raise PatternWanted(
            "{name} does not say how a text is split into words. "
            "Add #pattern= to its name, with one of {names}, or with a regular expression.",
            name=file_name,
            names=", ".join(PATTERNS),
        )
    for name, known in PATTERNS.items():
        if _plain(name) == _plain(pattern):
            return Family(known, composes=name == "Qwen")
    try:
        # A misspelt name would be a regular expression too, and match next to nothing.
        if {"\\", "["} & set(pattern) and not regex.match(pattern, ""):
            return Family(pattern)
    except regex.error:
        pass
    raise UserError(
        "The pattern {pattern} is not one of {names}, nor a regular expression for words.",
        pattern=pattern,
        names=", ".join(PATTERNS),
    )


def _plain(name: str) -> str:
    return re.sub("[ -]", "", name.lower())
