"""A workspace of pages under a row of tabs, with a pane at the side that they share."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSizePolicy, QWidget

from playground.scenes.document import Document
from playground.ui.session import Session
from playground.ui.theme import on_stage
from playground.ui.widgets.basics import Choice, Pane, column, holder, row, set_shown
from playground.ui.widgets.staging import backstage
from playground.ui.widgets.workspace import Stack, Workspace, splitter


class Page(Pane):
    has_side = True  # Whether the shared pane stands beside it.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.store = session, session.store

    def refresh(self, document: Document) -> None:
        """Called on every change, while it is shown."""
        raise NotImplementedError


class PagedWorkspace(Workspace):
    def __init__(
        self,
        session: Session,
        name: str,
        makers: Mapping[str, tuple[str, Callable[[Session], Page]]],
        side: Page | None = None,
    ) -> None:
        """`makers` gives each page's title, and builds it when it is first shown."""
        super().__init__()
        self.session, self.store = session, session.store
        self._name, self._makers, self._side = name, makers, side
        self._made: dict[str, Page] = {}
        titles = {page: title for page, (title, _) in makers.items()}
        self.tabs = Choice(titles, lambda page: self.store.show_page(name, page), "tab")
        self.header = row(backstage(self.tabs), None, spacing=14)
        top = self._top = Pane()
        top.fill(self.header)
        self._pages = Stack()
        body: QWidget = self._pages
        if side and on_stage():
            body = holder(column(side, self._pages, spacing=12))
            side.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        elif side:
            body = splitter(Qt.Orientation.Horizontal, (side, 30), (self._pages, 70))
        layout = column(top, body)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.store.changed.connect(self.refresh)
        # Building the page as well would keep the window waiting.
        QTimer.singleShot(10, self, self.refresh)

    def page(self, name: str) -> Page:
        if name not in self._made:
            title, make = self._makers[name]
            self._made[name] = make(self.session)
            self._made[name].setAccessibleName(title)
            self._pages.addWidget(self._made[name])
        return self._made[name]

    def prepare(self, page: str) -> None:
        self.page(page if page in self._makers else next(iter(self._makers)))

    def refresh(self) -> None:
        document = self.store.document
        if document.view.workspace != self._name:
            return
        name = document.page if document.page in self._makers else next(iter(self._makers))
        page = self.page(name)
        self.tabs.set_chosen(name)
        self._pages.setCurrentWidget(page)
        if self._side:
            set_shown(self._side, page.has_side)
            set_shown(self._top, not (on_stage() and page.has_side))
            if page.has_side:
                self._side.refresh(document)
        page.refresh(document)
        self.show_header(name)

    def show_header(self, page: str) -> None:
        """Bring the controls beside the tabs up to date."""
