"""From ids back to text."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit

from playground.errors import UserError
from playground.scenes.document import Document
from playground.tokenizing.id_lists import Decoded, decode_ids
from playground.tokenizing.tokens import Tokens
from playground.ui.session import Session
from playground.ui.theme import font, px
from playground.ui.tokenizers.queries import Query
from playground.ui.widgets.basics import button, heading, label, row, set_shown
from playground.ui.widgets.paged import Page
from playground.ui.widgets.text_editor import TextEditor
from playground.ui.widgets.token_view import TokenView
from playground.ui.words import explain, tr

_SHOWN_CHARACTERS = 20_000


def _listed(ids: Sequence[int]) -> str:
    return ", ".join(map(str, ids[:12])) + ", …" * (len(ids) > 12)


class IdsPage(Page):
    has_side = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._query = Query(self, session, decode_ids, self._show)
        self._text = ""
        self.editor = TextEditor(tr("Ids"), most_lines=5, mono=True)
        self.editor.setPlaceholderText(
            tr("Paste ids, with brackets, commas, spaces or lines between them")
        )
        self.editor.edited.connect(
            lambda ids: self.store.edit_part("study", tr("Typing"), "ids", ids=ids)
        )
        self.editor.refused.connect(session.failed)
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

    def refresh(self, document: Document) -> None:
        study = document.study
        self.editor.set_text(study.ids)
        self._query.ask([study.tokenizer], study.ids)

    def _use(self) -> None:
        self.store.edit_part("study", tr("Use the decoded text"), text=self._text)
        self.store.show_page("tokenize", "tokens")

    def _show(self, results: list[Decoded | UserError]) -> None:
        if isinstance(result := results[0], UserError):
            tokens, self._text, problems = Tokens(), "", [explain(result)]
        else:
            tokens, self._text = result.tokens, result.text
            problems = [
                tr("Left out, as no token has them: {ids}.", ids=_listed(result.unassigned))
                * bool(result.unassigned),
                tr(
                    "Left out, as ids go from 0 to {last}: {ids}.",
                    last=result.size - 1,
                    ids=_listed(result.out_of_range),
                )
                * bool(result.out_of_range),
            ]
        self.problem.setText(" ".join(filter(None, problems)))
        set_shown(self.problem, any(problems))
        self.tokens.set_tokens(tokens)
        self.text.setPlainText(
            self._text[:_SHOWN_CHARACTERS] + " […]" * (len(self._text) > _SHOWN_CHARACTERS)
        )
