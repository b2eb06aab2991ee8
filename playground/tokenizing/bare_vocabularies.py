"""The tokenizer.json that a vocab.txt, or a vocab.json with its merges.txt, stands for."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from playground.errors import UserError
from playground.text_files import read_text_file
from playground.tokenizing.families import Family, chosen_family, published
from playground.tokenizing.tokenizer_files import partner_of, read_json

Json = dict[str, Any]

_BERT_MARKERS = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")
_MARKER = re.compile(r"<[^<>\s]+>")
_BYTE_LEVEL = {"type": "ByteLevel", "trim_offsets": False, "use_regex": False}


class _Added(msgspec.Struct):
    content: str
    special: bool = True
    lstrip: bool = False
    rstrip: bool = False
    single_word: bool = False
    normalized: bool = False


class _Settings(msgspec.Struct):
    """What matters here of the tokenizer_config.json beside the file."""

    do_lower_case: bool | None = None
    strip_accents: bool | None = None
    tokenize_chinese_chars: bool = True
    add_prefix_space: bool | None = None
    added_tokens_decoder: dict[int, _Added] = {}


def word_pieces(file: Path) -> Json:
    """A token's id is its line's number."""
    lines = [line.rstrip(" \t") for line in _lines(file)]
    if "" in lines:
        raise UserError(
            "Line {line:,} of {name} is empty, so the ids after it are in doubt.",
            line=lines.index("") + 1,
            name=file.name,
        )
    ids, settings = {piece: token for token, piece in enumerate(lines)}, _settings(file)
    if "[UNK]" not in ids:
        raise UserError("{name} has no [UNK], so it is no WordPiece vocabulary.", name=file.name)
    if whole := _whole_beside(file, ids):
        return whole
    is_cased = any(re.match("[A-Z]", piece) for piece in ids)
    normaliser = {
        "type": "BertNormalizer",
        "clean_text": True,
        "handle_chinese_chars": settings.tokenize_chinese_chars,
        "strip_accents": settings.strip_accents,
        "lowercase": not is_cased if settings.do_lower_case is None else settings.do_lower_case,
    }
    model = {"unk_token": "[UNK]", "continuing_subword_prefix": "##", "vocab": ids}
    markers = {ids[marker]: _Added(marker) for marker in _BERT_MARKERS if marker in ids}
    return {
        "added_tokens": _added_tokens(markers, settings, ids),
        "normalizer": normaliser,
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": _wrapping(ids, "[CLS]", "[SEP]"),
        "decoder": {"type": "WordPiece", "prefix": "##", "cleanup": True},
        "model": {"type": "WordPiece", "max_input_chars_per_word": 100, **model},
    }


def merged_pieces(file: Path, pattern: str) -> Json:
    """`file` is either of the two."""
    other = partner_of(file)
    vocabulary, merge_list = (file, other) if file.suffix.lower() == ".json" else (other, file)
    ids, merges = _read_as(vocabulary, dict[str, int]), _merges(merge_list)
    if whole := _whole_beside(file, ids):
        return whole
    if "Ġ" not in ids or any(piece.endswith("</w>") for piece in ids):
        raise UserError(
            "{name} is not a byte-level vocabulary. Open its tokenizer.json.", name=vocabulary.name
        )
    made = {left + right for left, right in merges}
    if not made <= ids.keys():
        raise UserError(
            "{name} and {other} are not of one tokenizer.", name=file.name, other=other.name
        )
    known, settings = published("\n".join(map(" ".join, merges)).encode()), _settings(file)
    family = known if isinstance(known, Family) else chosen_family(pattern, file.name)
    # A marker is a token that no merge makes.
    unmade = ids.keys() - made
    if is_roberta := known and ids.get("<s>") == 0:
        unmade.discard("<|endoftext|>")  # Left over from GPT-2.
    markers = {ids[m]: _Added(m, lstrip=m == "<mask>") for m in filter(_MARKER.fullmatch, unmade)}
    split = {"type": "Split", "behavior": "Isolated", "invert": False}
    plain = _BYTE_LEVEL | {"add_prefix_space": False}
    steps = [split | {"pattern": {"Regex": family.pattern}}, plain]
    if settings.add_prefix_space:
        steps = [_BYTE_LEVEL | {"add_prefix_space": True, "use_regex": True}]
    return {
        "added_tokens": _added_tokens(markers, settings, ids),
        "normalizer": {"type": "NFC"} if family.composes else None,
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": steps},
        "post_processor": _wrapping(ids, "<s>", "</s>") if is_roberta else None,
        "decoder": plain,
        "model": {"type": "BPE", "vocab": ids, "merges": merges},
    }


def _merges(file: Path) -> list[list[str]]:
    lines = enumerate(_lines(file), 1)
    rows = {number: line.split() for number, line in lines if not line.startswith("#version")}
    for number, row in rows.items():
        if len(row) not in (0, 2):
            raise UserError(
                "Line {line:,} of {name} is not a pair of tokens.", line=number, name=file.name
            )
    if not any(rows.values()):
        raise UserError("{name} has no merges.", name=file.name)
    return list(filter(None, rows.values()))


def _lines(file: Path) -> list[str]:
    """Not `splitlines`, since Unicode's other line ends may be tokens."""
    return re.split(r"\r\n?|\n", read_text_file(file).text.rstrip())


def _whole_beside(file: Path, ids: Mapping[str, int]) -> Json | None:
    """A tokenizer.json leaves nothing to be inferred, if it is of the same vocabulary."""
    path = file.with_name("tokenizer.json")
    whole: Json = read_json(path) if path.is_file() else {}
    match whole:
        case {"model": {"vocab": vocabulary}} if vocabulary == ids:
            return whole
    return None


def _settings(file: Path) -> _Settings:
    path, added = file.with_name("tokenizer_config.json"), file.with_name("added_tokens.json")
    settings = _read_as(path, _Settings) if path.is_file() else _Settings()
    if added.is_file() and not settings.added_tokens_decoder:
        for content, token in _read_as(added, dict[str, int]).items():
            settings.added_tokens_decoder[token] = _Added(content, bool(_MARKER.match(content)))
    return settings


def _added_tokens(
    markers: Mapping[int, _Added], settings: _Settings, ids: Mapping[str, int]
) -> list[Json]:
    listed = settings.added_tokens_decoder
    # The library would number them afresh, and so hide that they are another tokenizer's.
    new = [token for token in sorted(listed) if ids.get(listed[token].content) != token]
    if new != list(range(len(ids), len(ids) + len(new))):
        raise UserError(
            "The tokenizer_config.json or added_tokens.json beside this vocabulary is another "
            "tokenizer's. Put the vocabulary in a folder of its own."
        )
    added = sorted({**markers, **listed}.items())
    return [{"id": token, **msgspec.structs.asdict(each)} for token, each in added]


def _wrapping(ids: Mapping[str, int], first: str, last: str) -> Json | None:
    if not (first in ids and last in ids):
        return None
    return {"type": "BertProcessing", "cls": [first, ids[first]], "sep": [last, ids[last]]}


def _read_as[Content](file: Path, kind: type[Content]) -> Content:
    try:
        return msgspec.convert(read_json(file), kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise UserError("{name} is not a tokenizer's: {why}", name=file.name, why=error) from error
