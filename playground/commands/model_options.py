"""The options that `generate` and `explore` share."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event

from playground.commands.named_model import model_path
from playground.errors import UserError
from playground.llama.vocabulary import doubtful_tokens
from playground.models.catalogue import STARTER
from playground.models.fitting import LoadOptions
from playground.models.loading import load_model
from playground.models.model import Model
from playground.models.prompt import Message, Prompt
from playground.models.servers import parse_servers


@contextmanager
def opened_model(options: Namespace) -> Iterator[Model]:
    loading, path = _load_options(options), model_path(options.model or STARTER.id)
    with closing(load_model(path, loading, Event(), lambda _: None)) as model:
        if model.info.plan.gpu_has_failed:
            print("The GPU failed, so the CPU is used.", file=sys.stderr)
        if model.info.summary.has_doubtful_tokens:
            print(doubtful_tokens(path.name), file=sys.stderr)
        yield model


def _load_options(options: Namespace) -> LoadOptions:
    if (options.gpu_layers or 0) < 0:
        raise UserError("--gpu-layers must be 0 or more.")
    servers = parse_servers(options.rpc)
    return LoadOptions(options.context, gpu_layers=options.gpu_layers, servers=servers)


def typed_prompt(options: Namespace, *other_texts: str) -> Prompt:
    system = options.system or ""
    try:
        "".join((system, options.prompt, *other_texts)).encode()
    except UnicodeEncodeError as error:
        raise UserError("The prompt holds bytes that are not text in this locale.") from error
    return Prompt(
        chat=options.chat or options.system is not None,
        text=options.prompt,
        messages=(Message("system", system), Message("user", options.prompt)),
    )
