"""From a model's output to the answer that a chat keeps, which the template frames anew."""

import re
from collections.abc import Collection

from playground.llama.vocabulary import Vocabulary
from playground.models.prompt import Prompt
from playground.models.reply_form import TAG, THOUGHT_END, THOUGHT_START, ReplyForm, reply_form

# Gemma's vocabulary has added tokens for HTML, which belong to the answer.
_HTML = re.compile(r"</?(?!think)[a-z]+\d?>")


def keep_reply(
    prompt: Prompt, output: str, special: Collection[bytes], vocabulary: Vocabulary | None
) -> Prompt:
    """`special` holds the output's special tokens. `vocabulary` is its writer's, if at hand."""
    form = reply_form(prompt, vocabulary) if vocabulary else ReplyForm()
    control = vocabulary.markers if vocabulary else {}
    texts = {piece.decode(errors="replace"): piece in control for piece in special if piece}
    markers = [
        text
        for text, is_control in texts.items()
        if is_control or (TAG.fullmatch(text) and not _HTML.fullmatch(text))
    ]
    if prompt.begun and not THOUGHT_START.match(prompt.begun.lstrip()):
        rest = "".join(_stretches(_without_end(output, form.after_answer), markers))
        return prompt.with_reply(prompt.begun + rest)
    return prompt.with_reply(_answer(prompt.begun + output, form, markers))


def _answer(reply: str, form: ReplyForm, markers: Collection[str]) -> str:
    """A reply that stops before its answer has only its reasoning to give."""
    reply = _without_end(reply, form.after_answer)
    start = _answer_start(reply, form, markers)
    answer = "".join(_stretches(reply[start:], markers))
    if start and answer.strip():
        return answer.lstrip("\n") if reply[:start].strip() else answer
    stretches = _stretches(_without_end(reply, form.after_reasoning), markers)
    if not stretches[0].strip() or form.header:
        # Blocks that the template does not describe. The names of channels come before their text.
        last = next((each for each in reversed(stretches) if each.strip()), "")
    else:
        last = "".join(stretches)
    opened = THOUGHT_START.match(last.lstrip())
    return last.lstrip()[opened.end() :] if opened else last


def _answer_start(reply: str, form: ReplyForm, markers: Collection[str]) -> int:
    """0 where nothing in the reply says that its answer begins."""
    starts = [0]
    if (form.invitation + reply).startswith(form.before_answer):
        starts.append(len(form.before_answer) - len(form.invitation))
    if form.header and form.header in reply:
        starts.append(reply.rindex(form.header) + len(form.header))
    divider = form.after_reasoning.strip()
    if divider and not THOUGHT_END.fullmatch(divider) and divider in reply:
        starts.append(reply.index(divider) + len(divider))
    if end := THOUGHT_END.search(reply):
        is_invited = THOUGHT_START.search(form.invitation) or end[0] in markers
        may_think = is_invited and not THOUGHT_END.search(form.invitation)
        if may_think or THOUGHT_START.match(reply.lstrip()) or not reply[: end.start()].strip():
            starts.append(end.end())
    return max(starts)


def _without_end(text: str, end: str) -> str:
    """Without as much of the template's `end` as the model has written."""
    end, bare = end.strip(), text.rstrip()
    for tag in TAG.finditer(bare, max(0, len(bare) - len(end))):
        if end.startswith(bare[tag.start() :]):
            return text[: tag.start()]
    return text


def _stretches(text: str, markers: Collection[str]) -> list[str]:
    """What lies between the markers."""
    pattern = "|".join(map(re.escape, sorted(markers, key=len, reverse=True)))
    return re.split(pattern, text) if markers else [text]
