"""Drives each workspace of the real window once."""

import sys
import traceback
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QTimer

from playground.errors import UserError
from playground.ui.widgets.token_view import TokenView
from playground.ui.window import MainWindow
from playground.ui.words import explain

_STEP_SECONDS = 120
_DOWNLOAD_SECONDS = 3600


def wait_for(condition: Callable[[], object], seconds: float, poll_ms: int = 5) -> bool:
    """Let the window run until the condition holds."""
    loop, poll, limit = QEventLoop(), QTimer(interval=poll_ms), QTimer(singleShot=True)
    poll.timeout.connect(lambda: loop.exit(1) if condition() else None)
    limit.timeout.connect(loop.quit)
    poll.start()
    limit.start(round(seconds * 1000))
    has_held = bool(loop.exec())
    poll.stop()
    return has_held


def self_test(window: MainWindow) -> int:
    session, generate = window.session, window.generate
    store, problems = session.store, list[BaseException]()
    session.failed.connect(problems.append)
    session.model.failed.connect(lambda error, _source: problems.append(error))

    def check(name: str, condition: Callable[[], object], seconds: float = _STEP_SECONDS) -> None:
        if not wait_for(lambda: problems or condition(), seconds) or problems:
            if problems and not isinstance(problems[0], UserError):
                traceback.print_exception(problems[0])
            why = explain(problems[0]) if problems else "it did not happen in time"
            raise UserError("The self-test failed at “{name}”: {why}", name=name, why=why)
        window.grab()
        print("ok:", name, file=sys.stderr)

    prompt, output, chart = generate.prompt, generate.output, generate.chart
    store.show(tokenizer="o200k_base", pace=0)
    prompt.editor.selectAll()
    prompt.editor.insertPlainText("strawberry")
    check("tiktoken", lambda: list(prompt.tokens.tokens.ids) == [302, 1618, 19772])
    check("model", lambda: session.model.engine, _DOWNLOAD_SECONDS)
    store.show(tokenizer="")
    prompt.editor.selectAll()
    prompt.editor.insertPlainText("The capital of France is")

    def leader() -> str:
        return chart.content.spelling(chart.chart.rows[0].token).text if chart.content else ""

    check("chart", lambda: leader() == "·Paris")
    store.edit("", limit=8)
    output.transport.buttons["generate"].click()
    check("generation", lambda: not generate.runs.is_running and len(output.tokens.tokens) == 8)
    output.look_at(0)
    check("a step", lambda: leader() == "·Paris" and not generate.inspector.is_behind)
    chart.question.setText(" Madrid")
    chart.force_button.click()
    check(
        "a branch",
        lambda: not generate.runs.is_running and output.tokens.tokens.text.startswith(" Madrid"),
    )
    window.tabs.buttons["compare"].click()
    sides = window.compare.pair.sides
    check("two chains", lambda: all(side.traced and not side.is_running for side in sides))
    window.compare.mode.buttons[True].click()
    many = window.compare.many
    check("many samples", lambda: many.table.topLevelItemCount() == 8 and not many.is_running)
    window.tabs.buttons["tokenize"].click()
    window.tokenize.text.editor.selectAll()
    window.tokenize.text.editor.insertPlainText("strawberry")
    cut = window.tokenize.page("tokens").findChild(TokenView)
    check("Tokenize", lambda: cut and list(cut.tokens.ids) == [302, 1618, 19772])
    window.tabs.buttons["train"].click()
    lesson = window.train.lesson
    check("Train", lambda: lesson.training and "comput" in lesson.training.pieces)
    window.tabs.buttons["guess"].click()
    real = window.guess.page("cut").findChild(TokenView)
    check("Guess", lambda: real and list(real.tokens.ids) == [302, 1618, 19772])
    window.model_button.click()
    check("the list of models", lambda: window.models.local.listed)
    return 0
