"""The tour that comes with the app. Its short version is a choice of the long one's scenes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from playground.document.order import chosen
from playground.document.scene import Scene, Talk
from playground.folders import RESOURCES
from playground.storage.scenes_file import SUFFIX, open_talk, tour_file, write_scenes
from playground.text_files import save_file

SHORT_MINUTES, LONG_MINUTES = 10, 40


def read_tour(language: str, *, is_short: bool) -> Talk:
    talk, _ = open_talk(path := tour_file(language))
    if not is_short:
        return talk
    notes = msgspec.json.decode(_short_list(path).read_bytes(), type=dict[int, str])
    scenes = (replace(each, notes=notes[each.key]) for each in chosen(talk.scenes, notes.keys()))
    return replace(talk, scenes=tuple(scenes))


def write_tour(language: str, scenes: Sequence[Scene], short_notes: Mapping[int, str]) -> Path:
    """`short_notes` has the key of each scene of the short version, and its notes there."""
    write_scenes(path := RESOURCES / "scenes" / f"tour-{language}{SUFFIX}", scenes)
    save_file(_short_list(path), msgspec.json.format(msgspec.json.encode(short_notes)) + b"\n")
    return path


def _short_list(tour: Path) -> Path:
    return tour.with_suffix(".short.json")
