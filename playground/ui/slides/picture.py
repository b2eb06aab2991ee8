"""A slide in a widget, as large as fits."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from playground.ui.figures.figure import Spot
from playground.ui.slides.slide import Collage
from playground.ui.style.theme import colour, px
from playground.ui.widgets.accessible import announce_new_items


class SlidePicture(QWidget):
    """It is painted once, so that a pointer can move over it at no cost."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.slide: Collage | None = None
        self.is_framed = True
        self._painted: QPixmap | None = None
        self._spots: list[Spot] | None = None
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(160), px(90))

    def show_slide(self, slide: Collage | None) -> None:
        self.slide, self._painted, self._spots = slide, None, None
        self.update()
        announce_new_items(self)

    @property
    def spots(self) -> list[Spot]:
        """In the slide's coordinates. Worded only when somebody points or listens."""
        if self._spots is None:
            self._spots = self.slide.spots() if self.slide else []
        return self._spots

    @property
    def placement(self) -> QTransform:
        """From the slide's coordinates to the widget's."""
        size = self.slide.size if self.slide else self.size()
        scale = min(self.width() / size.width(), self.height() / size.height())
        spare = (self.size() - size * scale) / 2
        return QTransform(scale, 0, 0, scale, spare.width(), spare.height())

    def spoken_count(self) -> int:
        return len(self.spots)

    def spoken(self, index: int) -> str:
        return self.spots[index].words

    def spoken_rect(self, index: int) -> QRect:
        return self.placement.mapRect(self.spots[index].box).toRect()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_over(painter)

    def paint_over(self, painter: QPainter) -> None:
        """For what is not part of the slide."""

    def _pixmap(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._painted is None or self._painted.size() != self.size() * ratio:
            self._painted = QPixmap(self.size() * ratio)
            self._painted.setDevicePixelRatio(ratio)
            self._painted.fill(colour("page" if self.is_framed else "surface"))
            if self.slide:
                with QPainter(self._painted) as painter:
                    painter.setTransform(self.placement)
                    if self.is_framed:
                        painter.setPen(QPen(colour("edge"), 0))
                        painter.setBrush(colour("surface"))
                        painter.drawRect(QRect(QPoint(1, 1), self.slide.size - QSize(4, 4)))
                    self.slide.paint(painter)
        return self._painted
