"""A slide of words, for an opening, a question or an ending. It has no tab of its own."""

import re
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote

from msgspec import Meta

from playground.blobs import Blob
from playground.document.page import Page, Workspace
from playground.document.work import Line, State
from playground.errors import Phrase

MAX_TEXT, MAX_LINK = 4000, 1000
_LINK = re.compile(r"(?i)(https?://|mailto:)\S+")
_ADDRESS = re.compile(r"[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?")


@dataclass(frozen=True)
class TextState(State):
    """Its title is the scene's."""

    workspace = "text"

    markdown: Annotated[str, Meta(max_length=MAX_TEXT)] = ""
    picture: Blob | None = None  # PNG or JPEG.
    picture_words: Line = ""  # For those who cannot see it.
    link: Annotated[str, Meta(max_length=MAX_LINK)] = ""


def web_address(link: str) -> str:
    """Empty for what is not safe to follow, such as a file or a script."""
    link = link.strip()
    address = link if _LINK.fullmatch(link) else f"https://{link}" * bool(_ADDRESS.fullmatch(link))
    # QR readers and PDF viewers guess the encoding of anything but ASCII.
    return quote(address, safe="%/:=&?~#+!$,;'@()*[]")


TEXT = Page(TextState, "text", Phrase("Text slide"), lambda shown, _onto: shown)

WORKSPACE = Workspace(Phrase("Text slide"), (TEXT,), has_tab=False)
