import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from tests.support.models import CHATML, tiny_model
from tests.support.references import NEXT_TOKEN, TIKTOKEN


def shown_ids(app):
    return list(app.prompt.tokens.tokens.ids)


def marked(editor):
    return [each.cursor.selectedText() for each in editor.extraSelections()]


def point_at(app, index):
    view = app.prompt.tokens
    view.select(index)
    QTest.mouseMove(view.viewport(), view.chip_rect(index).center())


def test_pasted_and_opened_texts_give_tiktokens_ids(app, tmp_path):
    app.choose(app.prompt.tokenizer_button, "GPT-4o (o200k_base)")
    for text, *_, expected in TIKTOKEN:
        assert shown_ids(app.paste(app.prompt.editor, text)) == expected
    app.choose(app.prompt.tokenizer_button, "GPT-4 (cl100k_base)")
    for text, _, expected, _ in TIKTOKEN:
        (tmp_path / "text.txt").write_bytes(text.encode("utf-16"))
        assert shown_ids(app.drop(tmp_path / "text.txt").settle()) == expected


def test_awkward_characters_survive_editing_and_copying(app):
    text = "a\r\nb\u00a0␍\u2029\u2028\ufdd0🦙\0"
    app.paste(app.prompt.editor, text).keys("X").keys("Shift+Return").keys("Ctrl+A").keys("Ctrl+C")
    assert app.state.prompt.text == QApplication.clipboard().text() == text + "x\n"


def test_typing_updates_the_tokens_and_the_chart(app):
    app.type_into(app.prompt.editor, "Hello").settle()
    assert app.chart.context.text() == "After\u2002Hello"
    app.type_into(app.prompt.editor, NEXT_TOKEN[2]["prompt"]).settle()
    assert shown_ids(app) == NEXT_TOKEN[2]["ids"]
    shown = {row.token: row.before.probability for row in app.chart.chart.rows[:8]}
    assert shown == pytest.approx(NEXT_TOKEN[2]["top"], abs=0.003)
    app.choose(app.prompt.tokenizer_button, "Copy the ids")
    assert QApplication.clipboard().text() == "[504, 3575, 282, 4649, 314]"


def test_pointing_marks_the_text_and_tells_id_and_bytes(app):
    app.choose(app.prompt.tokenizer_button, "GPT-2 (r50k_base)").paste(
        app.prompt.editor, "🦙\r\n🦙<s>"
    )
    point_at(app, 6)
    assert marked(app.prompt.editor) == ["🦙"]
    assert app.prompt.editor.extraSelections()[0].cursor.selectionStart() == 4
    assert all(part in QToolTip.text() for part in ("id 99", "Bytes: A6", "Part of 🦙"))
    point_at(app, 8)
    assert marked(app.prompt.editor) == ["<"]
    assert "&lt;   id 27" in QToolTip.text()


def test_a_paste_past_the_limit_is_refused_and_a_long_prompt_is_not_cut(app):
    app.paste(app.prompt.editor, "a " * 10_000_001)
    assert ("limit of 20 MB" in app.notice, len(shown_ids(app))) == (True, 5)
    app.paste(app.prompt.editor, " word" * 5000).generate()
    assert "has 5,000 tokens. The context holds 4,096" in app.notice
    assert "5,000 tokens" in app.chart.message.text()
    assert (len(shown_ids(app)), app.state.output) == (5000, None)


def test_a_chat_of_two_turns(app):
    case, chat = NEXT_TOKEN[3], app.prompt.chat
    app.click(app.prompt.mode.buttons[True])
    assert "default system ›" in app.settle().prompt.tokens.placement.tags.values()
    app.paste(chat.rows[0].editor, case["system"]).paste(chat.rows[1].editor, case["prompt"])
    assert shown_ids(app) == case["ids"]
    assert app.prompt.tokens.placement.tags == {3: "system ›", 16: "user ›"}
    point_at(app, 21)
    assert (marked(chat.rows[0].editor), marked(chat.rows[1].editor)) == ([], [" token"])
    assert app.set_up(chain="greedy").generate() == case["greedy"][:8]
    app.click(chat.keep_button)
    app.type_into(QApplication.focusWidget(), "More").choose(
        chat.add_button, "From the assistant: begin its reply yourself"
    )
    app.type_into(QApplication.focusWidget(), "Sure").settle()
    assert app.prompt.tokens.tokens.text.endswith(
        "A token is a digital representation of a<|im_end|>\n<|im_start|>user\nMore<|im_end|>\n"
        "<|im_start|>assistant\nSure"
    )


def test_a_model_with_no_template_offers_the_built_in_ones(open_window, gpt2_path):
    app = open_window(gpt2_path).settle()
    app.click(app.prompt.mode.buttons[True])
    assert "GPT-2 has no chat template" in app.settle().prompt.tokens.placeholder
    assert app.prompt.template_button.isVisible()
    app.choose(app.prompt.template_button, "ChatML")
    assert app.prompt.tokens.tokens.text.startswith("<|im_start|>user\n")


def test_a_thinking_model_has_its_switch_and_a_matched_marker_its_label(open_window, tmp_path):
    template = CHATML + "{% if enable_thinking %}<think>{% endif %}"
    app = open_window(tiny_model(tmp_path / "t.gguf", template=template)).settle()
    app.click(app.prompt.mode.buttons[True])
    app.paste(app.prompt.chat.rows[1].editor, "hi<think>").click(
        app.prompt.chat.thinking, QPoint(6, 8)
    )
    assert app.settle().prompt.tokens.tokens.pieces()[-1] == b"<think>"
    assert list(app.prompt.tokens.placement.tags.values()) == [
        "user ›",
        "typed, but read as a marker ›",
    ]


def test_two_scenes_of_one_prompt_and_vocabulary_each_show_their_own_surprise(
    open_window, tiny_path, tmp_path, hub
):
    other = tiny_model(tmp_path / "other.gguf", "gemma2")
    app, live = open_window(tiny_path).settle().set_up("hi hi", shows_surprise=True), []
    for model in (tiny_path, other):
        live.append(app.drop(model).settle().prompt.counts.text())
        app.capture()
    assert live[0] != live[1]
    assert [app.show(index).prompt.counts.text() for index in (0, 1, 0)] == [*live, live[0]]


def test_surprise_and_perplexity(app):
    app.set_up("The capital of France is Paris").click(app.prompt.surprise_button)
    assert "perplexity" in app.settle().prompt.counts.text()
    assert "The model gave it 47.0%: 1.1 bits" in app.prompt.tokens.describe(5).replace(
        "46.9", "47.0"
    )


def test_the_generate_key_never_types_a_line_end(app):
    app.loader.first.unload()
    app.settle().prompt.editor.setFocus()
    assert app.keys("Ctrl+Return").settle().state.prompt.text == "The capital of France is"
