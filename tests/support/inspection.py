"""Finding what is clipped or has no name, in a real window."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel, QPushButton, QWidget

from playground.ui.figures.token_view import TokenView
from playground.ui.widgets.basics import Caption


def visible(parent, kind=QWidget):
    return [w for w in parent.findChildren(kind) if w.isVisible() and w.window() is parent.window()]


def clipped(body, *, whole_texts=True):
    """Without `whole_texts`, a line may be elided and a list may scroll."""
    faults = []
    for widget in visible(body):
        parent, name = widget.parentWidget(), describe(widget)
        scrolls = isinstance(parent.parentWidget(), QAbstractScrollArea)
        if not (scrolls or widget.size().isEmpty() or parent.rect().contains(widget.geometry())):
            faults.append(f"outside its parent: {name}")
        if isinstance(widget, QLabel | QAbstractButton) and widget.text():
            wraps = isinstance(widget, QLabel) and widget.wordWrap()
            needed = widget.heightForWidth(widget.width()) if wraps else 0
            least = 0 if wraps else widget.fontMetrics().horizontalAdvance(widget.text())
            if isinstance(widget, QPushButton) and len(widget.text()) > 2:
                least = widget.sizeHint().width() - 2
            if widget.height() < needed or widget.width() < least:
                faults.append(f"cut: {name}")
        if whole_texts and isinstance(widget, Caption):
            width = sum(
                QFontMetrics(face).horizontalAdvance(text) for text, face, _ in widget._runs
            )
            faults += [f"elided: {name}"] * (width > widget.width())
        if whole_texts and isinstance(widget, QAbstractScrollArea):
            faults += [f"scrolls: {name}"] * widget.verticalScrollBar().isVisible()
    leaves = [
        w for w in visible(body) if isinstance(w, QLabel | QAbstractButton | Caption | TokenView)
    ]
    boxes = [
        QRect(w.mapTo(body, QPoint()), w.size())
        if w.visibleRegion().boundingRect() == w.rect()
        else QRect()
        for w in leaves
    ]
    for at, (widget, box) in enumerate(zip(leaves, boxes, strict=True)):
        for other, other_box in zip(leaves[:at], boxes, strict=False):
            if box.intersects(other_box) and not (
                other.isAncestorOf(widget) or widget.isAncestorOf(other)
            ):
                faults.append(f"overlap: {describe(widget)} and {describe(other)}")
    return faults


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton | Caption) else ""
    return f"{type(widget).__name__} {text or widget.accessibleName()}"


def nameless(body):
    controls = (
        w for w in visible(body) if w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
    )
    return [
        f"{type(each).__name__} in {type(each.parentWidget()).__name__}"
        for each in controls
        if not QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)
    ]
