"""Opening models and texts, and saying what can be done when that fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject

from playground.diagnostics import log_error
from playground.errors import UserError
from playground.models.catalogue import STARTER, Offer
from playground.models.fitting import TooLarge
from playground.text_files import read_text_file
from playground.ui.model_slot import ModelSlot
from playground.ui.session import Session
from playground.ui.widgets.notice import Notice
from playground.ui.words import explain, tr

_MODEL_SUFFIXES = (".gguf", ".bin", ".safetensors", ".ggml")


def is_model_file(path: Path) -> bool:
    """Ollama's blobs have no suffix."""
    return path.suffix.lower() in _MODEL_SUFFIXES or path.name.startswith("sha256-")


class Opener(QObject):
    def __init__(self, session: Session, notice: Notice) -> None:
        super().__init__()
        self._session, self._notice = session, notice
        for slot in (session.model, session.second_model):
            slot.failed.connect(partial(self._load_failed, slot))

    def start(self, file: Path | None) -> None:
        """Load the model that was named, or else the last one, or else the starter."""
        session = self._session
        recent = session.preferences.recent_models()
        source: Path | Offer = next(filter(Path.exists, recent), STARTER)
        if file and is_model_file(file):
            session.model.open(file.absolute())
        elif crashed := session.autosave.interrupted_load():
            text = tr(
                "The app ended while it loaded {name}, so no model was loaded this time.",
                name=crashed.name,
            )
            self._offer(text, session.model, crashed)
        else:
            session.model.open(source)
            # The starter's path changes when a portable copy of the app is moved.
            if recent and source != recent[0] and recent[0].name != STARTER.path.name:
                text = tr(
                    "{gone} is no longer there. Using {name}.",
                    gone=recent[0].name,
                    name=source.name,
                )
                self._notice.tell(text, problem=False)
        if file and not is_model_file(file):
            self.open(file)
        if session.autosave.problem:
            session.failed.emit(session.autosave.problem)

    def open(self, path: Path, slot: ModelSlot | None = None) -> None:
        if is_model_file(path):
            self.load(path.absolute(), slot)
            return
        try:
            file = read_text_file(path)
        except UserError as error:
            self._session.failed.emit(error)
            return
        store = self._session.store
        prompt = replace(store.document.prompt, chat=False, text=file.text)
        store.edit_prompt(tr("Open a text"), prompt)
        self._session.announced.emit(
            tr("Read {name} as {encoding}", name=file.name, encoding=file.encoding.upper())
        )

    def load(self, source: Path | Offer, slot: ModelSlot | None = None) -> None:
        self._notice.hide()
        (slot or self._session.model).open(source)

    def cancel(self, slot: ModelSlot) -> None:
        source = slot.wanted
        slot.cancel()
        if source and self._session.model.engine is None:
            self._offer(
                tr("Cancelled. The token view works without a model."), slot, source, problem=False
            )

    def _load_failed(self, slot: ModelSlot, error: Exception, source: Path | Offer) -> None:
        log_error(error)
        if isinstance(error, TooLarge):
            self._notice.tell(
                explain(error), {tr("Load anyway"): partial(slot.open, source, despite_memory=True)}
            )
        else:
            self._offer(explain(error), slot, source)

    def _offer(
        self, text: str, slot: ModelSlot, source: Path | Offer, problem: bool = True
    ) -> None:
        actions: dict[str, Callable[[], object]] = {
            tr("Try again"): partial(slot.open, source),
            tr("Choose a model"): partial(self._session.model_wanted.emit, slot),
        }
        self._notice.tell(text, actions, problem)
