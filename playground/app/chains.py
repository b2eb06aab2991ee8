"""Where a chain is kept in the work, and taking it to and from other programs."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from playground.app.generating.prompt_reader import PromptReader
from playground.app.models.engines import EnginesInView
from playground.app.store import Store
from playground.document.compare import CompareState
from playground.document.generate import GenerateState
from playground.document.work import Work
from playground.errors import Phrase, UserError
from playground.generation.engine import Engine, check_prompt
from playground.models.reading import Reading
from playground.sampling import exports
from playground.sampling.chain import Chain
from playground.sampling.flags import Pasted, from_settings, own_chain


class ChainPlace(NamedTuple):
    """One of the work's chains."""

    read: Callable[[Work], Chain]
    write: Callable[[Work, Chain], Work]


MAIN_CHAIN = ChainPlace(
    lambda work: work.of(GenerateState).chain,
    lambda work, chain: work.with_states(replace(work.of(GenerateState), chain=chain)),
)
SECOND_CHAIN = ChainPlace(
    lambda work: work.of(CompareState).chain,
    lambda work, chain: work.with_states(replace(work.of(CompareState), chain=chain)),
)


class ChainExchange:
    """Both ways raise a UserError that says why not."""

    def __init__(self, store: Store, engines: EnginesInView, reader: PromptReader) -> None:
        self._store, self._engines, self._reader = store, engines, reader

    def written(self, place: ChainPlace, export: Callable[[exports.RunSetup], str]) -> str:
        engine, reading = self._engines.first, self._reader.reading
        if isinstance(reading, UserError):
            raise reading
        if not (engine and isinstance(reading, Reading)):
            raise UserError("Load a model first: a chain is copied for one model's tokens.")
        info, ids, state = engine.info, reading.tokens.ids, self._store.work.of(GenerateState)
        if export is not exports.flags:
            check_prompt(ids, info)
        return export(
            exports.RunSetup(
                place.read(self._store.work),
                state.seed,
                info.vocabulary,
                info.summary.path,
                info.plan.context,
                ids,
                state.limit,
                state.stop_strings,
            )
        )

    def models_own(self, place: ChainPlace) -> Chain | None:
        engine = self._answering(place)
        return own_chain(engine.info.vocabulary) if engine else None

    def _answering(self, place: ChainPlace) -> Engine | None:
        return (self._engines.second if place is SECOND_CHAIN else None) or self._engines.first

    def take_flags(self, place: ChainPlace, text: str) -> Pasted:
        engine = self._answering(place)
        pasted = from_settings(text, engine.info.vocabulary if engine else None)
        work = place.write(self._store.work, pasted.chain)
        if (seed := pasted.seed) is not None:
            work = work.with_states(replace(work.of(GenerateState), seed=seed, fresh_seed=False))
        self._store.edit(Phrase("Paste flags"), work)
        return pasted
