"""From the document as it stands to a scene's state, which needs no model and no other file."""

from dataclasses import replace
from threading import Event

from playground.errors import UserError
from playground.generation.engine import Engine, check_prompt, new_tree
from playground.generation.loop import Settings, whole_run
from playground.generation.recorder import record
from playground.generation.samples import sample_side_by_side
from playground.generation.tree import Ending, Output, Stop
from playground.models.model import TokenIds
from playground.models.prompt import Prompt
from playground.models.reading import read_prompt
from playground.scenes.carrying import with_tokenizers
from playground.scenes.comparing import pair_settings, sample_settings
from playground.scenes.document import Document
from playground.scenes.showing import own_part, uses_model


def capture(
    document: Document, engine: Engine | None, second: Engine | None, cancel: Event
) -> Document:
    state = with_tokenizers(own_part(document), cancel)
    if not uses_model(state):
        return state
    if engine is None:
        raise UserError("Load a model first: this scene records its numbers.")
    if state.view.workspace == "compare":
        return _compared(replace(state, output=None, second_recording=None), engine, second, cancel)
    if state.view.workspace == "guess":
        output = Output(new_tree(_ids(Prompt(text=state.game.prompt), engine), engine.info))
        return replace(state, recording=record(engine, [output], cancel, with_next=True))
    own = (
        state.output
        if state.output and state.output.tree.model == engine.info.fingerprint
        else None
    )
    if own and own.ending and own.ending.reason is Stop.ERROR:
        own = replace(own, ending=Ending(Stop.PAUSED))  # Its message may hold a path.
    recording = record(
        engine,
        [own or Output(new_tree(_ids(state.prompt, engine), engine.info))],
        cancel,
        start=state.view.position,
        with_next=True,
        with_surprise=state.view.prompt_surprise,
    )
    return replace(state, output=own, recording=recording)


def _ids(prompt: Prompt, engine: Engine) -> TokenIds:
    ids = tuple(read_prompt(prompt, engine.info.vocabulary).tokens.ids)
    check_prompt(ids, engine.info)
    return ids


def _compared(state: Document, engine: Engine, second: Engine | None, cancel: Event) -> Document:
    def run(model: Engine, settings: Settings) -> Output:
        return whole_run(model, _ids(state.prompt, model), settings, cancel)

    if state.comparison.many:
        settings = [each for _, each in sample_settings(state)]
        *_, samples = sample_side_by_side(engine, _ids(state.prompt, engine), settings, cancel)
        return replace(state, recording=record(engine, samples, cancel))
    a, b = pair_settings(state)
    if second is None:
        return replace(state, recording=record(engine, [run(engine, a), run(engine, b)], cancel))
    return replace(
        state,
        recording=record(engine, [run(engine, a)], cancel),
        second_recording=record(second, [run(second, b)], cancel),
    )
