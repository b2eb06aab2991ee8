"""From ids back to text."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit

from playground.app.notices import Notices
from playground.app.store import WorkPart
from playground.app.tokenizers import Tokenizers, only_result
from playground.document.table import on_page
from playground.document.tokenize import TOKENS, TokenizeState
from playground.errors import UserError
from playground.tokenizing.id_lists import Decoded, decode_ids
from playground.tokenizing.tokens import Tokens
from playground.ui.figures.token_view import TokenView
from playground.ui.style.theme import font, px
from playground.ui.style.wording import explain, tr
from playground.ui.widgets.basics import Pane, button, heading, label, row, set_shown
from playground.ui.widgets.text_editor import TextEditor

_SHOWN_CHARACTERS = 20_000


def _listed(ids: Sequence[int]) -> str:
    return ", ".join(map(str, ids[:12])) + ", …" * (len(ids) > 12)


def ids_left_out(result: Decoded) -> str:
    sentences = [
        tr("Left out, as no token has them: {ids}.", ids=_listed(result.unassigned))
        * bool(result.unassigned),
        tr(
            "Left out, as ids go from 0 to {last}: {ids}.",
            last=result.size - 1,
            ids=_listed(result.out_of_range),
        )
        * bool(result.out_of_range),
    ]
    return " ".join(filter(None, sentences))


class IdsPage(Pane):
    """Pasted ids as tokens and as text."""

    def __init__(
        self, part: WorkPart[TokenizeState], tokenizers: Tokenizers, notices: Notices
    ) -> None:
        super().__init__()
        self._part = part
        self._decoded = tokenizers.derived(
            self, part, lambda state: [state.tokenizer], decode_ids, lambda state: (state.ids,)
        )
        self.editor = TextEditor(tr("Ids"), most_lines=5, mono=True)
        self.editor.setPlaceholderText(
            tr("Paste ids, with brackets, commas, spaces or lines between them")
        )
        self.editor.edited.connect(
            lambda ids: part.edit(tr("Typing"), replace(part.state, ids=ids), "ids")
        )
        self.editor.refused.connect(notices.report)
        self.problem = label(tone="danger", wrap=True)
        self.tokens = TokenView(tr("Their tokens"), 18)
        self.tokens.placeholder = tr("Their tokens will appear here.")
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("Their text"))
        self.text.setFont(font(17))
        self.text.setFixedHeight(px(150))
        self.use_button = button(tr("Use as the text"), self._use, look="flat")
        self.fill(
            heading(tr("Ids")),
            self.editor,
            self.problem,
            heading(tr("Their tokens")),
            self.tokens,
            row(heading(tr("Their text")), None, self.use_button),
            self.text,
            grows=self.tokens,
        )
        part.watch(self, lambda state: state.ids, self.editor.set_text)
        decoded = self._decoded
        part.watch(self, lambda _: only_result(decoded.latest), self._show, decoded.changed)

    def _use(self) -> None:
        if isinstance(result := only_result(self._decoded.current), Decoded):
            work = self._part.work.with_states(replace(self._part.state, text=result.text))
            self._part.edit_work(tr("Use the decoded text"), on_page(work, TOKENS))

    def _show(self, result: Decoded | UserError | None) -> None:
        if not isinstance(result, Decoded):
            tokens, text, problem = Tokens(), "", explain(result) if result else ""
        else:
            tokens, text = result.tokens, result.text
            problem = ids_left_out(result)
        self.problem.setText(problem)
        set_shown(self.problem, bool(problem))
        self.tokens.set_tokens(tokens)
        self.text.setPlainText(text[:_SHOWN_CHARACTERS] + " […]" * (len(text) > _SHOWN_CHARACTERS))
