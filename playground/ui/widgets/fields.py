"""Controls for single values: a switch, a line of text, a typed number and a slider."""

import math
import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSlider

from playground.ui.style.glossary import Term, define
from playground.ui.style.theme import font, px
from playground.ui.style.wording import number, tip, tr
from playground.ui.widgets.basics import restyle
from playground.ui.widgets.callout import Callout

_SLIDER_STEPS = 1000
_MOST_LETTERS = 12  # That a number field widens for.
_GROUPED = re.compile(r"[1-9]\d{0,2}([.\s]\d{3})+")


def is_undo_shortcut(event: QEvent) -> bool:
    """An editor must leave these to the window, which undoes the whole document."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and any(map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)))
    )


def switch(name: str) -> QCheckBox:
    """The style sheet draws it as a knob on a track."""
    result = QCheckBox()
    result.setObjectName("switch")
    result.setAccessibleName(name)
    result.setToolTip(tip(name))
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return result


class LineField(QLineEdit):
    """A line of the document."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFont(font(13, mono=True))

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_shortcut(event) else super().event(event)


class NumberField(LineField):
    """Acts on each valid value as it is typed. A comma and a point mean the same.

    An entry that is not valid puts back the value from before it, since 150 passes through 15.
    """

    edited = Signal(float)

    def __init__(
        self,
        name: str,
        limits: tuple[float, float],
        decimals: int,
        width: int = 5,
        terms: tuple[Term, ...] = (),
    ) -> None:
        super().__init__(name)
        self._least_width, self._terms = width, terms
        self.set_limits(limits, decimals)
        self._value = self._before_entry = self._sent = math.nan
        self.callout: Callout | None = None
        self.setProperty("number", True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.textEdited.connect(self._typed)
        self.textChanged.connect(self._fit)
        self.selectionChanged.connect(self._selected)
        self.returnPressed.connect(self._show)
        self._fit()

    def set_limits(self, limits: tuple[float, float], decimals: int) -> None:
        self._limits, self._decimals = limits, decimals
        low, high = limits
        span = tr("{name}: {low:,} to {high:,}", name=self.accessibleName(), low=low, high=high)
        define(self, *self._terms, lead=span)

    def set_value(self, value: float) -> None:
        if value != self._value:
            self._value = value
            if value != self._sent:
                self._show()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._show()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.callout:
            self.callout.hide()
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.property("invalid"):
            # Not passed on: it would close a pop-up, and the range with it.
            self._show()
            self.selectAll()
            return
        direction = {Qt.Key.Key_Up.value: 1, Qt.Key.Key_Down.value: -1}.get(event.key())
        has_value = not math.isnan(self._value)
        if not (direction and has_value) or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            super().keyPressEvent(event)
            return
        value = round(self._value + direction * 10**-self._decimals, self._decimals)
        self.edited.emit(min(max(value, self._limits[0]), self._limits[1]))

    def _parsed(self) -> float | None:
        typed = self.text().replace("−", "-").replace(",", ".").strip()
        if not self._decimals and _GROUPED.fullmatch(typed):
            typed = re.sub(r"[.\s]", "", typed)
        try:
            value = float(typed) if self._decimals else int(typed)
        except ValueError:
            return None
        return value if self._limits[0] <= value <= self._limits[1] else None

    def _typed(self) -> None:
        value = self._parsed()
        restyle(self, "invalid", value is None)
        self._sent = self._before_entry if value is None else value
        if self._sent != self._value and not math.isnan(self._sent):
            self.edited.emit(self._sent)
        if value is None:
            self._tell_range()
        elif self.callout:
            self.callout.hide()

    def _selected(self) -> None:
        """Typing over the whole of a valid entry begins another."""
        if self.selectedText() == self.text() and not self.property("invalid"):
            self._before_entry = self._value

    def _tell_range(self) -> None:
        low, high = self._limits
        wanted = (
            tr("Type a number from {low:,} to {high:,}.", low=low, high=high)
            if self._decimals
            else tr("Type a whole number from {low:,} to {high:,}.", low=low, high=high)
        )
        kept = tr("It stays at {value}.", value=number(self._value, self._decimals))
        self.callout = self.callout or Callout(self)
        self.callout.say(f"{wanted}\n{kept}")

    def _show(self) -> None:
        self._before_entry, self._sent = self._value, math.nan
        self.show_text(number(self._value, self._decimals))
        if self.callout and self.property("invalid"):
            self.callout.linger()
        restyle(self, "invalid", False)

    def _fit(self) -> None:
        letters = max(self._least_width, min(len(self.text()), _MOST_LETTERS))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * letters) + px(14))


class ValueSlider(QSlider):
    """Jumps to where it is clicked, and leaves the wheel to the list that it is in."""

    moved = Signal(float)

    def __init__(self, name: str, span: tuple[float, float], decimals: int, curved: bool) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._span, self._decimals, self._power = span, decimals, 2 if curved else 1
        self._value = span[0]
        # For a screen reader, where the slider's number is not the one on the screen.
        self.in_words: Callable[[float], str] = lambda value: number(value, decimals)
        self.setAccessibleName(name)
        self.setRange(0, _SLIDER_STEPS)
        self.setPageStep(_SLIDER_STEPS // 10)
        self.valueChanged.connect(self._slid)

    def set_value(self, value: float) -> None:
        self._value = value
        low, high = self._span
        if not self.isSliderDown():
            share = min(max((value - low) / (high - low), 0), 1) ** (1 / self._power)
            with QSignalBlocker(self):
                self.setValue(round(share * _SLIDER_STEPS))

    def move_to(self, value: float) -> None:
        low, high = self._span
        self.moved.emit(min(max(round(value, self._decimals), low), high))

    def spoken_value(self) -> tuple[float, str]:
        return self._value, self.in_words(self._value)

    def spoken_range(self) -> tuple[float, float, float]:
        """A typed value may lie beyond the slider's ends."""
        low, high = self._span
        return min(low, self._value), max(high, self._value), 10**-self._decimals

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - px(7)) / (self.width() - px(14))
            self.setValue(round(share * _SLIDER_STEPS))

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = {Qt.Key.Key_Right.value: 1, Qt.Key.Key_Left.value: -1}.get(event.key())
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        elif direction:
            self.move_to(self._value + direction * 10**-self._decimals)
        else:
            super().keyPressEvent(event)

    def _slid(self, position: int) -> None:
        low, high = self._span
        value = low + (high - low) * (position / _SLIDER_STEPS) ** self._power
        self.moved.emit(round(value, self._decimals))
