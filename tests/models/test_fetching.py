import random
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath
from threading import Event

import msgspec
import pytest

from playground.errors import Cancelled, UserError
from playground.folders import models_folder
from playground.models.catalogue import CATALOGUE, STARTER, Offer
from playground.models.fetching import delete_fetched, fetch, was_fetched
from playground.models.links import Link, offers_at, parse_link
from tests.support import NEVER
from tests.support.models import load
from tests.support.platforms import meets_an_open_file, not_on_windows

DATA = random.Random(0).randbytes(3_000_000)
OFFER = Offer("o/r", "m.gguf", len(DATA), files=("m.gguf",))


def stored():
    return sorted(
        path.name
        for path in models_folder().rglob("*")
        if path.is_file() and path.suffix != ".lock"
    )


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (" Qwen/Qwen3-0.6B-GGUF\n", ("Qwen/Qwen3-0.6B-GGUF", None, "")),
        ("https://huggingface.co/o/r/", ("o/r", None, "")),
        ("huggingface.co/o/r/tree/main/Q4", ("o/r", None, "Q4")),
        ("hf.co/o/r:Q4_K_M", ("o/r", None, "Q4_K_M")),
        ("https://huggingface.co/o/r/blob/v2/a%20b.gguf", ("o/r", "v2", "a b.gguf")),
        ("https://huggingface.co/o/r/resolve/main/m.gguf?download=true", ("o/r", None, "m.gguf")),
    ],
)
def test_links_as_people_paste_them(text, link):
    assert parse_link(text) == Link(*link)


@pytest.mark.parametrize("text", ["", "llama", "https://example.org/o/r", "../../x"])
def test_what_is_no_link_is_refused(text):
    with pytest.raises(UserError, match="Paste a link"):
        parse_link(text)


def test_a_repository_offers_its_quantisations_and_shards_arrive_together(hub):
    names = [
        "README.md",
        "mmproj-f16.gguf",
        "m-Q4.gguf",
        "Q8/m-00001-of-00002.gguf",
        "Q8/m-00002-of-00002.gguf",
    ]
    companions = [
        "imatrix.gguf",
        "mtp-m-Q4.gguf",
        "MTP/dflash-m.gguf",
        "eagle3-m.gguf",
        "dspark-m.gguf",
    ]
    hub.files = {("o/r", name): name.encode() * 9 for name in (*names, *companions)}
    small, split = offers_at("https://huggingface.co/o/r", NEVER)
    assert (small.files, split.files, split.size) == ((names[2],), tuple(names[3:]), 2 * 24 * 9)
    assert offers_at("o/r:q4", NEVER) == [small]
    list(fetch(split, NEVER))
    assert split.path.read_bytes() == names[3].encode() * 9
    assert len(stored()) == 3
    with pytest.raises(UserError, match="has no o/none"):
        offers_at("o/none", NEVER)


@pytest.mark.parametrize(
    "offer", [each for each in CATALOGUE if each.files], ids=lambda each: each.name
)
def test_the_catalogues_ggufs_download_with_progress_and_no_telemetry(hub, offer):
    hub.files[offer.id, offer.files[0]] = DATA
    progress = list(fetch(msgspec.structs.replace(offer, size=len(DATA)), NEVER))
    assert offer.path.read_bytes() == DATA
    assert progress[-1].share == 1
    assert progress[-1].bytes_per_second > 0
    assert {path for _, path, _ in hub.requests} == {f"/{offer.id}/resolve/main/{offer.files[0]}"}


def test_a_dropped_connection_is_taken_up_where_it_broke(hub):
    hub.files["o/r", "m.gguf"], hub.drops = DATA, 1
    list(fetch(OFFER, NEVER))
    assert OFFER.path.read_bytes() == DATA
    assert "Range" in hub.requests[-1][2]


def test_a_download_that_keeps_failing_leaves_nothing_and_can_be_retried(hub):
    hub.files["o/r", "m.gguf"], hub.drops = DATA[:1000], 99
    with pytest.raises(UserError, match="Check the connection"):
        list(fetch(OFFER, NEVER))
    assert stored() == []
    hub.drops = 0
    list(fetch(OFFER, NEVER))
    assert OFFER.path.read_bytes() == DATA[:1000]


def test_cancel_works_while_the_server_is_silent(hub):
    hub.files["o/r", "m.gguf"], hub.stalls = DATA, True
    cancel = Event()
    progress = fetch(OFFER, cancel)
    next(progress)
    cancel.set()
    with pytest.raises(Cancelled):
        list(progress)
    assert stored() == []


def test_a_failed_import_leaves_no_model(hub):
    names = ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors")
    hub.files = {(STARTER.id, name): b"{}" for name in names}
    with pytest.raises(UserError, match="damaged or not as expected"):
        list(fetch(STARTER, NEVER))
    assert stored() == []


def test_free_space_is_checked_before_the_first_request(hub, tmp_path):
    huge = msgspec.structs.replace(OFFER, size=shutil.disk_usage(tmp_path).total * 2)
    with pytest.raises(UserError, match=r"needs [\d,]+ MB of disk space"):
        list(fetch(huge, NEVER))
    assert hub.requests == []


@not_on_windows("Windows has no limit on the size of a process's files")
def test_a_write_that_fails_part_way_names_the_cause(hub):
    """A limit on file size stands in for a disk that fills up."""
    import resource

    offer = next(each for each in CATALOGUE if each.files)
    hub.files[offer.id, offer.files[0]] = DATA
    result = subprocess.run(
        [sys.executable, "-B", "-m", "playground", "generate", "--model", offer.id, "x"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6)),
    )
    assert result.returncode == 1
    assert "Cannot save Qwen3-0.6B" in result.stderr.splitlines()[-1]
    assert stored() == []


def test_only_what_was_downloaded_can_be_deleted(hub):
    hub.files["o/r", "m.gguf"] = b"x"
    list(fetch(OFFER, NEVER))
    users_own = OFFER.path.with_name("mine.gguf")
    users_own.write_bytes(b"y")
    assert (was_fetched(OFFER.path), was_fetched(users_own)) == (True, False)
    with pytest.raises(UserError, match="did not download"):
        delete_fetched(users_own)
    delete_fetched(OFFER.path)
    assert stored() == ["mine.gguf"]


def test_long_names_arrive_within_the_260_characters_of_windows(hub):
    name = "L3.2-8X3B-MOE-Dark-Champion-Instruct-uncensored-abliterated-18.4B-Extra-Long-Name"
    first, second = (
        Offer(f"someone/{name}-{end}", name, 1, files=(f"UD-Q4_K_XL/{name}-UD-Q4_K_XL.gguf",))
        for end in ("GGUF", "i1-GGUF")
    )
    hub.files[first.id, first.files[0]] = b"x"
    list(fetch(first, NEVER))
    assert (first.path.read_bytes(), second.path.exists()) == (b"x", False)
    usual = PureWindowsPath("C:/Users/maria.fernandez.garcia/AppData/Local/token-playground/models")
    assert len(f"{usual / first.path.relative_to(models_folder())}.fetched") < 260


@meets_an_open_file
def test_a_model_that_another_copy_has_loaded_is_kept_until_it_is_closed(hub, tiny_path):
    hub.files["o/r", "m.gguf"] = tiny_path.read_bytes()
    list(fetch(OFFER, NEVER))
    with closing(load(OFFER.path)), pytest.raises(UserError, match="Another program has it open"):
        delete_fetched(OFFER.path)
    delete_fetched(OFFER.path)
    assert stored() == []
