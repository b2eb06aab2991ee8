"""Files that are sound as archives, with one value changed. FUZZ_FILES gives a longer run."""

import json
import os
import random
import zipfile

import pytest

from playground.errors import UserError
from playground.storage.scenes_file import read_scenes, write_scenes
from tests.support import ROOT

FILES = int(os.environ.get("FUZZ_FILES", "30"))
NUMBERS = [0, 1, -1, 2, 299, 300, 99_999, 2**31, 2**64, 0.5, -1e30, 1e300]
TEXTS = ["", "x", "{0}", "<b>", "\0", "é" * 1500, "greedy", "grammar", "compare", "next", "real"]


def places(node):
    """Every (container, key) below this one."""
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def changed(value, dice, blobs):
    match value:
        case bool():
            return not value
        case int() | float() | None:
            return dice.choice(NUMBERS)
        case str():
            return dice.choice(blobs if value in blobs else TEXTS)
        case list():
            return dice.choice([[], value[1:], value[:-1], value * 2, value[::-1]])
    return dice.choice([{}, None, dict(list(value.items())[1:])])


@pytest.mark.timeout(300 + 3 * FILES)
@pytest.mark.parametrize("is_released", [False, True])
def test_a_changed_file_is_refused_or_shown_without_a_fault(
    open_window, tiny_path, hub, tmp_path, is_released
):
    source = ROOT / "tests/storage/released/every-page/every-page.scenes"
    if not is_released:
        write_scenes(tmp_path / "new.scenes", read_scenes(source))
        source = tmp_path / "new.scenes"
    with zipfile.ZipFile(source) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    blobs = [name.removeprefix("blobs/") for name in parts if "/" in name]
    app, dice, errors, shown = open_window(tiny_path).settle(), random.Random(FILES), [], 0
    app.notices.reported.connect(errors.append)
    app.keys("F5").settle()
    while shown < FILES:
        saved = json.loads(parts["scenes.json"])
        saved["scenes"] = [dice.choice(saved["scenes"])]
        node, key = dice.choice(list(places(saved["scenes"][0])))
        node[key] = changed(node[key], dice, blobs)
        with zipfile.ZipFile(path := tmp_path / f"{shown}.scenes", "w") as archive:
            for name, data in (parts | {"scenes.json": json.dumps(saved)}).items():
                archive.writestr(name, data)
        try:
            read_scenes(path)
        except UserError:
            continue
        print(key, repr(node[key])[:200], flush=True)
        app.drop(path).settle().keys("PgDown").keys("F8").settle()
        shown += 1
        assert isinstance(app.inspector.problem, UserError | None)
        for error in errors:
            if not isinstance(error, UserError):
                raise error
