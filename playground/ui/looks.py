"""From what the user chose and the room there is, to a theme."""

from msgspec import Struct
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication

from playground.ui.theme import BASE_PIXELS, Theme

SCENES_WIDTH = 215
ZOOMS = range(-3, 9)

_DESK = QSize(1230, 660)  # What the workspaces need at the base size.
_DESK_PIXELS = (11, 12, 14, 16, 18)  # Few, since each change builds the window anew.
_STAGE, _STAGE_PIXELS = QSize(1280, 720), 20
_ZOOM_STEP = 1.125


class Looks(Struct, frozen=True):
    """An empty text follows the system."""

    palette: str = ""
    language: str = ""
    zoom: int = 0
    stage_zoom: int = 0
    motion: bool = True
    screen: str = ""  # To present on.
    lists_scenes: bool = False
    offers_tour: bool = True


def theme_for(looks: Looks, room: QSize, *, stage: bool) -> Theme:
    if stage:
        fitting = _STAGE_PIXELS * min(
            room.width() / _STAGE.width(), room.height() / _STAGE.height()
        )
    else:
        width = _DESK.width() + SCENES_WIDTH * looks.lists_scenes
        most = BASE_PIXELS * min(room.width() / width, room.height() / _DESK.height())
        # Larger type only where there is plenty of room for it.
        most = most if most <= BASE_PIXELS else max(BASE_PIXELS, most * 0.9)
        fitting = max((each for each in _DESK_PIXELS if each <= most), default=_DESK_PIXELS[0])
    pixels = round(fitting * _ZOOM_STEP ** (looks.stage_zoom if stage else looks.zoom))
    dark, contrast = looks.palette.startswith("dark"), looks.palette.endswith("contrast")
    if not looks.palette:
        system = QGuiApplication.styleHints()
        dark = system.colorScheme() == Qt.ColorScheme.Dark
        contrast = system.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    return Theme(dark, contrast, max(8, pixels), looks.motion, stage)
