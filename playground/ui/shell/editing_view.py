"""The window as it is for working: the model, the workspaces, the list of scenes, the status."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea

from playground.app.application import Application
from playground.app.derived import Watch
from playground.app.models.slot import ModelSlot
from playground.app.preferences import Appearance
from playground.document.table import TABS
from playground.models.catalogue import Offer
from playground.ui.components.model_picker.model_button import ModelButton
from playground.ui.components.notice_board import LoadProgress, NoticeBoard
from playground.ui.shell.status_bar import StatusBar
from playground.ui.style.language import current_language
from playground.ui.style.theme import px
from playground.ui.style.wording import tr
from playground.ui.talk.scene_banner import SceneBanner
from playground.ui.talk.thumbnails import Thumbnails
from playground.ui.talk.workspace_stack import WorkspaceStack
from playground.ui.widgets.basics import Body, Choice, button, close_button, column, holder, row
from playground.ui.widgets.keys import key_name
from playground.ui.widgets.notice import Strip
from playground.ui.widgets.panes import splitter

if TYPE_CHECKING:
    from playground.ui.components.model_picker.page import ModelsPage
    from playground.ui.talk.panel import ScenesPanel
    from playground.ui.talk.preview import SlidePreview

_ROOMY_WINDOW, _ROOMY_LIST = 1420, 270


class EditingView(Body):
    """All of the window but its menus, when nothing is being presented."""

    def __init__(
        self, app: Application, thumbnails: Thumbnails, present: Callable[[], object]
    ) -> None:
        super().__init__()
        self._app, self._preferences, self._thumbnails = app, app.preferences, thumbnails
        self.setObjectName("page")
        self.choosing_for: ModelSlot | None = None
        self.pages = WorkspaceStack(app)
        self.generate = self.pages.generate
        self.notices, self.banner = (
            NoticeBoard(app.notices),
            SceneBanner(app.store, app.viewer, app.editor.update, self._set_previewing),
        )
        self._open_tour = partial(app.files.open_tour, current_language(), is_short=True)
        tour = button(
            tr("New here? Take the tour"),
            self._open_tour,
            look="flat",
            hint=tr("The main ideas in ten minutes. Help has a longer one."),
        )
        self.welcome = Strip()
        self.welcome.line.setContentsMargins(px(4), 0, px(4), 0)
        self.welcome.line.addWidget(tour)
        self.welcome.line.addWidget(close_button(tr("Dismiss"), self._decline_tour))
        self.model_button = ModelButton(app.engines)
        self.model_button.clicked.connect(self.toggle_models)
        self.tabs = Choice(
            {name: tr(each.title) for name, each in TABS.items()}, self.show_workspace, "tab"
        )
        self.scenes_button = button(
            tr("Scenes"),
            self.toggle_scenes,
            look="tab",
            hint=tr("The list of scenes") + f" ({key_name('F9')})",
        )
        self.scenes_button.setCheckable(True)
        self.present_button = button(
            tr("Present"), present, hint=tr("Fill the screen") + f" ({key_name('F5')})"
        )
        self.progress, second_progress = (
            LoadProgress(slot, partial(app.loader.cancel, slot)) for slot in app.loader.slots
        )
        self.status = StatusBar(self.pages, app.engines, app.notices)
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
        # Beside the list of scenes, which then stays under the pointer as strips come and go.
        strips = (self.progress, second_progress, self.notices, self.banner)
        # A workspace that is too wide beside the list scrolls, and its type keeps its size.
        self.area = QScrollArea(widgetResizable=True)
        self.area.setObjectName("page")
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setWidget(sheet := Body())
        sheet.setObjectName("page")
        sheet.setLayout(column(self.pages))
        workspace = column(*strips, self.area, spacing=6)
        workspace.setStretch(len(strips), 1)
        self._middle = splitter(Qt.Orientation.Horizontal, (holder(workspace), 1))
        self._widening = QTimer(self, singleShot=True, interval=300)
        self._widening.timeout.connect(self._remember_width)
        self._middle.splitterMoved.connect(lambda *_: self._widening.start())
        body = row(self._middle)
        body.setContentsMargins(px(10), px(10), px(10), px(10))
        layout = column(top, body, self.status, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._has_panel = False
        app.store.watch(
            self,
            lambda document: (document.work.workspace, self._is_previewing()),
            lambda _: self._show_page(),
            app.preferences.appearance_changed,
        )
        Watch(
            self,
            lambda: app.preferences.appearance,
            self._show_appearance,
            app.preferences.appearance_changed,
        )
        app.viewer.moved.connect(self._leave_picker)
        app.editor.captured.connect(self._name_scene)

    @cached_property
    def models(self) -> ModelsPage:
        from playground.ui.components.model_picker.page import ModelsPage

        app = self._app
        page = ModelsPage(app.loader.slots, app.preferences, app.workers.finding, app.notices)
        self.pages.added(page).local.file_wanted.connect(app.file_wanted)
        page.chosen.connect(self._model_chosen)
        page.dismissed.connect(partial(self.choose_model_for, None))
        return page

    @cached_property
    def panel(self) -> ScenesPanel:
        from playground.ui.talk.panel import LIST_WIDTH, ScenesPanel, TalkCommands
        from playground.ui.talk.scene_list import SceneList

        app = self._app
        scenes = SceneList(app.store, app.viewer, app.editor, app.recorder, self._thumbnails)
        commands = TalkCommands(self._open_tour, app.files.save, app.check.start)
        panel = ScenesPanel(app.store, app.editor, scenes, commands, app.notices)
        self._middle.addWidget(panel)
        usual = _ROOMY_LIST if self.window().width() > px(_ROOMY_WINDOW) else LIST_WIDTH
        self._middle.setSizes([1, px(min(self._preferences.appearance.list_width or usual, 600))])
        self._has_panel = True
        return panel

    @cached_property
    def preview(self) -> SlidePreview:
        from playground.ui.talk.wiring import slide_preview

        return self.pages.added(slide_preview(self._app, self._thumbnails))

    def show_workspace(self, name: str) -> None:
        if self._app.store.shows_scene and name == self._app.store.work.workspace:
            self._set_previewing(False)
        self._app.store.open_workspace(name)
        self.choose_model_for(None)

    def toggle_models(self) -> None:
        self.choose_model_for(None if self.choosing_for else self._app.loader.first)

    def toggle_scenes(self) -> None:
        now = self._preferences.appearance
        self._preferences.set_appearance(replace(now, lists_scenes=not now.lists_scenes))

    def choose_model_for(self, slot: ModelSlot | None) -> None:
        self.choosing_for = slot
        if slot:
            self._app.runs.stop()
        self._show_page()

    def _model_chosen(self, source: Path | Offer) -> None:
        self._app.loader.load(source, self.choosing_for)
        self.choose_model_for(None)

    def _is_previewing(self) -> bool:
        store = self._app.store
        is_wanted = store.shows_scene and self._preferences.appearance.previews_scenes
        return is_wanted or store.work.workspace not in TABS

    def _set_previewing(self, is_wanted: bool) -> None:
        self._preferences.set_appearance(
            replace(self._preferences.appearance, previews_scenes=is_wanted)
        )

    def _remember_width(self) -> None:
        width = round(self.panel.width() * 100 / px(100))
        self._preferences.set_appearance(replace(self._preferences.appearance, list_width=width))

    def _show_page(self) -> None:
        name, is_slide = self._app.store.work.workspace, self._is_previewing()
        if self.choosing_for:
            self.pages.bring(self.models)
        else:
            self.pages.bring(self.preview if is_slide else self.pages.named(name))
        self.tabs.set_chosen(None if self.choosing_for or is_slide else name)
        self.banner.views.set_chosen(is_slide)
        self.status.refresh()

    def _leave_picker(self) -> None:
        self.choose_model_for(None)

    def _name_scene(self) -> None:
        self.panel.rename()

    def _show_appearance(self, chosen: Appearance) -> None:
        self.scenes_button.setChecked(chosen.lists_scenes)
        if chosen.lists_scenes or self._has_panel:
            self.panel.setVisible(chosen.lists_scenes)
        self.welcome.setVisible(chosen.offers_tour)

    def _decline_tour(self) -> None:
        self._preferences.set_appearance(replace(self._preferences.appearance, offers_tour=False))
