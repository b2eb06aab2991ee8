"""The keys and the menu of the stage."""

import string
from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from playground.app.derived import Watch
from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.app.talk.viewer import SceneViewer
from playground.document.table import hidden_panes, page_in_view, with_hidden_panes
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
from playground.ui.slides.live import WEIGHING_KEYS
from playground.ui.style.wording import tr
from playground.ui.talk.stage import StageView
from playground.ui.widgets.basics import add_item


def stage_keys(
    stage: StageView,
    store: Store,
    viewer: SceneViewer,
    preferences: Preferences,
    window: WindowCommands,
) -> list[QAction]:
    def escape() -> None:
        if not stage.step_back():
            window.leave_stage()

    forward, backward = partial(stage.go, 1), partial(stage.go, -1)
    always: Sequence[Command] = (
        (tr("Forward"), forward, "PgDown"),
        (tr("Backward"), backward, "PgUp"),
        (tr("Which words made it say that?"), stage.weigh_words, WEIGHING_KEYS),
        # The room must not be shown what the speaker did before the talk.
        (tr("Undo"), partial(store.history.step_within_view, -1, stage.began), Keys.Undo),
        (tr("Redo"), partial(store.history.step_within_view, 1, stage.began), *redo_keys()),
        *zoom_commands(preferences, is_stage=True),
        (tr("Leave"), escape, "Esc"),
    )
    letters: Sequence[Command] = (
        (tr("Reset the scene"), viewer.reset, "R"),
        (tr("Overview"), stage.toggle_overview, "O"),
        (tr("A prompt from the room"), stage.ask_the_room, "Q"),
        (tr("All controls"), stage.show_controls, "E"),
        (tr("Pointer"), partial(stage.view.toggle, "pointer"), "P"),
        (tr("Spotlight"), partial(stage.view.toggle, "spotlight"), "S"),
        # Clickers send either.
        (tr("Blank the screen"), stage.toggle_blank, "B", "."),
        (tr("Speaker's notes"), stage.toggle_notes, "N"),
        # Those with no text are in no menu.
        ("", forward, "Right", "Down", "Space"),
        ("", backward, "Left", "Up"),
        ("", stage.press_enter, "Return", "Enter"),
        ("", stage.press_backspace, "Backspace"),
        *(("", partial(stage.type_digit, digit), digit) for digit in string.digits),
    )
    own, plain = ([action(stage, *command) for command in each] for each in (always, letters))
    for each in plain:
        Watch(each, lambda: stage.takes_letters, each.setEnabled, stage.mode_changed)
    runs = [each for name, each in stage.transport.commands.items() if name != "stop"]
    return [*own[:2], *plain, *own[2:], *runs]


def fill_stage_menu(
    menu: QMenu, stage: StageView, store: Store, preferences: Preferences, window: WindowCommands
) -> None:
    def hide(names: frozenset[str]) -> None:
        store.show(with_hidden_panes(store.work, names))

    panes, hidden = menu.addMenu(tr("Parts of the slide")), hidden_panes(store.work)
    for name, title in page_in_view(store.work).panes.items():
        add_item(panes, tr(title), partial(hide, hidden ^ {name}), name not in hidden)
    panes.setEnabled(not panes.isEmpty())
    fill_themes(preferences, menu.addMenu(tr("Theme")))
    fill_screens(preferences, window.present_on, menu.addMenu(tr("Present on")))
    menu.addSeparator()
    menu.addActions([each for each in stage.actions() if each.data() and each.text()])
