"""The window as it is for working: the model, the workspaces, the list of scenes, the status."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from playground.models.catalogue import Offer
from playground.ui.core import Core
from playground.ui.generate.workspace import GenerateWorkspace
from playground.ui.model_slot import ModelSlot
from playground.ui.models.model_button import ModelButton
from playground.ui.status_bar import StatusBar
from playground.ui.talk.panel import ScenesPanel
from playground.ui.theme import px
from playground.ui.widgets.basics import Body, Choice, button, close_button, column, row
from playground.ui.widgets.notice import LoadProgress, NoticeBoard, Strip
from playground.ui.words import tr
from playground.ui.workspaces import TITLES, Workspaces

if TYPE_CHECKING:
    from playground.ui.models.page import ModelsPage


class Desk(Body):
    def __init__(self, core: Core, present: Callable[[], object]) -> None:
        super().__init__()
        self._core = core
        self._session = session = core.session
        self.setObjectName("page")
        self.choosing_for: ModelSlot | None = None
        self.generate = GenerateWorkspace(session, core.inspector, core.runs)
        self.pages = Workspaces(core, self.generate)
        self.notice = NoticeBoard(session.notices)
        tour = button(
            tr("New here? Take the tour"),
            core.files.open_tour,
            look="flat",
            hint=tr("It shows the main ideas, and makes a 30-minute talk"),
        )
        self.welcome = Strip()
        self.welcome.line.setContentsMargins(px(4), 0, px(4), 0)
        self.welcome.line.addWidget(tour)
        self.welcome.line.addWidget(close_button(tr("Dismiss"), self._decline_tour))
        self.model_button = ModelButton(session.model)
        self.model_button.clicked.connect(self.toggle_models)
        self.tabs = Choice(
            {name: tr(title) for name, title in TITLES.items()}, self.show_workspace, "tab"
        )
        self.scenes_button = button(
            tr("Scenes"), self.toggle_scenes, look="tab", hint=tr("The list of scenes") + " (F9)"
        )
        self.scenes_button.setCheckable(True)
        self.present_button = button(tr("Present"), present, hint=tr("Fill the screen") + " (F5)")
        self.progress, second_progress = (
            LoadProgress(slot, partial(core.opener.cancel, slot)) for slot in session.replaying
        )
        self.status = StatusBar(session, self.pages)
        top = QFrame()
        top.setObjectName("topBar")
        top_row = row(
            self.model_button,
            self.tabs,
            None,
            self.welcome,
            self.scenes_button,
            self.present_button,
            spacing=10,
        )
        top_row.setContentsMargins(px(10), px(3), px(10), px(7))
        top_row.setStretch(0, 1000)
        top.setLayout(top_row)
        self._middle = row(self.pages, spacing=10)
        self._middle.setStretch(0, 1)
        body = column(self.progress, second_progress, self.notice, self._middle)
        body.setStretch(3, 1)
        body.setContentsMargins(px(10), px(10), px(10), px(10))
        layout = column(top, body, self.status, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._has_panel = False
        session.store.changed.connect(self._show_page)
        session.looks_changed.connect(self._show_looks)
        self._show_page()
        self._show_looks()

    @cached_property
    def models(self) -> "ModelsPage":
        from playground.ui.models.page import ModelsPage

        page = self.pages.added(ModelsPage(self._session))
        page.chosen.connect(self._model_chosen)
        page.dismissed.connect(partial(self.choose_model_for, None))
        return page

    @cached_property
    def panel(self) -> ScenesPanel:
        panel = ScenesPanel(self._core)
        self._middle.addWidget(panel)
        self._has_panel = True
        return panel

    def show_workspace(self, name: str) -> None:
        self._session.store.show(workspace=name)
        self.choose_model_for(None)

    def toggle_models(self) -> None:
        self.choose_model_for(None if self.choosing_for else self._session.model)

    def toggle_scenes(self) -> None:
        self._session.change_looks(lists_scenes=not self._session.looks.lists_scenes)

    def choose_model_for(self, slot: ModelSlot | None) -> None:
        self.choosing_for = slot
        if slot:
            self._core.runs.stop()
        self._show_page()

    def _model_chosen(self, source: Path | Offer) -> None:
        self._core.opener.load(source, self.choosing_for)
        self.choose_model_for(None)

    def _show_page(self) -> None:
        name = self._session.store.document.view.workspace
        self.pages.bring(self.models if self.choosing_for else self.pages.named(name))
        self.tabs.set_chosen(None if self.choosing_for else name)
        self.status.refresh()

    def _show_looks(self) -> None:
        looks = self._session.looks
        self.scenes_button.setChecked(looks.lists_scenes)
        if looks.lists_scenes or self._has_panel:
            self.panel.setVisible(looks.lists_scenes)
        self.welcome.setVisible(looks.offers_tour)

    def _decline_tour(self) -> None:
        self._session.change_looks(offers_tour=False)
