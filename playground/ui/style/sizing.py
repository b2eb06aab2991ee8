"""From what the user chose and the room there is, to a theme."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication

from playground.ui.style.theme import BASE_PIXELS, Theme

ZOOMS, ZOOM_STEP = range(-3, 9), 1.125

_NEEDED = QSize(1230, 660)  # By the workspaces, at the base size.
_PIXELS = (11, 12, 14, 16, 18)  # Few, since each change builds the window anew.


def theme_for(room: QSize, *, palette: str, zoom: int = 0, motion: bool = True) -> Theme:
    most = BASE_PIXELS * min(room.width() / _NEEDED.width(), room.height() / _NEEDED.height())
    # Larger type only where there is plenty of room for it.
    most = most if most <= BASE_PIXELS else max(BASE_PIXELS, most * 0.9)
    fitting = max((each for each in _PIXELS if each <= most), default=_PIXELS[0])
    dark, contrast = palette.startswith("dark"), palette.endswith("contrast")
    if not palette:
        system = QGuiApplication.styleHints()
        dark = system.colorScheme() == Qt.ColorScheme.Dark
        contrast = system.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    return Theme(dark, contrast, max(8, round(fitting * ZOOM_STEP**zoom)), motion)
