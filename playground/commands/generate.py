"""`token-playground generate`."""

import codecs
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from threading import Event

from playground.commands.model_options import opened_model, typed_prompt
from playground.document.origin import chain_text, model_fields, prompt_fields
from playground.document.step_data import step_data
from playground.errors import UserError
from playground.generation.engine import Engine, LogitCache, new_tree
from playground.generation.live import LiveEngine
from playground.generation.loop import generate
from playground.generation.settings import Settings
from playground.generation.tree import Ending, Output, Step, Stop, Tree
from playground.llama.samplers import MAX_SEED
from playground.models.reading import read_prompt
from playground.sampling.draws import new_seed
from playground.sampling.flags import own_chain
from playground.sampling.notation import parse_chain
from playground.sampling.presets import DEFAULT_CHAIN
from playground.sampling.trace import Trace

Steps = Iterator[tuple[Step, Trace, Ending | None]]
# A run that never goes back needs only its newest logits.
_LOGIT_BYTES = 8_000_000


def run(options: Namespace) -> int:
    settings, prompt = _settings(options), typed_prompt(options, *options.stop)
    with opened_model(options) as model:
        if options.chain is None:
            settings = settings._replace(chain=own_chain(model.info.vocabulary) or DEFAULT_CHAIN)
        tree = new_tree(read_prompt(prompt, model.info.vocabulary).tokens.ids, model.info)
        engine = LiveEngine(model, LogitCache(_LOGIT_BYTES))
        steps = _steps(engine, tree, settings)
        if options.json:
            _print_json(engine, tree, settings, steps)
        else:
            _stream(settings, steps)
    return 0


def _settings(options: Namespace) -> Settings:
    seed = new_seed() if options.seed is None else options.seed
    if not 0 <= seed <= MAX_SEED:
        raise UserError("--seed takes a whole number from 0 to {most:,}.", most=MAX_SEED)
    if options.max_tokens < 1 or (options.context is not None and options.context < 2):
        raise UserError("--max-tokens must be 1 or more, and --context 2 or more.")
    chain = DEFAULT_CHAIN if options.chain is None else parse_chain(options.chain)
    return Settings(chain, seed, options.max_tokens, options.stop)


def _steps(engine: Engine, tree: Tree, settings: Settings) -> Steps:
    for step, trace, ending in generate(
        engine, tree, None, lambda: settings, Event(), hurries=True
    ):
        if trace.failure:
            raise trace.failure.error
        if step:
            yield step, trace, ending


def _stream(settings: Settings, steps: Steps) -> None:
    decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")
    for step, _, ending in steps:
        piece = b"" if ending and ending.reason is Stop.END_OF_TEXT else step.piece
        print(decoder.decode(piece, final=bool(ending)), end="\n" if ending else "", flush=True)
        if ending:
            summary = f"{step.depth + 1} tokens, seed {settings.seed}"
            print(f"Stopped: {ending.reason.value} ({summary})", file=sys.stderr)


def _print_json(engine: Engine, tree: Tree, settings: Settings, steps: Steps) -> None:
    records = []
    for step, trace, ending in steps:
        records.append(step_data(step, trace, engine.info.vocabulary))
        if ending:
            result = {
                "model_path": str(engine.info.summary.path),
                **model_fields(engine.info),
                "devices": [each.name or "RPC" for each in engine.info.plan.devices],
                "seed": settings.seed,
                "chain": chain_text(settings.chain, engine.info),
                **prompt_fields(tree.prompt, engine.info),
                "text": Output(tree, step, ending=ending).text,
                "stop_reason": ending.reason.value,
                "steps": records,
            }
            print(json.dumps(result, ensure_ascii=False))
