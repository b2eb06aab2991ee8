"""Loading the user's models, remembering them, and saying what can be done when that fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from playground.app.models.engines import EnginesInView
from playground.app.models.slot import ModelSlot, Reason
from playground.app.notices import Actions, Notice, Notices
from playground.app.preferences import Preferences
from playground.diagnostics import log_error
from playground.errors import Phrase, UserError, unexpected
from playground.generation.recording import Recording
from playground.generation.replay import NotRecorded
from playground.llama.rpc import ServerProblem
from playground.models.catalogue import STARTER, Offer, find_offer
from playground.models.fitting import TooLarge
from playground.models.model import ModelLost
from playground.storage.scenes_file import is_scenes_file

_ALONE = Phrase("Use this computer alone")
_MODEL_SUFFIXES = (".gguf", ".bin", ".safetensors", ".ggml")


def is_model_file(path: Path) -> bool:
    """Ollama's blobs have no suffix."""
    return path.suffix.lower() in _MODEL_SUFFIXES or path.name.startswith("sha256-")


class ModelLoader(QObject):
    """What the picker, the menus and a dropped file ask for."""

    picker_wanted = Signal(object)  # The ModelSlot to choose a model for.

    def __init__(self, engines: EnginesInView, preferences: Preferences, notices: Notices) -> None:
        super().__init__()
        self.first, self.second = self.slots = engines.slots
        self._engines, self._preferences, self._notices = engines, preferences, notices
        self._offer: Notice | None = None
        engines.changed.connect(self._withdraw_offer)
        for slot in self.slots:
            slot.failed.connect(partial(self._failed, slot))
            slot.changed.connect(partial(self._remember, slot))
        notices.reported.connect(self._offer_to_go_on)
        notices.reported.connect(self._offer_to_load_again)

    def start(self, file: Path | None, *, has_recordings: bool) -> None:
        """Load the model that was named, or else the last one, or else the starter."""
        recent = self._preferences.recent_models()
        source: Path | Offer = next(filter(Path.exists, recent), STARTER)
        if file and is_model_file(file):
            self.first.open(file.absolute())
        elif (file and is_scenes_file(file)) or has_recordings:
            # Scenes need no model, so none is downloaded for them.
            if isinstance(source, Path) or source.path.exists():
                self.first.open(source, Reason.USUAL)
        else:
            self.first.open(source, Reason.USUAL)
            # The starter's path changes when a portable copy of the app is moved.
            if recent and source != recent[0] and recent[0].name != STARTER.path.name:
                text = Phrase(
                    "{gone} is no longer there. Using {name}.",
                    gone=recent[0].name,
                    name=source.name,
                )
                self._notices.tell(Notice([text]))
        if second := self._preferences.second_model():
            self.second.open(second, Reason.USUAL)

    def load(self, source: Path | Offer, slot: ModelSlot | None = None) -> None:
        self._notices.clear()
        (slot or self.first).open(source)

    def cancel(self, slot: ModelSlot) -> None:
        source = slot.wanted
        slot.cancel()
        if source and self._engines.first is None:
            text = Phrase("Cancelled. The token view works without a model.")
            self._notices.tell(Notice([text], self._again(slot, source)))

    def unload_second(self) -> None:
        self.second.cancel()
        self.second.unload()
        self._preferences.set_second_model(None)

    def ways_to_go_on(
        self, slot: ModelSlot, recording: Recording
    ) -> dict[Phrase, Callable[[], object]]:
        """Only the catalogue is trusted to say where a model comes from."""
        actions: dict[Phrase, Callable[[], object]] = {}
        if (offer := find_offer(recording.offer)) and not (offer.path.exists() or slot.wanted):
            get = Phrase("Get it ({size:bytes})", size=offer.size)
            actions[get] = partial(slot.open, offer, Reason.FOR_A_SCENE)
        if slot.live and recording is self._engines.recordings[self.slots.index(slot)]:
            use = Phrase("Use {name}", name=slot.live.info.summary.name[:32])
            actions[use] = partial(self._engines.leave_recording, slot)
        actions[Phrase("Choose a model")] = partial(self.picker_wanted.emit, slot)
        return actions

    def _offer_to_go_on(self, error: BaseException) -> None:
        engines = self._engines.both
        for slot, engine, recording in zip(
            self.slots, engines, self._engines.recordings, strict=True
        ):
            if isinstance(error, NotRecorded) and recording and engine and not engine.goes_on_live:
                self._tell_offer(slot, error, self.ways_to_go_on(slot, recording))
                return

    def _offer_to_load_again(self, error: BaseException) -> None:
        lost = [slot for slot in self.slots if slot.is_lost]
        if not (isinstance(error, ModelLost) and lost):
            return

        def go_on(*, on_cpu: bool = False, alone: bool = False) -> None:
            for slot in lost:
                slot.uses_servers &= not alone
                options = slot.options._replace(servers=()) if alone else slot.options
                slot.reload(options._replace(gpu_layers=0) if on_cpu else options)

        actions: dict[Phrase, Callable[[], object]] = {Phrase("Go on"): go_on}
        plans = [slot.model.info.plan for slot in lost if slot.model]
        if any(plan.machines for plan in plans):
            actions[_ALONE] = partial(go_on, alone=True)
        elif any(plan.gpu for plan in plans):
            actions[Phrase("Go on with the CPU")] = partial(go_on, on_cpu=True)
        self._tell_offer(lost[0], error, {} if lost[0].wanted else actions)

    def _open_alone(self, slot: ModelSlot, source: Path | Offer, reason: Reason) -> None:
        """The addresses are kept, for Connect or for the next start."""
        slot.uses_servers = False
        slot.open(source, reason)

    def _tell_offer(self, slot: ModelSlot, error: UserError, actions: Actions) -> None:
        text: Phrase | UserError = error
        if slot.wanted:
            text = Phrase("{name} is on its way. Try again in a moment.", name=slot.wanted.name)
        self._offer = Notice([text], actions, is_problem=isinstance(text, ModelLost))
        self._notices.tell(self._offer)

    def _withdraw_offer(self) -> None:
        is_live = all(each.goes_on_live for each in self._engines.both if each)
        if is_live and self._notices.passing is self._offer:
            self._notices.clear()

    def _failed(self, slot: ModelSlot, error: Exception, source: Path | Offer) -> None:
        log_error(error)
        actions, reason, options = (
            self._again(slot, source),
            slot.wanted_reason,
            slot.wanted_options,
        )
        if isinstance(error, TooLarge):
            anyway = options._replace(despite_memory=True)
            actions = {Phrase("Load anyway"): partial(slot.open, source, reason, anyway)}
        elif isinstance(error, ServerProblem):
            actions = {
                Phrase("Try again"): partial(slot.open, source, reason),
                _ALONE: partial(self._open_alone, slot, source, reason),
            }
        # A recording goes on without it, so the room need not know.
        is_idle = reason is not Reason.CHOSEN and isinstance(source, Path)
        is_for_stage = not (is_idle and self._engines.recordings[self.slots.index(slot)])
        not_loaded = [Phrase("{name} was not loaded.", name=source.name)]
        sentences = [*(not_loaded if isinstance(error, ServerProblem) else ()), unexpected(error)]
        self._notices.tell(Notice(sentences, actions, True, is_for_stage))

    def _again(self, slot: ModelSlot, source: Path | Offer) -> dict[Phrase, Callable[[], object]]:
        return {
            Phrase("Try again"): partial(slot.open, source),
            Phrase("Choose a model"): partial(self.picker_wanted.emit, slot),
        }

    def _remember(self, slot: ModelSlot) -> None:
        if slot.path and slot.reason is not Reason.FOR_A_SCENE:
            if slot is self.first:
                self._preferences.remember_model(slot.path)
            else:
                self._preferences.set_second_model(slot.path)
