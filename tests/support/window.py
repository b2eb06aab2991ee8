"""Works the real window as a user would."""

from contextlib import contextmanager

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from playground.sampling.notation import parse_chain
from playground.ui.looks import theme_for
from playground.ui.talk.stage import StageView
from playground.ui.theme import apply_theme
from playground.ui.waiting import settle, wait_for
from playground.ui.window import MainWindow

LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self, file=None, size=(1280, 720)):
        self.window = window = MainWindow()
        self.core, self.session, self.store = window.core, window.session, window.session.store
        self.runs, self.inspector, self.scenes = (
            self.core.runs,
            self.core.inspector,
            self.core.scenes,
        )
        self.session.change_looks(offers_tour=False)
        window.resize(*size)
        window.show()
        window.activateWindow()
        self.wait(lambda: window.is_settled)
        window.start(file)

    prompt = property(lambda self: self.window.body.generate.prompt)
    output = property(lambda self: self.window.body.generate.output)
    chart = property(lambda self: self.window.body.generate.chart)
    chain = property(lambda self: self.window.body.generate.chain)

    @property
    def document(self):
        return self.store.document

    @property
    def written(self):
        return list(self.output.tokens.tokens.ids)

    @property
    def notice(self):
        notice = self.window.body.notice
        return notice.message.text() if notice.isVisible() else ""

    def card(self, name):
        return next(card for card in self.chain.editor.cards.values() if card.stage.name == name)

    def wait(self, condition, seconds=120, poll=5):
        assert wait_for(condition, seconds, poll), "it did not happen in time"

    def settle(self):
        """Until no thread has work left, and the last frame is drawn."""
        assert settle(lambda: self.window.is_settled, 120), "it did not settle in time"
        # A widget that is shown before it has a parent becomes a window, and takes the keys.
        windows = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        assert all(w.parent() or isinstance(w, MainWindow | StageView) for w in windows)
        return self

    def set_up(self, text=None, chain=None, pace=0, **fields):
        self.store.show(pace=pace)
        if text is not None:
            self.store.edit_prompt("", replace(self.document.prompt, text=text))
        self.store.edit("", **fields | ({"chain": parse_chain(chain)} if chain else {}))
        return self.settle()

    def click(self, widget, point=None):
        assert widget.isVisible()
        assert widget.isEnabled()
        QTest.mouseClick(widget, LEFT, pos=point or widget.rect().center())

    def press(self, name):
        self.click(self.output.transport.buttons[name])
        return self

    def generate(self):
        return self.press("generate").settle().written

    def keys(self, sequence):
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(sequence))
        return self

    def type_into(self, field, text):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        return self

    def paste(self, editor, text):
        QApplication.clipboard().setText(text)
        editor.setFocus()
        editor.selectAll()
        return self.keys("Ctrl+V").settle()

    def click_token(self, index, view=None):
        view = view or self.output.tokens
        view.verticalScrollBar().setValue(
            view.verticalScrollBar().value() + view.chip_rect(index).top()
        )
        self.click(view.viewport(), view.chip_rect(index).center())
        return self.settle()

    def click_candidate(self, token):
        self.click(self.chart.chart.viewport(), self.chart.chart.row_centre(token).toPoint())
        return self.settle()

    def slide(self, slider, *shares):
        points = [QPoint(round(slider.width() * share), slider.height() // 2) for share in shares]
        QTest.mousePress(slider, LEFT, pos=points[0])
        for point in points:
            QTest.mouseMove(slider, point)
        QTest.mouseRelease(slider, LEFT, pos=points[-1])
        return self

    def choose(self, button, *texts):
        """Pick an item of a button's menu, through any submenus."""
        menu = button.menu()
        menu.aboutToShow.emit()
        for text in texts:
            action = next(each for each in menu.actions() if each.text() == text)
            menu = action.menu() if text != texts[-1] else action.trigger()
        return self.settle()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(9, 9), *how))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(9, 9), *how))
        return self

    @contextmanager
    def stage_of_size(self, size):
        """In place of the window, since F5 fills a screen whose size a test cannot choose."""
        self.window.hide()
        self.window._take_down()
        apply_theme(theme_for(self.session.looks, size, stage=True))
        self.window.body = stage = StageView(self.core)
        stage.setFixedSize(size)
        stage.show()
        try:
            yield stage
        finally:
            stage.deleteLater()

    def close(self):
        self.window.close()
        assert not any(worker.isRunning() for worker in self.session.workers)
        self.window.deleteLater()
        wait_for(lambda: False, 0.01)
