"""What the user should know of a model that has just been loaded."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from playground.app.chains import MAIN_CHAIN
from playground.app.models.slot import ModelSlot, Reason
from playground.app.notices import Notice, Notices
from playground.app.store import Store
from playground.document.generate import GenerateState
from playground.errors import Phrase, UserError
from playground.llama.vocabulary import doubtful_tokens
from playground.sampling.chain import Chain
from playground.sampling.flags import own_chain


class ModelArrivals(QObject):
    """Tells of doubtful tokens and of a failed GPU, and offers a model's own settings."""

    def __init__(self, store: Store, slots: tuple[ModelSlot, ModelSlot], notices: Notices) -> None:
        super().__init__()
        self._store, self._slots, self._notices = store, slots, notices
        self._told: Notice | None = None
        self._loaded: dict[ModelSlot, tuple[Path, str]] = {}  # The path and the fingerprint.
        for slot in slots:
            slot.changed.connect(partial(self._arrived, slot))

    def _arrived(self, slot: ModelSlot) -> None:
        if self._notices.passing is self._told:
            self._notices.clear()
        if slot.live is None:
            return
        info, actions = slot.live.info, dict[Phrase, Callable[[], object]]()
        path, fingerprint = self._loaded.get(slot, (None, ""))
        self._loaded[slot] = info.summary.path, info.fingerprint
        output = self._store.work.of(GenerateState).output
        is_another = path == info.summary.path and fingerprint != info.fingerprint
        is_swapped = bool(is_another and not (output and output.tree.model == info.fingerprint))
        sentences: list[Phrase | UserError] = []
        if is_swapped:
            text = Phrase(
                "{file} now holds another model. To go on with the old one, put its file back.",
                file=info.summary.path.name,
            )
            sentences.append(text)
            actions[Phrase("Load it again")] = slot.revive
        if info.summary.has_doubtful_tokens:
            sentences.append(doubtful_tokens(info.summary.path.name))
        if info.plan.gpu_has_failed:
            sentences.append(Phrase("The GPU failed, so the CPU is used."))
        is_chosen = slot is self._slots[0] and slot.reason is Reason.CHOSEN
        chain = own_chain(info.vocabulary) if is_chosen else None
        if chain and chain != MAIN_CHAIN.read(self._store.work):
            text = Phrase("{name} comes with sampler settings of its own.", name=info.summary.name)
            sentences.append(text)
            actions[Phrase("Use them")] = partial(self._use, chain)
        if sentences:
            is_problem = info.summary.has_doubtful_tokens or is_swapped
            self._told = Notice(sentences, actions, is_problem, is_for_stage=is_swapped)
            self._notices.tell(self._told)

    def _use(self, chain: Chain) -> None:
        self._store.edit(Phrase("Use a preset"), MAIN_CHAIN.write(self._store.work, chain))
