"""The chat formats that are built into llama.cpp."""

import ctypes
from collections.abc import Sequence

from playground.errors import UserError
from playground.llama.library import native


def builtin_templates() -> list[str]:
    count = native.llama_chat_builtin_templates(None, 0)
    names = (ctypes.c_char_p * count)()
    native.llama_chat_builtin_templates(names, count)
    return [name.decode() for name in names]


def apply_builtin(name: str, messages: Sequence[tuple[str, str]]) -> str:
    """Render (role, content) pairs, and open the assistant's turn."""
    if any("\0" in content for _, content in messages):
        raise UserError("llama.cpp's built-in templates cannot take a NUL character.")
    encoded = [(role.encode(), content.encode()) for role, content in messages]
    chat = (native.llama_chat_message * len(encoded))(*encoded)
    length = native.llama_chat_apply_template(name.encode(), chat, len(chat), True, None, 0)
    if length < 0:
        raise UserError("llama.cpp has no template {name}.", name=name)
    text = ctypes.create_string_buffer(length)
    native.llama_chat_apply_template(name.encode(), chat, len(chat), True, text, length)
    return text.raw.decode(errors="ignore")
