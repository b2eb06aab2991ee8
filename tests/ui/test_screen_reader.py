import gc
import subprocess
import sys

import pytest
import shiboken6
from PySide6.QtCore import QRect
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from playground.app.waiting import wait_for
from playground.document import train
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import Theme, apply_theme
from playground.ui.widgets import accessible
from tests.support import ROOT

NAME, VALUE = QAccessible.Text.Name, QAccessible.Text.Value
read = QAccessible.queryAccessibleInterface


def items(widget):
    return [read(widget).child(at).text(NAME) for at in range(read(widget).childCount())]


class Rows(QWidget):
    count = 3

    def spoken_count(self):
        return self.count

    def spoken(self, index):
        return f"row {index}"

    def spoken_rect(self, index):
        return QRect(0, 10 * index, 50, 10)


@pytest.fixture
def rows(qapp):
    accessible.describe_to_screen_readers()
    widget = Rows()
    yield widget
    if shiboken6.isValid(widget):
        shiboken6.delete(widget)


def test_a_slider_is_read_and_set_in_its_own_units(app):
    slider = read(app.card("top_p").sliders["top_p"])
    value = slider.valueInterface()
    assert (slider.role(), slider.text(NAME)) == (QAccessible.Role.Slider, "Top-p p")
    assert (slider.text(VALUE), value.currentValue()) == ("0.95", 0.95)
    assert (value.minimumValue(), value.maximumValue(), value.minimumStepSize()) == (0, 1, 0.01)
    assert slider.textInterface() is None
    value.setCurrentValue(0.5)
    assert (app.state.chain[1].numbers, slider.text(VALUE)) == ([0.5], "0.50")
    app.type_into(app.card("top_k").fields["top_k"], "5000")
    assert read(app.card("top_k").sliders["top_k"]).text(VALUE) == "5000"
    app.set_appearance(language="es").settle()
    assert read(app.card("top_p").sliders["top_p"]).text(VALUE) == "0,50"


def test_a_slider_with_a_caption_is_read_as_its_caption(app):
    page = app.open_page(train.EXPERIMENTS)
    assert read(page.kept).text(VALUE) == page.kept_note.text() != ""


def test_tokens_are_read_with_their_ids_and_the_keys_move_among_them(app):
    view = app.set_up("The capital\n").prompt.tokens
    assert read(view).role() == QAccessible.Role.List
    assert items(view) == ["The, id 504", "space capital, id 3575", "line end, id 198"]
    view.setFocus()
    app.keys("Right").keys("Right")
    item = read(view).focusChild()
    assert (read(view).indexOfChild(item), item.parent()) == (1, read(view))
    assert item.state().focused
    assert item.rect().topLeft() == view.viewport().mapToGlobal(view.chip_rect(1).topLeft())
    assert read(view).childAt(item.rect().center().x(), item.rect().center().y()) is item
    app.set_up("The capital of France is", chain="greedy").generate()
    assert items(app.output.tokens)[0].startswith("space Paris, id 7042, The model gave it ")


def test_any_widget_with_the_three_methods_is_a_list(rows):
    assert items(rows) == ["row 0", "row 1", "row 2"]
    last = read(rows).child(2)
    assert read(rows).childAt(last.rect().x(), last.rect().y()) is last
    rows.count = 1
    assert (last.isValid(), last.text(NAME), last.rect()) == (False, "", QRect())
    assert read(rows).child(2) is None


def test_items_go_with_their_widget(rows):
    ids = [QAccessible.uniqueId(each) for each in (read(rows), read(rows).child(0))]
    gc.collect()
    assert QAccessible.accessibleInterface(ids[1]).text(NAME) == "row 0"
    shiboken6.delete(rows)
    gc.collect()
    assert [QAccessible.accessibleInterface(each) for each in ids] == [None, None]


def test_a_long_read_keeps_only_the_latest_items(rows):
    rows.count = 5000
    ids = [QAccessible.uniqueId(read(rows).child(at)) for at in range(rows.count)]
    wait_for(lambda: False, 0.02)
    assert sum(QAccessible.accessibleInterface(each) is not None for each in ids) == 1000
    assert read(rows).child(0).text(NAME) == "row 0"


def test_a_million_tokens_are_read_without_laying_them_all_out(qtbot):
    accessible.describe_to_screen_readers()
    apply_theme(Theme())
    qtbot.addWidget(view := TokenView("Tokens"))
    view.set_tokens(Tokens([7] * 1_000_000, {7: b" a"}))
    last = read(view).child(999_999)
    assert (read(view).childCount(), last.text(NAME)) == (1_000_000, "space a, id 7")
    assert last.state().offscreen
    assert read(view).childAt(-5, -5) is None
    assert len(view.placement._blocks) < 5


def test_the_app_ends_cleanly_while_a_reader_holds_interfaces():
    program = """
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication
from tests.ui.test_screen_reader import Rows, accessible
from playground.ui.widgets.fields import ValueSlider
app = QApplication([])
QAccessible.queryAccessibleInterface(app)
accessible.describe_to_screen_readers()
rows, slider = Rows(), ValueSlider("", (0, 1), 2, False)
item = QAccessible.queryAccessibleInterface(rows).child(1)
value = QAccessible.queryAccessibleInterface(slider).valueInterface()
"""
    result = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
