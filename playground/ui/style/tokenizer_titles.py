"""What the window calls tiktoken's encodings. Files and the command line keep their own names."""

from playground.errors import Phrase
from playground.ui.style.wording import tr

_BASELINES = {"characters": Phrase("characters"), "words": Phrase("words")}
# After tiktoken's model.py: the best-known model of each, and others that use it.
_MODELS = {
    "r50k_base": ("GPT-2", "GPT-3"),
    "p50k_base": ("Codex", "text-davinci-003"),
    "p50k_edit": ("Codex edit", ""),
    "cl100k_base": ("GPT-4", "GPT-3.5"),
    "o200k_base": ("GPT-4o", "GPT-4.1, GPT-5, o3"),
    "o200k_harmony": ("gpt-oss", ""),
}


def tokenizer_title(name: str) -> str:
    """As "GPT-4o (o200k_base)". Any other tokenizer keeps its name."""
    if name in _BASELINES:
        return tr(_BASELINES[name])
    return f"{_MODELS[name][0]} ({name})" if name in _MODELS else name


def model_of(name: str) -> str:
    """For where the whole title does not fit."""
    return _MODELS[name][0] if name in _MODELS else name


def other_models(name: str) -> str:
    return _MODELS[name][1] if name in _MODELS else ""
