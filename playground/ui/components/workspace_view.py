"""What the window asks of a workspace."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from playground.ui.style.glossary import Term
from playground.ui.widgets.panes import Stack


class WorkspaceView(QWidget):
    """All that is under one tab."""

    status_changed = Signal()
    status_terms: tuple[Term, ...] = ()  # The words of the glossary that its status uses.

    def status(self) -> str:
        return ""

    def open(self, path: Path) -> bool:
        """Take a file that was opened or dropped, or leave it to the window."""
        return False


class ViewStack(Stack):
    """Workspaces of which one is shown."""

    status_changed = Signal()

    def added[View: WorkspaceView](self, view: View) -> View:
        self.addWidget(view)
        view.status_changed.connect(self.status_changed)
        return view

    def status(self) -> str:
        view = self.currentWidget()
        return view.status() if isinstance(view, WorkspaceView) else ""

    def status_terms(self) -> tuple[Term, ...]:
        view = self.currentWidget()
        return view.status_terms if isinstance(view, WorkspaceView) else ()
