import random
import zipfile

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, QRect, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QSplitter

from playground.document.compare import MANY_SAMPLES, SIDE_BY_SIDE, CompareState
from playground.document.generate import GENERATE, GenerateState
from playground.document.table import PAGES, hidden_panes
from playground.document.text import TextState, web_address
from playground.document.tokenize import TOKENS, TokenizeState
from playground.storage.scenes_file import read_scenes
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.token_figure import laid_out
from playground.ui.slides.controls import Knob
from playground.ui.style.theme import current_theme
from playground.ui.talk.exporting.pictures import as_image, picture_file, picture_of_slide
from tests.support.slides import faults, row_of, type_size

SIZES = [QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)]
FOUR_LINES = "A caption that goes on for a good while, to take four whole lines on the slide. " * 4
SIX_STAGES = "penalties=1.2,top_k=40,typical_p=0.95,top_p=0.9,min_p=0.05,temperature=0.8"


def presented(app, index=0, step=0):
    return app.show(index, step).keys("F5").settle()


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_page_fits_under_four_lines_and_so_do_six_stages(app, language):
    app.set_appearance(language=language).settle().change(CompareState, length=8).generate()
    # An emoji's width depends on the system's fonts.
    app.change(TokenizeState, text=TokenizeState.text.removesuffix(" 🦙"))
    for page in PAGES:
        app.capture(page.name, page).edit_scene(caption=FOUR_LINES)
    app.store.open_page(GENERATE)
    app.set_up(chain=SIX_STAGES).generate()
    for scale in ("probability", "log", "logits", "arithmetic", "flow", "tail", "curve", "table"):
        app.change(scale=scale).capture(scale).edit_scene(caption=FOUR_LINES)
    with app.stage_of_size(SIZES[0]) as stage:
        for index, scene in enumerate(app.scenes):
            app.show(index, min(scene.steps, 2))
            for size in SIZES:
                stage.setFixedSize(size)
                QApplication.processEvents()
                slide = stage.view.slide
                assert stage.view.placement.mapRect(QRect(QPoint(), slide.size)).size() == size
                # Under such a caption, a narrow screen shows every other one of 30 layers.
                omissions = [] if (scene.title, size) == ("layers", SIZES[0]) else slide.omissions
                assert (faults(slide), omissions) == ([], []), (scene.title, size)
        assert sum(isinstance(each.control, Knob) for each in stage.view.controls) == 6


def test_few_tokens_are_large_and_too_many_are_said_in_the_editor(app):
    for text in ("strawberry", "word " * 900):
        app.change(TokenizeState, text=text).capture("", TOKENS)
    app.set_appearance(previews_scenes=True).show(0)
    preview, rows = app.window.editing.preview, app.window.editing.panel.list
    assert type_size(app.view.slide, "berry") > app.view.slide.size.height() / 8
    assert (preview.warning.text(), rows.item(0).toolTip()) == ("", "")
    shown = app.show(1).slide_texts.count("word")
    assert preview.warning.text() == f"Not all of it fits. Tokens: Tokens 1 to {shown} of 901"
    assert f"1 to {shown} of 901" in rows.item(1).toolTip()
    assert faults(app.view.slide) == []


@given(
    st.lists(st.lists(st.integers(1, 6), min_size=1, max_size=4), min_size=1, max_size=30),
    st.integers(300, 1200),
)
def test_no_row_ends_inside_a_word_that_would_fit_on_one(qapp, words, width):
    pieces = [b" " * (not at) + b"x" * length for word in words for at, length in enumerate(word)]
    layout = laid_out(Tokens.of_texts(pieces), {}, 14, width, show_ids=False, breaks_lines=True)
    for row in range(layout.rows):
        assert pieces[layout.in_row(row).start].startswith(b" ")


def test_type_is_set_smaller_before_a_word_is_parted(app):
    app.change(TokenizeState, text="Supercalifragilisticexpialidocious").capture("", TOKENS)
    slide = presented(app).view.slide
    assert len({row_of(slide, each.decode()) for each in slide.exhibits[0].tokens.pieces()}) == 1


def test_parts_are_chosen_beside_the_preview_and_undone(app):
    app.generate()
    preview = app.capture("One").set_appearance(previews_scenes=True).show(0).window.editing.preview
    assert "Top-k" in app.slide_texts
    for name in ("chain", "draw"):
        app.click(preview.boxes[name], QPoint(8, 8))
    assert "Top-k" not in app.settle().slide_texts
    assert any(text.startswith("The draw fell at") for text in app.slide_texts)
    assert hidden_panes(app.scenes[0].work) == {"chain", "controls", "prompt", "why_not"}
    app.click(preview.shapes.buttons["4:3"])
    assert app.settle().view.slide.size == QSize(960, 720)
    assert "Top-k" in app.keys("Ctrl+Z").keys("Ctrl+Z").settle().slide_texts
    app.click(app.window.editing.banner.views.buttons[False])
    assert app.settle().window.editing.generate.isVisible()


def test_the_list_has_pictures_and_leaves_the_windows_type_alone(app):
    size, editing = current_theme().pixels, app.window.editing
    title = "A title that is a good deal longer than one line of the list can hold"
    rows = app.capture(title).capture("Two", TOKENS).window.editing.panel.list
    assert (current_theme().pixels, app.window.body) == (size, editing)
    pictures = [rows.picture_of(rows.model().index(at, 0)).toImage() for at in (0, 1)]
    assert pictures[0] != pictures[1]
    assert rows.sizeHintForRow(0) >= 4 * rows.fontMetrics().lineSpacing() > rows.sizeHintForRow(1)
    for page in PAGES:
        app.store.open_page(page)
        assert not app.settle().window.editing.area.horizontalScrollBar().isVisible(), page.name
    handle, width = editing.findChild(QSplitter).handle(1), editing.panel.width()
    app.slide(handle, 0.5, -10).wait(lambda: app.preferences.appearance.list_width)
    assert app.keys("F5").settle().keys("Esc").settle().window.editing.panel.width() > width + 90


def test_a_scene_is_duplicated_with_its_reveals_even_while_it_is_recorded(app):
    app.generate()
    app.editor.capture("One")
    app.editor.capture("", as_reveal=True)
    app.viewer.show(0)
    app.keys("Ctrl+D").settle()
    assert [(s.key, s.is_reveal, s.unrecorded) for s in app.scenes] == [
        (key, key % 2 == 0, None) for key in (1, 2, 3, 4)
    ]
    assert (app.document.index, app.scenes[2].work) == (2, app.scenes[0].work)
    assert app.scenes[2].work.recording
    assert len(app.keys("Ctrl+Z").scenes) == 2


@pytest.fixture
def photo(tmp_path):
    """Too large, too noisy for PNG, and with something private in it."""
    image = QImage(
        random.Random(1).randbytes(3000 * 1000 * 3), 3000, 1000, QImage.Format.Format_RGB888
    ).copy()
    image.setText("Description", "my home address")
    image.save(str(path := tmp_path / "my secret holiday.jpg"))
    assert b"my home address" in path.read_bytes()
    return path


def test_a_text_slide_is_written_saved_and_shown_without_its_files(app, photo, tmp_path):
    form = app.keys("Ctrl+T").type("Welcome").window.editing.preview.form
    assert type_size(app.view.slide, "Welcome") > 70
    QImage(str(photo)).save(str(other := tmp_path / "other.png"))
    app.paste(form.text, f"- **Bold** <b>tag</b>\n\n![x]({other}) ![x](file://{other})")
    assert {"Bold", " <b>tag</b>"} <= {*app.slide_texts}
    assert b"<image" not in picture_file(picture_of_slide(app.view.slide), ".svg")
    app.type_into(form.link, "example.org/a").drop(photo).settle()
    photo.unlink()
    (scene,) = read_scenes(app.save_to(tmp_path / "a.scenes"))
    data = scene.work.of(TextState).picture.unpack()
    assert (QImage.fromData(data).size(), b"my home" in data) == (QSize(1920, 640), False)
    with zipfile.ZipFile(tmp_path / "a.scenes") as archive:
        assert b"holiday" not in archive.read("scenes.json")
    slide = app.keys("F5").settle().view.slide
    assert (faults(slide), slide.omissions) == ([], [])
    image, rows = (
        as_image(picture_of_slide(slide)),
        list(segno.make_qr("https://example.org/a").matrix_iter(border=4)),
    )
    box = next(each.box for each in slide.spots() if each.words == "QR code")
    for y, row in enumerate(rows):
        centres = (
            box.topLeft() + QPointF(x + 0.5, y + 0.5) * box.width() / len(rows)
            for x in range(len(row))
        )
        assert [
            image.pixelColor((at * image.devicePixelRatio()).toPoint()).black() > 127
            for at in centres
        ] == list(map(bool, row))
    app.keys("Esc").settle().keys("Ctrl+Z").settle()
    assert app.scenes[0].work.of(TextState).picture is None


def test_what_is_no_picture_or_no_web_address_is_said(app, tmp_path):
    form = app.keys("Ctrl+T").settle().window.editing.preview.form
    (path := tmp_path / "a.png").write_text("hello")
    assert app.drop(path).settle().notice.startswith("a.png is not a picture")
    for link in ("javascript:alert(1)", "file:///etc/passwd", "two words"):
        assert app.type_into(form.link, link).settle()
        assert form.problem.isVisible()
        assert "QR code" not in [each.words for each in app.view.spots]
    assert "at most 4,000" in app.paste(form.text, "x" * 4001).notice
    app.paste(form.text, "line\n\n" * 60)
    assert app.window.editing.preview.warning.text().endswith("The text is too long")


def test_a_changed_copy_says_so_and_the_check_names_what_does_not_fit(app):
    app.capture("One").change(TokenizeState, text="word " * 900).capture("Two", TOKENS)
    banner = app.set_appearance(previews_scenes=True).show(0).window.editing.banner
    assert not banner.update_button.isVisible()
    chain = app.turn("Temperature", 0.9).state.chain
    assert banner.message.text() == "Scene 1 keeps these changes only if you press Update."
    app.click(banner.update_button)
    assert app.settle().scenes[0].work.of(GenerateState).chain == chain
    app.check.start()
    assert app.settle().notice == "Not all of it fits on these scenes: 2."


def test_no_word_is_broken_on_a_narrow_slide(app):
    app.set_appearance(language="es", slide_shape="4:3", previews_scenes=True).settle()
    assert "Temperatura" in app.set_up(chain="temperature=0.5").capture().show(0).slide_texts
    form = app.keys("Ctrl+T").settle().window.editing.preview.form
    app.paste(form.text, "- Desproporcionadamente").type_into(form.link, "example.org").settle()
    assert "Desproporcionadamente" in app.slide_texts
    assert web_address("example.org/a?y=ñ&z=%20") == "https://example.org/a?y=%C3%B1&z=%20"


def test_short_samples_and_two_texts_alone_are_set_large(app):
    app.set_up("The bridge opened in", "top_k=2").change(CompareState, length=3, samples=4)
    app.capture("", MANY_SAMPLES).change(CompareState, shows_plain_text=True)
    app.capture("", SIDE_BY_SIDE).set_appearance(previews_scenes=True).show(0)
    after_prompt = app.slide_texts[app.slide_texts.index("The bridge opened in") + 1]
    assert type_size(app.view.slide, after_prompt) > app.view.slide.size.height() / 12
    assert sum(each.startswith("Chance") for each in app.slide_texts) == 4
    app.show(1).change(CompareState, hidden_panes=("charts", "chains", "controls")).settle()
    texts = [each for each in app.slide_texts if each.startswith("…in ")]
    assert [type_size(app.view.slide, each) >= 50 for each in texts] == [True, True]
