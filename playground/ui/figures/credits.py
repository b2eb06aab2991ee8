"""What made a figure, in words."""

from collections.abc import Sequence

from playground.generation.engine import Engine
from playground.generation.tree import Output
from playground.sampling.chain import Chain, uses_seed
from playground.ui.figures.chart.heading import text_before
from playground.ui.figures.figure import Credit
from playground.ui.style.wording import chain_in_full, tr

_PROMPT_TOKENS = 60


def step_credit(engine: Engine, ids: Sequence[int], chain: Chain = (), seed: int = 0) -> Credit:
    model = engine.info.summary
    tail, is_whole = text_before(ids, engine.info.vocabulary, _PROMPT_TOKENS)
    facts = (f"{model.name} {model.quantisation}", *_settings(chain, seed))
    return Credit("…" * (not is_whole) + tail, " · ".join(facts))


def output_credit(engine: Engine | None, output: Output | None) -> Credit:
    """`engine` wrote the output, if it is given."""
    if not (output and (last := output.head)):
        return Credit()
    if engine:
        credit = step_credit(engine, output.tree.prompt, last.chain, last.seed)
    else:
        credit = Credit("", " · ".join((output.tree.model_name, *_settings(last.chain, last.seed))))
    if any(s.forced or (s.chain, s.seed) != (last.chain, last.seed) for s in output.path):
        credit = credit._replace(facts=f"{credit.facts} · {tr('changed by hand on the way')}")
    elif last.lane:
        credit = credit._replace(facts=f"{credit.facts} · {tr('one of many samples')}")
    return credit


def _settings(chain: Chain, seed: int) -> list[str]:
    return [chain_in_full(chain)] * bool(chain) + [tr("seed") + f" {seed}"] * uses_seed(chain)
