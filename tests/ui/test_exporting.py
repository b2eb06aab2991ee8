import csv
import json
from xml.etree import ElementTree

from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QMenu

from playground.document.compare import MANY_SAMPLES
from playground.ui.style.wording import percent


def export(app, path, *texts):
    """Through File → Export and the dialog."""
    menu = QMenu(app.window)
    app.window.exporter.fill_menu(menu)
    for text in texts:
        action = next(each for each in menu.actions() if each.text() == text)
        menu = action.menu() or action.trigger()
    if path:
        dialog = app.settle().window.findChild(QFileDialog)
        dialog.findChild(object, "fileNameEdit").setText(str(path))
        dialog.accept()
    app.settle()
    return path


def svg_texts(path):
    return [each.text for each in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def test_tokens_stay_text_in_svg(app, tmp_path):
    app.set_up("a<|im_end|>&& =")
    path = export(app, tmp_path / "t.svg", "The prompt's tokens", "Save as SVG…")
    assert {"<|im_end|>", "&", "="} <= {*svg_texts(path)}


def test_a_chart_is_saved_and_copied_with_its_numbers(app, tmp_path):
    chart = "Chart of the candidates"
    leader = app.chart.chart.rows[0]
    assert percent(leader.after.probability) in svg_texts(
        export(app, tmp_path / "c.svg", chart, "Save as SVG…")
    )
    image = QImage(str(export(app, tmp_path / "c.png", chart, "Save as PNG…")))
    assert image.width() > 3 * app.chart.chart.width()
    point = app.chart.chart.labels.geometry.bar_area(1).center() * (
        image.width() / app.chart.chart.width()
    )
    assert image.pixelColor(point.toPoint()).name() == "#2c5ce0"
    export(app, None, chart, "Copy as a picture")
    assert QGuiApplication.clipboard().image().size() == image.size()
    QGuiApplication.clipboard().clear()


def test_steps_are_saved_as_the_chart_shows_them(app, tmp_path):
    written = app.generate()
    steps = json.loads(export(app, tmp_path / "s.json", "The output's steps as JSON…").read_bytes())
    with export(app, tmp_path / "s.csv", "The output's steps as CSV…").open(
        encoding="utf-8-sig"
    ) as file:
        rows = list(csv.DictReader(file))
    assert [each["id"] for each in steps] == [int(each["id"]) for each in rows] == written
    assert float(rows[-1]["p_final"]) == app.chart.content.trace.final.probability(written[-1])


def test_many_samples_are_saved_as_the_page_shows_them(app, tmp_path):
    app.open_page(MANY_SAMPLES)
    many = app.type_into(app.workspace("compare").length, "4").open_page(MANY_SAMPLES)
    app.choose(many.controls.varied, "Temperature").settle()
    shown = many.samples.value
    saved = json.loads(export(app, tmp_path / "s.json", "The samples as JSON…").read_bytes())
    assert [each["ids"] for each in saved] == [[s.token for s in each.path] for each in shown]
    assert (saved[-1]["parameter"], saved[-1]["value"]) == ("temperature", 2)
    assert saved[-1]["chain"] == "top_k=40,top_p=0.95,min_p=0.05,temperature=2.0,dist"
    with export(app, tmp_path / "s.csv", "The samples as CSV…").open(encoding="utf-8-sig") as file:
        assert [row["sample"] for row in csv.DictReader(file)] == list("12345678")


def test_the_handout_is_made_from_scenes_that_are_not_saved(app, tmp_path):
    app.keys("Ctrl+K").settle()
    path = export(app, tmp_path / "h.pdf", "All scenes as a PDF handout…")
    assert path.read_bytes().startswith(b"%PDF")
