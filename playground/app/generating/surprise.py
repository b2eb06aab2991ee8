"""The surprise of each token of the prompt, while it is asked for."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from playground.app.derived import Derived
from playground.app.generating.prompt_reader import PromptReader
from playground.app.jobs import Worker
from playground.app.models.engines import EnginesInView
from playground.app.store import WorkPart
from playground.document.generate import GenerateState
from playground.generation.engine import Engine
from playground.models.reading import Reading


class PromptToScore(NamedTuple):
    """Two engines may read a prompt alike and score it differently."""

    engine: Engine
    reading: Reading


Surprises = Derived[PromptToScore, tuple[float, ...]]


def prompt_surprises(
    owner: QObject,
    part: WorkPart[GenerateState],
    engines: EnginesInView,
    reader: PromptReader,
    worker: Worker,
) -> Surprises:
    def inputs(state: GenerateState) -> PromptToScore | None:
        reading = reader.reading if state.shows_surprise else None
        if engines.first and isinstance(reading, Reading) and reading.tokens:
            return PromptToScore(engines.first, reading)
        return None

    return Derived(
        owner,
        worker,
        part.inputs(inputs),
        lambda asked, cancel: asked.engine.surprises(tuple(asked.reading.tokens.ids), cancel),
        part.changed,
        reader.changed,
        engines.changed,
        in_one_turn=True,
    )
