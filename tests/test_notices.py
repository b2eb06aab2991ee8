"""The notices, against what is really inside the installed libraries."""

import json
import re
from importlib.metadata import distribution

import pytest

from tests.support import ROOT

NOTICES = (ROOT / "THIRD_PARTY_NOTICES.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["tiktoken", "tokenizers"])
def test_every_rust_crate_that_a_library_names_has_a_notice(name):
    """A panic's message holds the path of its source, with the crate's name and version."""
    files = distribution(name).files
    (library,) = (file.read_binary() for file in files if file.suffix in (".so", ".pyd"))
    named = re.findall(rb"[/\\]([a-z][\w-]*)-\d+\.\d+\.\d+[/\\]src[/\\]", library)
    bills = (json.loads(file.read_binary()) for file in files if "cyclonedx" in file.name)
    listed = {crate["name"] for bill in bills for crate in bill["components"]}
    assert len(set(named)) > 5
    assert {crate.decode() for crate in named} - listed <= set(re.findall(r"`(\S+)`", NOTICES))
