"""Logits after many texts at once, with each beginning that they share decoded only once."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import batched, pairwise

from playground.llama.model import BATCH_TOKENS, CacheFull, Entry, Logits
from playground.models.decoding import Decoder
from playground.tokenizing.tokens import shared_length

# Besides the longest text. One request may add up to half of it.
SPARE_TOKENS = 1024
# A recurrent model keeps a whole state for each.
_LANES, _RECURRENT_LANES = 64, 8

type _Text = tuple[int, ...]


def lanes_for(*, can_rewind: bool) -> int:
    return _LANES if can_rewind else _RECURRENT_LANES


class Brancher:
    """A context whose sequences hold the last texts, for later ones to go on from."""

    def __init__(self, decoder: Decoder, length: int, *, can_rewind: bool) -> None:
        self.decoder, self.length, self._can_rewind = decoder, length, can_rewind
        # By lane, the one that was used longest ago first.
        self._held: dict[int, _Text] = dict.fromkeys(range(lanes_for(can_rewind=can_rewind)), ())
        self._added = 0  # Tokens, since idle lanes were last emptied.

    def logits(self, texts: Sequence[_Text]) -> list[Logits]:
        found: dict[_Text, Logits] = {}
        # In this order, a text that begins another comes just before one that it begins.
        ordered = sorted(set(texts))
        leaves = [a for a, b in pairwise((*ordered, ())) if b[: len(a)] != a]
        if not self._can_rewind and len(leaves) > 1:
            stem = ordered[0][: shared_length(ordered[0], ordered[-1])]
            if stem and (stem in ordered or stem not in self._held.values()):
                found |= self._decode([stem], {each for each in ordered if len(each) <= len(stem)})
        for group in batched(leaves, len(self._held) // 2 - (not self._can_rewind), strict=False):
            try:
                found |= self._decode(group, set(ordered) - found.keys())
            except CacheFull:
                self._empty(self._held)
                found |= self._decode(group, set(ordered) - found.keys())
        return [found[each] for each in texts]

    def _decode(self, leaves: Sequence[_Text], wanted: set[_Text]) -> dict[_Text, Logits]:
        ends = {leaf: {len(w) for w in wanted if leaf[: len(w)] == w} for leaf in leaves}
        lanes = self._begin({leaf: min(ends[leaf], default=len(leaf)) - 1 for leaf in leaves})
        # Leaves that agree up to a token share its entry. A recurrent state cannot be shared so.
        entries: dict[tuple[int, int], tuple[Entry, list[int], _Text]] = {}
        for number, (leaf, lane) in enumerate(lanes.items()):
            earlier = list(lanes)[:number] if self._can_rewind else []
            agreed = [(shared_length(leaf, other), lanes[other]) for other in earlier]
            for at in range(len(self._held[lane]), len(leaf)):
                owner = next((other for length, other in agreed if length > at), lane)
                sharing: list[int] = []
                fresh = (Entry(leaf[at], at, at + 1 in ends[leaf], sharing), sharing, leaf)
                entries.setdefault((at, owner), fresh)[1].append(lane)
        self._added += len(entries)
        if self._added > SPARE_TOKENS // 2:
            self._empty(self._held.keys() - lanes.values())
            self._added = len(entries)
        found: dict[_Text, Logits] = {}
        try:
            for batch in batched(
                (entries[key] for key in sorted(entries)), BATCH_TOKENS, strict=False
            ):
                rows = self.decoder.decode([entry for entry, _, _ in batch])
                texts = (leaf[: e.position + 1] for e, _, leaf in batch if e.wants_logits)
                found |= {text: row.copy() for text, row in zip(texts, rows, strict=True)}
        except Exception:
            for lane in lanes.values():
                self._held[lane] = kept = self._held[lane] if self._can_rewind else ()
                self.decoder.context.forget(lane, len(kept) or -1)
            raise
        self._held |= {lane: leaf for leaf, lane in lanes.items()}
        return found

    def _begin(self, most_reused: Mapping[_Text, int]) -> dict[_Text, int]:
        """Give each leaf a lane that holds as much of it as is at hand."""
        sources = {leaf: self._source(leaf, most) for leaf, most in most_reused.items()}
        needed = {lane for length, lane in sources.values() if length}
        for lane in needed:
            self._held[lane] = self._held.pop(lane)
        lanes = dict(
            zip(sources, [each for each in self._held if each not in needed], strict=False)
        )
        self._empty(lanes.values())
        for leaf, lane in lanes.items():
            length, source = sources[leaf]
            if length:
                self.decoder.context.share(lane, source, length)
            del self._held[lane]
            self._held[lane] = leaf[:length]
        return lanes

    def _source(self, leaf: _Text, most: int) -> tuple[int, int]:
        """The longest beginning that can be copied, and its lane."""

        def usable(held: _Text) -> int:
            length = min(shared_length(leaf, held), most)
            return length if self._can_rewind or length == len(held) else 0

        return max((usable(held), lane) for lane, held in self._held.items())

    def _empty(self, lanes: Iterable[int]) -> None:
        for lane in list(lanes):
            if self._held[lane]:
                self.decoder.context.forget(lane)
                self._held[lane] = ()
