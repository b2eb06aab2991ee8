"""Finding where each message lies in a rendered chat."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from playground.models.chat_template import TemplateProblem
from playground.models.prompt import Message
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


def lay_out(messages: Sequence[Message], render: Render) -> tuple[bytes, list[Region]]:
    numbered = [
        (i, each) for i, each in enumerate(messages) if each.content or each.role != "system"
    ]
    begun = numbered.pop() if numbered and numbered[-1][1].role == "assistant" else None
    sent = [message for _, message in numbered]
    text = render(sent).encode()
    regions = _by_marks(numbered, text, render) or _by_search(numbered, text)
    if not any(message.role == "system" for message in sent):
        regions = _default_system_prompt(sent, text, regions, render) + regions
    if begun:
        reply = begun[1].content.encode()
        regions.append(Region(len(text), len(text) + len(reply), begun[0]))
        text += reply
    return text, regions


def _by_marks(numbered: Sequence[tuple[int, Message]], text: bytes, render: Render) -> list[Region]:
    """Render again with marks around each message, inside the white space that may be trimmed."""
    marked = []
    for index, message in numbered:
        core = message.content.strip()
        content = message.content.replace(core, f"{_OPEN}{index}{_NUMBER}{core}{_CLOSE}", 1)
        marked.append(Message(message.role, content) if core else message)
    try:
        with_marks = render(marked).encode()
    except TemplateProblem:
        return []
    if _MARK.sub(b"", with_marks) != text:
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


def _default_system_prompt(
    sent: Sequence[Message], text: bytes, regions: Sequence[Region], render: Render
) -> list[Region]:
    """The part of the text that a system message would replace."""
    try:
        other = render([Message("system", _OPEN), *sent]).encode()
    except TemplateProblem:
        return []
    start = shared_length(text, other)
    end = len(text) - shared_length(text[::-1], other[::-1])
    before_messages = end <= min((region.start for region in regions), default=len(text))
    return [Region(start, end, None)] if before_messages and text[start:end].strip() else []


def _leading(content: str) -> int:
    return len(content) - len(content.lstrip())
