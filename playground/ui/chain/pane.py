"""A chain's editor, with its presets, its help and the ways to take it elsewhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from playground.errors import UserError
from playground.generation.engine import check_prompt
from playground.models.reading import Reading
from playground.sampling import exports
from playground.sampling.chain import Chain
from playground.sampling.flags import from_flags
from playground.sampling.presets import PRESETS
from playground.ui.chain.editor import ChainEditor, Commit
from playground.ui.session import Session
from playground.ui.theme import px
from playground.ui.widgets.basics import Pane, add_item, heading, menu_button, row
from playground.ui.widgets.dialogs import ask_text
from playground.ui.widgets.staging import backstage
from playground.ui.words import tr


def main_chain(session: Session) -> tuple[Callable[[], Chain], Commit]:
    store = session.store
    return lambda: store.document.chain, lambda text, new, drag: store.edit(text, drag, chain=new)


class ChainPane(Pane):
    def __init__(
        self,
        session: Session,
        title: str,
        read: Callable[[], Chain],
        commit: Commit,
        hint: str = "",
    ) -> None:
        super().__init__()
        self._session, self._commit = session, commit
        self.presets_button = menu_button(tr("Presets"), self._fill_presets, look="flat")
        self.editor = ChainEditor(session, read, commit, hint)
        self.header = row(heading(title), None, self.presets_button, spacing=2)
        self.fill(backstage(self.header), self.editor, grows=self.editor)
        self.setMinimumWidth(px(270))

    def copy_as(self, export: Callable[[exports.RunSetup], str]) -> None:
        session, document = self._session, self._session.store.document
        engine, reading = session.model.engine, session.reader.current
        try:
            if isinstance(reading, UserError):
                raise reading
            if not (engine and isinstance(reading, Reading)):
                raise UserError("Load a model first: a chain is copied for one model's tokens.")
            info, ids = engine.info, reading.tokens.ids
            if export is not exports.flags:
                check_prompt(ids, info)
            run = exports.RunSetup(
                self.editor.chain,
                document.seed,
                info.vocabulary,
                info.summary.path,
                info.plan.context,
                ids,
                document.limit,
                document.stop_strings,
            )
            QGuiApplication.clipboard().setText(export(run))
        except UserError as error:
            session.failed.emit(error)
        else:
            session.announced.emit(tr("Copied the chain"))

    def paste_flags(self) -> None:
        engine = self._session.model.engine
        try:
            text = QGuiApplication.clipboard().text()
            chain, seed = from_flags(text, engine.info.vocabulary if engine else None)
        except UserError as error:
            self._session.failed.emit(error)
            return
        self._commit(tr("Paste flags"), chain, "paste")
        if seed is not None:
            self._session.store.edit(tr("Paste flags"), "paste", seed=seed, fresh_seed=False)

    def save_preset(self, name: str) -> None:
        preferences = self._session.preferences
        if name.strip():
            preferences.set_presets(preferences.presets() | {name.strip(): self.editor.chain})

    def _fill_presets(self, menu: QMenu) -> None:
        own = self._session.preferences.presets()
        for presets in ({tr(name): chain for name, chain in PRESETS.items()}, own):
            for name, chain in presets.items():
                hint = " → ".join(tr(stage.kind.title) for stage in chain)
                use = partial(self._commit, tr("Use a preset"), chain, None)
                add_item(menu, name, use, chain == self.editor.chain, hint)
            menu.addSeparator()
        add_item(menu, tr("Save this chain as…"), self._ask_name)
        if own:
            deletions = menu.addMenu(tr("Delete a preset"))
            for name in own:
                rest = {other: chain for other, chain in own.items() if other != name}
                add_item(deletions, name, partial(self._session.preferences.set_presets, rest))
        menu.addSeparator()
        for text, export in (
            (tr("Copy as llama.cpp flags"), exports.flags),
            (tr("Copy as a llama-server request"), exports.server_request),
            (tr("Copy as Python"), exports.python_program),
            (tr("Copy as C"), exports.c_function),
        ):
            add_item(menu, text, partial(self.copy_as, export))
        add_item(menu, tr("Paste llama.cpp flags"), self.paste_flags)

    def _ask_name(self) -> None:
        ask_text(self, tr("Save this chain"), tr("Name of the preset:"), self.save_preset)
