"""A plain text editor that gives back exactly the characters that were put into it."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QTextEdit

from playground.errors import UserError
from playground.text_files import check_size
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr
from playground.ui.widgets.fields import is_undo_shortcut

_MOST_CHARACTERS = 2_000_000
_LONGEST_LINE = 20_000
_EXCERPT = 5000
# Qt turns each of these into a new paragraph, so they are shown by a stand-in. A real stand-in
# character is told apart by an invisible selector after it.
_STAND_INS = {"\r": "␍", "\u2029": "⸿", "\ufdd0": "␂", "\ufdd1": "␃"}
_TO_SHOWN = _STAND_INS | {shown: shown + "\ufe0e" for shown in _STAND_INS.values()}
_FROM_SHOWN = {shown: real for real, shown in _TO_SHOWN.items()}
_REAL = re.compile("|".join(_TO_SHOWN))
_SHOWN = re.compile(f"[{''.join(_STAND_INS.values())}]\ufe0e?")


def _is_editable(text: str) -> bool:
    """Qt lays a paragraph out whole, and takes seconds over a huge one."""
    return len(text) <= _LONGEST_LINE or (
        len(text) <= _MOST_CHARACTERS and max(map(len, text.split("\n"))) <= _LONGEST_LINE
    )


def _shown(text: str) -> str:
    return _REAL.sub(lambda match: _TO_SHOWN[match[0]], text)


def _real(raw: str) -> str:
    return _SHOWN.sub(lambda match: _FROM_SHOWN[match[0]], raw.replace("\u2029", "\n"))


class TextEditor(QPlainTextEdit):
    """Grows with its text up to some lines, and leaves undo to the window."""

    edited = Signal(str)
    refused = Signal(object)
    pasted = Signal(str)  # After `edited`, if all of the text has just been pasted.

    def __init__(self, name: str, most_lines: int, size: float = 15, *, mono: bool = False) -> None:
        super().__init__()
        self._text = ""
        self._most_lines = most_lines
        self._is_loading = False
        self.setAccessibleName(name)
        self.setFont(font(size, mono=mono))
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self._changed)
        self.document().documentLayout().documentSizeChanged.connect(self._resized)

    def text(self) -> str:
        return self._text

    def set_text(self, text: str) -> None:
        if text != self._text:
            self._text, self._is_loading = text, True
            from_end = self.document().characterCount() - self.textCursor().position()
            self.setReadOnly(not _is_editable(text))
            note = tr(
                "[…] Too long to edit here; all of it is used. Paste to replace it, or Delete."
            )
            self.setPlainText(
                f"{_shown(text[:_EXCERPT])}\n{note}" if self.isReadOnly() else _shown(text)
            )
            cursor = self.textCursor()
            place = max(0, self.document().characterCount() - from_end)
            cursor.setPosition(place if self.hasFocus() and not self.isReadOnly() else 0)
            self.setTextCursor(cursor)
            self._is_loading = False

    def mark(self, span: tuple[int, int] | None) -> None:
        """Highlight the characters from span[0] up to span[1]."""
        self.mark_all([span] if span else [])
        if not (marked := self.extraSelections()):
            return
        cursor = marked[0].cursor
        if not self.viewport().rect().contains(self.cursorRect(cursor)):
            block = cursor.block()
            line = block.layout().lineForTextPosition(cursor.positionInBlock())
            inner = line.lineNumber() if line.isValid() else 0
            self.verticalScrollBar().setValue(block.firstLineNumber() + inner)

    def mark_all(self, spans: Sequence[tuple[int, int]]) -> None:
        """Highlight each, and leave the view where it is."""
        selections = []
        for span in spans:
            if not (self.isReadOnly() and span[1] > _EXCERPT):
                start, end = (len(_shown(self._text[:at]).encode("utf-16-le")) // 2 for at in span)
                selections.append(selection := QTextEdit.ExtraSelection())
                cursor = QTextCursor(self.document())
                cursor.setPosition(start)
                cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                selection.cursor = cursor
                selection.format.setBackground(colour("highlight"))
        self.setExtraSelections(selections)

    def sizeHint(self) -> QSize:
        lines = min(max(1, round(self.document().size().height())), self._most_lines)
        return QSize(px(200), lines * (self.fontMetrics().lineSpacing() + 1) + px(8) + 11)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Qt wraps the text anew only as it paints, and does not announce the new height.
        if event.size().width() != event.oldSize().width():
            QTimer.singleShot(0, self, self._wrap_anew)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_shortcut(event) else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # It means Generate, even while that is not possible.
        # Shift+Enter would put in U+2028, which looks like a line end but is other tokens.
        elif is_enter and not self.isReadOnly():
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        elif self.isReadOnly() and event.matches(QKeySequence.StandardKey.Paste):
            self.insertFromMimeData(QGuiApplication.clipboard().mimeData())
        elif self.isReadOnly() and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._replace("")
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        for action in menu.actions():
            action.setVisible(action.objectName() not in ("edit-undo", "edit-redo"))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Dropped files go on to the window."""
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        pasted, before, after = source.text(), "", ""
        if not self.isReadOnly():
            raw, cursor = self.document().toRawText().encode("utf-16-le"), self.textCursor()
            parts = (raw[: 2 * cursor.selectionStart()], raw[2 * cursor.selectionEnd() :])
            before, after = (_real(part.decode("utf-16-le")) for part in parts)
        whole = before + pasted + after
        try:
            check_size(len(whole.encode()), tr("The pasted text"))
        except UserError as error:
            self.refused.emit(error)
            return
        if self.isReadOnly() or not _is_editable(whole):
            self._replace(whole)
        else:
            self.insertPlainText(_shown(pasted))
            self.ensureCursorVisible()
        if whole == pasted:
            self.pasted.emit(whole)

    def selected_text(self) -> str:
        return _real(self.textCursor().selectedText())

    def _replace(self, text: str) -> None:
        self.set_text(text)
        self.edited.emit(text)

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.selected_text())
        return data

    def _changed(self) -> None:
        if not self._is_loading and (text := _real(self.document().toRawText())) != self._text:
            self._text = text
            self.edited.emit(text)

    def _wrap_anew(self) -> None:
        document = self.document()
        for number in range(min(document.blockCount(), self._most_lines)):
            document.documentLayout().blockBoundingRect(document.findBlockByNumber(number))
        self.updateGeometry()

    def _resized(self) -> None:
        self.updateGeometry()
