"""Asking for a name or a path, without holding up the window's event loop."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QWidget

from playground.ui.style.wording import tr

Use = Callable[[str], object]


def ask_text(
    owner: QWidget | None, title: str, question: str, use: Use, offered: Sequence[str] = ()
) -> None:
    dialog = QInputDialog(owner)
    dialog.setComboBoxEditable(bool(offered))
    dialog.setComboBoxItems(offered)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.textValueSelected.connect(use)
    show_dialog(dialog)


def ask_file(owner: QWidget | None, title: str, kinds: str, use: Use) -> None:
    dialog = QFileDialog(owner, title, fileMode=QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([kinds, tr("All files (*)")])
    dialog.fileSelected.connect(use)
    show_dialog(dialog)


def ask_folder(owner: QWidget, title: str, use: Use) -> None:
    dialog = QFileDialog(owner, title, fileMode=QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(use)
    show_dialog(dialog)


def ask_where_to_save(owner: QWidget, title: str, name: str, use: Use) -> None:
    dialog = QFileDialog(owner, title, acceptMode=QFileDialog.AcceptMode.AcceptSave)
    suffix = name.rpartition(".")[2]
    dialog.setDefaultSuffix(suffix)
    dialog.setNameFilters([f"*.{suffix}"])
    dialog.selectFile(name)
    dialog.fileSelected.connect(use)
    show_dialog(dialog)


def show_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
