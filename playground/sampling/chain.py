"""A chain of stages as an immutable value, and the edits that make a new one."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from playground.errors import UserError
from playground.llama.samplers import Argument
from playground.llama.vocabulary import Vocabulary
from playground.sampling.kinds import Bias, Memory, Misled, Setup, StageKind
from playground.sampling.stage_texts import BAN
from playground.sampling.table import KINDS

MAX_STAGES = 24


class Stage(Struct, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """One card of a chain: a kind of sampler and its settings."""

    name: str
    values: tuple[tuple[str, float], ...] = ()
    text: str = ""
    biases: tuple[Bias, ...] = ()
    enabled: bool = True
    key: int = 0  # Tells a card from its twin, and follows it through edits.

    @property
    def kind(self) -> StageKind:
        return KINDS[self.name]

    @cached_property
    def numbers(self) -> list[float]:
        values = dict(self.values)
        return [each.check(values.get(each.name, each.default)) for each in self.kind.parameters]

    @cached_property
    def is_neutral(self) -> bool:
        """Set so that llama.cpp does nothing, whatever comes in."""
        if self.kind.extra == "biases":
            return not any(token != "" and amount for token, amount in self.biases)
        if self.kind.extra == "grammar":
            return not self.text.strip()
        pairs = zip(self.kind.parameters, self.numbers, strict=True)
        at_rest = [value == each.neutral for each, value in pairs if each.neutral is not None]
        return bool(at_rest) and all(at_rest)

    @property
    def acts(self) -> bool:
        return self.enabled and not self.is_neutral

    @cached_property
    def misled(self) -> Misled:
        return self.kind.misled(self.numbers)

    def with_values(self, **values: float) -> Stage:
        parameters = {parameter.name: parameter for parameter in self.kind.parameters}
        for name in values.keys() - parameters.keys():
            raise UserError("{stage} has no parameter {name}.", stage=self.name, name=name)
        checked = {name: parameters[name].check(value) for name, value in values.items()}
        return replace(self, values=tuple((dict(self.values) | checked).items()))

    def arguments(self, vocabulary: Vocabulary, seed: int) -> Sequence[Argument]:
        return self.kind.arguments(Setup(self.numbers, self.text, self.biases, vocabulary, seed))


# The last stage picks and is switched on.
Chain = tuple[Stage, ...]


def new_stage(name: str, **values: float) -> Stage:
    if name not in KINDS:
        raise UserError(
            "There is no stage {name!r}. The stages are {known}.", name=name, known=", ".join(KINDS)
        )
    kind = KINDS[name]
    biases = (("", BAN),) if kind.extra == "biases" else ()
    return Stage(name, tuple(kind.defaults.items()), kind.default_text, biases).with_values(
        **values
    )


def make_chain(stages: Iterable[Stage]) -> Chain:
    """Number the stages, and add the random draw unless the last one picks."""
    listed = list(stages)
    if not (listed and listed[-1].kind.picks):
        listed.append(new_stage("dist"))
    return checked(tuple(replace(stage, key=key) for key, stage in enumerate(listed, 1)))


def checked(chain: Chain) -> Chain:
    if len(chain) > MAX_STAGES:
        raise UserError("A chain takes at most {limit} stages.", limit=MAX_STAGES)
    for stage in chain:
        new_stage(stage.name, **dict(stage.values))
    if not (chain and chain[-1].kind.picks and chain[-1].enabled):
        raise UserError("A chain must end in a stage that picks.")
    if len({stage.key for stage in chain}) < len(chain):
        raise UserError("Two stages of the chain have the same key.")
    return chain


def with_added(chain: Chain, name: str) -> Chain:
    stage = replace(new_stage(name), key=max(each.key for each in chain) + 1)
    return checked((stage, *chain) if stage.kind.leads else (*chain[:-1], stage, chain[-1]))


def with_picker(chain: Chain, name: str) -> Chain:
    return checked((*chain[:-1], replace(new_stage(name), key=chain[-1].key)))


def with_changed(chain: Chain, changed: Stage) -> Chain:
    return tuple(changed if stage.key == changed.key else stage for stage in chain)


def without(chain: Chain, key: int) -> Chain:
    return (*(stage for stage in chain[:-1] if stage.key != key), chain[-1])


def with_moved(chain: Chain, key: int, place: int) -> Chain:
    """The stage that picks stays last."""
    *others, picker = without(chain, key)
    place = max(0, place)
    moved = (stage for stage in chain[:-1] if stage.key == key)
    return (*others[:place], *moved, *others[place:], picker)


def uses_seed(chain: Chain) -> bool:
    """The stages that take random numbers are those that must remember how many."""
    return any(each.acts and each.kind.memory in (Memory.DRAWS, Memory.REPLAY) for each in chain)
