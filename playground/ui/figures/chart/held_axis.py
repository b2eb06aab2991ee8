"""Keeps an axis still from one drawing to the next, and the same in charts that share it."""

from PySide6.QtCore import QObject, QTimer, Signal

from playground.ui.figures.axis import WHOLE, Measure, Span

_LIT_MS = 1200


class HeldAxis(QObject):
    """It grows when a bar would leave it, and is lit up for a moment whenever it has changed."""

    changed = Signal()

    def __init__(self, owner: QObject | None = None) -> None:
        super().__init__(owner)
        self.span: Span | None = None
        self._needs: dict[object, Span] = {}
        self._scene: object = None
        self._subject: object = None
        self._is_whole = self._may_shrink = False
        self._lit = QTimer(self, singleShot=True, interval=_LIT_MS)
        self._lit.timeout.connect(self.changed)

    @property
    def is_new(self) -> bool:
        return self._lit.isActive()

    def follow(self, subject: object, scene: object, has_reveals: bool) -> None:
        """Going from one `subject` to another lets it shrink. Each `scene` starts afresh."""
        if scene != self._scene:
            self.span, self._needs = None, {}
            self._lit.stop()
        self._may_shrink |= None not in (subject, self._subject) and subject != self._subject
        self._subject, self._scene, self._is_whole = subject, scene, has_reveals

    def hold(self, chart: object, needed: Span) -> None:
        # What a scene has yet to reveal is not known, so its axis has room for anything.
        needed = needed.widened(WHOLE) if self._is_whole else needed
        has_drawn, self._needs[chart] = chart in self._needs, needed
        for each in self._needs.values():
            needed = needed.widened(each)
        old, new = self.span, needed.widened(self.span)
        # Logits have no ceiling: one low temperature must not spoil the axis for good.
        is_unbounded = needed.measure is Measure.LOGITS
        if needed.length <= new.length * (0.6 if self._may_shrink else 0.25 * is_unbounded):
            new = needed
        self.span, self._may_shrink = new, False
        if new != old:
            # The charts of a scene arrive one by one, and its first axis is not a change.
            if old and old.measure is new.measure and has_drawn:
                self._lit.start()
            self.changed.emit()
