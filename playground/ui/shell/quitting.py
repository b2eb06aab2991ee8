"""Asking before quitting loses what the autosave could not keep."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from playground.errors import UserError
from playground.storage.scenes_file import SUFFIX
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.dialogs import ask_where_to_save, show_dialog


def ask_before_quitting(
    window: QWidget,
    problem: UserError,
    save_copy: Callable[[Path], None],
    quit_anyway: Callable[[], object],
) -> None:
    def save_and_quit(name: str) -> None:
        try:
            save_copy(Path(name))
        except UserError as error:
            ask_before_quitting(window, error, save_copy, quit_anyway)
        else:
            quit_anyway()

    def ask_name() -> None:
        ask_where_to_save(window, tr("Save a copy"), tr("My work") + SUFFIX, save_and_quit)

    box = QMessageBox(QMessageBox.Icon.Warning, "Token Playground", "", parent=window)
    box.setTextFormat(Qt.TextFormat.PlainText)
    advice = tr(
        "If you quit now, your latest changes are lost. A copy elsewhere keeps your scenes, and "
        "your work as one more."
    )
    box.setText(f"{explain(problem)}\n\n{advice}")
    role = QMessageBox.ButtonRole
    saving = box.addButton(tr("Save a copy…"), role.AcceptRole)
    saving.clicked.connect(ask_name)
    box.addButton(tr("Quit anyway"), role.DestructiveRole).clicked.connect(lambda: quit_anyway())
    box.setEscapeButton(box.addButton(tr("Cancel"), role.RejectRole))
    box.setDefaultButton(saving)
    show_dialog(box)
