"""A figure of something that a model works out bit by bit, with the reason where there is none."""

from collections.abc import Callable, Iterable
from threading import Event

from PySide6.QtCore import QPointF, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QStackedWidget

from playground.app.derived import Derived
from playground.app.jobs import Worker
from playground.ui.figures.figure_view import FigureView
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import label

_PATIENCE_MS = 120  # Quicker work is drawn only when it is done.


class _PannedView(FigureView):
    """A drag moves it in its scroll area, so a click chooses only on its release."""

    def __init__(self, name: str, area: QScrollArea) -> None:
        super().__init__(name, clickable=True, zoom=1.15)
        self._area, self._grabbed, self._has_moved = area, QPointF(), False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed, self._has_moved = event.position(), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            super().mouseMoveEvent(event)
            return
        moved = (self._grabbed - event.position()).toPoint()
        self._has_moved |= moved.manhattanLength() >= QApplication.startDragDistance()
        bars = (self._area.horizontalScrollBar(), self._area.verticalScrollBar())
        for bar, by in zip(bars, (moved.x(), moved.y()), strict=True):
            bar.setValue(bar.value() + by * self._has_moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._has_moved:
            super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if (at := self.spoken_current()) is not None:
            centre = self.spots[at].box.center().toPoint()
            self._area.ensureVisible(centre.x(), centre.y())


class WorkedOut[Inputs, Facts](QStackedWidget):
    """`shown` is emitted whenever its `facts` are new."""

    shown = Signal()

    def __init__(
        self,
        name: str,
        worker: Worker,
        inputs: Callable[[], Inputs | None],
        compute: Callable[[Inputs, Event], Iterable[Facts]],
        *sources: SignalInstance,
    ) -> None:
        super().__init__()
        self.facts: Facts | None = None
        self.area = QScrollArea(widgetResizable=True)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view = _PannedView(name, self.area)
        self.area.setWidget(self.view)
        self.message = label(tone="muted", size=16, wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(self.message)
        self.addWidget(self.area)
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._take)
        self.derived = Derived(self, worker, inputs, compute, *sources, in_one_turn=True)
        self.derived.changed.connect(self._look)
        self._look()

    def _look(self) -> None:
        if not self.derived.is_running:
            self._patience.start(0)
        elif not self._patience.isActive():
            self._patience.start(_PATIENCE_MS)

    def _take(self) -> None:
        derived = self.derived
        self.facts = derived.value
        waiting = tr("The model is reading…") if derived.asked else tr("No model is loaded")
        self.message.setText(explain(derived.problem) if derived.problem else waiting)
        self.setCurrentWidget(self.message if self.facts is None else self.area)
        self.shown.emit()
