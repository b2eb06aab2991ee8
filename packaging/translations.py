"""`./run translate [LANGUAGE]`: brings Qt Linguist's files up to date, and compiles them.

lupdate sees only calls of `tr`. Our words also stand in errors and in tables of data.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from playground.errors import TRANSLATION_CONTEXT
from playground.folders import PACKAGE
from playground.models.catalogue import CATALOGUE
from playground.models.prompt import Role
from playground.sampling.presets import PRESETS
from playground.sampling.table import KINDS
from playground.tokenizing.samples import declarations, sample_texts
from playground.ui.style.language import TRANSLATIONS


def source_texts() -> dict[str, str]:
    """Each English text, with the first place that uses it."""
    texts: dict[str, str] = {}
    for place, text in (*_in_code(), *_in_tables()):
        texts.setdefault(text, place)
    return texts


def translated(file: Path) -> dict[str, str]:
    """Without those that Linguist marks as unfinished."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in ElementTree.parse(file).iter("message")
        if message.find("translation[@type]") is None
    }


def update(file: Path) -> int:
    """Returns how many texts have no translation yet."""
    known = translated(file) if file.exists() else {}
    root = Element("TS", version="2.1", language=file.stem)
    context = SubElement(root, "context")
    SubElement(context, "name").text = TRANSLATION_CONTEXT
    texts = source_texts()
    for text, place in texts.items():
        message = SubElement(context, "message")
        SubElement(message, "location", filename=f"../../{place}")
        SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    xml = ElementTree.tostring(root, encoding="unicode")
    file.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml}\n', "utf-8")
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, "-silent", file, "-qm", file.with_suffix(".qm")], check=True)
    return sum(not known.get(text) for text in texts)


def _in_code() -> Iterator[tuple[str, str]]:
    nodes = [
        (file.relative_to(PACKAGE.parent).as_posix(), node)
        for file in sorted(PACKAGE.rglob("*.py"))
        if file.parent.name != "commands"  # The command line speaks English.
        for node in ast.walk(ast.parse(file.read_bytes()))
    ]
    marks = {"tr", "Phrase", "UserError"}
    classes = [node for _, node in nodes if isinstance(node, ast.ClassDef)]
    while (
        heirs := {each.name for each in classes if marks & {*map(ast.unparse, each.bases)}} - marks
    ):
        marks |= heirs
    for place, node in nodes:
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in marks and text:
                yield place, text


def _in_tables() -> Iterator[tuple[str, str]]:
    for kind in KINDS.values():
        labels = (parameter.label for parameter in kind.parameters)
        for text in (kind.title, kind.brief, kind.does, kind.use_when, kind.idle, *labels):
            yield "playground/sampling/table.py", text
    yield from (("playground/sampling/presets.py", name) for name in PRESETS)
    yield from (("playground/models/prompt.py", role) for role in get_args(Role))
    yield from (("resources/catalogue.toml", offer.good_for) for offer in CATALOGUE)
    for group in ("kinds", "languages"):
        yield from ((f"resources/samples/{group}.toml", name) for name, _ in sample_texts(group))
    yield from ((f"resources/samples/declaration/{name}.txt", name) for name in declarations())


if __name__ == "__main__":
    for each in {*TRANSLATIONS.glob("*.ts"), *(TRANSLATIONS / f"{n}.ts" for n in sys.argv[1:])}:
        print(f"{each.name}: {update(each)} to translate")
