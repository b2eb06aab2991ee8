"""Drives every page of the real window once, and captures and replays a scene of each."""

import sys
import traceback
from collections.abc import Callable
from dataclasses import replace

from playground.app.waiting import settle, wait_for
from playground.document import guess, tokenize
from playground.document.compare import CompareState
from playground.document.generate import GENERATE, GenerateState
from playground.document.table import PAGES
from playground.document.tokenize import TokenizeState
from playground.errors import UserError
from playground.folders import data_folder
from playground.storage.scenes_file import SUFFIX
from playground.ui.figures.token_view import TokenView
from playground.ui.shell.help_window import HelpWindow, show_help
from playground.ui.shell.manual import MANUAL_PAGES
from playground.ui.shell.window import MainWindow
from playground.ui.style.wording import explain

_STEP_SECONDS = 120
_DOWNLOAD_SECONDS = 3600
_STRAWBERRY = [302, 1618, 19772]  # Under o200k_base.


def self_test(window: MainWindow) -> int:
    # A change of size would build the widgets anew.
    wait_for(lambda: False, 0.3)
    app, problems = window.app, list[BaseException]()
    app.notices.reported.connect(problems.append)
    app.loader.first.failed.connect(lambda error, _source: problems.append(error))
    for worker in app.workers.all:
        worker.failed.connect(problems.append)

    def check(name: str, condition: Callable[[], object], seconds: float = _STEP_SECONDS) -> None:
        if not wait_for(lambda: problems or condition(), seconds) or problems:
            if problems and not isinstance(problems[0], UserError):
                traceback.print_exception(problems[0])
            why = explain(problems[0]) if problems else "it did not happen in time"
            raise UserError("The self-test failed at “{name}”: {why}", name=name, why=why)
        window.grab()
        print("ok:", name, file=sys.stderr)

    def shows_strawberry() -> bool:
        view = window.editing.pages.named(app.store.work.workspace)
        return any(list(each.tokens.ids) == _STRAWBERRY for each in view.findChildren(TokenView))

    _generate(window, check)
    part = app.store.part(TokenizeState)
    part.edit("", replace(part.state, text="strawberry"))
    for page in PAGES:
        app.store.open_page(page)
        settle(lambda: window.is_settled, _STEP_SECONDS)
        app.editor.capture(page.name)
        check(f"{page.state.workspace}, {page.name}", lambda: window.is_settled)
        if page in (tokenize.TOKENS, guess.CUT_THE_WORD):
            check("its tokens", shows_strawberry)
    app.check.start()
    check(
        "replay",
        lambda: (
            app.notices.passing
            and not any(isinstance(each, UserError) for each in app.notices.passing.sentences)
        ),
    )

    window.editing.model_button.click()
    check("the list of models", lambda: window.editing.models.local.listed)
    window.editing.model_button.click()

    show_help(window.editing, MANUAL_PAGES[0])
    manual = window.findChildren(HelpWindow)[0]
    check("the manual", manual.reader.toPlainText)
    manual.close()

    app.files.save_to(str(data_folder() / f"self-test{SUFFIX}"))
    app.files.open_tour("en")
    check("the tour", lambda: app.store.shows_scene and window.is_settled)
    window.present()
    pages = [scene.page for scene in app.store.document.talk.scenes]
    app.viewer.show(pages.index(GENERATE))
    check(
        "a recorded scene",
        lambda: app.store.work.recording and window.is_settled and not app.inspector.is_behind,
    )
    window.leave_stage()
    app.preferences.set_appearance(replace(app.preferences.appearance, language="es"))
    check(
        "Spanish", lambda: window.is_settled and window.editing.present_button.text() == "Presentar"
    )
    return 0


def _generate(window: MainWindow, check: Callable[..., None]) -> None:
    app, view, part = window.app, window.editing.generate, window.app.store.part(GenerateState)
    prompt, output, chart = view.prompt, view.output, view.chart

    def leader() -> str:
        return chart.content.spelling(chart.chart.rows[0].token).text if chart.content else ""

    part.show(replace(part.state, encoding="o200k_base", pace=0, limit=8))
    prompt.editor.selectAll()
    prompt.editor.insertPlainText("strawberry")
    check("tiktoken", lambda: list(prompt.tokens.tokens.ids) == _STRAWBERRY)
    check("model", lambda: app.engines.first, _DOWNLOAD_SECONDS)
    part.show(replace(part.state, encoding=""))
    prompt.editor.selectAll()
    prompt.editor.insertPlainText("The capital of France is")
    check("chart", lambda: leader() == "·Paris")
    output.transport.buttons["generate"].click()
    check("generation", lambda: not app.runs.is_running and len(output.tokens.tokens) == 8)
    app.runs.look_at(0)
    check("a step", lambda: leader() == "·Paris" and not app.inspector.is_behind)
    chart.question.setText(" Madrid")
    chart.force_button.click()
    check(
        "a branch", lambda: not app.runs.is_running and output.tokens.tokens.text[:7] == " Madrid"
    )
    lengths = app.store.part(CompareState)
    lengths.show(replace(lengths.state, length=4))
