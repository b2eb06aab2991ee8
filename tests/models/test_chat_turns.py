"""Dropped messages, and kept and begun replies, in templates of each kind."""

import os
import re
from collections import defaultdict
from datetime import datetime
from pathlib import Path

import gguf
import jinja2
import pytest

from playground.llama.templates import apply_builtin, builtin_templates
from playground.llama.vocabulary import Vocabulary
from playground.models.chat_template import TemplateProblem
from playground.models.keeping import keep_reply
from playground.models.reading import read_prompt
from tests.models.test_reading import chat
from tests.support.models import CHATML, tiny_model

FOLDER = os.environ.get("CHAT_TEMPLATES")
MARKER = re.compile(r"<[^<>\s'\"{}]+>|\[/?THINK\]")
EMPTY_THOUGHT = r"((<think>)?\s*</think>\s*|<\|channel>thought\s*<channel\|>)?"


def turns(reply="{{ m.content }}", invitation="", skip="false"):
    """A small template, in which the reply and the end of the generation prompt vary."""
    return (
        f"{{% for m in messages if not ({skip}) %}}<|{{{{ m.role }}}}|>"
        f"{{% if m.role == 'assistant' %}}{reply}{{% else %}}{{{{ m.content }}}}{{% endif %}}"
        f"<|over|>{{% endfor %}}"
        f"{{% if add_generation_prompt %}}<|assistant|>{invitation}{{% endif %}}"
    )


CHANNELS = turns(
    "{% if '<|lane|>' in m.content %}{{ raise_exception('a lane in the content') }}{% endif %}"
    "{% if m.thinking %}<|lane|>notes<|text|>{{ m.thinking }}<|over|><|assistant|>{% endif %}"
    "<|lane|>answer<|text|>{{ m.content }}"
)
NOTES = "<|lane|>notes<|text|>Hmm.<|over|><|assistant|>"
LAST_PART = "{{ m.content.split('</think>')[-1] | trim }}"
THINKS = turns(LAST_PART, "<think>{% if not enable_thinking %}</think>{% endif %}")
CLOSES = turns("</think>" + LAST_PART, "<think>")
NEVER_CLOSES = turns("{% if loop.last %}<think>{% endif %}" + LAST_PART, "<think>")
WRAPS = turns("<|say|>{{ m.content }}<|said|>", "<|ponder|>")
PLAIN = turns()
DIVIDES = turns("{% if m.reasoning %}{{ m.reasoning }} ANSWER:{% endif %}{{ m.content }}")


@pytest.fixture
def vocabulary_for(tmp_path):
    def build(template, written=""):
        """The tags of both are control tokens, but for a few that real models merely add."""
        tags = sorted(
            set(MARKER.findall(template + written))
            - {"<unk>", "<s>", "</s>", "<|im_start|>", "<|im_end|>", "<think>"}
        )

        def add_tags(writer):
            tokens, kinds = (
                writer.kv_data[0][f"tokenizer.ggml.{key}"].value for key in ("tokens", "token_type")
            )
            for at, tag in enumerate(tags, 300):
                added = tag in ("</think>", "<|lane|>", "<|text|>", "<b>", "</b>")
                tokens[at] = tag
                kinds[at] = gguf.TokenType.USER_DEFINED if added else gguf.TokenType.CONTROL

        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.gguf"
        tiny_model(path, vocabulary=300 + len(tags), template=template, edit=add_tags)
        return Vocabulary.of_file(path)

    return build


def special_in(output, vocabulary):
    ids = vocabulary.encode(output, special=True)
    return {vocabulary.piece(token) for token in ids if vocabulary.is_special(token)}


def keep(prompt, output, vocabulary):
    return keep_reply(prompt, output, special_in(output, vocabulary), vocabulary)


def read(prompt, vocabulary):
    return read_prompt(prompt, vocabulary).source.decode()


@pytest.mark.parametrize(
    ("skip", "prompt", "named"),
    [
        ("m.role == 'system'", chat("Be brief", "hi"), "the system message"),
        ("m.role == 'system'", chat("user", "hi"), "the system message"),
        ("m.role == 'system'", chat("hi", "hi", "Well"), "the system message"),
        ("m.role == 'assistant'", chat("", "hi", "Yes", "Why?"), "message 3"),
        ("m != messages[-1]", chat("", "hi", "Yes", "Why?"), "message 2"),
        ("m.content[0] == '#'", chat("S", "# hi"), "message 2"),
    ],
)
def test_a_dropped_message_is_named(vocabulary_for, skip, prompt, named):
    with pytest.raises(TemplateProblem, match=f"leaves out {named}"):
        read(prompt, vocabulary_for(turns(skip=skip)))


def test_a_built_in_template_that_drops_the_system_message_says_so(vocabulary_for):
    vocabulary = vocabulary_for(CHATML)
    with pytest.raises(TemplateProblem, match="leaves out the system message"):
        read(chat("Be brief", "hi", template="yandex"), vocabulary)
    assert "hi" in read(chat("", "hi", template="yandex"), vocabulary)


@pytest.mark.parametrize(
    ("reply", "content", "shown"),
    [
        (LAST_PART, "<think>Hmm.</think> Yes ", "Yes"),
        (LAST_PART, "<think>Hmm.</think>", ""),
        ("{{ m.content | upper }}", "Yes", "YES"),
        ("{{ m.content.split('(')[-1].split(')')[0] }}", "Hmm (Yes) so", "Yes"),
        ("{% if m.reasoning_content is undefined %}{{ raise_exception('no') }}{% endif %}"
         "{{ m.content }}", "Yes", "Yes"),
    ],
)  # fmt: skip
def test_a_template_may_rewrite_an_earlier_reply(vocabulary_for, reply, content, shown):
    assert read(chat("", "hi", content, "Why?"), vocabulary_for(turns(reply))) == (
        f"<|user|>hi<|over|><|assistant|>{shown}<|over|><|user|>Why?<|over|><|assistant|>"
    )


@pytest.mark.parametrize(
    ("template", "thinking", "begun", "end"),
    [
        (CHANNELS, False, "Well, ", "<|lane|>answer<|text|>Well, "),
        (CHANNELS, False, "", ""),
        (THINKS, False, "Well", "<think></think>Well"),
        (THINKS, True, "Well", "Well"),
        (THINKS, True, "", "<think>"),
        (THINKS, True, "<think>Hmm", "<think>Hmm"),
        (THINKS, False, "<think>Hmm", "<think>Hmm"),
        (CLOSES, True, "Well", "</think>Well"),
        (CLOSES, True, "<think>Hmm", "<think>Hmm"),
        (NEVER_CLOSES, True, "Well", "<think></think>Well"),
        (WRAPS, True, "Well", "<|say|>Well"),
        (turns(invitation="<|muse|><|mused|>"), False, "Well", "<|muse|><|mused|>Well"),
        (turns("{{ raise_exception('no replies') }}", "<|go|>"), False, "Well", "<|go|>Well"),
    ],
)
def test_a_begun_reply_stands_where_the_answer_does(vocabulary_for, template, thinking, begun, end):
    reading = read_prompt(chat("", "hi", begun, thinking=thinking), vocabulary_for(template))
    assert reading.source.decode() == f"<|user|>hi<|over|><|assistant|>{end}"
    region = reading.regions[-1]
    assert (region.field, reading.source[region.start : region.end].decode()) == (2, begun)


def test_a_begun_reply_keeps_a_system_message_that_goes_with_the_last_turn(vocabulary_for):
    template = (
        "{% for m in messages[1:] %}{% if loop.last and m.role == 'user' %}"
        "{{ messages[0].content }}: {% endif %}{{ m.content }};{% endfor %}"
    )
    assert read(chat("S", "hi", "Well"), vocabulary_for(template)) == "S: hi;Well"


@pytest.mark.parametrize(
    ("template", "begun", "output", "kept"),
    [
        (CHANNELS, "", NOTES + "<|lane|>answer<|text|>Yes.", "Yes."),
        (CHANNELS, "", "<|lane|>answer<|text|>Yes.<|over|>", "Yes."),
        (CHANNELS, "", NOTES + "<|lane|>answer <|kind|>json<|text|>{}", "{}"),
        (CHANNELS, "", "<|lane|>notes<|text|>Hmm", "Hmm"),
        (CHANNELS, "", NOTES + "<|lane|>ans", "Hmm."),
        (CHANNELS, "", NOTES + "<|lane|>answer<|text|>", "Hmm."),
        (CHANNELS, "Well,", " yes.<|over|>", "Well, yes."),
        (THINKS, "", "Hmm.\n</think>\n\nYes.", "Yes."),
        (THINKS, "", "Hmm", "Hmm"),
        (THINKS, "<think>Hm", "m.</think>Yes.", "Yes."),
        (THINKS, "<think>Hm", "m", "Hmm"),
        (THINKS, "Well,", " yes.</think> No.", "Well, yes. No."),
        (turns("</think>" + LAST_PART, "</think>"), "", "Yes<|user|> and no.", "Yes and no."),
        (turns("</think> " + LAST_PART, "</think>"), "", " Yes.", "Yes."),
        (WRAPS, "", "Hmm.<|pondered|><|say|>Yes.<|said|>", "Yes."),
        (DIVIDES, "", "Hmm. ANSWER:Yes.", "Yes."),
        (PLAIN, "", "[THINK]Hmm.[/THINK]Yes.", "Yes."),
        (PLAIN, "", "<|muse|>Hmm.<|mused|>Yes.", "Yes."),
        (PLAIN, "", "Yes<|user|> and no.", "Yes and no."),
        (PLAIN, "", "<b>Yes</b> and no.", "<b>Yes</b> and no."),
        (PLAIN, "", "    indented\n", "    indented\n"),
        (PLAIN, "Type <|over|>", " there.", "Type <|over|> there."),
        (turns(" {{ m.content }}"), "", " Yes.", "Yes."),
    ],
)
def test_a_kept_reply_is_its_answer(vocabulary_for, template, begun, output, kept):
    vocabulary = vocabulary_for(template, output)
    prompt = keep(chat("", "hi", begun, thinking=True), output, vocabulary)
    assert prompt == chat("", "hi", kept, "", thinking=True)


def test_a_tag_that_is_spelt_out_in_an_answer_is_kept(vocabulary_for):
    output = "It ends with </think>, then <|over|> follows."
    assert keep_reply(chat("", "hi"), output, (), vocabulary_for(PLAIN)) == (
        chat("", "hi", output, "")
    )


@pytest.mark.parametrize("output", [NOTES + "<|lane|>answer<|text|>Yes.", "Hmm.</think>Yes."])
def test_a_reply_is_kept_after_its_model_has_gone(vocabulary_for, output):
    special = special_in(output, vocabulary_for(PLAIN, output))
    assert keep_reply(chat("", "hi"), output, special, None) == chat("", "hi", "Yes.", "")


def test_three_turns_with_channels(vocabulary_for):
    vocabulary = vocabulary_for(CHANNELS)
    prompt = keep(chat("S", "One?"), NOTES + "<|lane|>answer<|text|>1.", vocabulary)
    prompt = prompt.with_content(3, "Two?").with_message("assistant").with_content(4, "It is")
    prompt = keep(prompt, " 2.", vocabulary).with_content(5, "Three?")
    assert read(prompt, vocabulary) == (
        "<|system|>S<|over|><|user|>One?<|over|><|assistant|><|lane|>answer<|text|>1.<|over|>"
        "<|user|>Two?<|over|><|assistant|><|lane|>answer<|text|>It is 2.<|over|>"
        "<|user|>Three?<|over|><|assistant|>"
    )
    assert read_prompt(prompt, vocabulary).typed_markers == []


def by_jinja(source, thinking):
    """The reference: plain Jinja, set up as transformers does."""
    source = re.sub(r"(\{%-?\s*(?:end)?)generation(\s*-?%\})", r"\1with\2", source)
    environment = jinja2.Environment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    environment.policies["json.dumps_kwargs"] = {}
    template = environment.from_string(
        source, {"strftime_now": datetime.now().strftime, "bos_token": "<s>", "eos_token": "</s>"}
    )

    def render(prompt, **last_fields):
        messages = [vars(each).copy() for each in prompt.messages if each.content]
        messages[-1] |= last_fields
        options = {"add_generation_prompt": messages[-1]["role"] == "user"}
        options |= {"enable_thinking": thinking}
        try:
            return template.render(messages=messages, **options)
        except jinja2.UndefinedError:  # Of raise_exception: it insists on reasoning.
            blank = [{"reasoning_content": ""} | each for each in messages]
            return template.render(messages=blank, **options)

    return render


def by_llama_cpp(name):
    return lambda prompt, **_: apply_builtin(
        name, [(each.role, each.content) for each in prompt.messages if each.content]
    )


def first_output(render):
    """What a model trained on this template writes: the rest of a finished first turn."""
    invited = render(chat("", "One?")).partition("One?")[2]
    reasoning = dict.fromkeys(("reasoning_content", "reasoning", "thinking"), "Hmm.")
    for fields in (reasoning, {}):
        turn = render(chat("", "One?", "First."), **fields).partition("One?")[2]
        if turn.startswith(invited) and not invited.rstrip().endswith("<think>"):
            break
    else:
        # It does not write a reply as it invites one.
        turn = render(chat("", "One?", "First."), **reasoning).partition("One?")[2]
        is_open = invited.rstrip().endswith("<think>")
        rest = "Hmm.\n</think>\n\nFirst." if is_open else "First."
        turn = invited + (
            "".join(turn.partition("Hmm.")[1:]) if is_open and "Hmm." in turn else rest
        )
    # The last marker, or the first of the next turn, stops the run and is not in its text.
    before, answer, after = turn.removeprefix(invited).partition("First.")
    return before + answer + "".join(re.findall(r"^<\|END_(?:TEXT|RESPONSE)\|>", after))


def three_turns(render, vocabulary, **options):
    """Keep a reply, begin one, keep that, and begin a third. Returns what became of the system."""
    try:
        read(chat("Be brief.", "One?", **options), vocabulary)
        system, outcome = "Be brief.", "takes a system message"
    except TemplateProblem as problem:
        drops = "leaves out" in str(problem)
        system, outcome = "", f"{'drops' if drops else 'refuses'} a system message"
    prompt = keep(chat(system, "One?", **options), first_output(render), vocabulary)
    prompt = prompt.with_content(3, "Two?").with_message("assistant").with_content(4, "It is")
    prompt = keep(prompt, " second.", vocabulary).with_content(5, "Three?")
    wanted = chat(system, "One?", "First.", "Two?", "It is second.", "Three?", **options)
    assert prompt == wanted
    invited = read(prompt, vocabulary)
    assert invited == render(wanted)
    begun = prompt.with_message("assistant").with_content(6, "Third")
    reading = read_prompt(begun, vocabulary)
    assert {each.field for each in reading.regions} >= set(range(0 if system else 1, 7))
    assert reading.typed_markers == []
    continued = render(begun).partition("Three?")[2].partition("Third")[0]
    lead = reading.source.decode().removesuffix("Third").partition("Three?")[2]
    # As transformers continues a reply, but that an empty thinking block may be added or closed.
    assert lead.startswith(continued)
    assert re.fullmatch(EMPTY_THOUGHT, lead.removeprefix(continued))
    assert lead.count("<think>") <= lead.count("</think>")
    return outcome


def test_three_turns_in_every_built_in_template(vocabulary_for):
    vocabulary = vocabulary_for(CHATML)
    outcomes = {
        name: three_turns(by_llama_cpp(name), vocabulary, template=name)
        for name in builtin_templates()
    }
    for name, outcome in outcomes.items():
        has_system = "Be brief." in by_llama_cpp(name)(chat("Be brief.", "One?"))
        assert outcome == f"{'takes' if has_system else 'drops'} a system message"


@pytest.mark.skipif(not FOLDER, reason="CHAT_TEMPLATES names no folder of .jinja files")
def test_three_turns_in_every_template_of_a_folder(vocabulary_for):
    """With -s, it prints the counts."""
    outcomes, wrong = defaultdict(list), {}
    for file in sorted(Path(FOLDER).glob("*.jinja")):
        source = file.read_text(encoding="utf-8")
        vocabulary = vocabulary_for(source)
        try:
            read(chat("", "One?"), vocabulary)
        except TemplateProblem as problem:
            outcomes["takes no plain chat"].append(f"{file.stem} ({str(problem)[:90]!r})")
            continue
        try:
            for thinking in (True, False):
                outcome = three_turns(by_jinja(source, thinking), vocabulary, thinking=thinking)
            outcomes[outcome].append(file.stem)
        except (AssertionError, TemplateProblem) as error:
            wrong[file.stem] = error
    for outcome, names in outcomes.items():
        print(f"\n{len(names)} × {outcome}: {', '.join(names)}")
    assert outcomes
    assert not wrong, "\n".join(f"{name}: {error}" for name, error in wrong.items())
