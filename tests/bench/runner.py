"""`./run bench [NAME ...]`: each figure beside its target, as a Markdown table."""

import compileall
import multiprocessing
import os
import sys
from contextlib import ExitStack
from importlib import import_module
from tempfile import TemporaryDirectory

from tests.support import MODELS, ROOT
from tests.support.display import xvfb

USUAL = (
    "throughput",
    "prompts",
    "responsiveness",
    "engine",
    "tokenizing",
    "training",
    "exploring",
    "inside",
    "talk",
    "commands",
    "packaged",
)


def benchmarks(modules=(*USUAL, "endurance")):
    imported = (import_module(f"tests.bench.{name}") for name in modules)
    return {each.__name__: each for module in imported for each in module.BENCHMARKS}


def run_one(name):
    from tests.bench.harness import quit_application

    with ExitStack() as stack:
        os.environ["TOKEN_PLAYGROUND_HOME"] = stack.enter_context(TemporaryDirectory())
        os.environ["TOKEN_PLAYGROUND_MODELS"] = str(MODELS)
        if sys.platform == "linux":
            os.environ.update(DISPLAY=stack.enter_context(xvfb()), QT_QPA_PLATFORM="xcb")
        # Qt must not outlive its display.
        stack.callback(quit_application)
        for line in benchmarks()[name]():
            print(line, flush=True)


def main():
    # As an install does, so that no figure includes compiling the source.
    compileall.compile_dir(ROOT / "playground", quiet=1)
    known = benchmarks()
    if unknown := set(sys.argv[1:]) - known.keys():
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(known)}")
    print("| What | Measured | Target | |\n|---|---|---|---|", flush=True)
    # Each in a process of its own, so that none inherits another's memory or files.
    for name in sys.argv[1:] or benchmarks(USUAL):
        process = multiprocessing.get_context("spawn").Process(target=run_one, args=(name,))
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(f"The benchmark {name} failed.")
