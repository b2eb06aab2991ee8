"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from playground.app.application import Application
from playground.app.store import Store
from playground.document.generate import GenerateState
from playground.document.table import TABS
from playground.storage.tour import LONG_MINUTES, SHORT_MINUTES
from playground.ui.shell import help_boxes
from playground.ui.shell.editing_view import EditingView
from playground.ui.shell.help_window import show_help
from playground.ui.shell.manual import GLOSSARY, MANUAL_PAGES
from playground.ui.shell.menu_items import (
    Command,
    Keys,
    action,
    fill_languages,
    fill_screens,
    fill_themes,
    redo_keys,
    zoom_commands,
)
from playground.ui.shell.window_commands import WindowCommands
from playground.ui.style.language import current_language
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import add_item, live_menu


def build_menus(bar: QMenuBar, app: Application, view: EditingView, window: WindowCommands) -> None:
    files, preferences, owner = app.files, app.preferences, bar.window()
    file = bar.addMenu(tr("&File"))
    _add(file, (tr("New scenes"), files.new, Keys.New), (tr("Open…"), window.browse, Keys.Open))
    recent = partial(_fill_recent, preferences.recent_scenes, files.open)
    live_menu(file.addMenu(tr("Recent scenes")), recent)
    _add(file, (tr("Save"), files.save, Keys.Save), (tr("Save as…"), files.save_as, "Ctrl+Shift+S"))
    live_menu(file.addMenu(tr("Export")), window.fill_exports)
    file.addSeparator()
    _add(file, (tr("Choose a model…"), view.toggle_models, "Ctrl+L"))
    recent = partial(_fill_recent, preferences.recent_models, app.loader.load)
    live_menu(file.addMenu(tr("Recent models")), recent)
    file.addSeparator()
    _add(file, (tr("Quit"), window.quit, "Ctrl+Q"))
    file.actions()[-1].setMenuRole(QAction.MenuRole.QuitRole)

    edit = bar.addMenu(tr("&Edit"))
    undo = app.store.history.createUndoAction(edit, tr("Undo"))
    undo.setShortcuts(Keys.Undo)
    redo = app.store.history.createRedoAction(edit, tr("Redo"))
    redo.setShortcuts(list(map(QKeySequence, redo_keys())))
    edit.addActions([undo, redo])
    edit.addSeparator()
    _add(
        edit,
        (tr("Copy the prompt's ids"), view.generate.prompt.tokens.copy_ids),
        (tr("Copy the output's text"), partial(_copy_output, app.store)),
    )
    bar.addMenu(tr("&Run")).addActions(list(view.generate.transport.commands.values()))
    _fill_scenes(bar.addMenu(tr("&Scenes")), app, view, window)

    shown = bar.addMenu(tr("&View"))
    for number, (name, workspace) in enumerate(TABS.items(), 1):
        _add(shown, (tr(workspace.title), partial(view.show_workspace, name), f"Ctrl+{number}"))
    shown.addSeparator()
    full_screen = (tr("Full screen"), partial(_toggle_full_screen, owner), "F11")
    _add(shown, *zoom_commands(preferences), full_screen)
    shown.addSeparator()
    live_menu(shown.addMenu(tr("Theme")), partial(fill_themes, preferences))
    live_menu(shown.addMenu(tr("Language")), partial(fill_languages, preferences))

    tour = partial(files.open_tour, current_language())
    diagnostics = partial(help_boxes.copy_diagnostics, app.loader.first, app.notices)
    _add(
        bar.addMenu(tr("&Help")),
        (tr("The tour in {count} minutes", count=SHORT_MINUTES), partial(tour, is_short=True)),
        (tr("The tour in {count} minutes", count=LONG_MINUTES), tour),
        (tr("Glossary"), partial(show_help, view, GLOSSARY)),
        (tr("Manual"), partial(show_help, view, MANUAL_PAGES[0])),
        (tr("Keys"), partial(help_boxes.show_keys, owner), "F1"),
        (tr("Copy diagnostics"), diagnostics),
        (tr("About Token Playground"), partial(help_boxes.show_about, owner)),
    )


def _fill_scenes(menu: QMenu, app: Application, view: EditingView, window: WindowCommands) -> None:
    capture, viewer = partial(app.editor.capture, tr("Untitled")), app.viewer
    _add(
        menu,
        (tr("The list of scenes"), view.toggle_scenes, "F9"),
        (tr("Capture a scene"), capture, "Ctrl+K"),
        (tr("Capture as a reveal"), partial(capture, as_reveal=True), "Ctrl+Shift+K"),
        (tr("Add a text slide"), partial(app.editor.add_text, tr("Untitled")), "Ctrl+T"),
        (tr("Duplicate the scene"), app.editor.duplicate, "Ctrl+D"),
        (tr("Update the scene"), app.editor.update, "Ctrl+Shift+U"),
        (tr("Forward"), partial(viewer.go, 1), "Ctrl+PgDown"),
        (tr("Backward"), partial(viewer.go, -1), "Ctrl+PgUp"),
    )
    menu.addSeparator()
    _add(
        menu,
        (tr("Back to my work"), viewer.back_to_work, "Ctrl+B"),
        (tr("Make it my work"), viewer.adopt, "Ctrl+Shift+B"),
    )
    for each in menu.actions()[-2:]:
        app.store.watch(each, lambda _: app.store.shows_scene, each.setEnabled)
    menu.addSeparator()
    _add(
        menu,
        (tr("Check before the talk"), app.check.start),
        (tr("Present"), window.present, "F5", "Shift+F5"),
    )
    screens = partial(fill_screens, app.preferences, window.present_on)
    live_menu(menu.addMenu(tr("Present on")), screens)


def _add(menu: QMenu, *commands: Command) -> None:
    menu.addActions([action(menu, *command) for command in commands])


def _fill_recent(
    paths: Callable[[], list[Path]], use: Callable[[Path], object], menu: QMenu
) -> None:
    for path in paths():
        add_item(menu, path.name, partial(use, path), hint=str(path))
    if menu.isEmpty():
        menu.addAction(tr("None yet")).setEnabled(False)


def _copy_output(store: Store) -> None:
    if output := store.work.of(GenerateState).output:
        QGuiApplication.clipboard().setText(output.text)


def _toggle_full_screen(window: QWidget) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
