"""From what the user chose and the room there is, to a theme."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication

from playground.ui.style.theme import BASE_PIXELS, Theme

SCENES_WIDTH = 215
ZOOMS = range(-3, 9)

_EDITING = QSize(1230, 660)  # What the workspaces need at the base size.
_EDITING_PIXELS = (11, 12, 14, 16, 18)  # Few, since each change builds the window anew.
_STAGE, _STAGE_PIXELS = QSize(1280, 720), 20
_ZOOM_STEP = 1.125


def theme_for(
    room: QSize,
    *,
    stage: bool,
    palette: str,
    zoom: int = 0,
    motion: bool = True,
    lists_scenes: bool = False,
) -> Theme:
    if stage:
        fitting = _STAGE_PIXELS * min(
            room.width() / _STAGE.width(), room.height() / _STAGE.height()
        )
    else:
        width = _EDITING.width() + SCENES_WIDTH * lists_scenes
        most = BASE_PIXELS * min(room.width() / width, room.height() / _EDITING.height())
        # Larger type only where there is plenty of room for it.
        most = most if most <= BASE_PIXELS else max(BASE_PIXELS, most * 0.9)
        fitting = max(
            (each for each in _EDITING_PIXELS if each <= most), default=_EDITING_PIXELS[0]
        )
    pixels = round(fitting * _ZOOM_STEP**zoom)
    dark, contrast = palette.startswith("dark"), palette.endswith("contrast")
    if not palette:
        system = QGuiApplication.styleHints()
        dark = system.colorScheme() == Qt.ColorScheme.Dark
        contrast = system.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    return Theme(dark, contrast, max(8, pixels), motion, stage)
