"""Markdown, with no HTML and nothing fetched, as a part of a slide or of a web page."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QPainter,
    QPalette,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextListFormat,
)

from playground.document.text import web_address
from playground.ui.figures.figure import Drawing, Spot
from playground.ui.figures.strokes import make_link, parts_a_word
from playground.ui.slides.layout import Piece, Sizes, SlidePart, size_at
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr


class _Stretch(NamedTuple):
    text: str
    look: QTextCharFormat
    start: int
    end: int


class _Document(QTextDocument):
    def loadResource(self, _kind: int, _name: QUrl | str) -> None:
        """Or `![](file)` would read this computer's files."""


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _stretches(block: QTextBlock) -> Iterator[_Stretch]:
    units = block.text().encode("utf-16-le")
    for each in block.textFormats():
        text = units[2 * each.start : 2 * (each.start + each.length)].decode("utf-16-le")
        start = block.position() + each.start
        yield _Stretch(text, QTextCharFormat(each.format), start, start + each.length)


def _parsed(markdown: str) -> QTextDocument:
    document = _Document()
    document.setMarkdown(markdown, QTextDocument.MarkdownFeature.MarkdownNoHTML)
    return document


def _styled(markdown: str, size: float, width: float) -> QTextDocument:
    document = _parsed(markdown)
    document.setDefaultFont(font(size))
    document.setDocumentMargin(0)
    document.setIndentWidth(px(size * 1.6))
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    for block in _blocks(document):
        spacing = block.blockFormat()
        level = spacing.headingLevel()
        spacing.setTopMargin(0)
        spacing.setBottomMargin(px(size * (0.25 if block.textList() else 0.5)))
        spacing.setNonBreakableLines(False)
        QTextCursor(block).setBlockFormat(spacing)
        for _, old, start, end in list(_stretches(block)):
            look, is_code = QTextCharFormat(), old.fontFixedPitch() or _is_code(block)
            is_bold = bool(level) or old.fontWeight() > QFont.Weight.Normal.value
            look.setFont(font(size * (1.25 if level else 1), bold=is_bold, mono=is_code))
            look.setFontItalic(old.fontItalic())
            look.setForeground(colour("text"))
            if address := web_address(old.anchorHref()):
                make_link(look, address)
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(look)
            if old.isImageFormat():
                cursor.insertText(" " * (end - start), look)
    cursor.endEditBlock()
    document.setTextWidth(width)
    return document


def _is_code(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage)


class _Typeset(Drawing):
    def __init__(self, document: QTextDocument, room: QSizeF) -> None:
        self._document, self._room = document, room
        self._height = document.size().height()
        if self._height > room.height() + 1:
            self.left_out = tr("The text is too long")

    def spots(self) -> list[Spot]:
        return [Spot(QRectF(QPointF(), self._room), self._document.toPlainText())]

    def paint(self, painter: QPainter) -> None:
        painter.translate(0, max(0, (self._room.height() - self._height) * 0.4))
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, colour("text"))
        painter.setClipRect(QRectF(QPointF(), self._room), Qt.ClipOperation.IntersectClip)
        self._document.documentLayout().draw(painter, context)


@dataclass(frozen=True)
class Markdown(SlidePart):
    """Headings, lists, emphasis, code and links."""

    text: str
    sizes: Sizes = (12, 30)
    grows: bool = True

    def height(self, width: float, zoom: float) -> float:
        document = _styled(self.text, size := size_at(self.sizes, zoom), width)
        room = width - document.indentWidth()
        is_parted = zoom and parts_a_word(document.toPlainText(), font(size * 1.1, bold=True), room)
        return math.inf if is_parted else document.size().height()

    def least(self, width: float) -> float:
        return px(self.sizes[0] * 2)

    def pieces(self, box: QRectF, zoom: float) -> list[Piece]:
        document = _styled(self.text, size_at(self.sizes, zoom), box.width())
        return [Piece(box, _Typeset(document, box.size()))]


def markdown_html(markdown: str) -> str:
    """Every tag is written here, and all of the user's text is escaped."""
    lines, document = [], _parsed(markdown)
    for block in _blocks(document):
        inner = "".join(_inline_html(each) for each in _stretches(block))
        if listed := block.textList():
            is_numbered = listed.format().style() == QTextListFormat.Style.ListDecimal
            mark = escape(listed.itemText(block)) if is_numbered else "•"
            lines.append(
                f'<p class="item depth{min(listed.format().indent(), 3)}">{mark} {inner}</p>'
            )
        else:
            tag = "h3" if block.blockFormat().headingLevel() else "pre" if _is_code(block) else "p"
            lines.append(f"<{tag}>{inner}</{tag}>")
    return "".join(lines)


def _inline_html(stretch: _Stretch) -> str:
    look = stretch.look
    text = "" if look.isImageFormat() else escape(stretch.text).replace("\u2028", "<br>")
    is_bold = look.fontWeight() > QFont.Weight.Normal.value
    for tag, applies in (
        ("code", look.fontFixedPitch()),
        ("em", look.fontItalic()),
        ("strong", is_bold),
    ):
        text = f"<{tag}>{text}</{tag}>" if applies else text
    return link_html(web_address(look.anchorHref()), text)


def link_html(address: str, inner: str) -> str:
    return f'<a href="{escape(address)}" rel="noreferrer">{inner}</a>' if address else inner
