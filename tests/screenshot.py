"""Takes the README's picture from the real window."""

import os
from tempfile import TemporaryDirectory

from tests.support import MODELS, ROOT
from tests.support.display import xvfb


def main():
    with TemporaryDirectory() as home, xvfb() as display:
        os.environ.update(
            TOKEN_PLAYGROUND_HOME=home, TOKEN_PLAYGROUND_MODELS=str(MODELS), DISPLAY=display
        )
        from playground.scenes.document import EXAMPLE
        from tests.bench.harness import quit_application, starter, window

        with window(starter()) as app:
            app.set_up(
                EXAMPLE.text, "top_k=40,top_p=0.9,min_p=0.2,temperature=0.8", pace=8, limit=28
            ).generate()
            app.click_token(2).window.grab().save(str(ROOT / "docs" / "window.png"))
        quit_application()


if __name__ == "__main__":
    main()
