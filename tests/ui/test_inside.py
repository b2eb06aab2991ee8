import json
import subprocess
import sys
from functools import reduce

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from playground.document.explore import ExploreState
from playground.document.generate import GENERATE
from playground.document.inside import ATTENTION, LAYERS, VECTORS
from playground.ui.figures.explore.attention import map_key
from tests.support.models import tiny_model
from tests.ui.test_explore import EIFFEL, click, replayed_without_a_model, said


@pytest.fixture
def gpt2(open_window, gpt2_path):
    return open_window(gpt2_path).settle().set_up(EIFFEL, limit=4)


def test_a_neighbour_is_visited_and_undo_comes_back(gpt2):
    page = gpt2.open_page(VECTORS)
    assert said(page)[0] == "“·of” is id 286, and that row has 768 numbers"
    gpt2.type_into(page.word, " king").settle()
    assert said(page)[1] == "·kings, cosine 0.73"
    gpt2.type_into(page.other, " queen").settle()
    assert said(page)[-1] == "their cosine: 0.66"
    click(gpt2, page, "·prince")
    assert said(page)[0].startswith("“·prince” is id 19716")
    gpt2.keys("Ctrl+Z").settle()
    assert (said(page)[0][:7], page.word.text()) == ("“·king”", " king")


def test_the_layers_are_revealed_by_key_and_end_in_the_chart(gpt2):
    page = gpt2.open_page(LAYERS)
    assert said(page)[-1] == "layer 12: ·Paris 6.4%; ·Paris 6.4%"
    gpt2.keys("PgDown").keys("PgDown").settle()
    assert [each[:19] for each in said(page)] == ["layer 1: ·the 70.7%", "layer 2: ·the 81.5%"]
    assert "Paris" not in page.target.placeholderText()
    gpt2.click(page.all_button)
    gpt2.settle()
    assert page.target.placeholderText() == "·Paris"
    click(gpt2, page, "layer 10")
    assert said(page)[-1].endswith("·London 4.6%")


def test_attention_follows_the_step_and_the_head(gpt2):
    page = gpt2.open_page(ATTENTION)
    gpt2.click(page.map.viewport(), page.map.centre_of(map_key(1, 0)).toPoint())
    gpt2.settle()
    assert "Layer 1, the mean of its heads. The first token takes 13.6%" in " ".join(said(page))
    page.map.setFocus()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(page.map, key)
    assert gpt2.settle().store.work.of(ExploreState).head > 0
    click(gpt2, page, "iff")
    most = max(head[2] for layer in page.result.facts.attention.by_layer.values() for head in layer)
    assert said(page)[3] == f"iff {most:.1%}"
    before = len(said(page))
    gpt2.open_page(GENERATE)
    gpt2.set_up(EIFFEL, chain="greedy", limit=4).generate()
    gpt2.open_page(ATTENTION)
    gpt2.click_token(2, gpt2.workspace("explore").output)
    assert len(said(page)) == before + 2


def test_a_short_prompt_fills_the_attention_page(gpt2):
    view = gpt2.set_up("The cat sat on the").open_page(ATTENTION).result.view
    chips = reduce(QRectF.united, (each.box for each in view.spots))
    assert chips.width() > 0.5 * view.width()
    assert chips.center().x() == pytest.approx(view.width() / 2, abs=10)
    assert chips.height() > 0.3 * view.height()
    assert chips.center().y() == pytest.approx(view.height() / 2, abs=view.height() / 10)


def test_a_model_without_attention_says_so(open_window, tmp_path):
    app = open_window(tiny_model(tmp_path / "a.gguf", "mamba")).settle()
    assert "not available for this model" in app.open_page(ATTENTION).result.message.text()
    assert len(said(app.open_page(LAYERS))) == 2


def test_scenes_replay_and_export_with_no_model(gpt2, tmp_path, open_window, request):
    gpt2.change(ExploreState, word=" king", other_word="queen", layer=5, head=2)
    gpt2.open_page(LAYERS)
    gpt2.keys("PgDown").settle()
    for page in (VECTORS, LAYERS, ATTENTION):
        gpt2.capture("", page)
    app, path, live = replayed_without_a_model(gpt2, tmp_path, open_window, request)
    assert (app.loader.first.live, app.scenes[1].steps, "·Paris" in live[1]) == (None, 11, True)
    app.click_spot("Layer 12, head 12")
    assert any(each.startswith("Layer 12, head 12.") for each in app.settle().slide_texts)
    command = [sys.executable, "-m", "playground", "export", path, "--output", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    assert json.loads((tmp_path / "01-vectors.json").read_bytes())[0]["text"] == " kings"
    assert {"02-layers.csv", "03-attention.csv"} <= {each.name for each in tmp_path.iterdir()}
