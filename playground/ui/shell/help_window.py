"""The window in which the glossary and the manual are read."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QFrame, QListWidget, QTextBrowser, QWidget

from playground.ui.shell.manual import (
    GLOSSARY,
    MANUAL_PAGES,
    fill_document,
    heading_named,
    title_of,
)
from playground.ui.style.language import SOURCE_LANGUAGE, current_language
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import SMALL, column, label, row, set_shown

_PAGES = (GLOSSARY, *MANUAL_PAGES)


class HelpWindow(QDialog):
    """A list of pages beside the one that is open. The app can be used while it shows."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.setWindowTitle(tr("Glossary and manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setFrameShape(QFrame.Shape.NoFrame)
        self.contents.addItems([title_of(page) for page in _PAGES])
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + px(16))
        self.contents.currentRowChanged.connect(self._show_page)
        self.reader = QTextBrowser(openLinks=False)
        self.reader.setFrameShape(QFrame.Shape.NoFrame)
        self.reader.anchorClicked.connect(self._follow)
        note = label(tr("The manual is in English."), tone="muted", size=SMALL, wrap=True)
        set_shown(note, current_language() != SOURCE_LANGUAGE)
        layout = row(column(self.contents, note), self.reader)
        layout.setStretch(1, 1)
        layout.setContentsMargins(*[px(12)] * 4)
        self.setLayout(layout)
        room = owner.window().size()
        self.resize(min(px(1200), room.width()), min(px(760), room.height() - px(60)))

    @property
    def page(self) -> str:
        return _PAGES[self.contents.currentRow()]

    def open_page(self, page: str, anchor: str = "") -> None:
        self.contents.setCurrentRow(_PAGES.index(page))
        document, cursor = self.reader.document(), self.reader.textCursor()
        block = heading_named(document, anchor) or document.firstBlock()
        cursor.setPosition(block.position())
        self.reader.setTextCursor(cursor)
        # Asking for its size lays the whole page out, so that the scroll bar reaches any heading.
        document.size()
        top = document.documentLayout().blockBoundingRect(block).top()
        self.reader.verticalScrollBar().setValue(round(top - document.documentMargin()))

    def _show_page(self) -> None:
        self.reader.setAccessibleName(title_of(self.page))
        # With room for the scroll bar, whether it shows yet or not.
        width = self.reader.width() - self.reader.verticalScrollBar().sizeHint().width()
        fill_document(self.reader.document(), self.page, width, self.devicePixelRatioF())
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)

    def _follow(self, link: QUrl) -> None:
        self.open_page(link.path() or self.page, link.fragment())


def show_help(owner: QWidget, page: str) -> None:
    """It goes with its owner, since a change of look or language builds every widget anew."""
    window = owner.findChild(HelpWindow) or HelpWindow(owner)
    window.show()
    window.open_page(page)
    window.raise_()
    window.activateWindow()
