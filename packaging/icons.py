"""The app's icon in the format that a file's suffix names."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from playground.folders import RESOURCES

SOURCE = RESOURCES / "icons" / "app.svg"


def write_icon(path: Path) -> Path:
    side = 512 if path.suffix == ".icns" else 256
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"Qt cannot write {path}")
    return path
