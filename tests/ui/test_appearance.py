import itertools
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsView

from playground.document.compare import CompareState
from playground.document.table import PAGES
from playground.ui.style.theme import SERIES, TOKEN_FILLS, palette
from playground.ui.style.wording import fine_percent, log_percent, number, percent
from tests.support.inspection import clipped, nameless
from tests.support.platforms import only_on_windows

PAIRS = [
    *(
        (ink, fill)
        for ink in ("text", "mark")
        for fill in (*TOKEN_FILLS, "template", "surprised", "unsurprised", "highlight", "pick_soft")
    ),
    *(
        (ink, fill)
        for ink in ("muted", "accent_dark")
        for fill in ("surface", "sunken", "accent_tint", "pick_tint")
    ),
    *(("surface", fill) for fill in ("accent", "pick", "special")),
    ("danger", "accent_wash"),
]


def luminance(name):
    channels = QColor(name).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize(("contrast", "least"), [(False, 4.5), (True, 5.5)])
def test_text_has_the_contrast_that_wcag_asks(dark, contrast, least):
    colours = palette(dark, contrast)
    ratios = {pair: sorted(luminance(colours[name]) + 0.05 for name in pair) for pair in PAIRS}
    assert [pair for pair, (low, high) in ratios.items() if high / low < least] == []


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (percent(0), "0"),
        (percent(1e-9), "<0.1%"),
        (percent(0.99996), ">99.9%"),
        (percent(0.996, 0), ">99%"),
        (percent(1), "100%"),
        (fine_percent(0.000123), "0.012%"),
        (fine_percent(3e-7), "0.00003%"),
        (log_percent(-17.6), "2.3 in 10⁸"),
        (log_percent(-1000), "5.1 in 10⁴³⁵"),
        (number(0.125, 2), "0.125"),
    ],
)
def test_rounding_never_turns_some_into_none_or_all(shown, expected):
    assert shown == expected


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


@pytest.mark.parametrize("kind", COLOUR_BLINDNESS)
@pytest.mark.parametrize(("dark", "contrast"), [*itertools.product([False, True], repeat=2)])
def test_colours_with_a_meaning_stay_apart_for_colour_blind_viewers(kind, dark, contrast):
    def seen(name):
        linear = np.array(QColor(palette(dark, contrast)[name]).getRgbF()[:3]) ** 2.2
        return 255 * np.clip(COLOUR_BLINDNESS[kind] @ linear, 0, 1) ** (1 / 2.2)

    pairs = (
        *itertools.combinations(("model", "accent", "pick"), 2),
        *itertools.combinations(SERIES, 2),
    )
    assert [(a, b) for a, b in pairs if np.linalg.norm(seen(a) - seen(b)) < 40] == []


def every_page(app):
    app.generate()
    yield
    app.click(app.prompt.mode.buttons[True])
    app.settle().generate()
    app.set_up(chain="penalties,dry,grammar=json,mirostat").notices.report(ValueError())
    yield
    app.notices.clear()
    app.change(CompareState, length=3)
    for page in PAGES[1:]:
        app.open_page(page)
        yield
    app.click(app.window.editing.model_button)
    yield


@pytest.mark.parametrize(
    ("size", "looks"),
    [
        ((1280, 720), {}),
        ((1280, 720), {"language": "es", "palette": "dark"}),
        ((1280, 720), {"language": "es", "lists_scenes": True}),
        ((1024, 768), {"language": "es"}),
    ],
)
def test_every_page_fits_and_every_control_has_a_name(app, size, looks):
    app.window.resize(*size)
    app.set_appearance(**looks)
    area, faults = app.settle().window.area, []
    for page, _ in enumerate(every_page(app)):
        desk = app.settle().window.editing
        faults += [(page, each) for each in clipped(desk, whole_texts=False) + nameless(desk)]
        faults += [(page, desk.size())] * (desk.size() != area.size())
    assert faults == []


def test_a_change_of_look_keeps_the_work_and_the_run(app):
    app.set_up(pace=16, limit=12).press("generate")
    app.set_appearance(language="es", palette="dark", zoom=1)
    assert len(app.settle().written) == 12
    assert app.output.transport.buttons["step"].text() == "Paso"
    assert app.window.grab().toImage().pixelColor(3, 200).name() == palette(True, False)["page"]
    assert "49.152 → 40" in app.card("top_k").counts.text()
    for typed in ("0,7", "0.6"):
        app.type_into(app.card("temperature").fields["temperature"], typed).keys("Return")
        assert app.card("temperature").stage.numbers == [float(typed.replace(",", "."))]
    assert app.card("temperature").fields["temperature"].text() == "0,60"
    app.drop("/no/such.txt")
    assert app.notice.startswith("No se puede leer")


def test_with_motion_off_a_bar_goes_straight_to_its_length(app):
    app.set_appearance(motion=False)
    chart = app.settle().chart.chart
    before = chart.content
    app.card("temperature").sliders["temperature"].setValue(900)
    app.wait(lambda: chart.content is not before, poll=0)
    bars = chart.bars
    assert bars.lengths[bars.rows[0].token][1] == bars.rows[0].after.probability / bars.span.high


def test_no_chart_swallows_a_dropped_file(app):
    app.change(scale="curve")
    charts = app.settle().window.findChildren(QGraphicsView)
    assert [each.acceptDrops() or each.viewport().acceptDrops() for each in charts] == [False] * 4


@only_on_windows("Offscreen, no kind of widget has a system font of its own")
def test_menus_and_headers_have_our_font_from_the_start():
    program = """
from PySide6.QtWidgets import QApplication, QMenuBar, QTableView
from playground.ui.style.theme import Theme, apply_theme
app = QApplication(["test", "-platform", "windows"])
apply_theme(Theme())
bar, table = QMenuBar(), QTableView()
print(bar.font().family(), table.horizontalHeader().font().family())
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"Inter"] * 2
