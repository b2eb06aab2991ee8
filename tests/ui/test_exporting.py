import csv
import json
import re
from xml.etree import ElementTree

import psutil
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMenu

from playground.document.compare import MANY_SAMPLES
from playground.storage.scenes_file import read_scenes
from playground.ui.figures.figure import Credit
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
    assert image.size().toTuple() == (1920, 1080)
    assert "#2c5ce0" in {image.pixelColor(500, y).name() for y in range(150, 260)}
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
    saved = json.loads(export(app, tmp_path / "s.json", "This page's table as JSON…").read_bytes())
    assert [each["ids"] for each in saved] == [[s.token for s in each.path] for each in shown]
    assert (saved[-1]["parameter"], saved[-1]["value"]) == ("temperature", 2)
    assert saved[-1]["chain"] == "top_k=40,top_p=0.95,min_p=0.05,temperature=2.0,dist"
    with export(app, tmp_path / "s.csv", "This page's table as CSV…").open(
        encoding="utf-8-sig"
    ) as file:
        assert [row["sample"] for row in csv.DictReader(file)] == list("12345678")


def test_the_handout_is_made_from_scenes_that_are_not_saved(app, tmp_path):
    app.keys("Ctrl+K").settle()
    path = export(app, tmp_path / "h.pdf", "All scenes as a PDF handout…")
    assert path.read_bytes().startswith(b"%PDF")


def test_a_figure_says_what_made_it_and_has_no_hover_band(app, tmp_path):
    name, chart = "Chart of the candidates", app.chart.chart
    before = QImage(str(export(app, tmp_path / "a.png", name, "Save as PNG…")))
    QTest.mouseMove(chart.viewport(), chart.centre_of(chart.rows[1].token).toPoint())
    assert chart.pointed == 1
    assert QImage(str(export(app, tmp_path / "b.png", name, "Save as PNG…"))) == before
    words = " ".join(svg_texts(export(app, tmp_path / "c.svg", name, "Save as SVG…")))
    for part in ("The capital of France is", "SmolLM2-135M-Instruct F16", "Top-p 0.95", "seed 42"):
        assert part in words
    export(app, None, name, "Shape of pictures", "4:3")
    assert QImage(str(export(app, tmp_path / "d.png", name, "Save as PNG…"))).height() == 1440


def test_control_characters_leave_an_svg_valid(app, tmp_path):
    app.chart.chart.credit = Credit("a\x01b\x1b\uffff", "\x0b")
    path = export(app, tmp_path / "c.svg", "Chart of the candidates", "Save as SVG…")
    assert "a␁b␛\ufffd" in "".join(svg_texts(path))


def test_a_long_text_says_which_tokens_its_picture_holds(app, tmp_path):
    app.set_up("word " * 3000)
    texts = svg_texts(export(app, tmp_path / "t.svg", "The prompt's tokens", "Save as SVG…"))
    assert f"Tokens 1 to {texts.count('word')} of 3,001" in texts


def test_notes_leave_the_app_only_when_asked_for(app, tmp_path):
    def pages(item):
        return export(app, tmp_path / "h.pdf", item).read_bytes().count(b"/Type /Page\n")

    own = app.capture().edit_scene(notes="zanzibar\n" * 200).save_to(tmp_path / "own.scenes")
    assert pages("All scenes as a PDF handout…") == 1
    (tmp_path / "h.pdf").unlink()
    assert pages("The same, with the speaker's notes…") > 2
    shared = export(app, tmp_path / "shared.scenes", "A copy of the scenes without the notes…")
    assert [scene.notes for scene in read_scenes(shared)] == [""]
    app.window.exporter.save_copy(str(own))
    assert "would lose its notes" in app.settle().notice
    assert read_scenes(own)[0].notes.startswith("zanzibar")


def test_the_window_makes_the_page_and_a_handout_with_a_title_and_live_links(app, tmp_path):
    app.capture("France").edit_scene(notes="See https://example.org/notes.")
    form = app.keys("Ctrl+T").type("Sampling, a talk").window.editing.preview.form
    app.paste(form.text, "[a](https://example.org/a) [b](file:///etc/passwd)")
    app.type_into(form.link, "example.org/b").editor.move(1, 0)
    children = psutil.Process().children()
    pdf = export(app, tmp_path / "h.pdf", "The same, with the speaker's notes…").read_bytes()
    assert "Sampling, a talk".encode("utf-16-be") in pdf
    links = set(re.findall(rb"/URI \((.*?)\)", pdf))
    assert links == {b"https://example.org/" + each for each in (b"a", b"b", b"notes")}
    page = export(app, tmp_path / "t.html", "Web page…").read_text("utf-8")
    assert ("<title>Sampling, a talk</title>" in page, "example.org/notes" in page) == (True, False)
    assert (
        percent(app.keys("Ctrl+B").keys("Ctrl+1").settle().chart.chart.rows[0].after.probability)
        in page
    )
    assert psutil.Process().children() == children


def test_a_slides_figure_is_saved_from_the_stage(app, tmp_path):
    app.capture("France").keys("F5").settle()
    assert "Paris" in svg_texts(
        export(app, tmp_path / "c.svg", "Chart of the candidates", "Save as SVG…")
    )
