"""Tokenize: how is this text cut, and what does it cost?"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from msgspec import Meta

from playground.document.page import Page, Workspace
from playground.document.work import Count, Line, State
from playground.errors import Phrase
from playground.tokenizing.listing import TokenKind
from playground.tokenizing.samples import Translations, usual_declarations

MOST_COMPARED = 6

SortOrder = Literal[-1, 0, 1]  # From the shortest, by id, from the longest.


@dataclass(frozen=True)
class TokenizeState(State):
    """A text and the tokenizers that cut it. Each is named as on the command line."""

    workspace = "tokenize"

    text: str = "How many r's are in strawberry?\nLa tokenización cuesta más en español: 1234567 🦙"
    tokenizer: str = "o200k_base"
    special: bool = True
    compared: Annotated[tuple[str, ...], Meta(min_length=1)] = (
        "r50k_base",
        "cl100k_base",
        "o200k_base",
    )
    context: Annotated[int, Meta(ge=1)] = 128_000
    price: Annotated[float, Meta(ge=0)] = 2.5  # For a million tokens.
    letters: Line = ""  # To find.
    word: Line = "strawberry"  # Shown in its other forms.
    ids: str = "[5299, 1991, 428, 885, 553, 306, 101830, 30]"
    own_languages: Annotated[Translations, Meta(min_length=1)] | None = None
    language: Count = 1  # The one whose text is in the editor.
    search: Line = ""  # In the vocabulary.
    kind: TokenKind | None = None
    order: SortOrder = 0

    @property
    def languages(self) -> Translations:
        return self.own_languages or usual_declarations()

    def with_tokenizers(self, rename: Callable[[str], str]) -> Self:
        compared = tuple(map(rename, self.compared))
        return replace(self, tokenizer=rename(self.tokenizer), compared=compared)


def _with_text(shown: TokenizeState, onto: TokenizeState) -> TokenizeState:
    """The pane that stands beside the first three pages."""
    return replace(
        onto,
        text=shown.text,
        tokenizer=shown.tokenizer,
        special=shown.special,
        context=shown.context,
        price=shown.price,
    )


def _chosen(state: TokenizeState) -> list[str]:
    return [state.tokenizer]


_TEXT_PANES = {"text": Phrase("Text"), "figures": Phrase("Counts")}

TOKENS = Page(
    TokenizeState,
    "tokens",
    Phrase("Tokens"),
    lambda shown, onto: replace(_with_text(shown, onto), letters=shown.letters, word=shown.word),
    panes={
        **_TEXT_PANES,
        "letters": Phrase("Letters to find"),
        "tokens": Phrase("Tokens"),
        "forms": Phrase("Other forms of a word"),
    },
    usually_hidden=lambda state: ["forms"] + ["letters"] * (not state.letters),
    tokenizers=_chosen,
)
PIPELINE = Page(
    TokenizeState,
    "pipeline",
    Phrase("Pipeline"),
    _with_text,
    panes=_TEXT_PANES,
    usually_hidden=lambda _: ["figures"],
    tokenizers=_chosen,
)
SIDE_BY_SIDE = Page(
    TokenizeState,
    "side_by_side",
    Phrase("Side by side"),
    lambda shown, onto: replace(_with_text(shown, onto), compared=shown.compared),
    panes={**_TEXT_PANES, "curve": Phrase("Chart")},
    usually_hidden=lambda _: ["figures", "curve"],
    tokenizers=lambda state: [state.tokenizer, *state.compared],
)
LANGUAGES = Page(
    TokenizeState,
    "languages",
    Phrase("Languages"),
    lambda shown, onto: replace(
        onto, compared=shown.compared, own_languages=shown.own_languages, language=shown.language
    ),
    tokenizers=lambda state: state.compared,
)
IDS = Page(
    TokenizeState,
    "ids",
    Phrase("Ids to text"),
    lambda shown, onto: replace(onto, tokenizer=shown.tokenizer, ids=shown.ids),
    tokenizers=_chosen,
)
VOCABULARY = Page(
    TokenizeState,
    "vocabulary",
    Phrase("Vocabulary"),
    lambda shown, onto: replace(
        onto, tokenizer=shown.tokenizer, search=shown.search, kind=shown.kind, order=shown.order
    ),
    tokenizers=_chosen,
)

WORKSPACE = Workspace(
    Phrase("Tokenize"), (TOKENS, PIPELINE, SIDE_BY_SIDE, LANGUAGES, IDS, VOCABULARY)
)
