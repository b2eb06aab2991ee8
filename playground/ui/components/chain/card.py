"""One stage's card, built from its entry in the table of stages."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLayout, QSizePolicy, QWidget

from playground.app.history import Gesture
from playground.sampling.chain import Stage
from playground.sampling.kinds import Parameter
from playground.sampling.trace import Effect, StageTrace, Trace
from playground.ui.components.chain.extras import EXTRAS
from playground.ui.figures.token_layout import text_width
from playground.ui.style.glossary import Term, define
from playground.ui.style.stage_remarks import brief, remark, stage_terms
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import count_in, explain, percent, tr
from playground.ui.widgets.basics import (
    SMALL,
    Caption,
    close_button,
    column,
    holder,
    label,
    restyle,
    row,
    set_shown,
)
from playground.ui.widgets.fields import NumberField, ValueSlider, switch


class Grip(QWidget):
    """The six dots that say a card can be dragged."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(px(12), px(16))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("muted"))
            for dot in range(6):
                centre = QPointF(px(2 + dot % 2 * 5), px(3 + dot // 2 * 5))
                painter.drawEllipse(centre, px(12) / 10, px(12) / 10)


class Card(QFrame):
    """What all cards have: their parameters, a remark, and a click that shows them on the chart."""

    changed = Signal(object, object)  # The stage, and the gesture that it is part of.
    clicked = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage
        self.setObjectName("card")
        self.setAccessibleName(tr(stage.kind.title))
        define(
            self, *stage_terms(stage.kind), lead=f"{tr(stage.kind.does)} {tr(stage.kind.use_when)}"
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.fields: dict[str, NumberField] = {}
        self.sliders: dict[str, ValueSlider] = {}
        self._drag = Gesture()
        for parameter in stage.kind.parameters:
            self._add_controls(parameter)
        # One line, always there, so that cards do not jump about during a run or a drag.
        self.remark = Caption(SMALL)
        self.problem = label(tone="danger", size=SMALL, wrap=True)
        self._is_shown = self._has_failed = False

    def set_stage(self, stage: Stage) -> None:
        self.stage = stage
        for parameter, value in zip(stage.kind.parameters, stage.numbers, strict=True):
            self.fields[parameter.name].set_value(value)
            self.sliders[parameter.name].set_value(value)

    def set_on_chart(self, is_shown: bool) -> None:
        self._is_shown = is_shown
        self._restyle()

    def show_trace(self, trace: Trace | None) -> None:
        stages = trace.stages if trace else ()
        traced = next((each for each in stages if each.stage.key == self.stage.key), None)
        failure = trace.failure if trace else None
        self._has_failed = bool(failure and failure.stage.key == self.stage.key)
        self.problem.setText(explain(failure.error) if failure and self._has_failed else "")
        set_shown(self.problem, self._has_failed)
        said = remark(traced, trace) if traced and trace else ""
        is_idle = bool(said) and traced is not None and traced.effect is not Effect.PICKED
        self.remark.set_runs(
            (said or brief(self.stage), font(SMALL), "text" if is_idle else "muted")
        )
        self._show_counts(traced, trace)
        self._restyle()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)

    def _show_counts(self, traced: StageTrace | None, trace: Trace | None) -> None:
        """The last card says them in its remark."""

    def _fill(self, *parts: QWidget | QLayout) -> None:
        layout = column(*parts, spacing=2)
        layout.setContentsMargins(px(10), px(6), px(8), px(5))
        self.setLayout(layout)
        self.problem.hide()

    def _parameter_grid(self) -> QLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(6))
        grid.setVerticalSpacing(px(3))
        for line, parameter in enumerate(self.stage.kind.parameters):
            grid.addWidget(label(tr(parameter.label), tone="muted", size=SMALL), line, 0)
            grid.addWidget(self.sliders[parameter.name], line, 1)
            grid.addWidget(self.fields[parameter.name], line, 2)
        return grid

    def _add_controls(self, parameter: Parameter) -> None:
        name, title = parameter.name, f"{tr(self.stage.kind.title)} {tr(parameter.label)}"
        self.fields[name] = NumberField(title, parameter.limits, parameter.decimals, width=4)
        self.sliders[name] = ValueSlider(
            title, parameter.slider, parameter.decimals, parameter.curved
        )
        self.fields[name].edited.connect(partial(self._set_value, name))
        self.sliders[name].moved.connect(partial(self._set_value, name))
        self.sliders[name].sliderPressed.connect(self._begin_drag)

    def _begin_drag(self) -> None:
        self._drag = Gesture()

    def _set_value(self, name: str, value: float) -> None:
        gesture: Hashable = (
            self._drag if self.sliders[name].isSliderDown() else (self.stage.key, name)
        )
        self.changed.emit(self.stage.with_values(**{name: value}), gesture)

    def _restyle(self) -> None:
        restyle(self, "state", "failed" if self._has_failed else "shown" if self._is_shown else "")


class StageCard(Card):
    """A card that can be moved, switched off and removed."""

    dragged = Signal(int)  # The y, in the list, that its top would have.
    dropped = Signal()
    nudged = Signal(int)
    removed = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        kind = stage.kind
        self._grabbed_at: float | None = None
        self._is_dragging = False
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.title = Caption()
        self.switch = switch(tr("Switch {stage} on or off", stage=tr(kind.title)))
        self.switch.clicked.connect(self._toggle)
        self.remove_button = close_button(
            tr("Remove {stage}", stage=tr(kind.title)), self.removed.emit
        )
        self.remove_button.setFixedWidth(px(20))
        self.counts, self.mass = Caption(SMALL), Caption(SMALL, right=True)
        define(self.mass, Term.MASS)
        self.extra = EXTRAS[kind.extra](stage, self._edit_text) if kind.extra else None
        is_single = len(kind.parameters) == 1
        header = row(Grip(), self.title, spacing=5)
        for control in (
            *(self.fields.values() if is_single else ()),
            self.switch,
            self.remove_button,
        ):
            header.addWidget(control)
        self.mass.setFixedWidth(round(text_width(self._mass_text(1.0), SMALL, False)) + px(6))
        self._statistics = holder(row(self.counts, self.mass, spacing=0))
        controls = column(*self.sliders.values()) if is_single else self._parameter_grid()
        self.body = holder(
            column(
                controls,
                *filter(None, [self.extra]),
                self._statistics,
                self.remark,
                self.problem,
                spacing=1,
            )
        )
        self.body.setCursor(Qt.CursorShape.ArrowCursor)
        self._fill(header, self.body)

    def set_stage(self, stage: Stage) -> None:
        super().set_stage(stage)
        self.switch.setChecked(stage.enabled)
        if self.extra:
            self.extra.set_stage(stage)
        self.refold()

    def refold(self) -> None:
        """A stage that does nothing takes one line, unless it is being worked on."""
        stage, focus = self.stage, QApplication.focusWidget()
        in_use = focus is not None and (focus is self or self.isAncestorOf(focus))
        is_open = stage.acts or (stage.enabled and (in_use or bool(stage.kind.extra)))
        set_shown(self.body, is_open)
        state = "" if is_open else " " + (tr("idle") if stage.enabled else tr("off"))
        self.title.set_runs(
            (tr(stage.kind.title), font(bold=True), "text" if is_open else "muted"),
            (state, font(SMALL), "muted"),
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._grabbed_at = event.position().y()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed_at is None:
            return
        moved = event.position().y() - self._grabbed_at
        if self._is_dragging or abs(moved) >= QApplication.startDragDistance():
            self._is_dragging = True
            self.dragged.emit(round(self.y() + moved))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragging, self._is_dragging, self._grabbed_at = self._is_dragging, False, None
        if was_dragging:
            self.dropped.emit()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        moving = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if direction and event.modifiers() & moving:
            self.nudged.emit(direction)
        elif self.hasFocus() and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removed.emit()
        elif self.hasFocus() and event.key() == Qt.Key.Key_Space:
            self._toggle()
        else:
            super().keyPressEvent(event)

    def _show_counts(self, traced: StageTrace | None, trace: Trace | None) -> None:
        set_shown(self._statistics, traced is not None)
        if traced and trace:
            self.counts.set_runs(
                (count_in(trace, len(traced.before)) + " → ", font(SMALL), "muted"),
                (count_in(trace, len(traced.after)), font(SMALL, bold=True), "text"),
                spare=self._verb(traced),
            )
            self.mass.set_text(self._mass_text(trace.mass(traced.after)))

    def _mass_text(self, share: float) -> str:
        return tr("{share} of the mass", share=percent(share, 0))

    def _verb(self, traced: StageTrace) -> str:
        if traced.effect is Effect.RESHAPED and self.stage.name == "temperature":
            return ", " + (tr("sharper") if self.stage.numbers[0] < 1 else tr("flatter"))
        return " " + (tr("token") if len(traced.after) == 1 else tr("tokens"))

    def _toggle(self) -> None:
        self.changed.emit(replace(self.stage, enabled=not self.stage.enabled), None)

    def _edit_text(self, stage: Stage) -> None:
        self.changed.emit(stage, (stage.key, "text"))
