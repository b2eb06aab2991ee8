"""The keys and the menu of the stage."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.app.talk.viewer import SceneViewer
from playground.document.table import with_hidden_panes
from playground.ui.components.staging import fill_panes
from playground.ui.shell.menu_items import (
    Command,
    Keys,
    action,
    fill_screens,
    fill_themes,
    redo_keys,
    zoom_commands,
)
from playground.ui.shell.window_commands import WindowCommands
from playground.ui.style.wording import tr
from playground.ui.talk.stage import StageView


def stage_keys(
    stage: StageView,
    store: Store,
    viewer: SceneViewer,
    preferences: Preferences,
    window: WindowCommands,
) -> list[QAction]:
    commands: Sequence[Command] = (
        (tr("Forward"), partial(stage.go, 1), "PgDown"),
        (tr("Backward"), partial(stage.go, -1), "PgUp"),
        (tr("Reset the scene"), viewer.reset, "R"),
        # Clickers send either.
        (tr("Blank the screen"), stage.toggle_blank, "B", "."),
        (tr("Speaker's notes"), stage.toggle_notes, "N"),
        # The room must not be shown what the speaker did before the talk.
        (tr("Undo"), partial(store.history.step_within_view, -1, stage.began), Keys.Undo),
        (tr("Redo"), partial(store.history.step_within_view, 1, stage.began), *redo_keys()),
        *zoom_commands(preferences),
        (tr("Leave"), window.leave_stage, "Esc"),
    )
    own = [action(stage, *command) for command in commands]
    return [*own, *stage.generate.transport.commands.values()]


def fill_stage_menu(
    menu: QMenu, stage: StageView, store: Store, preferences: Preferences, window: WindowCommands
) -> None:
    panes = menu.addMenu(tr("Panes"))
    fill_panes(panes, store.work, lambda hidden: store.show(with_hidden_panes(store.work, hidden)))
    panes.setEnabled(not panes.isEmpty())
    fill_themes(preferences, menu.addMenu(tr("Theme")))
    fill_screens(preferences, window.present_on, menu.addMenu(tr("Present on")))
    menu.addSeparator()
    menu.addActions([each for each in stage.actions() if each.data()])
