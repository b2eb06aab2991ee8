"""The app's terms, each with the plain sentence that tooltips, screen readers and Help give."""

import re
from enum import Enum

from PySide6.QtWidgets import QWidget

from playground.errors import Phrase
from playground.ui.style.wording import tip, tr


class Term(Enum):
    """A heading, and a sentence that can stand without it."""

    TOKEN = (
        Phrase("Token"),
        Phrase(
            "A token is a piece of text, often a word or a part of one. The model knows it only "
            "by its number, the id."
        ),
    )
    SPACE_MARK = (
        Phrase("The mark ·"),
        Phrase("In a token, · stands for a space."),
    )
    TOKENIZER = (
        Phrase("Tokenizer"),
        Phrase("A tokenizer cuts text into tokens. Each family of models has its own."),
    )
    CONTEXT = (
        Phrase("Context"),
        Phrase(
            "The context is how many tokens the model can read at once: the prompt and the "
            "output together."
        ),
    )
    LOGIT = (
        Phrase("Logit"),
        Phrase(
            "A logit is the raw score that the model gives a token, before it becomes a "
            "probability. Higher means likelier."
        ),
    )
    CHAIN = (
        Phrase("Chain"),
        Phrase(
            "The chain is the list of stages that choose the next token. From the top down, each "
            "cuts candidates or changes their chances, and the last one picks."
        ),
    )
    MASS = (
        Phrase("Mass"),
        Phrase(
            "Mass is probability added up: the share of the model's own probability that some "
            "tokens hold together."
        ),
    )
    SEED = (
        Phrase("Seed"),
        Phrase(
            "The seed is the number that the random draws start from. With the same seed and "
            "settings, the model writes the same text."
        ),
    )
    BITS = (
        Phrase("Bits"),
        Phrase(
            "Bits measure surprise or doubt: 0 is certainty, 1 is a coin toss, and each further "
            "bit doubles the choices."
        ),
    )
    PERPLEXITY = (
        Phrase("Perplexity"),
        Phrase(
            "Perplexity is how hard a text is for the model to predict. At 20, it is as if it "
            "chose each token from 20 equally likely ones."
        ),
    )
    PARAMETERS = (
        Phrase("Parameters"),
        Phrase(
            "Parameters are the numbers that a model has learned. M counts them in millions, and "
            "B in billions."
        ),
    )
    QUANTISATION = (
        Phrase("Quantisation"),
        Phrase(
            "Quantisation is how finely a model's numbers are stored. F16 keeps 16 binary digits "
            "of each; Q8 and Q4 keep about 8 and 4, for a smaller file and a less exact model."
        ),
    )

    @property
    def heading(self) -> str:
        return tr(self.value[0])


def meaning(*terms: Term) -> str:
    """A line for each, in the window's language."""
    return "\n".join(tr(term.value[1]) for term in terms)


def terms_in(english: str, *among: Term) -> list[Term]:
    """For words that come from a table, before they are translated."""
    return [term for term in among if re.search(rf"\b{term.value[0]}", english, re.IGNORECASE)]


def define(widget: QWidget, *terms: Term, lead: str = "") -> None:
    """Explain the terms that a widget shows, to the pointer and to a screen reader."""
    text = "\n\n".join(filter(None, (lead, *map(meaning, terms))))
    if text != widget.accessibleDescription():
        widget.setAccessibleDescription(text)
        widget.setToolTip(tip(text) if text else "")
