"""Records the README's animation from the real window, with a real pointer. Needs ffmpeg."""

import os
import subprocess
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPoint

from playground.app.waiting import wait_for
from playground.document.explore import WORDS_THAT_MATTER
from playground.document.generate import EXAMPLE
from tests.bench.harness import quit_application, starter, window
from tests.support import MODELS, ROOT
from tests.support.display import xdotool, xvfb

GIF = "fps=10,split[a][b];[a]palettegen=128[colours];[b][colours]paletteuse=dither=none"


def pause(seconds):
    wait_for(lambda: False, seconds)


class Pointer:
    def __init__(self):
        self.at = QPoint(640, 600)

    def glide(self, widget, point=None, seconds=0.5):
        start, self.at = self.at, widget.mapToGlobal(point or widget.rect().center())
        steps = round(seconds * 20)
        for step in range(1, steps + 1):
            x, y = (start + (self.at - start) * (step / steps)).toTuple()
            xdotool(f"mousemove {x} {y}")
            pause(0.04)

    def click(self, widget, point=None):
        self.glide(widget, point)
        xdotool("click 1")

    def drag(self, widget, start, end, seconds):
        self.glide(widget, start)
        xdotool("mousedown 1")
        self.glide(widget, end, seconds)
        xdotool("mouseup 1")


def perform(app, pointer):
    pause(1)
    pointer.click(app.output.transport.buttons["generate"])
    pause(3.6)
    pointer.click(app.output.tokens.viewport(), app.output.tokens.chip_rect(1).center())
    pause(1)
    card = app.card("temperature")
    slider = card.sliders["temperature"]
    pointer.drag(slider, *(QPoint(round(slider.width() * x), 8) for x in (0.4, 0.9)), 1.5)
    pause(1)
    pointer.drag(card, QPoint(70, 18), QPoint(70, -275), 1)
    pause(1.2)
    chart = app.chart.chart
    pointer.click(chart.viewport(), chart.centre_of(chart.rows[3].token).toPoint())
    pause(3.6)
    pointer.click(app.output.tokens.viewport(), app.output.tokens.chip_rect(1).center())
    pause(0.6)
    pointer.click(app.window.editing.tabs.buttons["explore"])
    app.wait(lambda: app.store.work.workspace == "explore")
    pointer.click(app.settle().workspace("explore").tabs.buttons[WORDS_THAT_MATTER])
    pause(4)


def main():
    with TemporaryDirectory() as home, xvfb() as display:
        os.environ.update(
            TOKEN_PLAYGROUND_HOME=home, TOKEN_PLAYGROUND_MODELS=str(MODELS), DISPLAY=display
        )
        film, ffmpeg = f"{home}/film.mkv", ["ffmpeg", "-y", "-v", "error"]
        command = [
            *ffmpeg,
            "-f",
            "x11grab",
            "-framerate",
            "10",
            "-i",
            display,
            "-c:v",
            "utvideo",
            film,
        ]
        with window(starter()) as app:
            app.set_up(EXAMPLE.text, pace=8, limit=24)
            with subprocess.Popen(command, stdin=subprocess.PIPE) as recorder:
                try:
                    perform(app, Pointer())
                finally:
                    recorder.communicate(b"q")
        quit_application()
        subprocess.run([*ffmpeg, "-i", film, "-vf", GIF, ROOT / "docs" / "demo.gif"], check=True)


if __name__ == "__main__":
    main()
