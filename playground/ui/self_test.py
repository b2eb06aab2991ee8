"""Drives each workspace of the real window once."""

import sys
import traceback
from collections.abc import Callable

from playground.errors import UserError
from playground.ui.waiting import wait_for
from playground.ui.widgets.token_view import TokenView
from playground.ui.window import MainWindow
from playground.ui.words import explain

_STEP_SECONDS = 120
_DOWNLOAD_SECONDS = 3600


def self_test(window: MainWindow) -> int:
    # A change of size would build the widgets anew.
    wait_for(lambda: False, 0.3)
    session, generate = window.session, window.desk.generate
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
    check("generation", lambda: not window.core.runs.is_running and len(output.tokens.tokens) == 8)
    window.core.runs.look_at(0)
    check("a step", lambda: leader() == "·Paris" and not window.core.inspector.is_behind)
    chart.question.setText(" Madrid")
    chart.force_button.click()
    check(
        "a branch",
        lambda: not window.core.runs.is_running and output.tokens.tokens.text.startswith(" Madrid"),
    )
    window.desk.tabs.buttons["compare"].click()
    sides = window.desk.pages.compare.pair.sides
    check("two chains", lambda: all(side.traced and not side.is_running for side in sides))
    window.desk.pages.compare.mode.buttons[True].click()
    many = window.desk.pages.compare.many
    check("many samples", lambda: many.table.topLevelItemCount() == 8 and not many.is_running)
    window.desk.tabs.buttons["tokenize"].click()
    window.desk.pages.tokenize.text.editor.selectAll()
    window.desk.pages.tokenize.text.editor.insertPlainText("strawberry")
    cut = window.desk.pages.tokenize.page("tokens").findChild(TokenView)
    check("Tokenize", lambda: cut and list(cut.tokens.ids) == [302, 1618, 19772])
    window.desk.tabs.buttons["train"].click()
    lesson = window.desk.pages.train.lesson
    check("Train", lambda: lesson.training and "comput" in lesson.training.pieces)
    window.desk.tabs.buttons["guess"].click()
    real = window.desk.pages.guess.page("cut").findChild(TokenView)
    check("Guess", lambda: real and list(real.tokens.ids) == [302, 1618, 19772])
    window.desk.model_button.click()
    check("the list of models", lambda: window.desk.models.local.listed)
    window.desk.model_button.click()

    scenes = window.core.scenes
    window.core.files.open_tour()
    check("the tour", lambda: scenes.all and window.is_settled)
    window.present()
    scenes.show(len(scenes.all) - 1)
    inspector = window.core.inspector
    check(
        "a recorded scene",
        lambda: session.model.recording and window.is_settled and not inspector.is_behind,
    )
    window.leave_stage()
    session.change_looks(language="es")
    check("Spanish", lambda: window.is_settled and window.desk.present_button.text() == "Presentar")
    return 0
