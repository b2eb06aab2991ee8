"""The button that names the loaded model and opens the picker."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QPushButton

from playground.app.derived import Watch
from playground.app.models.engines import EnginesInView
from playground.folders import RESOURCES
from playground.generation.engine import Engine
from playground.ui.style.glossary import Term, define
from playground.ui.style.theme import font, px
from playground.ui.style.wording import parameter_count, provenance, tr
from playground.ui.widgets.basics import Caption, row


class ModelButton(QPushButton):
    """Says which model answers, and whether it is a recording."""

    def __init__(self, engines: EnginesInView) -> None:
        super().__init__()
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
        Watch(self, lambda: engines.first, self._show, engines.changed)

    def _show(self, engine: Engine | None) -> None:
        name, facts, context = tr("Choose a model"), "", ""
        if engine and engine.is_recorded:
            name, facts = engine.info.summary.name, f" · {provenance(engine)}"
        elif engine:
            model = engine.info.summary
            name, facts = model.name, f" {parameter_count(model.parameters)} · {model.quantisation}"
            context = " · " + tr("{context:,} context", context=engine.info.plan.context)
        self.caption.set_runs(
            (name, font(bold=True), "text"), (facts, font(), "muted"), spare=context
        )
        self.setAccessibleName(self.caption.text())
        terms = (Term.PARAMETERS, Term.QUANTISATION, Term.CONTEXT) if context else ()
        define(self, *terms, lead=tr("Choose a model"))
        wanted = self.fontMetrics().horizontalAdvance(self.caption.text()) + px(60)
        self.setMaximumWidth(min(max(wanted, px(280)), px(480)))
