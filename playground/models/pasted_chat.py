"""A list of messages, as chat APIs take it, in JSON or as Python prints it."""

import ast
import re
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct

from playground.models.prompt import Message

_MOST_MESSAGES, _MOST_CHARACTERS = 200, 1_000_000


class _Part(Struct):
    text: str


class _Turn(Struct):
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[_Part]

    @property
    def message(self) -> Message:
        parts = [_Part(self.content)] if isinstance(self.content, str) else self.content
        role = "system" if self.role == "developer" else self.role
        return Message(role, "\n".join(each.text for each in parts))


class _Request(Struct):
    messages: list[_Turn]


def messages_in(text: str) -> tuple[Message, ...]:
    """None unless all of the text is such a list, or a request that has one."""
    # As it is copied from a page of documentation.
    text = re.sub(r"\A```\w*|```\Z", "", text.strip()).strip()
    if len(text) > _MOST_CHARACTERS or not (text.startswith(("[", "{")) and "role" in text):
        return ()
    for parse in (msgspec.json.decode, ast.literal_eval):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            found = msgspec.convert(parse(text), list[_Turn] | _Request)
            turns = found if isinstance(found, list) else found.messages
            messages = tuple(each.message for each in turns)
            "".join(each.content for each in messages).encode()  # Python allows lone surrogates.
            return messages if len(messages) <= _MOST_MESSAGES else ()
    return ()
