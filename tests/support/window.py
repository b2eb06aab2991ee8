"""Works the real window as a user would."""

from contextlib import contextmanager

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from playground.app.waiting import wait_for
from playground.document.table import WORKSPACES
from playground.ui.shell.window import MainWindow
from playground.ui.slides.controls import Knob
from playground.ui.style.sizing import theme_for
from playground.ui.style.theme import apply_theme
from playground.ui.talk.stage import StageView
from tests.support.application import AppDriver
from tests.support.slides import painted_texts

LEFT = Qt.MouseButton.LeftButton


class Driver(AppDriver):
    def __init__(self, file=None, size=(1280, 720)):
        self.window = window = MainWindow()
        super().__init__(window.app)
        self.set_appearance(offers_tour=False, previews_scenes=False)
        window.resize(*size)
        window.show()
        window.activateWindow()
        self.wait(lambda: window.is_settled)
        window.start(file)

    prompt = property(lambda self: self.window.body.generate.prompt)
    output = property(lambda self: self.window.body.generate.output)
    chart = property(lambda self: self.window.body.generate.chart)
    chain = property(lambda self: self.window.body.generate.chain)

    is_settled = property(lambda self: self.window.is_settled)

    @property
    def written(self):
        return list(self.output.tokens.tokens.ids)

    @property
    def notice(self):
        notice = self.window.body.notices.passing
        return notice.message.text() if notice.isVisible() else ""

    def card(self, name):
        return next(card for card in self.chain.editor.cards.values() if card.stage.name == name)

    def workspace(self, name):
        return self.window.body.pages.named(name)

    def open_page(self, page):
        """By its tabs."""
        self.click(self.window.editing.tabs.buttons[page.state.workspace])
        workspace = self.settle().workspace(page.state.workspace)
        if len(WORKSPACES[page.state.workspace].pages) == 1:
            return workspace
        self.click(workspace.tabs.buttons[page])
        return self.settle().workspace(page.state.workspace).pages.view(page)

    def settle(self):
        super().settle()
        # A widget that is shown before it has a parent becomes a window, and takes the keys.
        windows = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        windows = (each for each in windows if each.windowType() != Qt.WindowType.ToolTip)
        assert all(w.parent() or isinstance(w, MainWindow | StageView) for w in windows)
        return self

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
        self.click(self.chart.chart.viewport(), self.chart.chart.centre_of(token).toPoint())
        return self.settle()

    def slide(self, slider, *shares):
        points = [QPoint(round(slider.width() * share), slider.height() // 2) for share in shares]
        QTest.mousePress(slider, LEFT, pos=points[0])
        for point in points:
            QTest.mouseMove(slider, point)
        QTest.mouseRelease(slider, LEFT, pos=points[-1])
        return self

    @property
    def view(self):
        """The live slide, on stage or in the preview."""
        body = self.window.body
        return body.view if isinstance(body, StageView) else body.preview.view

    @property
    def slide_texts(self):
        return painted_texts(self.view.slide)

    def spot(self, words):
        """The first control of the slide whose description begins so."""
        return next(each for each in self.view.controls if each.words.startswith(words))

    def point_of(self, spot, across=0.5):
        box = self.view.placement.mapRect(spot.box)
        return QPoint(round(box.x() + across * box.width()), round(box.center().y()))

    def click_spot(self, words, across=0.5):
        self.click(self.view, self.point_of(self.spot(words), across))
        return self.settle()

    def turn(self, name, share):
        knob = next(
            s for s in self.view.controls if isinstance(s.control, Knob) and s.control.name == name
        )
        self.click(self.view, self.point_of(knob, share))
        return self.settle()

    def type(self, text):
        for letter in text:
            QTest.keyClick(QApplication.focusWidget(), letter)
        return self.settle()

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
        apply_theme(theme_for(size, palette="light"))
        self.window.body = stage = StageView(self.application, self.window.thumbnails, 0)
        stage.setFixedSize(size)
        stage.show()
        try:
            yield stage
        finally:
            stage.deleteLater()

    def close(self):
        self.window.close_without_asking()
        assert not any(worker.isRunning() for worker in self.workers.all)
        self.window.deleteLater()
        wait_for(lambda: False, 0.01)
