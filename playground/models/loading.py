"""Opening a model in a process of its own, on the devices that suit it."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from multiprocessing.shared_memory import SharedMemory
from pathlib import Path
from threading import Event

import numpy as np
import psutil
from cachetools import LRUCache

from playground.blobs import Blob
from playground.child_process import ChildDied
from playground.errors import UserError
from playground.host_process import HostProcess
from playground.llama.devices import Device
from playground.llama.rpc import ServerProblem
from playground.llama.vocabulary import Vocabulary
from playground.models.fitting import LoadOptions, Plan, TooLarge, fit, wants_gpu
from playground.models.hosted import HostedModel, OpenedFile
from playground.models.model import MAX_LANES, Model, ModelInfo
from playground.models.processes import model_process
from playground.models.progress import Phase, Progress

Report = Callable[[Progress], None]
log = logging.getLogger(__name__)
_harmless = LRUCache[Blob, bool](64)  # The vocabularies that a child has survived.


def load_model(
    path: Path, options: LoadOptions, cancel: Event, report: Report, replaced: Model | None = None
) -> Model:
    """The `replaced` model's memory counts as free. It gives way only where the two cannot fit."""
    report(Progress(Phase.LOADING, 0.0))
    attempt = _Attempt(path, options, cancel, report, replaced)
    try:
        return attempt.run()
    except UserError as error:
        if not attempt.depends_on_gpu or isinstance(error, TooLarge | ServerProblem):
            raise
        log.warning("With the GPU: %s", error.template)
    return _Attempt(path, options, cancel, report, replaced, gpu_has_failed=True).run()


def load_vocabulary(blob: Blob, name: str, cancel: Event) -> Vocabulary:
    """One that came in a stranger's scenes, and so is tried in a child first."""
    data = blob.unpack()
    if blob not in _harmless:
        with closing(model_process()) as process:
            try:
                process.call(cancel, HostedModel.try_vocabulary, data, name)
            except ChildDied as error:
                raise _crashes(name) from error
        _harmless[blob] = True
    return Vocabulary(data, name)


@dataclass
class _Attempt:
    path: Path
    options: LoadOptions
    cancel: Event
    report: Report
    replaced: Model | None
    gpu_has_failed: bool = False
    depends_on_gpu: bool = False  # Whether a failure just now could be a GPU's.

    def run(self) -> Model:
        with ExitStack() as unless_loaded:
            process = unless_loaded.enter_context(closing(model_process()))
            process.on_report = lambda share: self.report(Progress(Phase.LOADING, share))
            try:
                opened = process.call(self.cancel, HostedModel.open, self.path)
                plan = self._plan(process, opened)
                model = self._load(process, opened, plan)
            except ChildDied as error:
                raise _crashes(self.path.name) from error
            # Through it, each model would keep all those before it in memory.
            process.on_report = lambda _: None
            unless_loaded.pop_all()
        return model

    def _plan(self, process: HostProcess[HostedModel], opened: OpenedFile) -> Plan:
        old = self.replaced if self.replaced and not self.replaced.loss else None
        with_gpus = wants_gpu(opened.summary, self.options) and not self.gpu_has_failed
        self.depends_on_gpu = with_gpus
        gpus = process.call(self.cancel, HostedModel.start, with_gpus=with_gpus)
        servers = self.options.servers if self.options.gpu_layers != 0 else ()
        if old and servers and old.info.plan.machines:
            old.give_way()  # A server has one client at a time.
        remote = [each for pair in enumerate(servers) for each in self._connect(process, *pair)]
        free = psutil.virtual_memory().available
        plan = fit(
            opened.summary, self.options, free, remote + gpus, old.info.plan if old else None
        )
        if old and plan.needs_old_memory:
            old.give_way()
        self.depends_on_gpu = bool(plan.gpu)
        return plan._replace(gpu_has_failed=self.gpu_has_failed)

    def _connect(
        self, process: HostProcess[HostedModel], server: int, address: str
    ) -> list[Device]:
        try:
            return process.call(self.cancel, HostedModel.connect, address, server)
        except ChildDied as error:
            raise ServerProblem(
                "{address} does not answer in time. It serves one program at a time.",
                address=address,
            ) from error

    def _load(self, process: HostProcess[HostedModel], opened: OpenedFile, plan: Plan) -> Model:
        summary = opened.summary
        size = MAX_LANES * summary.vocabulary_size * np.dtype(np.float32).itemsize
        memory = SharedMemory(create=True, size=size)
        try:
            process.tell(HostedModel.load, plan, memory.name)
            vocabulary = Vocabulary(opened.vocabulary, summary.path.name)  # Meanwhile.
            features = process.result(self.cancel)
        except ChildDied as error:
            if not plan.machines:
                raise
            raise ServerProblem(
                "Another machine went silent while {name} was being loaded.", name=summary.name
            ) from error
        finally:
            memory.unlink()  # It lasts while either process has it open.
        log.info("Loaded %s: %s; %s", self.path.name, plan, features)
        info = ModelInfo(summary, plan, opened.fingerprint, vocabulary)
        return Model(info, process, memory, opened.stamps)


def _crashes(name: str) -> UserError:
    return UserError(
        "{name} makes llama.cpp crash, so it was not loaded. The file is damaged, or too new for "
        "this version.",
        name=name,
    )
