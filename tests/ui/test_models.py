import gc
import shutil
import weakref
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from playground.diagnostics import log, start_log
from playground.models.catalogue import STARTER
from playground.ui.shell.help_boxes import copy_diagnostics
from tests.support.models import crashing_model, own_settings, tiny_model
from tests.support.platforms import IS_WINDOWS
from tests.support.references import NEXT_TOKEN


def is_mapped(path):
    if IS_WINDOWS:  # A file that is open cannot be renamed there.
        with suppress(PermissionError):
            return not path.rename(path.with_suffix(".moved")).rename(path)
        return True
    family = (psutil.Process(), *psutil.Process().children())
    return any(str(path) in Path(f"/proc/{each.pid}/maps").read_text() for each in family)


def notice_button(notice, text):
    return next(
        each
        for each in notice.findChildren(QPushButton)
        if each.text() == text and each.isVisibleTo(notice)
    )


def test_dropping_a_model_during_a_run_frees_the_old_one(
    open_window, starter_path, gpt2_path, tmp_path
):
    old = shutil.copy(starter_path, tmp_path / "old.gguf")
    app = open_window(old).settle().set_up("Today is", "greedy", pace=2, limit=12)
    app.press("generate").wait(lambda: app.written)
    assert is_mapped(old)
    app.drop(gpt2_path).settle()
    assert not is_mapped(old)
    assert app.output.legend.text() == "written by SmolLM2-135M-Instruct"
    assert app.window.editing.model_button.caption.text() == "GPT-2 124M · F16 · 1,024 context"
    assert app.window.editing.status.device.text().startswith("CPU")
    assert app.set_up().generate() == NEXT_TOKEN[0]["greedy"]
    assert app.preferences.recent_models() == [gpt2_path, old]
    old.unlink()


def test_bad_files_give_a_message_and_leave_the_model_and_the_work(app, tiny_path, tmp_path):
    written, engine = app.generate(), app.engines.first
    (tmp_path / "cut.gguf").write_bytes(tiny_path.read_bytes()[:-999])
    markup = "&lt;b&gt;.gguf" if IS_WINDOWS else "<b>.gguf"
    (tmp_path / markup).write_text("hello")
    (tmp_path / "photo.png").write_bytes(bytes(range(256)))
    crashing_model(tmp_path / "crash.gguf")
    for name, message in {
        "gone.gguf": "There is no file",
        "cut.gguf": "cut short",
        markup: f"{markup} is not a GGUF",
        "crash.gguf": "makes llama.cpp crash",
        "photo.png": "photo.png is a binary file",
    }.items():
        assert message in app.drop(tmp_path / name).settle().notice
        assert (app.engines.first, app.written) == (engine, written)
    assert app.generate() == written


def test_the_first_start_tokenizes_while_it_downloads_and_can_cancel_and_retry(hub, open_window):
    hub.files[STARTER.id, "config.json"], hub.stalls = b"{}" * 500, True
    app = open_window()
    app.wait(lambda: any(method == "GET" for method, _, _ in hub.requests))
    app.type_into(app.prompt.editor, "strawberry").wait(
        lambda: list(app.prompt.tokens.tokens.ids) == [301, 1831, 8396]
    )
    assert app.window.editing.progress.caption.text().startswith(
        "Downloading SmolLM2-135M-Instruct"
    )
    app.click(app.window.editing.progress.cancel_button)
    assert app.settle().notice.startswith("Cancelled")
    hub.stalls = False
    notice_button(app.window.editing.notices.passing, "Try again").click()
    assert "The hub has no SmolLM2" in app.settle().notice
    assert app.state.prompt.text == "strawberry"


def test_a_model_on_disk_needs_no_network(hub, open_window, starter_path):
    STARTER.path.parent.mkdir(parents=True)
    shutil.copy(starter_path, STARTER.path)
    assert open_window().settle().set_up(limit=2).generate()
    assert hub.requests == []


def test_link_download_search_and_delete(hub, open_window, tiny_path, tmp_path):
    hub.files = {("o/r", f"m-{kind}.gguf"): tiny_path.read_bytes() for kind in ("Q4", "Q8")}
    (tmp_path / "mine").mkdir()
    own = shutil.copy(tiny_path, tmp_path / "mine" / "own.gguf")
    app = open_window(tiny_path).settle()
    app.click(app.window.editing.model_button)
    offers, local = app.window.editing.models.offers, app.window.editing.models.local
    app.type_into(offers.link, "https://huggingface.co/o/r").keys("Return").settle()
    offer = next(each for each in offers.buttons if each.name == "m-Q8.gguf")
    app.click(offers.buttons[offer])
    assert app.settle().engines.first.info.summary.path == offer.path

    app.click(app.window.editing.model_button)
    local.add_folder(str(own.parent))
    app.type_into(local.search, "F32 MINE").settle()
    cells = [local.table.topLevelItem(0).text(column) for column in range(8)]
    assert cells == ["tiny", "24K", "F32", "0.1 MB", "131,072", "300", "chat", "mine"]
    assert (len(local.listed), local.delete_button.isVisible()) == (1, False)
    own.unlink()
    assert "There is no file" in app.keys("Return").settle().notice

    app.click(app.window.editing.model_button)
    app.type_into(local.search, "m-q8").settle().click(local.delete_button)
    notice_button(local.question, "Delete").click()
    assert (app.settle().engines.first, offer.path.exists(), local.listed) == (
        None,
        False,
        [],
    )


def test_a_context_that_does_not_fit_is_refused_before_loading(app, monkeypatch):
    app.click(app.window.editing.model_button)
    app.choose(app.window.editing.models.settings.buttons["context"], "512")
    assert app.engines.first.info.plan.context == 512
    monkeypatch.setattr("playground.models.fitting._WORKING_BYTES", 10**15)
    app.choose(app.window.editing.models.settings.buttons["context"], "1,024")
    assert "GB is free" in app.notice
    notice_button(app.window.editing.notices.passing, "Load anyway").click()
    assert app.settle().engines.first.info.plan.context == 1024


def test_a_model_that_dies_on_stage_goes_on_with_one_click(app):
    written = app.generate()
    app.keys("Ctrl+Z").capture().keys("F5").settle()
    app.engines.slots[0].live.cache.clear()
    app.loader.first.model.process.kill()
    app.runs.generate()
    assert "has stopped: it crashed" in app.settle().notice
    notice_button(app.window.body.notices.passing, "Go on").click()
    assert ([step.token for step in app.settle().state.output.path], app.notice) == (written, "")


def test_other_machines_are_connected_in_the_loading_row(open_window, tiny_path, servers):
    app = open_window(tiny_path).settle()
    app.click(app.window.editing.model_button)
    settings, device = app.window.editing.models.settings, app.window.editing.status.device
    app.type_into(settings.servers, "http://x").keys("Return")
    assert (settings.problem.isVisible(), "is not an address" in settings.problem.text()) == (
        True,
        True,
    )
    app.type_into(settings.servers, " ".join(each.address for each in servers)).keys("Return")
    assert (app.settle().notice, device.text()) == ("", "2 other machines, 3 layers")
    # Each server has one client, so the old model must leave first.
    app.choose(settings.buttons["context"], "512")
    assert (app.engines.first.info.plan.context, app.engines.first.info.plan.machines) == (512, 2)
    copy_diagnostics(app.loader.first, app.notices)
    assert (
        str(servers[0].port)
        not in QApplication.clipboard().text().partition("Model:")[2].splitlines()[0]
    )
    assert settings.connect_button.text() == "Disconnect"
    app.click(settings.connect_button)
    assert (app.settle().preferences.load_options().servers, device.text()[:3]) == ((), "CPU")


def test_a_models_own_settings_are_offered_and_never_forced(app, tmp_path):
    own = app.set_up(chain="top_k=7").state.chain
    app.drop(tiny_model(tmp_path / "own.gguf", edit=own_settings)).settle()
    assert (app.state.chain, app.notice) == (own, "own comes with sampler settings of its own.")
    notice_button(app.window.editing.notices.passing, "Use them").click()
    assert app.settle().card("suppress").isVisible()
    assert app.keys("Ctrl+Z").settle().state.chain == own
    app.choose(app.chain.presets.button, "This model's own settings")
    assert app.card("top_k").stage.numbers == [20]


@pytest.fixture
def logging_on(home):
    start_log()
    yield
    for handler in log.handlers[:]:
        log.removeHandler(handler)
        handler.close()


def test_the_log_and_the_diagnostics_hold_no_prompt(logging_on, app, home):
    secret = "zanzibar"
    app.set_up(secret).generate()
    app.notices.report(ValueError(secret))
    app.paste(app.prompt.editor, f"--top-k {secret}").choose(
        app.chain.presets.button, "Paste llama.cpp flags"
    )
    assert secret in app.notice
    copy_diagnostics(app.loader.first, app.notices)
    for text in (
        QApplication.clipboard().text(),
        (home / "logs" / "token-playground.log").read_text("utf-8"),
    ):
        assert all(
            part in text for part in ("llama-cpp-python 0.3", "Loaded SmolLM2", "ValueError")
        )
        assert secret not in text


def test_a_replaced_model_is_not_kept_by_those_that_follow(open_window, tmp_path):
    paths = [tiny_model(tmp_path / f"{n}.gguf", vocabulary=300 + n) for n in range(5)]
    app = open_window(paths[0]).settle()
    first = weakref.ref(app.engines.first.info.vocabulary)
    for path in paths[1:]:
        app.drop(path).settle()
    gc.collect()
    assert first() is None
