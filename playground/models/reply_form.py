"""What a chat template writes around a reply, found by rendering one made of stand-ins."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from playground.llama.vocabulary import Vocabulary
from playground.models.chat_template import TemplateProblem, render_chat, render_finished
from playground.models.prompt import Message, Prompt

TAG = re.compile(r"<[^<>\s]+>|\[[A-Z/_]+\]")
# Such as <think>, <seed:think> and [THINK]. Many templates never write the end of the block.
THOUGHT_START = re.compile(r"<(?:\w+[:|])?think(?:ing)?(?::\w+)?>|\[THINK\]")
THOUGHT_END = re.compile(r"</(?:\w+[:|])?think(?:ing)?(?::\w+)?>|\[/THINK\]")
_TAG_OR_CHARACTER = re.compile(f"{TAG.pattern}|.", re.DOTALL)
# Noncharacters, which Unicode sets aside for a program's own use.
_ASKED, _REASONING, _ANSWER = "\ufde3", "\ufde4", "\ufde5"


@dataclass(frozen=True)
class ReplyForm:
    """A template's own text in a reply. The first two start where they part from each other."""

    invitation: str = ""  # The end of the generation prompt, which may open a thinking block.
    before_answer: str = ""  # In its place in a finished reply, such as a channel.
    after_reasoning: str = ""  # All that lies between the reasoning and the answer.
    after_answer: str = ""

    @property
    def header(self) -> str:
        """The markers that announce an answer, unless they are only a thinking block."""
        is_header = TAG.search(self.before_answer) and not THOUGHT_END.search(self.before_answer)
        return self.before_answer.strip() if is_header else ""

    def lead(self, begun: str) -> str:
        """What stands in place of the invitation, before a reply that the user has begun."""
        if not begun:
            return self.invitation
        if opened := THOUGHT_START.match(begun.lstrip()):
            return self.invitation.partition(opened[0])[0]
        # A template that is told not to think may say so only in its generation prompt.
        has_empty_block = len(TAG.findall(self.invitation)) > 1 or THOUGHT_END.search(
            self.invitation
        )
        lead = self.before_answer or (self.invitation if has_empty_block else "")
        left_open = THOUGHT_START.search(lead) if not THOUGHT_END.search(lead) else None
        return f"{lead}{left_open[0][0]}/{left_open[0][1:]}" if left_open else lead


def reply_form(prompt: Prompt, vocabulary: Vocabulary) -> ReplyForm:
    """For the reply that comes next. What the template will not show stays empty."""
    sent = [message for _, message in prompt.sent]
    # Only what follows the last message is compared: a template may write earlier turns anew.
    asked = [*sent[:-1], *(replace(last, content=last.content + _ASKED) for last in sent[-1:])]
    try:
        invitation = render_chat(prompt, asked, vocabulary).rpartition(_ASKED)[2]
    except TemplateProblem:
        return ReplyForm()
    before, answer, after = _finished(prompt, asked, vocabulary, "").partition(_ANSWER)
    invitation, before = _from_the_fork(invitation, before if answer else invitation)
    reasoned = _finished(prompt, asked, vocabulary, _REASONING).partition(_REASONING)[2]
    return ReplyForm(invitation, before, reasoned.rpartition(_ANSWER)[0], after)


def _finished(
    prompt: Prompt, asked: Sequence[Message], vocabulary: Vocabulary, reasoning: str
) -> str:
    with suppress(TemplateProblem):
        messages = [*asked, Message("assistant", _ANSWER)]
        return render_finished(prompt, messages, vocabulary, reasoning).rpartition(_ASKED)[2]
    return ""


def _from_the_fork(one: str, other: str) -> tuple[str, str]:
    """Both without the beginning that they share, which stops short of any thinking block."""
    pairs = zip(_TAG_OR_CHARACTER.findall(one), _TAG_OR_CHARACTER.findall(other), strict=False)
    shared = "".join(piece for piece, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    thought = THOUGHT_START.search(shared) or THOUGHT_END.search(shared)
    fork = thought.start() if thought else len(shared)
    return one[fork:], other[fork:]
