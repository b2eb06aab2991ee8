"""The engine of a loaded model, with a memory of its logits."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from threading import Event

import numpy as np
from cachetools import LRUCache

from playground.blobs import Blob
from playground.errors import UserError
from playground.generation.engine import (
    Engine,
    LogitCache,
    Place,
    check_prompt,
    ids_before,
    new_tree,
)
from playground.generation.loop import Writer
from playground.generation.odds import ImaginedStep, Question, in_requests, odds_in
from playground.generation.recording import Odds, Recording, pack_logits
from playground.generation.settings import Settings
from playground.generation.tree import Batch, Lane, Output
from playground.llama.batches import batch_ends
from playground.llama.model import Logits
from playground.models.catalogue import CATALOGUE
from playground.models.insides import Probe
from playground.models.model import Model, TokenIds
from playground.sampling.trace import Pool

_KEPT_ODDS, _KEPT_INSIDES = 20_000, 6


class LiveEngine(Engine):
    """Computes logits, and computes them again exactly once they are forgotten."""

    def __init__(self, model: Model, cache: LogitCache | None = None) -> None:
        super().__init__(model.info)
        self._model, self.cache = model, LogitCache() if cache is None else cache
        self._odds = LRUCache[str, Odds](_KEPT_ODDS)
        self._insides = LRUCache[Probe, bytes](_KEPT_INSIDES)

    def logits(self, place: Place, cancel: Event) -> Logits:
        prompt, steps, lane = place
        key = self._place_key(place)
        if (logits := self.cache.get(key)) is None:
            output = tuple(step.token for step in steps)
            self._check(prompt, output)
            if lane:
                return self._decode_batch_again(prompt, lane, len(steps), cancel)
            logits = self.cache[key] = self._model.logits(prompt, output, cancel)
        return logits

    def expect(self, place: Place, token: int) -> None:
        has_room = len(place.prompt) + len(place.before) + 1 < self.info.plan.context
        if has_room and not self.info.vocabulary.ends_generation(token):
            self._model.begin_after(place.prompt, tuple(step.token for step in place.before), token)

    def surprises(self, ids: TokenIds, cancel: Event) -> Iterator[tuple[float, ...]]:
        check_prompt(ids, self.info)
        bits: tuple[float, ...] = ()
        for end in batch_ends(len(ids))[:-1]:
            key = self._key(ids[: end + 1], 0, "surprise")
            if (chunk := self.cache.get(key)) is None:
                scored = self._model.surprises(ids[: end + 1], cancel)
                chunk = self.cache[key] = np.array(scored, np.float32)
            bits += tuple(chunk.tolist())
            yield bits
        if not bits:
            yield bits

    def samples(
        self, prompt: TokenIds, settings: Sequence[Settings], cancel: Event
    ) -> Iterator[tuple[Output, ...]]:
        check_prompt(prompt, self.info)
        batch = Batch(len(settings), max(each.limit for each in settings))
        writers = [Writer(self, new_tree(prompt, self.info), None) for _ in settings]
        outputs = [Output(writer.tree) for writer in writers]
        waiting = dict.fromkeys(range(batch.lanes), self.logits(Place(prompt), cancel))
        with self._model.side_by_side(prompt, batch.lanes, batch.length, cancel) as decode:
            while True:
                tokens, depth = [], len(batch.rounds)
                for number, logits in waiting.items():
                    lane = Lane(batch, number) if depth else None
                    self.cache[self._key(prompt, depth, lane)] = logits
                    step, _, ending = writers[number].write(settings[number], cancel, lane=lane)
                    outputs[number] = outputs[number].grown(step or outputs[number].head, ending)
                    if step and not ending:
                        tokens.append((number, step.token))
                yield tuple(outputs)
                if not tokens:
                    return
                results = decode(tokens, len(prompt) + depth)
                batch.rounds.append(tokens)
                waiting = dict(zip((number for number, _ in tokens), results, strict=True))

    def odds(self, place: Place, questions: Sequence[Question], cancel: Event) -> Iterator[Odds]:
        # Where the chart has its logits, they answer, so that both show the same numbers.
        own, root = self.cache.get(self._place_key(place)), ids_before(place)
        for request in in_requests(questions):
            keys = {each: each.key for each in request}
            rows = {} if own is None else {root: own}
            known = {q: self._odds.get(key) for q, key in keys.items() if q.ids not in rows}
            if texts := list(dict.fromkeys(q.ids for q, odds in known.items() if odds is None)):
                for text in texts:
                    self._check(text[:1], text[1:])
                rows |= zip(texts, self._model.branch_logits(texts, cancel), strict=True)
            for question in request:
                if (odds := known.get(question)) is None:
                    pool = self._pool(place, question, rows[question.ids], cancel)
                    odds = self._odds[keys[question]] = odds_in(pool, question)
                yield odds

    def look_inside(self, probe: Probe, cancel: Event) -> bytes:
        if probe.ids:
            self._check(probe.ids[:1], probe.ids[1:])
        self.info.vocabulary.check([probe.token])
        if (found := self._insides.get(probe)) is None:
            found = self._model.look_inside(probe, cancel)
            self._insides[probe] = found
        return found

    def blank_recording(self) -> Recording:
        info, model = self.info, self.info.summary
        return Recording(
            info.fingerprint,
            model.name,
            model.parameters,
            model.quantisation,
            info.plan.context,
            next((each.id for each in CATALOGUE if each.path == model.path), ""),
            self._vocabulary_blob,
        )

    def packed_logits(self, place: Place, also_exact: Collection[int], cancel: Event) -> Blob:
        return pack_logits(self.logits(place, cancel), also_exact)

    def close(self) -> None:
        self.cache.clear()
        self._model.close()

    @cached_property
    def _vocabulary_blob(self) -> Blob:
        return Blob.of(self.info.vocabulary.data)

    def _pool(self, place: Place, question: Question, logits: Logits, cancel: Event) -> Pool:
        if not question.chain:
            return Pool(np.arange(len(logits), dtype=np.int32), logits, len(logits))
        ids, start = question.ids, len(place.prompt) + len(place.before)
        imagined = (
            ImaginedStep(ids[at], question.chain, 0, ids[: at + 1]) for at in range(start, len(ids))
        )
        history = replace(self.history(place, cancel), steps=(*place.before, *imagined))
        trace = self._inspector.trace(question.chain, 0, history, logits)
        if trace.failure and len(ids) == start:
            raise trace.failure.error
        return trace.final

    def _place_key(self, place: Place) -> Hashable:
        prompt, steps, lane = place
        return self._key(prompt, len(steps), lane or (steps[-1].digest if steps else None))

    def _key(self, prompt: TokenIds, depth: int, source: Hashable) -> Hashable:
        return self.info.fingerprint, self.info.plan, prompt, depth, source

    def _check(self, prompt: TokenIds, output: TokenIds) -> None:
        check_prompt(prompt, self.info)
        if len(prompt) + len(output) >= self.info.plan.context:
            raise UserError("The context of {size:,} tokens is full.", size=self.info.plan.context)

    def _decode_batch_again(
        self, prompt: TokenIds, lane: Lane, depth: int, cancel: Event
    ) -> Logits:
        batch = lane.batch
        with self._model.side_by_side(prompt, batch.lanes, batch.length, cancel) as decode:
            for index, tokens in enumerate(batch.rounds[:depth]):
                results = decode(tokens, len(prompt) + index)
                logits = results[[number for number, _ in tokens].index(lane.number)]
                self.cache[self._key(prompt, index + 1, lane)] = logits
        return logits
