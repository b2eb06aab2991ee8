"""The menu of side B's model."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from playground.app.derived import Watch
from playground.app.models.engines import EnginesInView
from playground.app.models.loader import ModelLoader
from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.generation.engine import Engine
from playground.models.catalogue import CATALOGUE, Offer
from playground.ui.style.wording import no_mnemonic, tr
from playground.ui.widgets.basics import add_item, menu_button, row


class SecondModelButton(QWidget):
    """Names the second model, or says that there is none."""

    def __init__(
        self, store: Store, engines: EnginesInView, loader: ModelLoader, preferences: Preferences
    ) -> None:
        super().__init__()
        self._store, self._engines = store, engines
        self._loader, self._preferences = loader, preferences
        self.button = menu_button("", self._fill, look="flat")
        self.setLayout(row(self.button))
        Watch(self, lambda: engines.second, self._show, engines.changed)

    def _show(self, engine: Engine | None) -> None:
        name = engine.info.summary.name[:32] if engine else tr("The same model")
        self.button.setText(no_mnemonic(name))

    def _use_one_model(self) -> None:
        # In a scene, the user's own second model stays loaded for their work.
        if not (self._store.shows_scene and self._store.work.recording):
            self._loader.unload_second()
        self._engines.leave_second_model()

    def _fill(self, menu: QMenu) -> None:
        slot, engine = self._loader.second, self._engines.second
        loaded = engine.info.summary.path if engine else None
        add_item(menu, tr("The same model as A"), self._use_one_model, loaded is None)
        menu.addSeparator()
        sources: dict[Path, Path | Offer] = {
            path: path for path in self._preferences.recent_models() if path.exists()
        }
        sources |= {each.path: each for each in CATALOGUE if each.path.exists()}
        for path, source in sources.items():
            add_item(menu, source.name, partial(slot.open, source), path == loaded)
        menu.addSeparator()
        add_item(menu, tr("Another model…"), partial(self._loader.picker_wanted.emit, slot))
