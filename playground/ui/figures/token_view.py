"""The one widget that draws tokens. It paints only the rows in sight."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QMenu, QToolTip

from playground.tokenizing.spelling import hexadecimal
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.chips import Look, draw_outline, rainbow
from playground.ui.figures.figure import Credit, Figure
from playground.ui.figures.token_figure import draw_row, token_picture
from playground.ui.figures.token_layout import (
    TokenLayout,
    spelling_at,
    spoken_spelling,
)
from playground.ui.style.glossary import Term, meaning
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tip, tr
from playground.ui.widgets.accessible import announce_item, announce_new_items
from playground.ui.widgets.basics import add_item

_NEXT_WIDTH = 26


class TokenView(QAbstractScrollArea):
    """Tokens as chips, to be pointed at, chosen and copied."""

    pointed = Signal(object)  # A token's index, or None.
    chosen = Signal(int)  # One past the last token is the place of the next.

    def __init__(self, name: str, size: float = 16, *, show_ids: bool = True) -> None:
        super().__init__()
        self.placement = TokenLayout(size, show_ids)
        self.selected: int | None = None
        self.placeholder, self.credit = "", Credit()
        self.has_ids = True  # False for stretches of text that are only drawn like tokens.
        self.letters = ""  # Highlighted inside the tokens.
        self.remark: Callable[[int], str] = lambda _: ""
        self.terms: tuple[Term, ...] = ()  # Those that the remarks use.
        self._look: Callable[[int], Look] = rainbow
        self._offers_next = False
        self._pointed: int | None = None
        self._must_reveal = False
        self._rows = self._shifts = self._most_rows = 0
        self._remeasure = QTimer(self, singleShot=True, interval=0)
        self._remeasure.timeout.connect(self._lay_out)
        self.setAccessibleName(name)
        self.setAccessibleDescription(meaning(Term.TOKEN))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        # So that scrolling moves the pixels instead of painting them again.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.verticalScrollBar().setSingleStep(self.placement.row_height // 3)

    @property
    def tokens(self) -> Tokens:
        return self.placement.tokens

    def set_tokens(
        self,
        tokens: Tokens,
        look: Callable[[int], Look] = rainbow,
        tags: Mapping[int, str] | None = None,
        *,
        offers_next: bool = False,
        kept: int = 0,
    ) -> None:
        """The first `kept` tokens look as they did, and are not painted again."""
        self._look, self._offers_next = look, offers_next
        self._point_at(None)
        self._lay_out(self.placement.reset(tokens, tags or {}, self._room(), kept))
        announce_new_items(self)

    def select(self, index: int | None) -> None:
        if index != self.selected:
            old, self.selected, self._must_reveal = self.selected, index, True
            self._reveal()
            for each in (old, index):
                if each is not None and each < self._count():
                    self.viewport().update(self.chip_rect(each).adjusted(-3, -3, 3, 3))
            announce_item(self, index)

    def chip_rect(self, index: int) -> QRect:
        """In the viewport's coordinates."""
        placement = self.placement
        is_token = index < len(self.tokens)
        (x, width, _), row = (
            placement.place(index) if is_token else placement.place_next(px(_NEXT_WIDTH))
        )
        top = px(2) + row * placement.row_height - self.verticalScrollBar().value()
        return QRect(x, top, width, placement.chip_height)

    def describe(self, index: int) -> str:
        tokens, spelling = self.tokens, spelling_at(self.tokens, index)
        lines = [
            tr("{text}   id {id}", text=spelling.text, id=tokens.ids[index])
            if self.has_ids
            else spelling.text,
            tr("Bytes: {bytes}", bytes=hexadecimal(tokens.piece(index)[:64])),
            tr("A special token") * tokens.is_special(index),
            *(
                tr(
                    "Part of {text} (U+{code:04X}), whose bytes are {bytes}",
                    text=each,
                    code=ord(each),
                    bytes=hexadecimal(each.encode()),
                )
                for each in spelling.split_characters
            ),
            self.remark(index),
            meaning(*self.terms),
            meaning(Term.SPACE_MARK) * (b" " in tokens.piece(index)),
        ]
        return "\n".join(filter(None, lines))

    def spoken_count(self) -> int:
        return self._count()

    def spoken(self, index: int) -> str:
        tokens = self.tokens
        if index == len(tokens):
            return tr("Look at the next token")
        parts = [
            spoken_spelling(spelling_at(tokens, index)),
            tr("id {id}", id=tokens.ids[index]) * self.has_ids,
            tr("A special token") * tokens.is_special(index),
            *self.remark(index).split("\n"),
        ]
        return ", ".join(filter(None, parts))

    def spoken_rect(self, index: int) -> QRect:
        return self.chip_rect(index).translated(self.viewport().pos())

    def spoken_current(self) -> int | None:
        return self.selected

    def spoken_at(self, point: QPoint) -> int | None:
        return self._index_at(point - self.viewport().pos())

    def copy_ids(self) -> None:
        if self.has_ids:
            QGuiApplication.clipboard().setText(str(list(self.tokens.ids)))

    def fit_rows(self, most: int) -> None:
        """Be as high as the tokens need, up to `most` rows."""
        self._most_rows = most
        self._fit_scroll_bar()

    def sizeHint(self) -> QSize:
        return QSize(px(200), 2 * self.placement.row_height)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), self.placement.row_height)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._room() != self.placement.width:
            self.placement.reset(self.tokens, self.placement.tags, self._room())
        self._must_reveal = True
        self._lay_out()

    def scrollContentsBy(self, _across: int, down: int) -> None:
        self.viewport().scroll(0, down)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("surface"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self._count():
                painter.setPen(colour("muted"))
                area = self.viewport().rect().adjusted(px(2), px(4), 0, 0)
                painter.drawText(area, Qt.TextFlag.TextWordWrap, self.placeholder)
                return
            area = event.rect()
            self.paint_rows(
                painter, range(self._row_at(area.top()), self._row_at(area.bottom()) + 1)
            )
            # Painting may have put real heights in place of estimates.
            if (self.placement.rows, self.placement.shifts) != (self._rows, self._shifts):
                self._shifts = self.placement.shifts
                self._remeasure.start()
            if self._offers_next:
                box = QRectF(self.chip_rect(len(self.tokens)))
                draw_outline(painter, box, QPen(colour("disabled"), 1, Qt.PenStyle.DashLine))
                painter.setFont(font())
                painter.setPen(colour("muted"))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "?")
            for marked, ink, width in ((self._pointed, "text", 1), (self.selected, "accent", 2)):
                if marked is not None and marked < self._count():
                    box = QRectF(self.chip_rect(marked)).adjusted(-0.5, -0.5, 0.5, 0.5)
                    draw_outline(painter, box, QPen(colour(ink), width))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._index_at(event.position().toPoint()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index is not None:
            self.chosen.emit(index)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        # The tooltip is shown at once on pointing, so Qt's late one is not wanted.
        return event.type() == QEvent.Type.ToolTip or super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = -1 if self.selected is None else self.selected
        last = self._count() - 1
        target = {
            Qt.Key.Key_Left.value: here - 1,
            Qt.Key.Key_Right.value: here + 1,
            Qt.Key.Key_Home.value: 0,
            Qt.Key.Key_End.value: last,
        }.get(event.key())
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_ids()
        elif target is not None and self._count():
            self.chosen.emit(min(max(target, 0), last))
        else:
            super().keyPressEvent(event)

    def fill_menu(self, menu: QMenu, point: QPoint) -> None:
        clipboard, tokens = QGuiApplication.clipboard(), self.tokens
        index = self._index_at(self.viewport().mapFromGlobal(point))
        if index is not None and index < len(tokens):
            add_item(menu, tr("Copy this id"), lambda: clipboard.setText(str(tokens.ids[index])))
        add_item(menu, tr("Copy all ids"), self.copy_ids)
        add_item(menu, tr("Copy the text"), lambda: clipboard.setText(tokens.text))

    @property
    def figure(self) -> Figure | None:
        """For an export, which lays the tokens out anew."""
        first = self.placement.in_row(self._row_at(0)).start
        picture = partial(token_picture, self.placement, self._look, self.letters, first)
        return picture if self.tokens else None

    def paint_rows(self, painter: QPainter, rows: range) -> None:
        placement = self.placement
        for row in rows:
            if indexes := placement.in_row(row):
                top = self.chip_rect(indexes.start).top()
                draw_row(painter, placement, row, top, self._look, self.letters)

    def _room(self) -> int:
        """Leaves space for the scroll bar, so that rows do not move when it appears."""
        return self.width() - px(9)

    def _count(self) -> int:
        """How many places can be chosen."""
        return len(self.tokens) + self._offers_next

    def _lay_out(self, kept: int = 0) -> None:
        self._fit_scroll_bar()
        self._reveal()
        top = self.chip_rect(kept - 1).top() - px(2) if kept else 0
        self.viewport().update(self.viewport().rect().adjusted(0, max(0, top), 0, 0))

    def _fit_scroll_bar(self) -> None:
        placement, bar = self.placement, self.verticalScrollBar()
        rows = placement.place_next(px(_NEXT_WIDTH))[1] + 1 if self._offers_next else placement.rows
        self._rows = placement.rows
        if self._most_rows:
            self.setFixedHeight(min(max(rows, 1), self._most_rows) * placement.row_height)
        bar.setPageStep(self.viewport().height())
        bar.setRange(0, max(0, rows * placement.row_height - px(2) - self.viewport().height()))

    def _reveal(self) -> None:
        if self._must_reveal and self.selected is not None and self.selected < self._count():
            self._must_reveal = False
            bar, top = self.verticalScrollBar(), self.chip_rect(self.selected).top() - px(2)
            below = top + self.placement.row_height - self.viewport().height()
            self._fit_scroll_bar()
            bar.setValue(bar.value() + (top if top < 0 else max(0, below)))

    def _row_at(self, y: int) -> int:
        return (y + self.verticalScrollBar().value()) // self.placement.row_height

    def _index_at(self, point: QPoint) -> int | None:
        below = self.placement.row_height - self.placement.chip_height
        places = [
            *self.placement.in_row(self._row_at(point.y())),
            *range(len(self.tokens), self._count()),
        ]
        hits = (i for i in places if self.chip_rect(i).adjusted(-1, 0, 1, below).contains(point))
        return next(hits, None)

    def _point_at(self, index: int | None) -> None:
        if index == self._pointed:
            return
        self._pointed = index
        self.viewport().update()
        self.pointed.emit(index if index is not None and index < len(self.tokens) else None)
        if index is None:
            QToolTip.hideText()
            return
        text = self.describe(index) if index < len(self.tokens) else tr("Look at the next token")
        corner = self.viewport().mapToGlobal(self.chip_rect(index).bottomLeft())
        QToolTip.showText(corner, tip(text), self.viewport())
