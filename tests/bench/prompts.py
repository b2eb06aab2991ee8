"""Reading a long prompt, and typing at the end of one."""

from contextlib import closing
from statistics import mean, median

from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from playground.models.fitting import default_threads
from playground.tokenizing.tokens import shared_length
from tests.bench.bare import BareLoop
from tests.bench.harness import Repaint, larger_model, line, seconds, starter, window
from tests.bench.responsiveness import prose
from tests.support import NEVER
from tests.support.models import load

# About 64 tokens, so that the prompt goes through every length between two cuts of that size.
TYPED = (
    " When the harbour froze, the ferryman taught his daughter to read the weather in the gulls,"
    " and she wrote down each sign in a notebook that smelled of tar. Years later, a university in"
    " Lisbon asked to borrow it; she refused, politely, and sent a barrel of sardines instead."
)


def long_prompt():
    for name, path, rounds in (("135M", starter(), 5), ("1.7B", larger_model(), 1)):
        with closing(load(path)) as model, closing(BareLoop(path)) as bare:
            ids = model.info.vocabulary.encode(prose(12_000), special=False)
            times = []
            for start in range(rounds):
                prompt = tuple(ids[start : start + 2000])
                bare.keep(0, default_threads())
                theirs = seconds(lambda prompt=prompt: bare.decode(prompt))
                times.append((seconds(lambda p=prompt: model.logits(p, (), NEVER)), theirs))
        note = f"{median(ours for ours, _ in times):.1f} s"
        what = f"{name}: reading 2,000 tokens ÷ llama.cpp's speed in batches of 512"
        yield line(what, median(b / a for a, b in times), at_least=0.95, note=note)


def typing():
    for name, path in (("135M", starter()), ("1.7B", larger_model())):
        with window(path) as app, closing(BareLoop(path)) as bare:
            ours, theirs = zip(*_keystrokes(app, bare), strict=True)
        what = f"{name}: decoding from a multiple of 64 ÷ keystroke to chart, at 200 tokens"
        note = f"{mean(ours):.0f} ms on average, {max(ours):,.0f} at worst"
        yield line(what, mean(theirs) / mean(ours), at_least=3, note=note)


def _keystrokes(app, bare):
    """Each one's time to the chart, and that of the decoding alone with fixed batches of 64."""
    vocabulary = app.engines.first.info.vocabulary
    ids = vocabulary.encode(prose(2000), special=False)[:170]
    app.set_up(vocabulary.decode(ids).decode().rstrip())
    editor, chart, held = app.prompt.editor, app.chart.chart, []
    editor.moveCursor(QTextCursor.MoveOperation.End)
    repaint = Repaint(chart, lambda: chart.content)
    for count, key in enumerate(TYPED):
        ours = repaint.milliseconds(lambda key=key: QTest.keyClicks(editor, key))
        ids = list(app.settle().reader.reading.tokens.ids)
        kept = shared_length(ids[:-1], held) // 64 * 64
        bare.keep(kept, default_threads())
        theirs, held = 1000 * seconds(lambda rest=ids[kept:]: bare.decode(rest)), ids
        if count:
            yield ours, theirs


BENCHMARKS = (long_prompt, typing)
