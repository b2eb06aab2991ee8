"""The editor that opens over a slide's text."""

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from playground.ui.slides.controls import Typing
from playground.ui.slides.edits import SlideEdits
from playground.ui.style.theme import font, px
from playground.ui.widgets.text_editor import TextEditor

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class SlideField(TextEditor):
    """It lets go of the keys as soon as one of them can only come from a clicker."""

    finished = Signal()
    entered = Signal()

    def __init__(self, parent: QWidget, edits: SlideEdits) -> None:
        super().__init__("", most_lines=4)
        self.setParent(parent)
        self.setObjectName("slideField")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.typing: Typing | None = None
        self._edits = edits
        self.edited.connect(self._typed)
        self.hide()

    def open(self, typing: Typing) -> None:
        self.typing = typing
        self.setAccessibleName(typing.name)
        self.setPlaceholderText(typing.name)
        self.set_text(typing.text)
        self.show()
        self.setFocus()
        self.moveCursor(QTextCursor.MoveOperation.End)
        if typing.is_selected:
            self.selectAll()

    def place(self, box: QRectF, type_pixels: int) -> None:
        face = QFont(font(mono=True))
        face.setPixelSize(max(1, type_pixels))
        self.ensurePolished()
        self.setFont(face)
        self.viewport().setFont(face)  # For the placeholder.
        margin = px(4)
        area = box.toRect().adjusted(-margin, -margin, margin, margin)
        area.setHeight(max(area.height(), self.fontMetrics().lineSpacing() + 2 * margin))
        if self.typing and self.typing.has_lines:
            area.setTopLeft(
                area.topLeft() - QPoint(area.width(), 6 * self.fontMetrics().lineSpacing())
            )
            area.moveTopLeft(QPoint(max(area.x(), 0), max(area.y(), 0)))
        self.setMinimumSize(1, 1)
        self.setGeometry(area)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if self._is_clicker(event):
                event.ignore()
                return False
            if event.key() in ENTER:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        has_lines = self.typing is not None and self.typing.longest is None
        is_list = self.typing is not None and self.typing.has_lines
        if event.key() in ENTER and not (is_list or (is_shifted and has_lines)):
            self._enter()
        elif event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _typed(self, text: str) -> None:
        if (typing := self.typing) is None:
            return
        if typing.longest is not None:
            self.set_text(text := text.replace("\n", " ")[: typing.longest])
        if not typing.adds:
            self._edits.type(typing, text)

    def _enter(self) -> None:
        if self.typing and self.typing.adds and (text := self.text()):
            self.set_text("")
            self._edits.type(self.typing, text)
        else:
            self.entered.emit()

    def _is_clicker(self, event: QKeyEvent) -> bool:
        if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        return event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) or (
            event.key() == Qt.Key.Key_Right and self.textCursor().atEnd()
        )
