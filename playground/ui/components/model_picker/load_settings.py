"""Context length, threads and GPU layers: automatic unless the user says otherwise."""

from functools import partial

from PySide6.QtWidgets import QMenu

from playground.app.models.slot import ModelSlot
from playground.app.preferences import Preferences
from playground.errors import Phrase
from playground.llama.devices import gpus
from playground.models.fitting import usable_cores
from playground.ui.style.wording import figure, tr
from playground.ui.widgets.basics import Pane, add_item, heading, menu_button, row

_TITLES = {
    "context": Phrase("Context"),
    "threads": Phrase("Threads"),
    "gpu_layers": Phrase("GPU layers"),
}


class LoadSettings(Pane):
    """Three menus, each of which loads the model again."""

    def __init__(self, slot: ModelSlot, preferences: Preferences) -> None:
        super().__init__()
        self._slot, self._preferences = slot, preferences
        self._choices = {
            "context": [512 << step for step in range(9)],
            "threads": list(range(1, min(usable_cores(), 32) + 1)),
            "gpu_layers": [0, 8, 16, 24, 32, 48, 64, 999],
        }
        self.buttons = {name: menu_button("", partial(self._fill, name)) for name in _TITLES}
        self.buttons["gpu_layers"].setEnabled(bool(gpus()))
        self.fill(row(heading(tr("Loading")), *self.buttons.values(), None))
        slot.changed.connect(self._refresh)
        self._refresh()

    def choose(self, name: str, value: int | None) -> None:
        """The model is loaded again at once."""
        preferences = self._preferences
        preferences.set_load_options(preferences.load_options()._replace(**{name: value}))  # type: ignore[arg-type]
        self._slot.reload()
        self._refresh()

    def _fill(self, name: str, menu: QMenu) -> None:
        chosen = getattr(self._preferences.load_options(), name)
        for value in (None, *self._choices[name]):
            text = (
                tr("Automatic") if value is None else tr("All") if value == 999 else figure(value)
            )
            add_item(menu, text, partial(self.choose, name, value), value == chosen)

    def _refresh(self) -> None:
        options, engine = self._preferences.load_options(), self._slot.live
        for name, title in _TITLES.items():
            chosen = getattr(options, name)
            in_use = getattr(engine.info.plan, name) if engine else chosen
            parts = ("" if in_use is None else figure(in_use), tr("automatic") * (chosen is None))
            self.buttons[name].setText(f"{tr(title)}: {', '.join(filter(None, parts))}")
        if not self.buttons["gpu_layers"].isEnabled():
            self.buttons["gpu_layers"].setText(tr("No GPU in this build"))
