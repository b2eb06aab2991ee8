"""The menu bar, and the keys and the menu of the stage."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from playground.ui import help_boxes
from playground.ui.desk import Desk
from playground.ui.language import languages, native_name
from playground.ui.looks import ZOOMS
from playground.ui.session import Session
from playground.ui.talk.screens import speaker_screen
from playground.ui.talk.stage import StageView
from playground.ui.theme import on_stage
from playground.ui.widgets.basics import add_item, live_menu
from playground.ui.widgets.staging import fill_panes
from playground.ui.words import tr

if TYPE_CHECKING:
    from playground.ui.window import MainWindow

Keys = QKeySequence.StandardKey
Command = tuple[str, Callable[[], object], *tuple[str | Keys, ...]]


def build_menus(window: "MainWindow", desk: Desk) -> None:
    bar, session, core = window.menuBar(), window.session, window.core
    files, scenes, preferences = core.files, core.scenes, session.preferences

    file = bar.addMenu(tr("&File"))
    _add(file, (tr("New scenes"), files.new, Keys.New), (tr("Open…"), window.browse, Keys.Open))
    live_menu(
        file.addMenu(tr("Recent scenes")),
        partial(_fill_recent, preferences.recent_scenes, files.open),
    )
    _add(file, (tr("Save"), files.save, Keys.Save), (tr("Save as…"), files.save_as, "Ctrl+Shift+S"))
    live_menu(file.addMenu(tr("Export")), window.exporter.fill_menu)
    file.addSeparator()
    _add(file, (tr("Choose a model…"), desk.toggle_models, "Ctrl+L"))
    live_menu(
        file.addMenu(tr("Recent models")),
        partial(_fill_recent, preferences.recent_models, core.opener.load),
    )
    file.addSeparator()
    _add(file, (tr("Quit"), window.close, "Ctrl+Q"))
    file.actions()[-1].setMenuRole(QAction.MenuRole.QuitRole)

    edit = bar.addMenu(tr("&Edit"))
    edit.addActions(_undo_keys(session, edit))
    edit.addSeparator()
    _add(
        edit,
        (tr("Copy the prompt's ids"), desk.generate.prompt.tokens.copy_ids),
        (tr("Copy the output's text"), partial(_copy_output, session)),
    )

    bar.addMenu(tr("&Run")).addActions(list(desk.generate.transport.commands.values()))

    talk = bar.addMenu(tr("&Scenes"))
    _add(
        talk,
        (tr("The list of scenes"), desk.toggle_scenes, "F9"),
        (tr("Capture a scene"), scenes.capture, "Ctrl+K"),
        (tr("Capture as a reveal"), partial(scenes.capture, as_reveal=True), "Ctrl+Shift+K"),
        (tr("Update the scene"), scenes.update, "Ctrl+Shift+U"),
        (tr("Forward"), partial(scenes.go, 1), "Ctrl+PgDown"),
        (tr("Backward"), partial(scenes.go, -1), "Ctrl+PgUp"),
    )
    talk.addSeparator()
    _add(
        talk,
        (tr("Check before the talk"), files.check),
        (tr("Present"), window.present, "F5", "Shift+F5"),
    )
    live_menu(talk.addMenu(tr("Present on")), partial(_fill_screens, window))

    view = bar.addMenu(tr("&View"))
    for number, (name, tab) in enumerate(desk.tabs.buttons.items(), 1):
        _add(view, (tab.text(), partial(desk.show_workspace, name), f"Ctrl+{number}"))
    view.addSeparator()
    _add(view, *_zooms(session), (tr("Full screen"), partial(_toggle_full_screen, window), "F11"))
    view.addSeparator()
    live_menu(view.addMenu(tr("Theme")), partial(_fill_themes, session))
    live_menu(view.addMenu(tr("Language")), partial(_fill_languages, session))

    _add(
        bar.addMenu(tr("&Help")),
        (tr("Open the tour"), files.open_tour),
        (tr("Keys"), partial(help_boxes.show_keys, window), "F1"),
        (tr("Copy diagnostics"), partial(help_boxes.copy_diagnostics, session)),
        (tr("About Token Playground"), partial(help_boxes.show_about, window)),
    )


def stage_keys(window: "MainWindow", stage: StageView) -> list[QAction]:
    session = window.session
    commands: Sequence[Command] = (
        (tr("Forward"), partial(stage.go, 1), "PgDown"),
        (tr("Backward"), partial(stage.go, -1), "PgUp"),
        (tr("Reset the scene"), window.core.scenes.reset, "R"),
        # Clickers send either.
        (tr("Blank the screen"), stage.toggle_blank, "B", "."),
        (tr("Speaker's notes"), partial(_toggle_notes, window, stage), "N"),
        *_zooms(session),
        (tr("Leave"), window.leave_stage, "Esc"),
    )
    own = [_action(stage, *command) for command in commands]
    return [*own, *_undo_keys(session, stage), *stage.generate.transport.commands.values()]


def fill_stage_menu(window: "MainWindow", stage: StageView, menu: QMenu) -> None:
    store = window.session.store
    panes = menu.addMenu(tr("Panes"))
    fill_panes(panes, store.document.view, lambda hidden: store.show(hidden=hidden))
    panes.setEnabled(not panes.isEmpty())
    _fill_themes(window.session, menu.addMenu(tr("Theme")))
    _fill_screens(window, menu.addMenu(tr("Present on")))
    menu.addSeparator()
    menu.addActions([each for each in stage.actions() if each.data()])


def _action(owner: QObject, text: str, act: Callable[[], object], *keys: str | Keys) -> QAction:
    action = QAction(text, owner)
    action.setShortcuts([QKeySequence(each) for each in keys])
    action.setData(True)
    action.triggered.connect(lambda: act())
    return action


def _add(menu: QMenu, *commands: Command) -> None:
    menu.addActions([_action(menu, *command) for command in commands])


def _undo_keys(session: Session, owner: QObject) -> list[QAction]:
    undo = session.store.undo_stack.createUndoAction(owner, tr("Undo"))
    undo.setShortcuts(Keys.Undo)
    redo = session.store.undo_stack.createRedoAction(owner, tr("Redo"))
    usual = (*QKeySequence.keyBindings(Keys.Redo), *map(QKeySequence, ("Ctrl+Y", "Ctrl+Shift+Z")))
    redo.setShortcuts(list({keys.toString(): keys for keys in usual}.values()))
    return [undo, redo]


def _zooms(session: Session) -> list[Command]:
    name = "stage_zoom" if on_stage() else "zoom"

    def zoom(by: int) -> None:
        if (level := getattr(session.looks, name) + by if by else 0) in ZOOMS:
            session.change_looks(**{name: level})

    return [
        (tr("Zoom in"), partial(zoom, 1), "Ctrl++", "Ctrl+="),
        (tr("Zoom out"), partial(zoom, -1), "Ctrl+-"),
        (tr("Zoom to fit"), partial(zoom, 0), "Ctrl+0"),
    ]


def _fill_recent(
    paths: Callable[[], list[Path]], use: Callable[[Path], object], menu: QMenu
) -> None:
    for path in paths():
        add_item(menu, path.name, partial(use, path), hint=str(path))
    if menu.isEmpty():
        menu.addAction(tr("None yet")).setEnabled(False)


def _fill_themes(session: Session, menu: QMenu) -> None:
    looks = session.looks
    for name, text in {
        "": tr("As the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
        "light_contrast": tr("Light, high contrast"),
        "dark_contrast": tr("Dark, high contrast"),
    }.items():
        add_item(menu, text, partial(session.change_looks, palette=name), name == looks.palette)
    menu.addSeparator()
    add_item(
        menu, tr("Motion"), partial(session.change_looks, motion=not looks.motion), looks.motion
    )


def _fill_languages(session: Session, menu: QMenu) -> None:
    for name in ("", *languages()):
        text = native_name(name) if name else tr("As the system")
        add_item(
            menu, text, partial(session.change_looks, language=name), name == session.looks.language
        )


def _fill_screens(window: "MainWindow", menu: QMenu) -> None:
    screens = {
        each.name(): f"{each.model() or each.name()} ({each.size().width()}×{each.size().height()})"
        for each in QGuiApplication.screens()
    }
    for name, text in (screens | {"": tr("The second screen, if there is one")}).items():
        add_item(menu, text, partial(window.present_on, name), name == window.session.looks.screen)


def _copy_output(session: Session) -> None:
    if output := session.store.document.output:
        QGuiApplication.clipboard().setText(output.text)


def _toggle_notes(window: "MainWindow", stage: StageView) -> None:
    is_open = stage.speaker and stage.speaker.isVisible()
    stage.show_notes(None if is_open else speaker_screen(window.screen()) or window.screen())
    if stage.speaker:
        stage.speaker.activateWindow()


def _toggle_full_screen(window: "MainWindow") -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
