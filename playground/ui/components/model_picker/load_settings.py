"""Context length, threads, GPU layers and other machines: automatic unless the user says."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu

from playground.app.models.slot import ModelSlot
from playground.app.preferences import Preferences
from playground.errors import Phrase, UserError
from playground.models.fitting import LoadOptions, usable_cores
from playground.models.servers import parse_servers
from playground.ui.style.glossary import Term, define
from playground.ui.style.wording import explain, figure, tip, tr
from playground.ui.widgets.basics import (
    SMALL,
    Pane,
    add_item,
    button,
    heading,
    label,
    menu_button,
    row,
    set_shown,
)

_TITLES = {
    "context": Phrase("Context"),
    "threads": Phrase("Threads"),
    "gpu_layers": Phrase("GPU layers"),
}
_ALL_LAYERS = 999


class LoadSettings(Pane):
    """Three menus and a list of addresses, each of which loads the model again."""

    def __init__(self, slot: ModelSlot, preferences: Preferences) -> None:
        super().__init__()
        self._slot, self._preferences = slot, preferences
        self._choices = {
            "context": [512 << step for step in range(9)],
            "threads": list(range(1, min(usable_cores(), 32) + 1)),
            "gpu_layers": [0, 8, 16, 24, 32, 48, 64, _ALL_LAYERS],
        }
        self.buttons = {name: menu_button("", partial(self._fill, name)) for name in _TITLES}
        define(self.buttons["context"], Term.CONTEXT)
        self.servers = QLineEdit(", ".join(preferences.load_options().servers))
        self.servers.setPlaceholderText(tr("None. For example: localhost:50052, localhost:50053"))
        self.servers.setAccessibleName(tr("Other machines"))
        self.servers.setToolTip(
            tip(tr("Run “token-playground lend” on each, and reach it through an SSH tunnel."))
        )
        self.servers.returnPressed.connect(self._use_servers)
        self.servers.textChanged.connect(self._refresh)
        self.connect_button = button("", self._press_connect)
        self.problem = label(tone="danger", size=SMALL, wrap=True)
        self.fill(
            row(heading(tr("Loading")), *self.buttons.values(), None),
            row(label(tr("Other machines"), tone="muted"), self.servers, self.connect_button),
            self.problem,
        )
        slot.changed.connect(self._refresh)
        self._refresh()

    def choose(self, name: str, value: int | None) -> None:
        self._apply(self._preferences.load_options()._replace(**{name: value}))  # type: ignore[arg-type]

    def _apply(self, options: LoadOptions) -> None:
        """The model is loaded again at once."""
        self._preferences.set_load_options(options)
        self._slot.reload()
        self._refresh()

    @property
    def _offers_to_disconnect(self) -> bool:
        stored = self._preferences.load_options().servers
        is_in_use = bool(stored) and self._slot.uses_servers
        return is_in_use and self.servers.text() in (", ".join(stored), "")

    def _press_connect(self) -> None:
        if self._offers_to_disconnect:
            self.servers.clear()
        self._use_servers()

    def _use_servers(self) -> None:
        try:
            servers = parse_servers(self.servers.text())
        except UserError as error:
            self.problem.setText(explain(error))
            self.problem.show()
            return
        self.servers.setText(", ".join(servers))
        self._slot.uses_servers = True
        options = self._preferences.load_options()
        # With no layers to give away, no machine would be used.
        layers = options.gpu_layers or None if servers else options.gpu_layers
        self._apply(options._replace(servers=servers, gpu_layers=layers))

    def _fill(self, name: str, menu: QMenu) -> None:
        chosen = getattr(self._preferences.load_options(), name)
        named = {None: tr("Automatic"), _ALL_LAYERS: tr("All")}
        for value in (None, *self._choices[name]):
            text = named.get(value) or figure(value or 0)
            add_item(menu, text, partial(self.choose, name, value), value == chosen)

    def _refresh(self) -> None:
        options, engine = self._preferences.load_options(), self._slot.live
        for name, title in _TITLES.items():
            chosen = getattr(options, name)
            in_use = getattr(engine.info.plan, name) if engine else chosen
            note = (
                tr("automatic") if chosen is None else tr("no GPU found") * (chosen > in_use == 0)
            )
            is_lent = name == "gpu_layers" and engine and engine.info.plan.machines
            title = Phrase("Layers elsewhere") if is_lent else title
            parts = ("" if in_use is None else figure(in_use), note)
            self.buttons[name].setText(f"{tr(title)}: {', '.join(filter(None, parts))}")
        self.connect_button.setText(
            tr("Disconnect") if self._offers_to_disconnect else tr("Connect")
        )
        self.connect_button.setEnabled(bool(options.servers or self.servers.text().strip()))
        set_shown(self.problem, False)
