"""Making a scene independent of this computer, and proving that it is."""

from collections.abc import Iterator, MutableMapping
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from playground.document.carried_tokenizers import with_tokenizers_carried, without_outside_names
from playground.document.page import Engines
from playground.document.scene import Scene
from playground.document.work import Work
from playground.errors import UserError
from playground.generation.engine import Engine, LogitCache
from playground.generation.recorder import MAX_STEPS, Recorder
from playground.generation.recording import Recording
from playground.generation.replay import NotRecorded, Replay
from playground.llama.vocabulary import Vocabulary
from playground.models.loading import load_vocabulary
from playground.models.model import ModelLost

# Enough for the step under way: a check goes through each once.
_CHECK_BYTES = 16_000_000


class Recorded(NamedTuple):
    """A scene with all that could be had, and why the rest could not."""

    scene: Scene
    problem: UserError | None


def record(scene: Scene, engines: Engines | None, cancel: Event) -> Iterator[float | Recorded]:
    """Yield the share done, and then the result."""
    work, problem = scene.work, None
    try:
        work = with_tokenizers_carried(work, cancel)
    except UserError as error:
        work, problem = without_outside_names(work), error
    if engines and (ask := scene.page.ask_models):
        first, second = (
            Recorder(engines.first),
            Recorder(engines.second) if engines.second else None,
        )
        try:
            yield from (each / 2 for each in ask(work, scene.steps, Engines(first, second), cancel))
        except ModelLost:
            raise  # The scene waits for its model to come back.
        except UserError as error:
            problem = _explained(error)
        for recorder in filter(None, (first, second)):
            yield from (0.5 + each / 2 for each in recorder.finish(cancel))
        work = replace(
            work, recording=first.recording, second_recording=second.recording if second else None
        )
    recorded = replace(scene, work=work, unrecorded=None)
    if engines and not problem:
        known = {each.info.fingerprint: each.info.vocabulary for each in engines if each}
        try:
            yield from (1.0 for _ in replay(recorded, known, cancel))
        except UserError as error:
            problem = error
    yield Recorded(recorded, problem)


def replays(
    work: Work, vocabularies: MutableMapping[str, Vocabulary], cache: LogitCache, cancel: Event
) -> Engines | None:
    """Its recordings, with no model behind them. `vocabularies` are kept by model."""

    def alone(recording: Recording) -> Engine:
        if recording.model not in vocabularies:
            vocabularies[recording.model] = load_vocabulary(
                recording.vocabulary, recording.name, cancel
            )
        return Replay(recording, vocabularies[recording.model], cache)

    return Engines(*map(alone, work.recordings)) if work.recording else None


def replay(
    scene: Scene, vocabularies: MutableMapping[str, Vocabulary], cancel: Event
) -> Iterator[float]:
    """Go through all that the scene shows, with no model."""
    if not (ask := scene.page.ask_models):
        return
    if (engines := replays(scene.work, vocabularies, LogitCache(_CHECK_BYTES), cancel)) is None:
        raise UserError("It has not been recorded. Show it with its model, and press Update.")
    try:
        yield from ask(scene.work, scene.steps, engines, cancel)
    except UserError as error:
        raise _explained(error) from error


def _explained(error: UserError) -> UserError:
    if not isinstance(error, NotRecorded):
        return error
    return UserError(
        "Some steps that it shows are not recorded. Show it with {name} loaded, and press Update. "
        "Under XTC, Mirostat or adaptive-p, choose a step among the first {limit:,}.",
        name=error.values["name"],
        limit=MAX_STEPS,
    )
