"""A workspace of pages, each built when it is first shown."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from playground.app.store import Store
from playground.document.page import Page
from playground.document.table import WORKSPACES, page_in_view
from playground.ui.components.workspace_view import WorkspaceView
from playground.ui.style.wording import tr
from playground.ui.widgets.basics import Choice, Pane, column, row, set_shown
from playground.ui.widgets.panes import Stack, splitter


class PageStack(Stack):
    """Shows the view of the page in view."""

    page_shown = Signal(object)

    def __init__(self, store: Store, makers: Mapping[Page[Any], Callable[[], QWidget]]) -> None:
        super().__init__()
        self._store, self._makers = store, makers
        self._made: dict[Page[Any], QWidget] = {}
        # Building the page as well would keep the window waiting.
        QTimer.singleShot(10, self, self._follow)

    def view(self, page: Page[Any]) -> QWidget:
        if page not in self._made:
            self._made[page] = view = self._makers[page]()
            view.setAccessibleName(tr(page.title))
            self.addWidget(view)
        return self._made[page]

    def tabs(self, look: str) -> Choice[Page[Any]]:
        pages = WORKSPACES[next(iter(self._makers)).state.workspace].pages
        tabs = Choice({page: tr(page.title) for page in pages}, self._store.open_page, look)
        self.page_shown.connect(tabs.set_chosen)
        return tabs

    def _follow(self) -> None:
        self._store.watch(self, lambda document: page_in_view(document.work), self._show)

    def _show(self, page: Page[Any]) -> None:
        if page in self._makers:
            self.setCurrentWidget(self.view(page))
            self.page_shown.emit(page)


class PagedWorkspace(WorkspaceView):
    """Pages under a row of tabs, with a pane at the side that some of them share."""

    def __init__(
        self,
        store: Store,
        makers: Mapping[Page[Any], Callable[[], QWidget]],
        side: QWidget | None = None,
        beside: Collection[Page[Any]] = (),
    ) -> None:
        super().__init__()
        self._side, self._beside = side, beside
        self.pages = PageStack(store, makers)
        self.pages.page_shown.connect(self.show_page)
        self.tabs = self.pages.tabs("tab")
        self.header = row(self.tabs, None, spacing=14)
        top = Pane()
        self.above = column(self.header, spacing=4)
        top.fill(self.above)
        body: QWidget = self.pages
        if side:
            body = splitter(Qt.Orientation.Horizontal, (side, 30), (self.pages, 70))
        layout = column(top, body)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_page(self, page: Page[Any]) -> None:
        """Bring what stands around the page up to date."""
        if self._side:
            set_shown(self._side, page in self._beside)
