"""What a page says about its slide, and where that is found."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any

from playground.app.talk.sources import Sources
from playground.document.page import Page
from playground.document.table import hidden_panes, page_in_view
from playground.document.work import Work
from playground.ui.slides.dials import Dial
from playground.ui.slides.layout import Above, SlidePart
from playground.ui.slides.words import message


@dataclass(frozen=True)
class Composition:
    """All that lies between a slide's caption and its foot."""

    body: SlidePart = field(default_factory=Above)
    dials: Sequence[Dial] = ()
    remark: str = ""  # At the foot, where it moves nothing.
    html: Callable[[], str] | None = None  # For the web page, in place of a picture of the body.
    is_title_alone: bool = False


@dataclass(frozen=True)
class SlideEntry[Facts]:
    """`gather` runs on a worker, and yields what is known so far. None means nothing new."""

    gather: Callable[[Work, Sources], Iterable[Facts | None]]
    compose: Callable[[Work, Facts], Composition]
    # Its fields and dials, for while there are no facts: they are the way out of a problem.
    bare: Callable[[Work], Composition] = lambda _: Composition()


type Entries = Mapping[Page[Any], SlideEntry[Any]]


def entry_of(work: Work) -> SlideEntry[Any]:
    entries: Entries = import_module(f"playground.ui.workspaces.{work.workspace}.slides").SLIDES
    return entries[page_in_view(work)]


def shows(work: Work, pane: str) -> bool:
    return pane not in hidden_panes(work)


def composed(work: Work, facts: object, reason: str = "") -> Composition:
    """With no facts, the `reason` stands in their place."""
    if facts is not None:
        return entry_of(work).compose(work, facts)
    bare = entry_of(work).bare(work)
    return replace(bare, body=Above(bare.body, message(reason or " ")))
