"""What a screen reader is told of widgets that paint their own items, and of scaled sliders.

Qt deletes an interface when it has done with it, but PySide leaves Python as the owner. So each
is held here until Qt has deleted it. None holds its widget, which may go at any time.
"""

from functools import cache
from typing import Protocol, cast

import shiboken6
from PySide6.QtCore import QObject, QPoint, QRect, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleValueInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_MOST_ITEMS = 2000  # Of one list, kept between a reader's questions.
_held: set[QAccessibleInterface] = set()


class SpokenList(Protocol):
    """A widget with these methods is read as a list of items.

    It may also have `spoken_current() -> int | None`, the item that the keys are on, and
    `spoken_at(point) -> int | None`, which saves a search through the items.
    """

    def spoken_count(self) -> int: ...
    def spoken(self, index: int) -> str: ...
    def spoken_rect(self, index: int) -> QRect: ...


class SpokenScale(Protocol):
    """A widget with these methods is read as a slider, in its own units."""

    def spoken_value(self) -> tuple[float, str]: ...  # As a number, and in words.
    def spoken_range(self) -> tuple[float, float, float]: ...  # Least, most and one step.
    def move_to(self, value: float) -> None: ...


@cache
def describe_to_screen_readers() -> None:
    """Call it before the widgets are built."""
    QAccessible.installFactory(_interface_for)


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def announce_item(widget: QWidget, index: int | None) -> None:
    """The keys have moved to this item of a list."""
    if QAccessible.isActive() and index is not None and widget.hasFocus():
        event = QAccessibleEvent(widget, QAccessible.Event.Focus)
        event.setChild(index)
        QAccessible.updateAccessibility(event)


def announce_new_items(widget: QWidget) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.ObjectReorder))


def _interface_for(_class_name: str, widget: QObject) -> QAccessibleInterface | None:
    kind = type(widget)
    make = _List if hasattr(kind, "spoken") else _Slider if hasattr(kind, "spoken_value") else None
    if make is None or not isinstance(widget, QWidget):
        return None
    _held.difference_update([each for each in _held if not shiboken6.isValid(each)])
    _held.add(interface := make(widget))
    return interface


class _List(QAccessibleWidget):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, QAccessible.Role.List)
        self._ids: dict[int, int] = {}  # Qt's id for each item made so far, oldest first.
        widget.destroyed.connect(lambda: self._forget(len(self._ids)))

    @property
    def source(self) -> SpokenList:
        return cast(SpokenList, self.widget())

    @property
    def current(self) -> int | None:
        ask = getattr(self.source, "spoken_current", None)
        return ask() if ask else None

    def childCount(self) -> int:
        return self.source.spoken_count()

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        if not 0 <= index < self.childCount():
            return None
        if index not in self._ids:
            _held.add(item := _Item(self, index))
            self._ids[index] = QAccessible.registerAccessibleInterface(item)
            if len(self._ids) == _MOST_ITEMS + 1:
                # Not now: the reader may still be holding the items that it has just asked for.
                QTimer.singleShot(0, self.widget(), self._forget_older)
        return QAccessible.accessibleInterface(self._ids[index])

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return child.index if isinstance(child, _Item) and child.owner is self else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        source, point = self.source, self.widget().mapFromGlobal(QPoint(x, y))
        if find := getattr(source, "spoken_at", None):
            index = find(point)
        else:
            hits = (at for at in range(self.childCount()) if source.spoken_rect(at).contains(point))
            index = next(hits, None)
        return None if index is None else self.child(index)

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        index = self.current
        return self.child(index) if index is not None and self.widget().hasFocus() else None

    def _forget_older(self) -> None:
        self._forget(len(self._ids) - _MOST_ITEMS // 2)

    def _forget(self, count: int) -> None:
        for index in list(self._ids)[:count]:
            item = QAccessible.accessibleInterface(unique_id := self._ids.pop(index))
            QAccessible.deleteAccessibleInterface(unique_id)
            _held.discard(item)


class _Item(QAccessibleInterface):
    """Stands for a place in a list, whatever is there now."""

    def __init__(self, owner: _List, index: int) -> None:
        super().__init__()
        self.owner, self.index = owner, index

    def isValid(self) -> bool:
        owner = self.owner
        return shiboken6.isValid(owner) and owner.isValid() and self.index < owner.childCount()

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.ListItem

    def text(self, kind: QAccessible.Text) -> str:
        is_wanted = kind == QAccessible.Text.Name and self.isValid()
        return self.owner.source.spoken(self.index) if is_wanted else ""

    def rect(self) -> QRect:
        if not self.isValid():
            return QRect()
        return self.owner.source.spoken_rect(self.index).translated(self.owner.rect().topLeft())

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        if self.isValid():
            widget, is_current = self.owner.widget(), self.owner.current == self.index
            flags = {
                "focusable": True,
                "selectable": True,
                "selected": is_current,
                "focused": is_current and widget.hasFocus(),
                "invisible": not widget.isVisible(),
                "offscreen": not self.rect().intersects(self.owner.rect()),
            }
        else:
            flags = {"invalid": True}
        for name, is_set in flags.items():
            setattr(state, name, is_set)
        return state

    def parent(self) -> QAccessibleInterface | None:  # type: ignore[override]
        return self.owner if shiboken6.isValid(self.owner) else None

    def window(self) -> QWindow | None:  # type: ignore[override]
        return self.owner.window() if self.isValid() else None

    def object(self) -> None:  # type: ignore[override]
        return None

    def childCount(self) -> int:
        return 0

    def child(self, _index: int) -> None:  # type: ignore[override]
        return None

    def childAt(self, _x: int, _y: int) -> None:  # type: ignore[override]
        return None

    def indexOfChild(self, _child: QAccessibleInterface) -> int:
        return -1

    def setText(self, _kind: QAccessible.Text, _text: str) -> None:
        """An item cannot be edited."""


class _Slider(QAccessibleWidget):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, QAccessible.Role.Slider)
        self._value = _Value(self)

    @property
    def source(self) -> SpokenScale:
        return cast(SpokenScale, self.widget())

    def text(self, kind: QAccessible.Text) -> str:
        is_value = kind == QAccessible.Text.Value
        return self.source.spoken_value()[1] if is_value else super().text(kind)

    def interface_cast(self, kind: QAccessible.InterfaceType) -> shiboken6.VoidPtr:  # type: ignore[override]
        # Whatever its stubs say, PySide takes only a VoidPtr here, and crashes on None or an int.
        if kind == QAccessible.InterfaceType.ValueInterface:
            return shiboken6.VoidPtr(shiboken6.getCppPointer(self._value)[0])
        return shiboken6.VoidPtr(0)


class _Value(QAccessibleValueInterface):
    def __init__(self, slider: _Slider) -> None:
        super().__init__()
        self._slider = slider

    def currentValue(self) -> float:
        return float(self._slider.source.spoken_value()[0])

    def minimumValue(self) -> float:
        return float(self._slider.source.spoken_range()[0])

    def maximumValue(self) -> float:
        return float(self._slider.source.spoken_range()[1])

    def minimumStepSize(self) -> float:
        return float(self._slider.source.spoken_range()[2])

    def setCurrentValue(self, value: float) -> None:
        self._slider.source.move_to(float(value))
