"""The Tokenize workspace on long texts."""

import html
import random
import time
from statistics import median

from PySide6.QtWidgets import QApplication, QTextEdit

from playground.document.tokenize import TOKENS, VOCABULARY
from playground.tokenizing.samples import sample_texts
from playground.ui.style.theme import TOKEN_FILLS, colour
from tests.bench.harness import Repaint, line, longest_stall, megabytes, seconds, starter, window


def mixed_text(size):
    """Paragraphs of shuffled words in four languages, `size` bytes of them."""
    dice = random.Random(size)
    words = [word for _, text in sample_texts("languages")[:4] for word in text.split()]
    lines = (" ".join(dice.choices(words, k=50)) + "\n" for _ in range(size // 250 + 1))
    return "".join(lines).encode()[:size].decode(errors="ignore")


def rich_text_seconds(tokens):
    editor = QTextEdit()
    editor.resize(860, 340)
    editor.show()

    def show():
        texts = (
            html.escape(piece.decode(errors="replace")).replace("\n", "<br>")
            for piece in tokens.pieces()
        )
        spans = (
            f'<span style="background:{colour(TOKEN_FILLS[n % 6]).name()}">{text}</span>'
            for n, text in enumerate(texts)
        )
        editor.setHtml("".join(spans))
        editor.viewport().repaint()

    taken = seconds(show)
    editor.close()
    return taken


def tokenize():
    with window(starter()) as app:
        workspace = app.keys("Ctrl+4").settle().window.editing.pages.named("tokenize")
        editor, view = workspace.text.editor, workspace.pages.view(TOKENS).tokens
        repaint = Repaint(view, lambda: view.tokens)

        def paste(size):
            app.paste(editor, "x")
            QApplication.clipboard().setText(mixed_text(size))
            editor.selectAll()
            return repaint.milliseconds(lambda: app.keys("Ctrl+V"))

        def keystrokes():
            times = []
            for key in "THEQUICKFOX":
                times.append(repaint.milliseconds(lambda key=key: app.keys(key)))
                app.settle()
            return median(times)

        before = megabytes()
        one = median(paste(1_000_000) for _ in range(3))
        tokens = view.tokens
        yield line(
            "Memory for 1 MB of text, child process included",
            megabytes() - before,
            " MB",
            at_most=150,
        )
        yield line(
            "Window's thread busy: typing in 1 MB", longest_stall(keystrokes), " ms", at_most=50
        )
        frames, bar = [], view.verticalScrollBar()
        for _ in range(300):
            start = time.perf_counter()
            bar.setValue(bar.value() + 60)
            view.viewport().repaint()
            frames.append(time.perf_counter() - start)
        yield line(
            "Scrolling 1 MB, at its 95th-percentile frame",
            1 / sorted(frames)[285],
            " fps",
            at_least=60,
        )
        ten = median(paste(10_000_000) for _ in range(3))
        yield line(
            "Paste to painted tokens: 10 MB ÷ 1 MB",
            ten / one,
            at_most=12,
            note=f"{ten:,.0f} and {one:.0f} ms",
        )
        paste(10_000)
        yield line("Keystroke to repainted tokens in 10 KB", keystrokes(), " ms", at_most=16)
        browser = app.open_page(VOCABULARY)
        searches = [
            seconds(
                lambda text=text: (browser.search.setText(text), browser.table.viewport().repaint())
            )
            for text in ("e", "", "ción", " ", "1234", "中")
        ]
        yield line(
            "Search of o200k's vocabulary, worst of 6", 1000 * max(searches), " ms", at_most=50
        )
        rich = rich_text_seconds(tokens)
        yield line(
            "1 MB: rich text in a QTextEdit ÷ paste to painted tokens",
            1000 * rich / one,
            at_least=20,
            note=f"{rich:.1f} s",
        )


BENCHMARKS = (tokenize,)
