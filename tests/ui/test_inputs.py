"""What people paste and drop."""

import json

import pytest
from PySide6.QtWidgets import QApplication, QInputDialog

from playground.document.generate import GENERATE
from playground.document.tokenize import TOKENS
from playground.document.train import REPLAY
from playground.models.prompt import Message
from playground.ui.components.chain.presets_menu import PresetsButton

TEXTS = {
    GENERATE: lambda state: state.prompt.text,
    TOKENS: lambda state: state.text,
    REPLAY: lambda state: state.corpus,
}
CHAT = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": "¿Qué tal?"}]},
]


@pytest.mark.parametrize("page", TEXTS, ids=lambda page: page.state.workspace)
def test_a_guessed_encoding_is_said_and_can_be_changed(app, tmp_path, page):
    def text():
        return TEXTS[page](app.settle().store.work.of(page.state))

    app.open_page(page)
    (tmp_path / "a.txt").write_bytes("El niño\r\n".encode("cp1252"))
    app.drop(tmp_path / "a.txt")
    assert text() == "El niño\r\n"
    assert "see byte 6, on line 1. It was read as Windows-1252" in app.notice
    (another,) = app.notices.passing.actions.values()
    another()
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, QInputDialog)
    dialog.setTextValue("Windows-1251")
    dialog.accept()
    assert text() == "El niсo\r\n"
    (tmp_path / "vocab.txt").write_text("[UNK]\nkite\n")
    app.drop(tmp_path / "vocab.txt")
    assert text() == "El niсo\r\n"


def test_utf_8_with_a_stray_byte_can_be_read_all_the_same(app, tmp_path):
    (tmp_path / "a.txt").write_bytes("El niño soñó".encode() + b"\x92")
    app.drop(tmp_path / "a.txt").notices.passing.actions["Another encoding…"]()
    dialog = QApplication.activeModalWidget()
    dialog.setTextValue("UTF-8")
    dialog.accept()
    app.notices.passing.actions["Read it anyway"]()
    assert app.settle().state.prompt.text == "El niño soñó�"


@pytest.mark.parametrize(
    "pasted", [json.dumps({"model": "a", "messages": CHAT}), repr(CHAT), f"```python\n{CHAT}\n```"]
)
def test_a_list_of_messages_opens_as_a_chat(app, tmp_path, pasted):
    wanted = (True, (Message("system", "Be brief."), Message("user", "¿Qué tal?")))
    app.paste(app.prompt.editor, pasted).settle()
    assert (app.state.prompt.chat, app.state.prompt.messages) == wanted
    app.keys("Ctrl+Z").settle()
    assert (app.state.prompt.chat, app.state.prompt.text) == (False, pasted)
    (tmp_path / "a.json").write_text(pasted, "utf-16")
    app.drop(tmp_path / "a.json").settle()
    assert (app.state.prompt.chat, app.state.prompt.messages) == wanted


def test_a_paste_of_settings_says_what_it_took_in_place_of_the_last_error(app):
    for text in ("--temp", "--temp 0.2 --topk 10"):
        QApplication.clipboard().setText(text)
        app.choose(app.window.findChild(PresetsButton).button, "Paste llama.cpp flags")
    app.settle()
    assert app.notice == "Took --temp. Not understood as sampling, and left out: --topk."
