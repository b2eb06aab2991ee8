"""Colours, fonts and sizes. Widgets read them as they are built, so a change builds them anew."""

import math
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from playground.folders import RESOURCES

BASE_PIXELS = 14
TOKEN_FILLS = tuple(f"token{number}" for number in range(6))
SERIES = tuple(f"series{number}" for number in range(6))  # For things that are compared.
_MOST_BITS = 12


class Theme(NamedTuple):
    """All that the look of a widget depends on."""

    dark: bool = False
    contrast: bool = False
    pixels: int = BASE_PIXELS  # The size of ordinary text, which all lengths follow.
    motion: bool = True
    least_type: int = 0  # In pixels. A slide has no small print.


_theme = Theme()


@cache
def palette(dark: bool, contrast: bool) -> dict[str, str]:
    tables = tomllib.loads((RESOURCES / "palettes.toml").read_text(encoding="utf-8"))
    name = "dark" if dark else "light"
    return {**tables[name], **(tables[f"{name}_contrast"] if contrast else {})}


@contextmanager
def drawn_in(theme: Theme) -> Iterator[None]:
    """Figures in the block take this style, while the widgets keep theirs."""
    global _theme
    outer, _theme = _theme, theme
    try:
        yield
    finally:
        _theme = outer


def colour(name: str) -> QColor:
    """By its name in the palette, or as #rrggbb."""
    return _colour(name, _theme.dark, _theme.contrast)


@cache
def _colour(name: str, dark: bool, contrast: bool) -> QColor:
    return QColor(palette(dark, contrast).get(name, name))


def surprise_fill(bits: float) -> str:
    return blended("unsurprised", "surprised", min(bits / _MOST_BITS, 1.0))


def blended(start: str, end: str, share: float) -> str:
    ends = (bytes.fromhex(colour(name).name()[1:]) for name in (start, end))
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(*ends, strict=True)).hex()


def bits_of(probability: float) -> float:
    return -math.log2(probability) if probability > 0 else math.inf


def current_theme() -> Theme:
    return _theme


def has_motion() -> bool:
    return _theme.motion


def px(size: float) -> int:
    """A length that keeps its proportion to the application's font."""
    return round(size * _theme.pixels / BASE_PIXELS)


def font(size: float = BASE_PIXELS, *, bold: bool = False, mono: bool = False) -> QFont:
    return _font(type_pixels(size), bold, mono)


def type_pixels(size: float) -> int:
    return max(px(size), _theme.least_type)


@cache
def _font(pixels: int, bold: bool, mono: bool) -> QFont:
    result = QFont("JetBrains Mono" if mono else "Inter")
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    # A token such as "->" or "!=" must show its own characters.
    result.setFeature(QFont.Tag("calt"), 0)
    return result


def _set_up_style(app: QApplication) -> None:
    for file in sorted((RESOURCES / "fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(file))
    # Otherwise Qt prints a line for each installed font that lacks a token's script.
    QLoggingCategory.setFilterRules("qt.text.font.db.info=false")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))


def apply_theme(theme: Theme) -> None:
    global _theme
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if is_first := not app.styleSheet():
        _set_up_style(app)
    is_same_style = theme[:3] == _theme[:3] and app.styleSheet()
    _theme = theme
    if is_same_style:
        return
    app.setFont(font())

    roles, role = QPalette(colour("surface")), QPalette.ColorRole
    for name, served in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.HighlightedText),
        "surface": (role.Window, role.Base),
        "muted": (role.PlaceholderText,),
        "accent_soft": (role.Highlight,),
    }.items():
        for each in served:
            roles.setColor(each, colour(name))
    app.setPalette(roles)

    sheet = (RESOURCES / "style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(-?\d+)u\b", lambda match: f"{px(int(match[1]))}px", sheet)
    icons = {"icons": (RESOURCES / "icons").as_posix(), "shade": "dark-" * theme.dark}
    app.setStyleSheet(Template(sheet).substitute(palette(theme.dark, theme.contrast), **icons))
    if is_first:  # The first sheet brings back the system's own fonts for menus and lists.
        app.setFont(font())
