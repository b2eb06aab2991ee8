"""The glossary and the pages of docs/ that are for users, as documents in the app's style."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from playground.folders import DOCS
from playground.ui.style.glossary import Term, meaning
from playground.ui.style.theme import colour, font, px
from playground.ui.style.wording import tr

GLOSSARY = "glossary"
# In reading order: the tasks, and then the reference. pyproject.toml lists them too, for the wheel.
MANUAL_PAGES = (
    "generate.md",
    "compare.md",
    "explore.md",
    "tokenizers.md",
    "guess.md",
    "talks.md",
    "keys.md",
    "generate-reference.md",
    "explore-reference.md",
    "talks-reference.md",
    "samplers.md",
    "models.md",
    "devices.md",
    "command-line.md",
    "files.md",
)
_MARGIN = 14
_HEADING_SIZES = {1: 22, 2: 17}


def markdown_of(page: str) -> str:
    if page != GLOSSARY:
        return (DOCS / page).read_text(encoding="utf-8")
    rows = (f"| **{term.heading}** | {meaning(term)} |" for term in Term)
    head = (f"# {tr('Glossary')}", "", f"| {tr('Term')} | {tr('Meaning')} |", "|---|---|")
    return "\n".join((*head, *rows))


def title_of(page: str) -> str:
    return markdown_of(page).partition("\n")[0].removeprefix("# ")


def fill_document(document: QTextDocument, page: str, width: int, pixel_ratio: float) -> None:
    """Its pictures are made to fit `width`."""
    features = QTextDocument.MarkdownFeature
    document.setDefaultFont(font())
    document.setMarkdown(
        markdown_of(page), features.MarkdownDialectGitHub | features.MarkdownNoHTML
    )
    document.setDocumentMargin(px(_MARGIN))
    # Otherwise the page is laid out again for each change.
    whole = QTextCursor(document)
    whole.beginEditBlock()
    for block in _blocks(document):
        _style_block(block)
        _fit_pictures(document, block, width - 2 * px(_MARGIN), pixel_ratio)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _style_table(frame)
    whole.endEditBlock()


def heading_named(document: QTextDocument, anchor: str) -> QTextBlock | None:
    """Qt gives headings no anchors. These are made as GitHub makes them."""
    for block in _blocks(document):
        slug = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
        if block.blockFormat().headingLevel() and slug == anchor:
            return block
    return None


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _style_block(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    level, is_code = shape.headingLevel(), shape.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    if is_code:
        shape.setBackground(colour("sunken"))
        shape.setNonBreakableLines(False)
    elif not cursor.currentTable():
        shape.setTopMargin(px(20 if level > 1 else 4 if block.textList() else 9))
        shape.setBottomMargin(px(4 if block.textList() else 9))
    cursor.setBlockFormat(shape)
    for run in block.textFormats():
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(_styled(QTextCharFormat(run.format), level, is_code))


def _fit_pictures(document: QTextDocument, block: QTextBlock, width: int, ratio: float) -> None:
    """Qt would scale them without smoothing, and their small type could not be read."""
    for run in block.textFormats():
        if not run.format.isImageFormat():
            continue
        look = run.format.toImageFormat()
        picture = QImage(str(DOCS / look.name()))
        pixels = round(min(width, px(picture.width())) * ratio)
        picture = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(look.name()), picture)
        look.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(look)


def _styled(look: QTextCharFormat, level: int, is_code: bool) -> QTextCharFormat:
    if level:
        look.clearProperty(QTextFormat.Property.FontSizeAdjustment)
        look.setFont(font(_HEADING_SIZES.get(level, 15), bold=True))
    elif is_code or look.fontFixedPitch():
        look.clearProperty(QTextFormat.Property.FontPointSize)
        look.setFont(font(13, mono=True))
    if look.isAnchor():
        # A link to anything that did not come with the app stays as plain words.
        target = QUrl(look.anchorHref())
        leads_somewhere = target.isRelative() and target.path() in ("", *MANUAL_PAGES)
        look.setAnchor(leads_somewhere)
        look.setAnchorHref(look.anchorHref() * leads_somewhere)
        look.setFontUnderline(leads_somewhere)
        look.setForeground(colour("accent_dark" if leads_somewhere else "text"))
    return look


def _style_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorderCollapse(True)
    shape.setBorder(1)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(colour("edge"))
    shape.setCellSpacing(0)
    shape.setCellPadding(px(6))
    shape.setTopMargin(px(9))
    table.setFormat(shape)
    # After a block of code, Qt begins the first cell with an empty line, and drops its bold.
    corner = table.cellAt(0, 0)
    cursor = corner.firstCursorPosition()
    if not cursor.block().text() and cursor.position() < corner.lastPosition():
        cursor.deleteChar()
        cursor.setPosition(corner.lastPosition(), QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(table.cellAt(0, 1).lastCursorPosition().charFormat())
