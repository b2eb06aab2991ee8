"""A user's picture, made fit to travel in a scenes file."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QPainter

from playground.blobs import Blob, damaged
from playground.errors import UserError, file_errors
from playground.ui.figures.images import encoded

MAX_PICTURE_BYTES = 50_000_000
_LARGEST = QSize(1920, 1920)
_PNG = b"\x89PNG"
_JPEG_QUALITY, _SMALL_PNG = 88, 400_000


def import_picture(path: Path) -> Blob:
    """Only its pixels are kept, so neither its name nor the place where it was taken leaks."""
    with file_errors("read", path):
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise UserError(
                "{name} is over the limit of {limit:g} MB for a picture.",
                name=path.name,
                limit=MAX_PICTURE_BYTES / 1e6,
            )
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    # An SVG could bring other files of this computer into the picture.
    is_bitmap = not bytes(reader.format().data()).startswith(b"svg")
    if not is_bitmap or (read := reader.read()).isNull():
        raise UserError(
            "{name} is not a picture that can be read. Save it as PNG or JPEG.", name=path.name
        )
    size = read.size().scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio).boundedTo(read.size())
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)  # Dark strokes on a clear ground would vanish in a dark theme.
    if read.colorSpace().isValid():
        read.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    with QPainter(image) as painter:
        painter.drawImage(
            image.rect(), read.scaled(image.size(), mode=Qt.TransformationMode.SmoothTransformation)
        )
    data = encoded(image, "PNG")
    return Blob.of(
        data if len(data) <= _SMALL_PNG else encoded(image, "JPEG", _JPEG_QUALITY), quickly=True
    )


def picture_kind(data: bytes) -> str:
    return "png" if data.startswith(_PNG) else "jpeg"


@lru_cache(maxsize=4)
def opened_picture(blob: Blob) -> QImage:
    """It may be a stranger's, so no other decoder gets to see it."""
    data, buffer = blob.unpack(MAX_PICTURE_BYTES), QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, picture_kind(data).encode())
    reader.setAutoDetectImageFormat(False)
    if reader.size().boundedTo(_LARGEST) != reader.size() or (image := reader.read()).isNull():
        raise damaged()
    return image
