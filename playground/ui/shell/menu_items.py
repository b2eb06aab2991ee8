"""Commands and submenus that the menu bar and the stage share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from playground.app.preferences import Preferences
from playground.ui.style.language import languages, native_name
from playground.ui.style.sizing import ZOOMS
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import add_item
from playground.ui.widgets.keys import shortcuts

Keys = QKeySequence.StandardKey
Command = tuple[str, Callable[[], object], *tuple[str | Keys, ...]]


def action(owner: QObject, text: str, act: Callable[[], object], *keys: str | Keys) -> QAction:
    result = QAction(text, owner)
    result.setShortcuts(shortcuts(*keys))
    result.setData(True)
    result.triggered.connect(lambda: act())
    return result


def redo_keys() -> list[str]:
    usual = (each.toString() for each in QKeySequence.keyBindings(Keys.Redo))
    return list(dict.fromkeys((*usual, "Ctrl+Y", "Ctrl+Shift+Z")))


def zoom_commands(preferences: Preferences, *, is_stage: bool = False) -> list[Command]:
    def zoom(by: int) -> None:
        now = preferences.appearance
        if (level := (now.stage_zoom if is_stage else now.zoom) + by if by else 0) in ZOOMS:
            zoomed = replace(now, stage_zoom=level) if is_stage else replace(now, zoom=level)
            preferences.set_appearance(zoomed)

    return [
        (tr("Zoom in"), partial(zoom, 1), "Ctrl++", "Ctrl+="),
        (tr("Zoom out"), partial(zoom, -1), "Ctrl+-"),
        (tr("Zoom to fit"), partial(zoom, 0), "Ctrl+0"),
    ]


def fill_themes(preferences: Preferences, menu: QMenu) -> None:
    now, choose = preferences.appearance, preferences.set_appearance
    for name, text in {
        "": tr("As the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
        "light_contrast": tr("Light, high contrast"),
        "dark_contrast": tr("Dark, high contrast"),
    }.items():
        add_item(menu, text, partial(choose, replace(now, palette=name)), name == now.palette)
    menu.addSeparator()
    add_item(menu, tr("Motion"), partial(choose, replace(now, motion=not now.motion)), now.motion)


def fill_languages(preferences: Preferences, menu: QMenu) -> None:
    now, choose = preferences.appearance, preferences.set_appearance
    for name in ("", *languages()):
        text = native_name(name) if name else tr("As the system")
        add_item(menu, text, partial(choose, replace(now, language=name)), name == now.language)


def fill_screens(
    preferences: Preferences, present_on: Callable[[str], object], menu: QMenu
) -> None:
    screens = {
        each.name(): f"{each.model() or each.name()} ({each.size().width()}×{each.size().height()})"
        for each in QGuiApplication.screens()
    }
    for name, text in (screens | {"": tr("The second screen, if there is one")}).items():
        add_item(menu, text, partial(present_on, name), name == preferences.appearance.screen)
