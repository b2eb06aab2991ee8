"""`token-playground tokenize`."""

import json
import sys
from argparse import Namespace
from threading import Event

from playground.text_files import read_text, read_text_file
from playground.tokenizing.tiktoken_adapter import ENCODINGS, TiktokenTokenizer
from playground.tokenizing.tokens import Tokenizer


def run(options: Namespace) -> int:
    tokenizer = _tokenizer(options.tokenizer)
    text = (
        read_text_file(options.file) if options.file else read_text(sys.stdin.buffer, "The input")
    )
    ids = tokenizer.encode(text, special=options.special)
    if options.json:
        texts = {t: tokenizer.piece(t).decode(errors="backslashreplace") for t in set(ids)}
        result = {"tokenizer": tokenizer.name, "ids": ids, "pieces": [texts[t] for t in ids]}
        print(json.dumps(result, ensure_ascii=False))
    else:
        print(" ".join(map(str, ids)))
    return 0


def _tokenizer(name: str) -> Tokenizer:
    encoding = name.lower().removesuffix("_base") + "_base"
    if encoding in ENCODINGS:
        return TiktokenTokenizer(encoding)
    # Only a GGUF needs llama.cpp to be loaded.
    from playground.commands.named_model import model_path
    from playground.models.loading import load_vocabulary

    return load_vocabulary(model_path(name, ENCODINGS), Event())
