"""`token-playground train`."""

import sys
from argparse import Namespace

from playground.commands.texts import given_text
from playground.errors import UserError
from playground.text_files import save_file
from playground.training.recipe import MAX_VOCABULARY, Recipe
from playground.training.record import train


def run(options: Namespace) -> int:
    if not 1 <= options.vocab_size <= MAX_VOCABULARY:
        raise UserError("--vocab-size takes 1 to {most:,}.", most=MAX_VOCABULARY)
    if options.bytes and options.algorithm != "bpe":
        raise UserError("--bytes is for BPE only.")
    if (
        options.output.exists()
        and options.corpus.exists()
        and options.output.samefile(options.corpus)
    ):
        raise UserError("--output would overwrite the corpus.")
    recipe = Recipe(
        options.algorithm,
        options.vocab_size,
        options.bytes,
        options.lowercase,
        options.normalise,
        tuple(filter(None, options.special)),
    )
    training = train(given_text(options.corpus, options.encoding), recipe)
    save_file(options.output, training.tokenizer().to_str(pretty=True).encode())
    print(f"Learned {len(training.pieces):,} tokens.", file=sys.stderr)
    return 0
