import pytest
from PySide6.QtGui import QColor

from playground.ui.theme import TOKEN_FILLS, palette
from playground.ui.words import fine_percent, number, percent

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
        (number(0.125, 2), "0.125"),
    ],
)
def test_rounding_never_turns_some_into_none_or_all(shown, expected):
    assert shown == expected


def test_every_page_fits_1280_by_720(app):
    app.generate()
    app.click(app.prompt.mode.buttons[True])
    app.settle().generate()
    app.set_up(chain="penalties,dry,grammar=json,mirostat").session.failed.emit(ValueError())
    for widget in (app.window.desk.tabs.buttons["compare"], app.window.desk.model_button):
        app.click(widget)
        assert app.settle().window.size().toTuple() == (1280, 720)
