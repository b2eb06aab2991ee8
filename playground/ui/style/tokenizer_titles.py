"""What the window calls the tokenizers of its menu. Files and commands keep their own names."""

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
# Their makers' own repositories, with open licences.
FROM_THE_HUB = {
    "Qwen/Qwen3.5-27B": "Qwen 3.5",
    "deepseek-ai/DeepSeek-V3": "DeepSeek V3",
    "mistralai/Mistral-Small-4-119B-2603": "Mistral Small 4",
    "google/gemma-4-E2B-it": "Gemma 4",
    "google-bert/bert-base-uncased": "BERT (WordPiece)",
    "google-t5/t5-small": "T5 (Unigram)",
}


def tokenizer_title(name: str) -> str:
    """As "GPT-4o (o200k_base)". One that is not in the menu keeps its name."""
    if name in _BASELINES:
        return tr(_BASELINES[name])
    return f"{_MODELS[name][0]} ({name})" if name in _MODELS else model_of(name)


def model_of(name: str) -> str:
    """For where the whole title does not fit."""
    return _MODELS[name][0] if name in _MODELS else FROM_THE_HUB.get(name, name)


def other_models(name: str) -> str:
    return _MODELS[name][1] if name in _MODELS else ""
