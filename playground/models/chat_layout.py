"""Finding where each message lies in a rendered chat."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from playground.llama.vocabulary import Vocabulary
from playground.models.chat_template import TemplateProblem, render_chat
from playground.models.prompt import Message, Prompt
from playground.models.reply_form import reply_form
from playground.tokenizing.tokens import shared_length

# Noncharacters, which Unicode sets aside for a program's own use.
_OPEN, _CLOSE, _NUMBER = "\ufde0", "\ufde1", "\ufde2"
_MARK = re.compile(f"{_OPEN}(\\d+){_NUMBER}|{_CLOSE}".encode())

Render = Callable[[Sequence[Message]], str]


class Region(NamedTuple):
    """The bytes that came from one field, or from the template's own system prompt."""

    start: int
    end: int
    field: int | None  # The message's index; 0 for a Text prompt.
    skipped: int = 0  # Characters of the field that lie before `start`.


def lay_out(prompt: Prompt, vocabulary: Vocabulary) -> tuple[bytes, list[Region]]:
    render = partial(render_chat, prompt, vocabulary=vocabulary)
    numbered = prompt.sent
    sent = [message for _, message in numbered]
    text = render(sent).encode()
    regions = _by_marks(numbered, text, render)
    if not regions:
        regions = _by_search(numbered, text)
        _check_none_is_dropped(numbered, text, regions, render)
    if not any(message.role == "system" for message in sent):
        regions = _default_system_prompt(sent, text, regions, render) + regions
    if prompt.begun:
        form = reply_form(prompt, vocabulary)
        text = text.removesuffix(form.invitation.encode()) + form.lead(prompt.begun).encode()
    if prompt.messages and prompt.messages[-1].role == "assistant":
        reply = prompt.begun.encode()
        regions.append(Region(len(text), len(text) + len(reply), len(prompt.messages) - 1))
        text += reply
    return text, regions


def _by_marks(numbered: Sequence[tuple[int, Message]], text: bytes, render: Render) -> list[Region]:
    """Render again with marks around each message, inside the white space that may be trimmed."""
    marked = []
    for index, message in numbered:
        core = message.content.strip()
        content = message.content.replace(core, f"{_OPEN}{index}{_NUMBER}{core}{_CLOSE}", 1)
        marked.append(Message(message.role, content) if core else message)
    with_marks = _attempt(render, marked)
    if with_marks is None or _MARK.sub(b"", with_marks) != text:
        return []
    regions, removed, opened = [], 0, None
    contents = {index: message.content for index, message in numbered}
    for mark in _MARK.finditer(with_marks):
        at = mark.start() - removed
        removed += len(mark[0])
        if mark[1]:
            opened = (at, int(mark[1]))
        elif opened and opened[1] in contents:
            regions.append(Region(opened[0], at, opened[1], _leading(contents[opened[1]])))
            opened = None
    complete = {region.field for region in regions} >= {i for i, c in contents.items() if c.strip()}
    return regions if complete else []


def _by_search(numbered: Sequence[tuple[int, Message]], text: bytes) -> list[Region]:
    """For templates that look inside messages, and may keep only the end of one."""
    regions, cursor = [], 0
    for index, message in numbered:
        core = message.content.rpartition("</think>")[2].strip()
        whole = message.content.strip()
        wanted = whole if text.find(whole.encode(), cursor) >= 0 else core
        if wanted and (start := text.find(wanted.encode(), cursor)) >= 0:
            cursor = start + len(wanted.encode())
            regions.append(Region(start, cursor, index, message.content.rindex(wanted)))
    return regions


def _check_none_is_dropped(
    numbered: Sequence[tuple[int, Message]], text: bytes, regions: Sequence[Region], render: Render
) -> None:
    """A search proves nothing: a template may rewrite a message, or hold the same words itself."""
    stand_ins = {index: f"{_OPEN}{index}{_NUMBER}" for index, _ in numbered}
    plain = _attempt(render, [Message(each.role, stand_ins[index]) for index, each in numbered])
    found = {region.field for region in regions}
    for index, message in numbered:
        if not message.content.strip():
            continue
        has_no_place = plain is not None and stand_ins[index].encode() not in plain
        if message.role == "system":
            # One that has a place may hold only a switch, such as /no_think, and leave no trace.
            if has_no_place:
                raise TemplateProblem(
                    "The chat template leaves out the system message. "
                    "Remove it, or choose one of llama.cpp's templates."
                )
        elif has_no_place or (
            index not in found and _attempt(render, [m for i, m in numbered if i != index]) == text
        ):
            raise TemplateProblem(
                "The chat template leaves out message {number}. "
                "Remove it, or choose one of llama.cpp's templates.",
                number=index + 1,
            )


def _default_system_prompt(
    sent: Sequence[Message], text: bytes, regions: Sequence[Region], render: Render
) -> list[Region]:
    """The part of the text that a system message would replace."""
    other = _attempt(render, [Message("system", _OPEN), *sent])
    if other is None:
        return []
    start = shared_length(text, other)
    end = len(text) - shared_length(text[::-1], other[::-1])
    before_messages = end <= min((region.start for region in regions), default=len(text))
    return [Region(start, end, None)] if before_messages and text[start:end].strip() else []


def _attempt(render: Render, messages: Sequence[Message]) -> bytes | None:
    """A template may refuse a chat that we made up, although it takes the user's."""
    try:
        return render(messages).encode()
    except TemplateProblem:
        return None


def _leading(content: str) -> int:
    return len(content) - len(content.lstrip())
