import html
import re
import tomllib

import pytest
import tiktoken
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QTextDocument

from playground.document import tokenize
from playground.folders import DOCS
from playground.tokenizing.tiktoken_adapter import ALL_ENCODINGS, encoding_named
from playground.ui.components.tokenizer_chooser import short_name
from playground.ui.shell.help_window import HelpWindow
from playground.ui.shell.manual import MANUAL_PAGES, markdown_of
from playground.ui.style.glossary import Term, meaning
from playground.ui.style.theme import colour
from playground.ui.style.tokenizer_titles import model_of
from tests.support import ROOT


def open_help(app, item):
    menu = app.window.menuBar().actions()[-1].menu()
    next(each for each in menu.actions() if each.text() == item).trigger()
    (window,) = app.settle().window.findChildren(HelpWindow)
    return window


def links(window):
    document = window.reader.document()
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        for run in block.textFormats():
            if run.format.isAnchor():
                yield run.format.anchorHref(), block.position() + run.start, run.format.foreground()


def test_each_term_is_explained_where_it_shows(app):
    app.change(shows_surprise=True).settle().generate()
    editing = app.window.editing
    assert "perplexity" in app.prompt.counts.text()
    for widget, term in [
        (app.card("temperature"), Term.LOGIT),
        (app.card("top_p").mass, Term.MASS),
        (app.chain.title, Term.CHAIN),
        (app.chain.editor.picker.seed, Term.SEED),
        (app.output.bits, Term.BITS),
        (app.prompt.counts, Term.PERPLEXITY),
        (editing.status.message, Term.CONTEXT),
        (editing.model_button, Term.QUANTISATION),
    ]:
        assert meaning(term) in html.unescape(widget.toolTip())
        assert meaning(term) in widget.accessibleDescription()
    assert "· stands for a space" in app.prompt.tokens.describe(1)
    assert "· stands for a space" not in app.prompt.tokens.describe(0)


def test_help_shows_the_glossary_in_the_windows_language(app):
    app.set_appearance(language="es").settle()
    text = open_help(app, "Glosario").reader.toPlainText()
    assert "Un logit es la puntuación bruta" in text
    assert [term for term in Term if meaning(term) not in text] == []
    assert open_help(app, "Manual").page == "generate.md"
    assert not app.set_appearance(language="en").settle().window.findChildren(HelpWindow)


def test_a_click_on_each_link_of_the_manual_brings_its_heading_into_view(app):
    window, followed = open_help(app.set_appearance(palette="dark").settle(), "Manual"), 0
    reader = window.reader
    for page in MANUAL_PAGES:
        window.open_page(page)
        for address, position, ink in list(links(window)):
            assert ink.color() == colour("accent_dark")
            window.open_page(page)
            cursor = reader.textCursor()
            cursor.setPosition(position + 1)
            reader.setTextCursor(cursor)
            app.click(reader.viewport(), reader.cursorRect().center() + QPoint(1, 0))
            target, _, anchor = address.partition("#")
            heading = reader.textCursor().block()
            assert window.page == (target or page)
            assert heading.blockFormat().headingLevel()
            assert (heading.blockNumber() > 0) == bool(anchor), address
            assert reader.viewport().rect().contains(reader.cursorRect())
            assert not reader.horizontalScrollBar().maximum()
            followed += 1
    assert followed > 10


def test_help_shows_each_picture_whole(app):
    window, shown = open_help(app, "Manual"), set()
    for page in MANUAL_PAGES:
        window.open_page(page)
        app.settle()
        document = window.reader.document()
        for name in re.findall(r"!\[.+\]\((.+)\)", markdown_of(page)):
            picture = document.resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
            assert 0.9 < picture.width() / window.reader.viewport().width() <= 1, name
            shown.add(DOCS / name)
        assert not window.reader.horizontalScrollBar().maximum()
    assert shown
    assert shown <= {*(DOCS / "pictures").iterdir()}


def test_the_wheel_holds_every_page_of_the_manual():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    included = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for page in (*MANUAL_PAGES, "pictures"):
        assert included[f"docs/{page}"] == f"playground/docs/{page}"


@pytest.mark.parametrize("encoding", ALL_ENCODINGS)
def test_an_encoding_is_named_after_a_model_that_tiktoken_gives_it_to(encoding):
    model = model_of(encoding)
    in_tiktoken = {
        "Codex": "davinci-codex",
        "Codex edit": "code-davinci-edit-001",
        "gpt-oss": "gpt-oss-20b",
    }.get(model, model.lower())
    assert encoding_named(tiktoken.encoding_name_for_model(in_tiktoken)) == encoding
    assert (short_name(encoding), short_name(encoding, 15)) == (f"{model} ({encoding})", model)


def test_the_window_names_tokenizers_for_people_and_stores_their_own_names(app):
    app.choose(app.prompt.tokenizer_button, "GPT-4o (o200k_base)")
    assert app.prompt.tokenizer_button.text() == "How GPT-4o (o200k_base) cuts it"
    assert app.state.encoding == "o200k_base"
    assert app.open_page(tokenize.TOKENS).about.text().startswith("GPT-4o (o200k_base) ")


def test_the_first_screen_says_where_to_begin(app):
    assert app.output.tokens.placeholder.startswith("Begin here:\n1. Press Generate")
    assert "3. Move Temperature" in app.output.tokens.placeholder
    assert "Temperature" not in app.set_up(chain="greedy").output.tokens.placeholder


def test_the_baselines_are_named_in_the_windows_language(app):
    app.set_appearance(language="es").settle()
    assert [short_name(each) for each in ("characters", "words")] == ["caracteres", "palabras"]
