"""The trainers, against tiktoken's teaching one and the Rust ones of `tokenizers`."""

import sysconfig
from functools import partial
from pathlib import Path

import tokenizers
from tiktoken._educational import bpe_train
from tiktoken_ext.openai_public import r50k_pat_str
from tokenizers import models, trainers

from playground.document.train import REPLAY, TrainState
from playground.training import corpus
from playground.training.recipe import ALGORITHMS, Recipe
from playground.training.record import train
from tests.bench.harness import Repaint, line, seconds, starter, window

RUST = {
    "bpe": (models.BPE, trainers.BpeTrainer),
    "wordpiece": (models.WordPiece, trainers.WordPieceTrainer),
    "unigram": (models.Unigram, trainers.UnigramTrainer),
}


def real_text(size):
    """Python's reference topics, then its standard library: real text on every machine."""
    library = Path(sysconfig.get_path("stdlib"))
    files = [
        library / "pydoc_data" / "topics.py",
        *sorted(library.glob("*.py")),
        *sorted(library.glob("*/*.py")),
    ]
    data = b""
    for file in files:
        if len(data) < size:
            data += file.read_bytes()
    return data[:size].decode(errors="ignore")


def rust_training(text, recipe):
    model, trainer = RUST[recipe.algorithm]
    tokenizer = tokenizers.Tokenizer(model())
    tokenizer.pre_tokenizer = corpus.splitter_and_decoder(recipe)[0]
    tokenizer.train_from_iterator(
        text.splitlines(), trainer(vocab_size=recipe.size, show_progress=False)
    )


def training():
    small, one, ten = map(real_text, (100_000, 1_000_000, 10_000_000))
    ours = seconds(lambda: train(small, Recipe("bpe", 756, on_bytes=True)))
    theirs = seconds(lambda: bpe_train(small, 756, r50k_pat_str, visualise=None))
    yield line(
        "BPE, 100 KB and 500 merges: `tiktoken._educational` ÷ ours",
        theirs / ours,
        at_least=50,
        note=f"{ours:.2f} s",
    )
    for algorithm, name in ALGORITHMS.items():
        recipe = Recipe(algorithm, 4000)
        ours, rust, larger = (
            seconds(partial(how, text, recipe))
            for how, text in ((train, one), (rust_training, one), (train, ten))
        )
        yield line(
            f"{name}, 1 MB to 4,000 tokens ÷ Rust", ours / rust, at_most=10, note=f"{ours:.1f} s"
        )
        yield line(f"{name}: 10 MB ÷ 1 MB", larger / ours, at_most=12)
    with window(starter()) as app:
        page = app.open_page(REPLAY)
        repaint = Repaint(page.vocabulary, lambda: page.vocabulary.tokens)
        for algorithm, name in ALGORITHMS.items():
            app.change(TrainState, corpus=one, recipe=Recipe(algorithm, 4000))
            app.settle().change(TrainState, training_step=0).settle()
            last = page.scrubber.maximum()
            jumps = [
                repaint.milliseconds(lambda at=at: page.scrubber.setValue(at))
                for at in (last, 0, last // 2, 1)
            ]
            yield line(f"{name}: a jump to another step, worst of 4", max(jumps), " ms", at_most=50)


BENCHMARKS = (training,)
