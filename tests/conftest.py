import os
import sys
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from playground.generation.live import LiveEngine
from tests.support import MODELS, ROOT
from tests.support.hub import Hub
from tests.support.lender import Lender
from tests.support.models import GPT2_ID, STARTER_ID, fetched, load, tiny_model

# On this screen a window opens at the size that tests use, and is not built a second time.
# Qt would split the path at a drive's colon.
OFFSCREEN = f"offscreen:configfile={os.path.splitdrive(ROOT)[1]}/tests/support/screen.json"
if sys.platform == "win32":
    # Offscreen, Qt looks for fonts only here.
    os.environ["QT_QPA_FONTDIR"] = str(ROOT / "resources" / "fonts")
os.environ["QT_QPA_PLATFORM"] = os.environ.get("TEST_QT_PLATFORM", OFFSCREEN)
os.environ["LANGUAGE"] = "en"
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    os.environ["TOKEN_PLAYGROUND_HOME"] = str(tmp_path_factory.mktemp("home"))
    os.environ["TOKEN_PLAYGROUND_MODELS"] = str(MODELS)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty data folder, which shares the downloaded models."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("TOKEN_PLAYGROUND_HOME", str(folder))
    return folder


@pytest.fixture
def bare_machine(home, tmp_path, monkeypatch):
    """No model anywhere."""
    monkeypatch.delenv("TOKEN_PLAYGROUND_MODELS")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    for name, folder in {"APPDATA": "Roaming", "LOCAL_APPDATA": "Local"}.items():  # platformdirs's.
        monkeypatch.setenv(f"WIN_PD_OVERRIDE_{name}", str(tmp_path / "user" / "AppData" / folder))
    for name in list(os.environ):
        if name.startswith(("HF_", "HUGGINGFACE_", "XDG_", "LLAMA_", "OLLAMA_")):
            monkeypatch.delenv(name)
    return tmp_path / "user"


@pytest.fixture
def hub(bare_machine, monkeypatch):
    with closing(Hub()) as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server


@pytest.fixture(scope="session")
def starter_path():
    return fetched(STARTER_ID)


@pytest.fixture(scope="session")
def gpt2_path():
    return fetched(GPT2_ID)


@pytest.fixture(scope="session")
def tiny_path(tmp_path_factory):
    return tiny_model(tmp_path_factory.mktemp("tiny") / "tiny.gguf")


@pytest.fixture(scope="session")
def starter(starter_path):
    with closing(load(starter_path)) as model:
        yield model


@pytest.fixture(scope="session")
def engine(starter):
    return LiveEngine(starter)


@pytest.fixture(scope="session")
def tiny(tiny_path):
    with closing(LiveEngine(load(tiny_path))) as small:
        yield small


@pytest.fixture(scope="session")
def vocabulary(engine):
    return engine.info.vocabulary


@pytest.fixture
def servers():
    """Two machines that lend their CPUs, on loopback."""
    with closing(Lender()) as first, closing(Lender()) as second:
        yield first.ready(), second.ready()
