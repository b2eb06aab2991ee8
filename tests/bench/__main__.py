"""`./run bench [NAME ...]`: each figure beside its target, as a Markdown table."""

import os
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from tests.support import MODELS
from tests.support.display import xvfb


def main():
    with ExitStack() as stack:
        os.environ["TOKEN_PLAYGROUND_HOME"] = stack.enter_context(TemporaryDirectory())
        os.environ["TOKEN_PLAYGROUND_MODELS"] = str(MODELS)
        if sys.platform == "linux":
            os.environ.update(DISPLAY=stack.enter_context(xvfb()), QT_QPA_PLATFORM="xcb")
        from tests.bench import engine, packaged, responsiveness, throughput, tokenizing, training

        benchmarks = {
            each.__name__: each
            for module in (throughput, responsiveness, engine, tokenizing, training, packaged)
            for each in module.BENCHMARKS
        }
        if unknown := set(sys.argv[1:]) - benchmarks.keys():
            sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(benchmarks)}")
        print("| What | Measured | Target | |\n|---|---|---|---|")
        for name in sys.argv[1:] or benchmarks:
            for line in benchmarks[name]():
                print(line, flush=True)
        # Qt must not outlive its display.
        from tests.bench.harness import quit_application

        quit_application()


if __name__ == "__main__":
    main()
