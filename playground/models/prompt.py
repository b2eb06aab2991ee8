"""What the user has written for the model."""

from dataclasses import dataclass, replace
from typing import Literal

Role = Literal["system", "user", "assistant"]


@dataclass(frozen=True)
class Message:
    """One turn of a chat."""

    role: Role
    content: str


@dataclass(frozen=True)
class Prompt:
    """Both the text and the chat are kept; `chat` says which one the model reads."""

    chat: bool = False
    text: str = ""
    # A last message from the assistant is the beginning of its reply.
    messages: tuple[Message, ...] = (Message("system", ""), Message("user", ""))
    template: str = ""  # One of llama.cpp's built-in ones, in place of the model's own.
    thinking: bool = False

    @property
    def begun(self) -> str:
        """The first words of the reply, if the user wrote them."""
        return "".join(last.content for last in self.messages[-1:] if last.role == "assistant")

    @property
    def sent(self) -> list[tuple[int, Message]]:
        """The messages before the reply, with their indices. An empty system one is left out."""
        kept = [(i, m) for i, m in enumerate(self.messages) if m.content or m.role != "system"]
        return kept[:-1] if self.messages and self.messages[-1].role == "assistant" else kept

    @property
    def last(self) -> str:
        """The text, or a chat's last message."""
        return self.messages[-1].content if self.chat else self.text

    def with_last(self, text: str) -> Prompt:
        last = len(self.messages) - 1
        return self.with_content(last, text) if self.chat else replace(self, text=text)

    def with_content(self, index: int, content: str) -> Prompt:
        edited = replace(self.messages[index], content=content)
        return replace(self, messages=(*self.messages[:index], edited, *self.messages[index + 1 :]))

    def with_message(self, role: Role) -> Prompt:
        return replace(self, messages=(*self.messages, Message(role, "")))

    def without_message(self, index: int) -> Prompt:
        return replace(self, messages=(*self.messages[:index], *self.messages[index + 1 :]))

    def with_reply(self, reply: str) -> Prompt:
        """Make `reply` the whole of the assistant's turn, and open one for the user."""
        begun = self if self.messages[-1].role == "assistant" else self.with_message("assistant")
        return begun.with_content(len(begun.messages) - 1, reply).with_message("user")
