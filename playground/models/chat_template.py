"""Rendering a chat through a model's Jinja template, as transformers does, in a sandbox."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache, partial
from typing import Any, NoReturn

from jinja2 import Template, TemplateError, nodes
from jinja2.exceptions import SecurityError
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from playground.errors import UserError
from playground.llama.templates import apply_builtin
from playground.llama.vocabulary import Vocabulary
from playground.models.prompt import Message, Prompt

MAX_SECONDS = 1.0
_MAX_LENGTH = 10_000_000
_REASONING_FIELDS = ("reasoning_content", "reasoning", "thinking")


class TemplateProblem(UserError):
    """The chat cannot be rendered with this template; another one may do."""


class _Refusal(TemplateError):
    pass


class _GenerationBlock(Extension):
    """`{% generation %}` marks the assistant's text for training, and prints what it holds."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


class _Sandbox(ImmutableSandboxedEnvironment):
    # One such operation can take hours or gigabytes, and the time limit cannot interrupt it.
    intercepted_binops = frozenset(("*", "**", "+"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [
            abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)
        ]
        too_large = {
            "+": hasattr(left, "__len__") and sum(sizes) > _MAX_LENGTH,
            "*": sizes[0] * sizes[1] > _MAX_LENGTH,
            "**": sizes[0] > _MAX_LENGTH or sizes[1] > 64,
        }
        if too_large[operator]:
            raise SecurityError("it builds a value that is too large")
        return super().call_binop(context, operator, left, right)


def own_template(vocabulary: Vocabulary) -> str | None:
    return vocabulary.metadata("tokenizer.chat_template")


def can_think(vocabulary: Vocabulary) -> bool:
    return "enable_thinking" in (own_template(vocabulary) or "")


def render_chat(prompt: Prompt, messages: Sequence[Message], vocabulary: Vocabulary) -> str:
    """The text of `messages`, up to the point where the assistant's reply begins."""
    return _render(prompt, messages, vocabulary, add_generation_prompt=True)


def render_finished(
    prompt: Prompt, messages: Sequence[Message], vocabulary: Vocabulary, reasoning: str
) -> str:
    """The text of a chat that ends with a reply. A built-in template goes on to open another."""
    return _render(prompt, messages, vocabulary, reasoning, add_generation_prompt=False)


def _render(
    prompt: Prompt,
    messages: Sequence[Message],
    vocabulary: Vocabulary,
    reasoning: str = "",
    *,
    add_generation_prompt: bool,
) -> str:
    if prompt.template:
        return apply_builtin(prompt.template, [(each.role, each.content) for each in messages])
    source = own_template(vocabulary)
    if not source:
        raise TemplateProblem(
            "{name} has no chat template. Use Text, or choose one of llama.cpp's templates.",
            name=vocabulary.name,
        )
    bos, eos = (
        vocabulary.piece(token).decode(errors="ignore") if token >= 0 else ""
        for token in (vocabulary.bos, vocabulary.eos)
    )
    chat = [{"role": message.role, "content": message.content} for message in messages]
    if reasoning:
        chat[-1] |= dict.fromkeys(_REASONING_FIELDS, reasoning)
    render = partial(
        _render_jinja,
        source,
        bos_token=bos,
        eos_token=eos,
        enable_thinking=prompt.thinking,
        add_generation_prompt=add_generation_prompt,
    )
    try:
        return render(chat)
    except TemplateProblem as problem:
        if not isinstance(problem.__cause__, _Refusal):
            raise
    # Some templates insist on a reply's reasoning. Others take even an empty one as a reason
    # not to look for it in the content, so it is not sent from the start.
    unreasoned = {"reasoning_content": ""}
    return render([unreasoned | each if each["role"] == "assistant" else each for each in chat])


def _render_jinja(source: str, chat: Sequence[dict[str, str]], **variables: object) -> str:
    try:
        template = _compile(source)
        with _time_limit():
            return template.render(messages=chat, **variables)
    except _Refusal as error:
        raise TemplateProblem("The chat template refuses this chat: {why}", why=error) from error
    except Exception as error:  # A template is a stranger's program: it can raise anything.
        raise TemplateProblem("The model's chat template is broken: {why}", why=error) from error


@lru_cache(maxsize=4)
def _compile(source: str) -> Template:
    environment = _Sandbox(
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.loopcontrols", _GenerationBlock],
    )
    environment.filters["tojson"] = lambda value, **options: json.dumps(
        value, **{"ensure_ascii": False} | options
    )
    environment.globals["raise_exception"] = _refuse
    environment.globals["strftime_now"] = lambda form: datetime.now().strftime(form)
    return environment.from_string(source)


def _refuse(message: str) -> NoReturn:
    raise _Refusal(message)


@contextmanager
def _time_limit() -> Iterator[None]:
    """Jinja has no limit of its own. A trace function sees every line that a template runs."""
    deadline = time.thread_time() + MAX_SECONDS

    def watch(*_event: object) -> Callable[..., Any]:
        if time.thread_time() > deadline:
            raise TimeoutError("it does not finish")
        return watch

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(previous)
