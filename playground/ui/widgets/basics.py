"""Labels, buttons and layouts in the app's style. Text given to them is never read as markup."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import no_mnemonic, tip

Part = QWidget | QLayout | None  # None stretches.
SMALL = 12.5


def label(text: str = "", *, tone: str = "", size: float = 14, wrap: bool = False) -> QLabel:
    result = QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    result.setFont(font(size))
    result.setProperty("tone", tone)
    if wrap:
        # One long word, such as a path, must not widen the window.
        result.setMinimumWidth(1)
    return result


def heading(text: str) -> QLabel:
    result = label(text)
    result.setFont(font(bold=True))
    return result


def button(
    text: str, on_click: Callable[[], object] | None = None, *, look: str = "", hint: str = ""
) -> QPushButton:
    result = QPushButton(no_mnemonic(text))
    result.setProperty("look", look)
    result.setFont(font(bold=look in ("primary", "title")))
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if hint:
        result.setToolTip(tip(hint))
    if on_click:
        result.setProperty("link", text != "×")
        result.clicked.connect(lambda: on_click())
    return result


def close_button(name: str, on_click: Callable[[], object]) -> QPushButton:
    result = button("×", on_click, look="flat", hint=name)
    result.setAccessibleName(name)
    return result


def menu_button(
    text: str, fill: Callable[[QMenu], object], *, look: str = "", stays_open: bool = False
) -> QPushButton:
    """`fill` is called each time that the menu opens, and after each tick if it `stays_open`."""
    result = button(text, look=look)
    result.setProperty("menu", True)
    result.setMenu(live_menu(_TickMenu(result) if stays_open else QMenu(result), fill))
    return result


class _TickMenu(QMenu):
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if action and action is self.activeAction() and action.isCheckable() and action.isEnabled():
            action.trigger()
            self.aboutToShow.emit()
        else:
            super().mouseReleaseEvent(event)


def live_menu(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    def refill() -> None:
        for inner in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            inner.deleteLater()
        menu.clear()
        fill(menu)

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(refill)
    return menu


def add_item(
    menu: QMenu, text: str, act: Callable[[], object], checked: bool | None = None, hint: str = ""
) -> QAction:
    action = menu.addAction(no_mnemonic(text))
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.setToolTip(tip(hint) if hint else "")
    action.triggered.connect(lambda: act())
    return action


def row(*parts: Part, spacing: float = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing)


def column(*parts: Part, spacing: float = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], spacing: float) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(px(spacing))
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setObjectName("clear")
    widget.setLayout(layout)
    return widget


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def set_shown(widget: QWidget, shown: bool) -> None:
    if widget.parent() is None:
        # Showing it now would make it a window; it appears with the parent that it gets.
        if not shown:
            widget.hide()
    elif widget.isHidden() == shown:
        widget.setVisible(shown)


class Pane(QFrame):
    """A framed panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("pane")

    def fill(self, *parts: Part, grows: QWidget | QLayout | None = None) -> None:
        layout = column(*parts, spacing=6)
        layout.setContentsMargins(px(12), px(8), px(12), px(10))
        if grows:
            layout.setStretch(parts.index(grows), 1000)
        self.setLayout(layout)


class SnugArea(QScrollArea):
    """As high as its content, and scrolls only where there is less room than that."""

    def __init__(self, content: QWidget, most_of_window: float = 1.0) -> None:
        super().__init__(widgetResizable=True)
        self._most_of_window = most_of_window
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        content = self.widget()
        assert content
        wrapped = content.heightForWidth(self.viewport().width())
        wanted = wrapped if wrapped > 0 else content.sizeHint().height()
        return QSize(px(200), min(wanted, round(self.window().height() * self._most_of_window)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), min(px(70), self.sizeHint().height()))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().viewportEvent(event)


class Body(QWidget):
    """Fills a scroll area, which then scrolls only where the least that it needs does not fit."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)

    def heightForWidth(self, _width: int) -> int:
        return self.minimumSizeHint().height()


class Caption(QWidget):
    """One line that changes many times a second, so it elides instead of asking for room."""

    def __init__(self, size: float = 14, *, right: bool = False, tone: str = "muted") -> None:
        super().__init__()
        self._size, self._right, self._tone = size, right, tone
        self._runs: tuple[tuple[str, QFont, str], ...] = ()
        self._spare = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def text(self) -> str:
        return "".join(text for text, _, _ in self._runs) + self._spare

    def set_text(self, text: str) -> None:
        self.set_runs((text, font(self._size), self._tone))

    def set_runs(self, *runs: tuple[str, QFont, str], spare: str = "") -> None:
        """Each run is a text, its font and its colour. `spare` follows where all of it fits."""
        if (runs, spare) != (self._runs, self._spare):
            self._runs, self._spare = runs, spare
            self.setAccessibleName(self.text())
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(20), px(self._size * 1.35))

    def paintEvent(self, _event: QPaintEvent) -> None:
        widths = [QFontMetrics(face).horizontalAdvance(text) for text, face, _ in self._runs]
        x = max(0, self.width() - sum(widths) - 1) if self._right else 0
        baseline = round((self.height() + QFontMetrics(font(self._size)).capHeight()) / 2)
        with QPainter(self) as painter:
            for (text, face, tone), width in zip(self._runs, widths, strict=True):
                painter.setFont(face)
                painter.setPen(colour(tone))
                room = self.width() - x
                if width > room:
                    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
                painter.drawText(x, baseline, text)
                x += width
            if self._spare:
                painter.setFont(font(self._size))
                painter.setPen(colour(self._tone))
                if x + painter.fontMetrics().horizontalAdvance(self._spare) < self.width():
                    painter.drawText(x, baseline, self._spare)


class Footnote(QWidget):
    """A hint at the foot of whatever room is left, shown only where all of it fits."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text
        self.setFont(font(SMALL))

    def paintEvent(self, _event: QPaintEvent) -> None:
        flags = Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        if (
            self.fontMetrics().boundingRect(self.rect(), flags, self._text).height()
            <= self.height()
        ):
            with QPainter(self) as painter:
                painter.setPen(colour("muted"))
                painter.drawText(self.rect(), flags, self._text)


class Choice[Key: Hashable](QWidget):
    """A row of buttons, of which one is on."""

    def __init__(
        self, options: Mapping[Key, str], on_choice: Callable[[Key], object], look: str = "flat"
    ) -> None:
        super().__init__()
        self.buttons = {key: button(text, look=look) for key, text in options.items()}
        self._chosen: Key | None = None
        for key, each in self.buttons.items():
            each.setCheckable(True)
            each.clicked.connect(lambda _=False, key=key: self._clicked(key, on_choice))
        self.setLayout(row(*self.buttons.values(), spacing=2))

    def set_chosen(self, chosen: Key | None) -> None:
        self._chosen = chosen
        for key, each in self.buttons.items():
            each.setChecked(key == chosen)

    def _clicked(self, key: Key, on_choice: Callable[[Key], object]) -> None:
        self.set_chosen(self._chosen)
        on_choice(key)
