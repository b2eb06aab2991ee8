"""Works the window at random."""

import shutil

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QDrag
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSplitterHandle,
    QWidget,
)

from playground.app.waiting import wait_for
from playground.document.changes import changes
from playground.storage.scenes_file import tour_file
from tests.support.window import LEFT

KEYS = [
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+Return",
    "Ctrl+Return",
    "F6",
    "F7",
    "F8",
    "Esc",
    "Ctrl+1",
    "Ctrl+1",
    "Ctrl+1",
    "Ctrl+2",
    "Ctrl+3",
    "Ctrl+4",
    "Ctrl+5",
    "Ctrl+6",
    "Tab",
    "Left",
    "Right",
    "Up",
    "Down",
    "Ctrl+Up",
    "Delete",
    "Backspace",
    "Return",
]
TALK_KEYS = [
    "Ctrl+K",
    "Ctrl+K",
    "Ctrl+Shift+K",
    "Ctrl+Shift+U",
    "Ctrl+PgDown",
    "Ctrl+PgUp",
    "F9",
    "F5",
    "Esc",
    "PgDown",
    "PgDown",
    "PgUp",
    "R",
    "B",
    "Ctrl++",
    "Ctrl+-",
    "Ctrl+0",
    "Ctrl+B",
    "Ctrl+Shift+B",
    "Ctrl+S",
    "Ctrl+N",
    *("Ctrl+T", "Ctrl+D", "O", "Q", "E", "P", "S", "2", "Space"),
]
TEXTS = ["0", "1", "0.5", "0,7", "9", "-3", "100", " hi", "<s>", "(", "\\n", "1e-9", "{x}", "&a"]
APPEARANCES = {
    "language": ["en", "es"],
    "palette": ["", "dark", "light_contrast"],
    "motion": [False, True],
    "previews_scenes": [False, True],
    "slide_shape": ["16:9", "4:3"],
}


class Monkey:
    """Its window must have no model on the disk but these, and a hub of its own."""

    def __init__(self, app, dice, models, folder):
        self.app, self.dice, self.models = app, dice, models
        self.files = [folder / f"{name}.scenes" for name in "AB"]
        self._could_redo = False
        # A copy, since it may press Save.
        self.tour = shutil.copy(tour_file("es"), folder)

    def act(self):
        weights = {
            self.press_key: 22,
            self.press_talk_key: 10,
            self.press_button: 22,
            self.type: 10,
            self.drag: 25,
            self.wait: 10,
            self.switch_model: 1,
            self.kill_model: 0.5,
            self.switch_appearance: 1,
            self.switch_scene: 3,
            self.use_a_file: 2.5,
            self.undo_or_redo_many: 1.5,
        }
        before = self.app.document
        (action,) = self.dice.choices(list(weights), list(weights.values()))
        action()
        QApplication.processEvents()
        for dialog in self.app.window.findChildren(QDialog):
            dialog.reject()
        while popup := QApplication.activePopupWidget():
            popup.close()
        self.app.window.activateWindow()
        self._check_own_work(before, action.__name__)

    def _check_own_work(self, before, action):
        """Only undo and redo, which leave something to redo or had some, may reach past a scene."""
        after, history = self.app.document, self.app.store.history
        is_plain_edit = not (history.canRedo() or self._could_redo)
        # A talk that was still being read may come into view just after an edit of the own work.
        is_same_talk = before.talk.id == after.talk.id
        if before.shows_scratch and after.shows_scratch and is_plain_edit and is_same_talk:
            changed = [address for address, _ in changes(before.own, after.own)]
            assert not changed, (action, history.undoText())
        self._could_redo = history.canRedo()

    def press_key(self):
        self.app.keys(self.dice.choice(KEYS))

    def press_talk_key(self):
        self.app.keys(self.dice.choice(TALK_KEYS))

    def press_button(self):
        button = self._any(QAbstractButton)
        menu = button.menu() if hasattr(button, "menu") else None
        if button and menu is None:
            button.click()
        while menu:
            menu.aboutToShow.emit()
            actions = [each for each in menu.actions() if each.text() and each.isEnabled()]
            action = self.dice.choice(actions) if actions else None
            menu = action and (action.menu() or action.trigger())

    def type(self):
        if field := self._any(QLineEdit | QPlainTextEdit):
            self.app.type_into(field, self.dice.choice(TEXTS))

    def drag(self):
        window, dice = self.app.window, self.dice
        point = QPoint(dice.randrange(window.width()), dice.randrange(70, window.height()))
        widget = window.childAt(point)
        if widget and not isinstance(widget, QAbstractButton | QSplitterHandle | QMenu):
            start = widget.mapFrom(window, point)
            end = start + QPoint(dice.randint(-99, 99), dice.randint(-200, 200)) * dice.randint(
                0, 1
            )
            QTest.mousePress(widget, LEFT, pos=start)
            # The system's drag and drop would wait for the release of a real button.
            if QApplication.platformName() != "offscreen":
                QTimer.singleShot(20, QDrag.cancel)
            QTest.mouseMove(widget, end)
            QTest.mouseRelease(widget, LEFT, pos=end)

    def wait(self):
        wait_for(lambda: False, self.dice.random() / 20)

    def switch_model(self):
        self.app.drop(self.dice.choice(self.models))

    def kill_model(self):
        if model := self.dice.choice(self.app.engines.slots).model:
            model.process.kill()

    def switch_appearance(self):
        name = self.dice.choice(list(APPEARANCES))
        self.app.set_appearance(**{name: self.dice.choice(APPEARANCES[name])})

    def switch_scene(self):
        if scenes := self.app.scenes:
            self.app.viewer.show(self.dice.randrange(len(scenes)))

    def use_a_file(self):
        if self.dice.random() < 0.5:
            self.app.files.save_to(str(self.dice.choice(self.files)))
        else:
            self.app.drop(self.dice.choice([*self.files, self.tour]))

    def undo_or_redo_many(self):
        self._could_redo = True
        for keys in ["Ctrl+Z"] * self.dice.randrange(12) + ["Ctrl+Y"] * self.dice.randrange(12):
            self.app.keys(keys)

    def _any(self, kind):
        body = self.app.window.body
        found = [
            each
            for each in body.findChildren(QWidget)
            if isinstance(each, kind) and each.isVisible() and each.isEnabled()
        ]
        return self.dice.choice(found) if found else None
