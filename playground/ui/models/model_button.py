"""The button that names the loaded model and opens the picker."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QPushButton

from playground.folders import RESOURCES
from playground.generation.replay import Replay
from playground.ui.model_slot import ModelSlot
from playground.ui.theme import font, px
from playground.ui.widgets.basics import Caption, row
from playground.ui.words import parameter_count, provenance, tip, tr


class ModelButton(QPushButton):
    def __init__(self, slot: ModelSlot) -> None:
        super().__init__()
        self._slot = slot
        self.caption = Caption()
        arrow = QLabel()
        arrow.setPixmap(QIcon(str(RESOURCES / "icons" / "chevron.svg")).pixmap(px(10)))
        layout = row(self.caption, arrow)
        layout.setContentsMargins(px(12), 0, px(10), 0)
        self.setLayout(layout)
        self.setMinimumWidth(px(200))
        self.setFixedHeight(px(33))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tip(tr("Choose a model")))
        slot.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        name, facts = tr("Choose a model"), ""
        if engine := self._slot.engine:
            model = engine.info.summary
            name = model.name
            facts = tr(
                " {parameters} · {quantisation} · {context:,} context",
                parameters=parameter_count(model.parameters),
                quantisation=model.quantisation,
                context=engine.info.plan.context,
            )
            if isinstance(engine, Replay):
                facts = f" · {provenance(engine)}"
        self.caption.set_runs((name, font(bold=True), "text"), (facts, font(), "muted"))
        self.setAccessibleName(name + facts)
        wanted = self.fontMetrics().horizontalAdvance(name + facts) + px(60)
        self.setMaximumWidth(min(max(wanted, px(280)), px(480)))
