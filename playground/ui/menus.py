"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from playground import diagnostics
from playground.ui.theme import px
from playground.ui.widgets.basics import add_item, live_menu
from playground.ui.widgets.dialogs import show_dialog
from playground.ui.words import tr

if TYPE_CHECKING:
    from playground.ui.window import MainWindow

Keys = QKeySequence.StandardKey


def build_menus(window: "MainWindow") -> None:
    bar, store = window.menuBar(), window.session.store
    file = bar.addMenu(tr("&File"))
    _add(file, tr("Choose a model…"), window.toggle_models, "Ctrl+L")
    _add(file, tr("Open a model or a text…"), window.browse, Keys.Open)
    live_menu(file.addMenu(tr("Recent models")), partial(_fill_recent, window))
    file.addSeparator()
    _add(file, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    edit = bar.addMenu(tr("&Edit"))
    undo = store.undo_stack.createUndoAction(window, tr("Undo"))
    undo.setShortcuts(Keys.Undo)
    redo = store.undo_stack.createRedoAction(window, tr("Redo"))
    usual = (
        *QKeySequence.keyBindings(Keys.Redo),
        QKeySequence("Ctrl+Y"),
        QKeySequence("Ctrl+Shift+Z"),
    )
    redo.setShortcuts(list({keys.toString(): keys for keys in usual}.values()))
    edit.addActions([undo, redo])
    edit.addSeparator()
    _add(edit, tr("Copy the prompt's ids"), window.generate.prompt.tokens.copy_ids)
    _add(edit, tr("Copy the output's text"), partial(_copy_output, window))

    bar.addMenu(tr("&Run")).addActions(list(window.generate.output.transport.commands.values()))

    view = bar.addMenu(tr("&View"))
    for number, (name, tab) in enumerate(window.tabs.buttons.items(), 1):
        _add(view, tab.text(), partial(window.show_workspace, name), f"Ctrl+{number}")
    view.addSeparator()
    _add(view, tr("Full screen"), partial(_toggle_full_screen, window), "F11")

    about = bar.addMenu(tr("&Help"))
    _add(about, tr("Copy diagnostics"), partial(copy_diagnostics, window))
    _add(about, tr("About Token Playground"), partial(_about, window))


def copy_diagnostics(window: "MainWindow") -> None:
    engine = window.session.model.engine
    model = f"{engine.info.summary.path.name}, {engine.info.plan}" if engine else "none"
    QGuiApplication.clipboard().setText(diagnostics.report(model))
    window.session.announced.emit(tr("Copied the diagnostics. They hold none of your text."))


def _add(menu: QMenu, text: str, act: Callable[[], object], keys: str | Keys = "") -> QAction:
    action = add_item(menu, text, act)
    action.setShortcut(QKeySequence(keys))
    return action


def _fill_recent(window: "MainWindow", menu: QMenu) -> None:
    for path in window.session.preferences.recent_models():
        add_item(menu, path.name, partial(window.opener.load, path), hint=str(path))
    if menu.isEmpty():
        menu.addAction(tr("None yet")).setEnabled(False)


def _copy_output(window: "MainWindow") -> None:
    if output := window.session.store.document.output:
        QGuiApplication.clipboard().setText(output.text)


def _toggle_full_screen(window: "MainWindow") -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


def _about(window: "MainWindow") -> None:
    lines = [
        tr("See how a language model reads and picks tokens."),
        tr("Under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3."),
        "",
        *diagnostics.versions(),
    ]
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Token Playground", "\n".join(lines), parent=window)
    box.setIconPixmap(window.windowIcon().pixmap(px(56)))
    box.setDetailedText(diagnostics.licences())
    show_dialog(box)
