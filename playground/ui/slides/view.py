"""A live slide, whose controls answer the mouse and the keys."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QShowEvent,
)

from playground.app.generating.runs import Runs
from playground.app.history import Gesture
from playground.app.store import Store
from playground.document.guess import GuessState
from playground.errors import Phrase
from playground.ui.figures.chart.held_axis import HeldAxis
from playground.ui.figures.figure import Exhibit, Spot
from playground.ui.slides.controls import Handle, Knob, Press, RunCommand, Typing
from playground.ui.slides.dials import share_at
from playground.ui.slides.edits import SlideEdits
from playground.ui.slides.field import SlideField
from playground.ui.slides.keys import GoTo, KeyMeaning, Nudge, Reorder, Use, meaning_of
from playground.ui.slides.live import LiveSlide
from playground.ui.slides.picture import SlidePicture
from playground.ui.slides.slide import make_slide, slide_theme
from playground.ui.style.theme import colour, drawn_in, px, type_pixels
from playground.ui.style.wording import tr
from playground.ui.widgets.accessible import announce_item

_CURSORS = {Typing: Qt.CursorShape.IBeamCursor, type(None): Qt.CursorShape.ArrowCursor}


class SlideView(SlidePicture):
    """A control has the keys only after Tab, or while its game is being played.

    So whatever the speaker did with the mouse, the clicker still goes through the talk.
    """

    hinted = Signal(object)  # A Phrase.
    redrawn = Signal()

    def __init__(
        self, live: LiveSlide, store: Store, runs: Runs, canvas: Callable[[QSize], QSize]
    ) -> None:
        """`canvas` gives the slide's size, from the widget's."""
        super().__init__(tr("Slide"))
        live.setParent(self)
        self.live, self._store, self._runs, self._canvas = live, store, runs, canvas
        self._edits = SlideEdits(store)
        self.field = SlideField(self, self._edits)
        self.field.entered.connect(self._entered)
        self.field.finished.connect(self.let_go)
        self.on_enter: Callable[[], object] = self.let_go
        self.is_field_kept = False  # Open, whatever is clicked.
        self._keyed: int | None = None  # Among the controls.
        self._pointed: QPointF | None = None
        self._held: Spot | None = None
        self._drag, self._subject = Gesture(), object()
        self._axis = HeldAxis(self)
        self._axis.changed.connect(self._take_axis)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        live.changed.connect(self.redraw)

    @property
    def controls(self) -> list[Spot]:
        """In the order of Tab. Those whose number varies come last."""
        live = (each for each in self.spots if each.control)
        return sorted(
            live,
            key=lambda each: (each.key is not None, not isinstance(each.control, Knob | Handle)),
        )

    @property
    def keyed(self) -> Spot | None:
        return None if self._keyed is None else next(iter(self.controls[self._keyed :]), None)

    def redraw(self) -> None:
        live, size = self.live, self._canvas(self.size())
        slide = make_slide(live.heading, live.composition, size, slide_theme(), is_live=True)
        if live.subject != self._subject:
            self._subject, self._held = live.subject, None
            self.let_go()
        steps = tuple(len(each.content.text_before) for each in slide.charts)
        self._axis.follow(
            None if self._runs.is_running else steps, live.subject, live.heading.has_reveals
        )
        for place, chart in enumerate(slide.charts):
            self._axis.hold(place, chart.needed)
        self.slide = slide
        self._take_axis()
        self._place_field()
        self.redrawn.emit()

    def let_go(self) -> None:
        """Give the keys back to the talk."""
        if self.field.hasFocus():
            self.setFocus()
        self.field.hide()
        self.field.typing = self._keyed = None
        self.update()

    def use(self, control: object) -> None:
        match control:
            case Press(change, undo):
                self._edits.change(undo, change)
            case RunCommand(command):
                command(self._runs)
            case Handle(choose):
                self._edits.change("", choose)
            case Typing():
                self._open(control)

    def exhibit_at(self, point: QPoint) -> Exhibit | None:
        at = self._on_slide(QPointF(point))
        pieces = self.slide.pieces if self.slide else []
        return next((each.exhibit for each in pieces if each.box.contains(at)), None)

    def spoken_current(self) -> int | None:
        return self.spots.index(keyed) if (keyed := self.keyed) else None

    def paint_over(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        pointed = (
            self._at(self._pointed) if self._pointed and not (self._held or self.keyed) else None
        )
        for spot, ink, width in ((pointed, "disabled", 1), (self.keyed, "accent", 2)):
            if spot and not (spot is pointed and isinstance(spot.control, Knob)):
                painter.setPen(QPen(colour(ink), px(width)))
                box = self.placement.mapRect(spot.box.adjusted(-3, -1, 3, 1))
                painter.drawRoundedRect(box, px(6), px(6))

    def showEvent(self, _event: QShowEvent) -> None:
        self.live.set_wanted(True)

    def hideEvent(self, _event: QHideEvent) -> None:
        self.let_go()
        self.live.set_wanted(False)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self.slide:
            self.redraw()

    def leaveEvent(self, _event: QEvent) -> None:
        self._pointed = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.is_field_kept:
            self.field.setFocus()
        else:
            self.let_go()
        spot = self._at(event.position())
        match control := spot.control if spot else None:
            case Knob() | Handle():
                self._held, self._drag = spot, Gesture()
                self.mouseMoveEvent(event)
            case Press(needs_two=True) | RunCommand(needs_two=True):
                self.hinted.emit(Phrase("Double-click to choose it"))
            case Press(is_move=True) if spot:
                self._keyed = self.controls.index(spot)
                if not control.keys:
                    self.hinted.emit(Phrase("Space cuts · Enter reveals"))
                self.use(control)
            case _:
                self.use(control)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        spot = self._at(event.position())
        if spot and isinstance(spot.control, Press | RunCommand) and spot.control.needs_two:
            self.use(spot.control)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = event.position()
        if self._held and isinstance(knob := self._held.control, Knob):
            share = share_at(self._held.box, self._on_slide(event.position()).x())
            self._edits.turn(knob, knob.at(share), self._drag)
        elif self._held:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        else:
            spot = self._at(event.position())
            kind = type(spot.control if spot else None)
            self.setCursor(_CURSORS.get(kind, Qt.CursorShape.PointingHandCursor))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held = self._held, None
        if not (held and isinstance(handle := held.control, Handle)):
            return
        y = self._on_slide(event.position()).y()
        if held.box.top() <= y <= held.box.bottom():
            self.use(handle)
        else:
            places = {
                spot.control.place: abs(spot.box.center().y() - y)
                for spot in self.controls
                if isinstance(spot.control, Handle) and spot.control.chain is handle.chain
            }
            self._move(handle, min(places, key=places.__getitem__, default=handle.place))
        self.unsetCursor()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        keyed, count = self._keyed, len(self.controls)
        self.let_go()
        at = (
            (0 if is_forward else count - 1) if keyed is None else keyed + (1 if is_forward else -1)
        )
        if not 0 <= at < count:
            return super().focusNextPrevChild(is_forward)
        self._key(at)
        if self.keyed and isinstance(self.keyed.control, Knob):
            self.hinted.emit(Phrase("+ and − move this slider"))
        return True

    def event(self, event: QEvent) -> bool:
        is_asking = event.type() == QEvent.Type.ShortcutOverride
        if is_asking and isinstance(event, QKeyEvent) and self.hasFocus() and self._meaning(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match self._meaning(event) if self.hasFocus() else None:
            case Use(control, keeps_keys):
                self._keyed = self._keyed if keeps_keys else None
                self.use(control)
                self.update()
            case Nudge(knob, direction):
                self._edits.turn(knob, knob.nudged(direction), ("nudge", knob.name))
            case Reorder(handle, place):
                self._move(handle, place)
            case GoTo(at):
                self._key(at)
            case None:
                event.ignore()

    def _meaning(self, event: QKeyEvent) -> KeyMeaning | None:
        is_answered = self._store.work.of(GuessState).is_revealed
        return meaning_of(event, self.controls, self._keyed, is_answered=is_answered)

    def _key(self, at: int) -> None:
        self._keyed = at
        announce_item(self, self.spoken_current())
        self.update()

    def _on_slide(self, point: QPointF) -> QPointF:
        return self.placement.inverted()[0].map(point)

    def _at(self, point: QPointF) -> Spot | None:
        at = self._on_slide(point)
        near = (each for each in self.controls if each.box.adjusted(-3, -2, 3, 2).contains(at))
        return next(near, None)

    def _move(self, handle: Handle, place: int) -> None:
        self._keyed = None
        self._edits.move(handle, place)

    def _take_axis(self) -> None:
        for chart in self.slide.charts if self.slide else ():
            chart.hold(self._axis.span)
            chart.is_axis_new = self._axis.is_new
        self.show_slide(self.slide)

    def _open(self, typing: Typing) -> None:
        self.field.open(typing)
        if not (self.is_field_kept or typing.adds):
            self.hinted.emit(Phrase("Esc or a click elsewhere ends the typing"))
        self._place_field()

    def _place_field(self) -> None:
        """It stays open while its spot is away, or the next letters would be commands."""
        if (opened := self.field.typing) is None or self.slide is None:
            return
        for spot in self.controls:
            if isinstance(typing := spot.control, Typing) and typing.name == opened.name:
                with drawn_in(self.slide.theme):
                    pixels = round(type_pixels(typing.size) * self.placement.m11())
                self.field.place(self.placement.mapRect(spot.box), pixels)
                # An undo may have changed it. A slide that lags behind the typing has not.
                if not typing.adds and self.live.work is self._store.work:
                    self.field.set_text(typing.text)

    def _entered(self) -> None:
        self.on_enter()
