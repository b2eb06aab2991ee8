"""Reading a slide from its SVG, so that nothing it says of itself is taken on trust."""

from xml.etree import ElementTree

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QTransform

from playground.ui.style.theme import font
from playground.ui.talk.exporting.pictures import picture_file, picture_of_slide


def _texts(slide):
    """Each with the box of its letters, and its size."""
    svg = ElementTree.fromstring(picture_file(picture_of_slide(slide), ".svg"))
    for group in svg.iterfind(".//{*}g[@transform]"):
        matrix = QTransform(*map(float, group.get("transform")[7:-1].split(",")))
        for text in group.iterfind("{*}text"):
            face = QFont(
                font(bold=text.get("font-weight") == "600", mono="Mono" in text.get("font-family"))
            )
            face.setPixelSize(size := round(float(text.get("font-size"))))
            width = QFontMetricsF(face).horizontalAdvance((text.text or "").rstrip())
            box = QRectF(float(text.get("x")), float(text.get("y")) - size * 0.7, width, size * 0.7)
            if width:
                yield text.text, matrix.mapRect(box), size


def painted_texts(slide):
    return [text for text, _, _ in _texts(slide)]


def type_size(slide, wanted):
    return max(size for text, _, size in _texts(slide) if text == wanted)


def row_of(slide, wanted):
    return next(box.bottom() for text, box, _ in _texts(slide) if text == wanted)


def faults(slide):
    """Text that leaves the slide, runs into other text, or is under 1/36 of the height."""
    found, texts = [], list(_texts(slide))
    for at, (text, box, size) in enumerate(texts):
        found += [f"outside: {text}"] * (not QRectF(QRect(QPoint(), slide.size)).contains(box))
        found += [f"small: {text}"] * (size < slide.size.height() / 36)
        # The runs of one text touch, and another script may have another width here.
        inner = box.adjusted(2, 1, -2, -1)
        others = (
            t for t, other, _ in texts[:at] if inner.intersects(other) and (t + text).isascii()
        )
        found += [f"overlap: {text} and {other}" for other in others]
    return found
