"""Presets, and the ways to take a chain elsewhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from playground.app.chains import ChainExchange, ChainPlace
from playground.app.notices import Notice, Notices
from playground.app.preferences import Preferences
from playground.app.store import Store
from playground.errors import Phrase, UserError
from playground.sampling import exports
from playground.sampling.chain import Chain
from playground.sampling.presets import PRESETS
from playground.ui.style.wording import ellipsized, no_mnemonic, tr
from playground.ui.widgets.basics import add_item, menu_button, row
from playground.ui.widgets.dialogs import ask_text


class PresetsButton(QWidget):
    """The menu above a chain."""

    def __init__(
        self,
        store: Store,
        place: ChainPlace,
        exchange: ChainExchange,
        preferences: Preferences,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._store, self._place, self._exchange = store, place, exchange
        self._preferences, self._notices = preferences, notices
        self.button = menu_button(tr("Presets"), self._fill, look="flat")
        self.setLayout(row(self.button))

    def save(self, name: str) -> None:
        if name.strip():
            chain = self._place.read(self._store.work)
            self._attempt(partial(self._preferences.set_preset, name.strip(), chain))

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except UserError as error:
            self._notices.report(error)

    def _use(self, chain: Chain) -> None:
        self._store.edit(tr("Use a preset"), self._place.write(self._store.work, chain))

    def _copy(self, export: Callable[[exports.RunSetup], str]) -> None:
        QGuiApplication.clipboard().setText(self._exchange.written(self._place, export))
        self._notices.announce(Phrase("Copied the chain"))

    def _paste(self) -> None:
        pasted = self._exchange.take_flags(self._place, QGuiApplication.clipboard().text())
        taken, left = (ellipsized(", ".join(each), 300) for each in (pasted.taken, pasted.left))
        said = [Phrase("Took {names}.", names=taken)]
        if left:
            said.append(Phrase("Not understood as sampling, and left out: {names}.", names=left))
        self._notices.tell(Notice(said))

    def _fill(self, menu: QMenu) -> None:
        own, current = self._preferences.presets(), self._place.read(self._store.work)
        ready = {tr(name): chain for name, chain in PRESETS.items()}
        if models_own := self._exchange.models_own(self._place):
            ready = {tr("This model's own settings"): models_own} | ready
        for presets in (ready, own):
            for name, chain in presets.items():
                if chain:
                    hint = " → ".join(tr(stage.kind.title) for stage in chain)
                    add_item(menu, name, partial(self._use, chain), chain == current, hint)
                else:
                    text = no_mnemonic(tr("{name} (cannot be read)", name=name))
                    menu.addAction(text).setEnabled(False)
            menu.addSeparator()
        ask = partial(ask_text, self, tr("Save this chain"), tr("Name of the preset:"), self.save)
        add_item(menu, tr("Save this chain as…"), ask)
        if own:
            deletions = menu.addMenu(tr("Delete a preset"))
            for name in own:
                delete = partial(self._preferences.set_preset, name, None)
                add_item(deletions, name, partial(self._attempt, delete))
        menu.addSeparator()
        for text, export in (
            (tr("Copy as llama.cpp flags"), exports.flags),
            (tr("Copy as a llama-server request"), exports.server_request),
            (tr("Copy as Python"), exports.python_program),
            (tr("Copy as C"), exports.c_function),
        ):
            add_item(menu, text, partial(self._attempt, partial(self._copy, export)))
        add_item(menu, tr("Paste llama.cpp flags"), partial(self._attempt, self._paste))
