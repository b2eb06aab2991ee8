import base64
import shutil

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QInputDialog

from playground.document.table import WORKSPACES
from playground.document.tokenize import TokenizeState
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import Theme, apply_theme
from tests.support import shared_vocabulary
from tests.support.models import hub_file, tiny_model
from tests.support.platforms import not_under_wine
from tests.support.references import TIKTOKEN


@pytest.fixture
def app(open_window, tmp_path):
    """With no model loaded."""
    driver = open_window(tmp_path / "none.gguf").settle()
    driver.notices.clear()
    driver.click(driver.window.editing.tabs.buttons["tokenize"])
    return driver.settle()


def page(app, name):
    return app.open_page(next(each for each in WORKSPACES["tokenize"].pages if each.name == name))


def figures(app):
    return {
        name: each.text()
        for name, each in app.window.editing.pages.named("tokenize").text.figures.items()
    }


def test_ids_counts_and_cost(app):
    text, tokens = app.window.editing.pages.named("tokenize").text, page(app, "tokens").tokens
    for typed, *_, expected in reversed(TIKTOKEN):
        app.paste(text.editor, typed)
        assert list(tokens.tokens.ids) == expected
    assert list(figures(app).values()) == ["9", "7", "1.29", "42", "43", "4.78"]
    app.type_into(text.context, "900").type_into(text.price, "10")
    assert (text.share.text(), text.cost.text()) == ("1.0%", "$0.000090")


def test_letters_and_the_forms_of_a_word(app):
    tokens = page(app, "tokens")
    app.paste(
        app.window.editing.pages.named("tokenize").text.editor, "una fresa, strawberry"
    ).type_into(tokens.letters, "r")
    assert tokens.found.text() == "4 in the text, inside 2 tokens"
    app.click_token(1, tokens.tokens)
    assert (tokens.word.text(), list(tokens.forms[0][1].tokens.ids)) == ("fresa", [69, 17351])


def test_a_dropped_tokenizer_and_its_pipeline(app, tmp_path):
    app.drop(shutil.copy(hub_file("bert"), tmp_path / "tokenizer.json"))
    app.paste(app.window.editing.pages.named("tokenize").text.editor, "Año [SEP]")
    stages = page(app, "pipeline")
    shown = {name: view.tokens.pieces() for name, view in stages.views.items()}
    assert (shown["Pieces"], shown["Ids"]) == (
        [b"an", b"##o", b"[SEP]"],
        [b"101", b"2019", b"2080", b"102", b"102"],
    )
    assert "Changed from “Añ”" in stages.views["With special tokens"].describe(1)
    app.click(app.window.editing.pages.named("tokenize").special, QPoint(6, 8))
    app.settle()
    assert b"sep" in stages.views["Pieces"].tokens.pieces()


def test_side_by_side_and_languages(app):
    app.paste(app.window.editing.pages.named("tokenize").text.editor, TIKTOKEN[0][0])
    several = page(app, "side_by_side")
    app.choose(several.chooser, "characters\tbaseline")
    assert several.chart.labels == [["11"], ["9"], ["9"], ["42"]]
    languages = page(app, "languages")
    assert (len(languages.chart.labels), languages.chart.labels[0]) == (9, ["1.0"] * 4)
    app.choose(languages.language_button, "Add a text of your own").paste(
        languages.editor, TokenizeState().languages[0][1] * 2
    )
    assert languages.chart.labels[9] == ["2.0"] * 4
    app.click(languages.reset_button)
    app.settle()
    assert len(languages.chart.labels) == 9


def test_ids_to_text_and_the_vocabulary(app):
    ids = page(app, "ids")
    app.paste(ids.editor, "[64, 6475, 199998, 300000]")
    assert ids.text.toPlainText() == "año"
    assert all(part in ids.problem.text() for part in ("has them: 199998", "to 200018: 300000"))
    browser = page(app, "vocabulary")
    app.type_into(browser.search, "101830")
    assert [browser.rows.index(0, column).data() for column in range(4)] == [
        "101830",
        "·strawberry",
        "11",
        "Letters",
    ]
    browser.search.clear()
    app.choose(browser.kind_button, "Part of a character")
    assert browser.rows.rowCount() == 1562


def test_a_run_too_long_for_llama_cpp_gives_a_message(app):
    app.drop(shared_vocabulary("deepseek-llm"))
    app.paste(app.window.editing.pages.named("tokenize").text.editor, "z" * 100_000)
    assert "at most 10,000" in page(app, "tokens").tokens.placeholder


def test_a_text_that_tiktoken_cannot_cut_gives_a_message(app):
    editor, tokens = (
        app.window.editing.pages.named("tokenize").text.editor,
        page(app, "tokens").tokens,
    )
    app.paste(editor, " " * 1_000_000 + "x")
    assert ("tiktoken cannot cut" in tokens.placeholder, editor.isReadOnly()) == (True, True)


@not_under_wine("A C++ exception that nothing catches spins for ever there, and ends no process")
def test_a_tokenizer_that_crashes_gives_a_message(app, tmp_path):
    editor = app.window.editing.pages.named("tokenize").text.editor
    tokens = page(app, "tokens").tokens
    # With no token for the byte, SentencePiece's fallback throws past llama.cpp's C interface.
    broken = tiny_model(
        tmp_path / "b.gguf",
        edit=lambda w: w.kv_data[0]["tokenizer.ggml.tokens"].value.__setitem__(6 + 0x71, "<0x72>x"),
    )
    app.drop(broken).paste(editor, "q")
    assert "crashed on this text" in tokens.placeholder
    app.paste(editor, "hi")
    assert tokens.tokens.text == "<s> hi"


def test_a_text_of_20_mb_works(app, tmp_path):
    (tmp_path / "big.txt").write_bytes(b" word" * 4_000_000)
    tokens = page(app, "tokens").tokens
    assert figures(app.drop(tmp_path / "big.txt").settle())["tokens"] == "4,000,000"
    tokens.select(3_999_999)
    app.settle()
    assert tokens.viewport().rect().contains(tokens.chip_rect(3_999_999))
    (tmp_path / "big.txt").write_bytes(b" word" * 4_000_001)
    assert "over the limit of 20 MB" in app.drop(tmp_path / "big.txt").notice


def test_every_token_of_a_long_text_is_in_exactly_one_row(qtbot):
    apply_theme(Theme())
    view = TokenView("")
    qtbot.addWidget(view)
    view.resize(500, 300)
    view.set_tokens(
        Tokens(
            [n * n % 97 for n in range(5000)],
            {n: b"x" * (n % 9) + b"\n" * (n == 4) for n in range(97)},
        )
    )
    rows, placement = [], view.placement
    while indexes := placement.in_row(len(rows)):
        rows.append(indexes)
    assert [index for indexes in rows for index in indexes] == list(range(5000))
    assert [placement.place(indexes[-1])[1] for indexes in rows] == list(range(placement.rows))


def test_languages_come_and_go_and_edited_texts_stay(app):
    languages = page(app, "languages")
    app.paste(languages.editor, "Mi propio texto")
    for name in ("Spanish", "Tamil", "German"):
        app.choose(languages.languages_button, name)
    texts = app.store.part(TokenizeState).state.languages
    assert (texts[1], [name for name, _ in texts[-2:]]) == (
        ("Spanish", "Mi propio texto"),
        ["Spanish", "Tamil"],
    )
    assert (
        "German" in dict(texts),
        "Universal Declaration" in languages.note.accessibleName(),
    ) == (False, True)


def test_a_dropped_rank_file_asks_for_its_pattern_and_leaves_the_text(app, tmp_path):
    pieces = [*(bytes([value]) for value in range(256)), b"12"]
    lines = (b"%s %d\n" % (base64.b64encode(piece), rank) for rank, piece in enumerate(pieces))
    (file := tmp_path / "mine.txt").write_bytes(b"".join(lines))
    app.paste(app.window.editing.pages.named("tokenize").text.editor, "123")
    dialog = app.drop(file).settle().window.findChild(QInputDialog)
    dialog.setTextValue("GPT-4")
    dialog.accept()
    assert list(page(app.settle(), "tokens").tokens.tokens.ids) == [256, 51]


def test_a_killed_helper_process_is_started_again(app):
    tokens = page(app, "tokens").tokens
    app.tokenizers.process.interrupt()
    app.paste(app.window.editing.pages.named("tokenize").text.editor, "still here")
    assert tokens.tokens.text == "still here"


def test_the_menu_of_languages_stays_open_while_they_are_ticked(app):
    menu = page(app, "languages").languages_button.menu()
    menu.popup(QPoint(0, 0))
    for name in ("Basque", "Arabic"):
        item = next(each for each in menu.actions() if each.text() == name)
        menu.setActiveAction(item)
        app.click(menu, menu.actionGeometry(item).center())
    names = dict(app.store.part(TokenizeState).state.languages)
    assert (menu.isVisible(), "Basque" in names, "Arabic" in names) == (True, True, False)
    menu.close()
