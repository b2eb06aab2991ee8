import json
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from huggingface_hub import hf_hub_download

from playground.errors import UserError
from playground.generation.engine import new_tree
from playground.generation.live import LiveEngine
from playground.models.catalogue import STARTER
from playground.models.importing import SOURCE_FILES, import_model
from playground.models.prompt import Message, Prompt
from playground.models.reading import read_prompt
from tests.support import MODELS
from tests.support.models import fetched, load
from tests.support.references import NEXT_TOKEN
from tests.support.runs import ids, run


@pytest.mark.parametrize("case", NEXT_TOKEN, ids=lambda case: case["prompt"])
def test_an_import_agrees_with_transformers(case):
    messages = (Message("system", case["system"] or ""), Message("user", case["prompt"]))
    prompt = Prompt(bool(case["system"]), case["prompt"], messages)
    with closing(LiveEngine(load(fetched(case["model"])))) as engine:
        assert list(read_prompt(prompt, engine.info.vocabulary).tokens.ids) == case["ids"]
        outcomes = run(engine, "greedy", 12, tree=new_tree(case["ids"], engine.info))
    model = outcomes[0].trace.model
    assert {token: model.probability(token) for token in model.leaders(8)} == pytest.approx(
        case["top"], abs=0.003
    )
    assert case["greedy"] in (None, ids(outcomes))


@pytest.fixture
def sources(tmp_path):
    """The starter's tokenizer, with no weights."""
    paths = {
        name: Path(hf_hub_download(STARTER.id, name, cache_dir=MODELS / ".hub"))
        for name in SOURCE_FILES[:3]
    }
    header = json.dumps({}).encode().ljust(8)
    (tmp_path / "weights").write_bytes(len(header).to_bytes(8, "little") + header)
    return paths | {"model.safetensors": tmp_path / "weights"}


def test_a_wrong_pre_tokenizer_is_caught(sources, tmp_path):
    import_model(STARTER, sources, tmp_path / "right.gguf", lambda _: None)
    wrong = msgspec.structs.replace(STARTER, pre_tokenizer="gpt-2")
    with pytest.raises(UserError, match="cuts text differently"):
        import_model(wrong, sources, tmp_path / "wrong.gguf", lambda _: None)


def test_damaged_weights_give_a_message(sources, tmp_path):
    sources["model.safetensors"].write_bytes(b"<html>Sign in to the Wi-Fi</html>")
    with pytest.raises(UserError, match="damaged"):
        import_model(STARTER, sources, tmp_path / "out.gguf", lambda _: None)
