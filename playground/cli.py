"""The command line. Each command imports only what it needs, so that it starts quickly."""

import argparse
import errno
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from playground.errors import UserError
from playground.models.processes import start_one_ahead


def main(argv: Sequence[str] | None = None) -> int:
    is_heard = sys.stderr is not None
    _set_up_streams()
    multiprocessing.freeze_support()
    # NumPy's idle BLAS threads would spin on the cores that llama.cpp needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = list(sys.argv[1:] if argv is None else argv)
    commands = {
        "tokenize": _tokenize_parser,
        "generate": _generate_parser,
        "explore": _explore_parser,
        "train": _train_parser,
        "export": _export_parser,
        "lend": _lend_parser,
    }
    command = words.pop(0) if words and words[0] in commands else "window"
    options = commands.get(command, _window_parser)().parse_args(words)
    if command in ("window", "generate", "explore", "export"):
        start_one_ahead()
    try:
        status = int(import_module(f"playground.commands.{command}").run(options))
        sys.stdout.flush()
    except UserError as error:
        if not is_heard:
            raise  # PyInstaller shows it in a message box.
        print("token-playground:", *str(error).splitlines(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    if command == "tokenize" and argv is None:
        os._exit(status)  # Freeing a vocabulary would take a sixth of the whole time.
    return status


def _set_up_streams() -> None:
    """UTF-8, with line ends as they are. A windowed program on Windows starts with no streams."""
    for name, mode in {"stdin": "r", "stdout": "w", "stderr": "w"}.items():
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors, newline="")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows's C runtime calls a write to one an invalid argument."""
    is_invalid = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return is_invalid or isinstance(error, BrokenPipeError)


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "token-playground",
        description="See how a language model reads and picks tokens.",
        epilog="Commands, each with --help: tokenize, generate, explore, train, export, lend.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="scenes, a GGUF model or a text to open")
    parser.add_argument("--self-test", action="store_true", help="drive the real window once")
    return parser


def _tokenize_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "token-playground tokenize", description="Print a text's token ids, with no BOS."
    )
    parser.add_argument("file", nargs="?", type=Path, help="default: standard input")
    parser.add_argument(
        "--tokenizer",
        required=True,
        metavar="NAME_OR_PATH",
        help="a tiktoken encoding or model (o200k_base, gpt-4), a Hugging Face id, characters, "
        "words, or a GGUF, tokenizer.json or SentencePiece file",
    )
    parser.add_argument("--encoding", help="of the text; default: detected")
    parser.add_argument("--special", action="store_true", help="read markers as special tokens")
    parser.add_argument("--json", action="store_true", help="print ids and pieces as JSON")
    return parser


def _train_parser() -> argparse.ArgumentParser:
    from playground.training.recipe import ALGORITHMS, NORMALISATIONS

    parser = argparse.ArgumentParser(
        "token-playground train", description="Learn a vocabulary, and save it as a tokenizer.json."
    )
    parser.add_argument("corpus", type=Path, help="a text file")
    parser.add_argument("--encoding", help="of the corpus; default: detected")
    parser.add_argument("--algorithm", required=True, choices=ALGORITHMS)
    parser.add_argument("--vocab-size", required=True, type=int, metavar="N")
    parser.add_argument("--output", required=True, type=Path, metavar="FILE")
    parser.add_argument("--bytes", action="store_true", help="BPE on bytes, not on characters")
    parser.add_argument("--lowercase", action="store_true")
    parser.add_argument("--normalise", choices=NORMALISATIONS, default="none")
    parser.add_argument(
        "--special", action="append", default=[], metavar="TOKEN", help="may repeat"
    )
    return parser


def _export_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "token-playground export",
        description="Write a PDF handout, a web page, and each scene's pictures and data.",
    )
    parser.add_argument("scenes_file", type=Path, metavar="SCENES_FILE")
    parser.add_argument("--output", required=True, type=Path, metavar="DIR")
    parser.add_argument("--language", default="", help="en or es; default: the system's")
    parser.add_argument("--notes", action="store_true", help="include the speaker's notes")
    parser.add_argument("--handout-only", action="store_true")
    return parser


def _lend_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "token-playground lend",
        description="Let another machine run a model on this one, through an SSH tunnel.",
    )
    parser.add_argument("--port", type=int, default=50052, metavar="N", help="default: 50052")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="keep the weights that arrive")
    parser.add_argument("--cpu", action="store_true", help="lend the CPU even if there is a GPU")
    return parser


def _generate_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("token-playground generate", description="Continue a prompt.")
    _add_model_options(parser)
    parser.add_argument("--chain", help="such as top_k=40,temperature=0.8; default: the model's")
    parser.add_argument("--seed", type=int, metavar="N", help="default: a new one")
    parser.add_argument("--max-tokens", type=int, default=64, metavar="N", help="default: 64")
    parser.add_argument("--stop", action="append", default=[], metavar="TEXT", help="may repeat")
    parser.add_argument("--json", action="store_true", help="print every step as JSON")
    return parser


def _explore_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "token-playground explore", description="Ask what the model believes after a prompt."
    )
    questions = parser.add_subparsers(dest="question", required=True)
    answers = questions.add_parser("answers", help="how likely each whole answer is")
    answers.add_argument(
        "--answer",
        action="append",
        required=True,
        metavar="TEXT",
        help="with its space; may repeat",
    )
    questions.add_parser("words", help="the leader's chance with each word left out")
    beams = questions.add_parser("beams", help="beam search, beside the greedy path")
    beams.add_argument("--width", type=int, default=4, metavar="N", help="default: 4")
    beams.add_argument("--max-tokens", type=int, default=6, metavar="N", help="default: 6")
    questions.add_parser("layers", help="what the model would say if it stopped at each layer")
    questions.add_parser("attention", help="which tokens the last position reads")
    questions.add_parser("neighbours", help="the tokens nearest to one, typed in place of a prompt")
    for each in questions.choices.values():
        _add_model_options(each)
        each.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def _add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("prompt")
    parser.add_argument("--model", metavar="NAME_OR_PATH", help="default: the starter")
    parser.add_argument("--context", type=int, metavar="N", help="default: up to 4096 tokens")
    parser.add_argument("--gpu-layers", type=int, metavar="N", help="default: as many as fit")
    parser.add_argument("--rpc", default="", metavar="HOST:PORT[,…]", help="machines that lend")
    parser.add_argument("--chat", action="store_true", help="send the prompt as a user's message")
    parser.add_argument("--system", metavar="TEXT", help="a system message; implies --chat")
