"""Opening a model: checked, tried in a child process the first time, fitted, then loaded."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from threading import Event

import psutil

from playground.child_process import ChildDied, reports_from_child
from playground.errors import UserError
from playground.folders import BUNDLED_MODELS, data_folder
from playground.llama.devices import features, gpus
from playground.llama.library import VERSION, check_magic
from playground.llama.model import Weights
from playground.llama.vocabulary import Vocabulary
from playground.models.fitting import LoadOptions, fit
from playground.models.model import Model, ModelInfo
from playground.models.progress import Phase, Progress
from playground.models.summary import not_generative, shards, summarise

Report = Callable[[Progress], None]
_SAMPLED_BYTES = 1 << 16
_SAMPLES = 16
log = logging.getLogger(__name__)


def load_model(
    path: Path, options: LoadOptions, cancel: Event, report: Report, freed_after: int = 0
) -> Model:
    """`freed_after` is the memory of a model that this one replaces."""
    _try_once(path, partial(_try_model, path, options, freed_after), cancel, report)
    model = _load(path, options, freed_after, cancel, report)
    log.info("Loaded %s: %s; %s", path.name, model.info.plan, features())
    return model


def load_vocabulary(path: Path, cancel: Event) -> Vocabulary:
    _try_once(path, partial(_try_vocabulary, path), cancel, lambda _: None)
    return Vocabulary(path)


def _try_once(path: Path, trial: Callable[[Report], None], cancel: Event, report: Report) -> None:
    """Some malformed files abort llama.cpp, which no `except` can catch."""
    check_magic(path)
    files = [(os.path.realpath(file), file.stat()) for file in shards(path) if file.exists()]
    state = [(name, status.st_size, status.st_mtime_ns) for name, status in files]
    passed = data_folder() / "tried" / _digest(ascii((state, VERSION)).encode())
    if passed.exists() or path.parent == BUNDLED_MODELS:
        return
    report(Progress(Phase.CHECKING, 0.0))
    try:
        for progress in reports_from_child(trial, cancel):
            report(progress._replace(phase=Phase.CHECKING))
    except ChildDied as error:
        raise UserError(
            "{name} makes llama.cpp crash, so it was not loaded. The file is damaged, or too new "
            "for this version.",
            name=path.name,
        ) from error
    with suppress(OSError):  # Without the mark it is only tried again.
        passed.parent.mkdir(parents=True, exist_ok=True)
        passed.touch()


def _try_tokenizer(vocabulary: Vocabulary) -> tuple[int, ...]:
    ids = vocabulary.encode("Año 1, 模型 🦙\n\t\0", special=True)
    vocabulary.decode(ids)
    return (0, *ids[:3])


def _try_vocabulary(path: Path, _report: Report) -> None:
    _try_tokenizer(Vocabulary(path))


def _try_model(path: Path, options: LoadOptions, freed_after: int, report: Report) -> None:
    with closing(_load(path, options, freed_after, Event(), report)) as model:
        model.logits(_try_tokenizer(model.info.vocabulary), (0,), Event())


def _load(
    path: Path, options: LoadOptions, freed_after: int, cancel: Event, report: Report
) -> Model:
    def keep_going(share: float) -> bool:
        report(Progress(Phase.LOADING, share))
        return not cancel.is_set()

    report(Progress(Phase.LOADING, 0.0))
    summary = summarise(path)
    plan = fit(summary, options, psutil.virtual_memory().available + freed_after, gpus())
    info = ModelInfo(summary, plan, fingerprint(summary.path), Vocabulary(summary.path))
    weights = Weights(summary.path, plan.gpu_layers, keep_going)
    try:
        model = Model(info, weights)
    except UserError:
        weights.close()
        raise
    if not model.context.generates:
        model.close()
        raise not_generative(path)
    return model


def fingerprint(path: Path) -> str:
    """Tells models apart wherever their files are, without reading gigabytes."""
    samples = []
    for shard in shards(path):
        with shard.open("rb") as file:
            for index in range(_SAMPLES):
                file.seek(shard.stat().st_size * index // _SAMPLES)
                samples.append(file.read(_SAMPLED_BYTES))
    return _digest(b"".join(samples))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
