import runpy
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from playground.errors import TRANSLATION_CONTEXT
from playground.storage.scenes_file import tour_file
from playground.ui.style.language import TRANSLATIONS
from tests.support import ROOT

TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
FILES = sorted(TRANSLATIONS.glob("*.ts"))


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


def test_spanish_is_there():
    assert "es.ts" in [file.name for file in FILES]
    assert tour_file("es").name == "tour-es.scenes"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_text_is_translated_and_compiled(file):
    """After a failure, run `./run translate` and fill in what it leaves unfinished."""
    translated, compiled = TOOL["translated"](file), QTranslator()
    assert compiled.load(str(file.with_suffix(".qm")))
    texts = TOOL["source_texts"]()
    assert [text for text in texts if not translated.get(text)] == []
    assert [text for text in texts if fields(text) != fields(translated[text])] == []
    assert [
        text for text in texts if compiled.translate(TRANSLATION_CONTEXT, text) != translated[text]
    ] == []
