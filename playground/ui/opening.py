"""Opening models and texts, and saying what can be done when that fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject

from playground.diagnostics import log_error
from playground.errors import UserError
from playground.generation.recording import Recording
from playground.generation.replay import NotRecorded, Replay
from playground.models.catalogue import STARTER, Offer, find_offer
from playground.models.fitting import TooLarge
from playground.scenes.file import is_scenes_file
from playground.text_files import TextFile, read_text_file
from playground.ui.model_slot import ModelSlot
from playground.ui.session import Session
from playground.ui.theme import on_stage
from playground.ui.words import byte_size, explain, tr

_MODEL_SUFFIXES = (".gguf", ".bin", ".safetensors", ".ggml")


def is_model_file(path: Path) -> bool:
    """Ollama's blobs have no suffix."""
    return path.suffix.lower() in _MODEL_SUFFIXES or path.name.startswith("sha256-")


def open_text(session: Session, path: Path, use: Callable[[TextFile], object]) -> None:
    try:
        file = read_text_file(path)
    except UserError as error:
        session.failed.emit(error)
        return
    use(file)
    session.announced.emit(
        tr("Read {name} as {encoding}", name=file.name, encoding=file.encoding.upper())
    )


def offer_recorded(session: Session, text: str, slot: ModelSlot, recording: Recording) -> None:
    """Only the catalogue is trusted to say where a model comes from."""
    actions: dict[str, Callable[[], object]] = {}
    if slot.wanted:
        text = tr("{name} is on its way. Try again in a moment.", name=slot.wanted.name)
    elif (offer := find_offer(recording.offer)) and not offer.path.exists():
        get = tr("Get it ({size})", size=byte_size(offer.size))
        actions[get] = partial(slot.open, offer, unasked=True)
    if slot.live and slot.recording and not slot.is_live:
        use = tr("Use {name}", name=slot.live.info.summary.name[:32])
        actions[use] = session.replaying[slot].leave
    actions[tr("Choose a model")] = partial(session.model_wanted.emit, slot)
    session.notices.tell(text, actions, problem=False)


class Opener(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._notice = session, session.notices
        for slot in (session.model, session.second_model):
            slot.failed.connect(partial(self._load_failed, slot))

    def start(self, file: Path | None) -> None:
        """Load the model that was named, or else the last one, or else the starter."""
        session = self._session
        recent = session.preferences.recent_models()
        source: Path | Offer = next(filter(Path.exists, recent), STARTER)
        crashed = session.autosave.interrupted_load()
        if file and is_model_file(file):
            session.model.open(file.absolute())
        elif crashed:
            text = tr(
                "The app ended while it loaded {name}, so no model was loaded this time.",
                name=crashed.name,
            )
            self._offer(text, session.model, crashed)
        elif (file and is_scenes_file(file)) or session.model.recording:
            # Scenes need no model, so none is downloaded for them.
            if isinstance(source, Path) or source.path.exists():
                session.model.open(source, unasked=True)
        else:
            session.model.open(source, unasked=True)
            # The starter's path changes when a portable copy of the app is moved.
            if recent and source != recent[0] and recent[0].name != STARTER.path.name:
                text = tr(
                    "{gone} is no longer there. Using {name}.",
                    gone=recent[0].name,
                    name=source.name,
                )
                self._notice.tell(text, problem=False)
        second = session.preferences.second_model()
        if second and not crashed:
            session.second_model.open(second, unasked=True)
        if session.autosave.problem:
            session.failed.emit(session.autosave.problem)

    def open(self, path: Path, slot: ModelSlot | None = None) -> None:
        if is_model_file(path):
            self.load(path.absolute(), slot)
            return
        store = self._session.store

        def use(text: str) -> None:
            prompt = replace(store.document.prompt, chat=False, text=text)
            store.edit_prompt(tr("Open a text"), prompt)

        open_text(self._session, path, lambda file: use(file.text))

    def report(self, error: BaseException) -> None:
        log_error(error)
        slots = (slot for slot in self._session.replaying if isinstance(slot.engine, Replay))
        stuck = next((slot for slot in slots if not slot.is_live), None)
        if isinstance(error, NotRecorded) and stuck and stuck.recording:
            offer_recorded(self._session, explain(error), stuck, stuck.recording)
        else:
            self._notice.tell(explain(error))

    def load(self, source: Path | Offer, slot: ModelSlot | None = None) -> None:
        self._notice.clear()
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
        if on_stage() and slot.is_unasked and slot.recording and isinstance(source, Path):
            return  # The recording goes on without it.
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
