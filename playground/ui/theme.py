"""Colours, fonts and sizes. Grey is the model, blue the chain, green the pick, orange surprise."""

import math
import re
from functools import cache
from string import Template

from PySide6.QtCore import QLoggingCategory, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from playground.folders import RESOURCES

BASE_PIXELS = 14
COLOURS = {
    "page": "#f1f3f7",
    "surface": "#ffffff",
    "sunken": "#f6f7fa",
    "line": "#dfe3ea",
    "edge": "#ccd2dc",
    "text": "#1b2130",
    "muted": "#566074",
    "mark": "#3b4354",
    "disabled": "#8b94a5",
    "model": "#a6aebd",
    "accent": "#2c5ce0",
    "accent_dark": "#2047b5",
    "accent_soft": "#c6d5fa",
    "accent_tint": "#e6edfd",
    "accent_wash": "#f5f8ff",
    "pick": "#177e46",
    "amber": "#ffd27a",
    "pick_soft": "#a9e5c1",
    "pick_tint": "#e2f5ea",
    "danger": "#b3261e",
    "danger_tint": "#fdeceb",
    "template": "#e9ecf1",
    "special": "#3a4357",
    "highlight": "#ffe58a",
}
TOKEN_FILLS = ("#d9e5fd", "#fde1c5", "#d2f1db", "#efdafa", "#fcf0b4", "#cfeef5")
# For things that are compared. They differ in lightness as well as in hue.
SERIES = ("#3a4357", "#8e5bc9", "#3fb8c4", "#c2477f", "#c9b33a", "#7a5a44")
_UNSURPRISED, _SURPRISED = (255, 248, 241), (245, 165, 100)
_MOST_BITS = 12


@cache
def colour(name: str) -> QColor:
    """By its name in the theme, or as #rrggbb."""
    return QColor(COLOURS.get(name, name))


def surprise_fill(bits: float) -> str:
    share = min(bits / _MOST_BITS, 1.0)
    mixed = (round(a + (b - a) * share) for a, b in zip(_UNSURPRISED, _SURPRISED, strict=True))
    return "#" + bytes(mixed).hex()


def bits_of(probability: float) -> float:
    return -math.log2(probability) if probability > 0 else math.inf


@cache
def px(size: float) -> int:
    """A length that keeps its proportion to the application's font."""
    return round(size * QApplication.font().pixelSize() / BASE_PIXELS)


@cache
def font(size: float = BASE_PIXELS, *, bold: bool = False, mono: bool = False) -> QFont:
    result = QFont("JetBrains Mono" if mono else "Inter")
    result.setPixelSize(px(size))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    # A token such as "->" or "!=" must show its own characters.
    result.setFeature(QFont.Tag("calt"), 0)
    return result


def apply_theme(app: QApplication, base_pixels: int = BASE_PIXELS) -> None:
    for file in sorted((RESOURCES / "fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(file))
    # Otherwise Qt prints a line for each installed font that lacks a token's script.
    QLoggingCategory.setFilterRules("qt.text.font.db.info=false")
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    base = QFont("Inter")
    base.setPixelSize(base_pixels)
    app.setFont(base)
    px.cache_clear()
    font.cache_clear()
    app.setFont(font())
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))
    palette, role = QPalette(colour("surface")), QPalette.ColorRole
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.HighlightedText),
        "surface": (role.Window, role.Base),
        "muted": (role.PlaceholderText,),
        "accent_soft": (role.Highlight,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    app.setPalette(palette)
    sheet = (RESOURCES / "style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(-?\d+)u\b", lambda match: f"{px(int(match[1]))}px", sheet)
    app.setStyleSheet(Template(sheet).substitute(COLOURS, icons=(RESOURCES / "icons").as_posix()))
