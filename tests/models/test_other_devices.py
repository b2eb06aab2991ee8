"""Other machines, on loopback, and Vulkan on Mesa's software driver."""

import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from threading import Thread

import numpy as np
import pytest

from playground.errors import UserError
from playground.exploring.inside import attention_at, layers_at
from playground.generation.engine import Place
from playground.generation.live import LiveEngine
from playground.llama.ggml import GPU_FOLDER
from playground.llama.rpc import ServerProblem
from playground.models.model import ModelLost
from playground.models.servers import parse_servers
from tests.support import NEVER
from tests.support.lender import free_port
from tests.support.models import load
from tests.support.platforms import not_under_wine
from tests.support.runs import ids, run

LAVAPIPE = next(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json"), None)
needs_lavapipe = pytest.mark.skipif(
    not (LAVAPIPE and any(GPU_FOLDER.glob("*vulkan*"))),
    reason="It needs `./run gpu vulkan`, and Mesa's Vulkan drivers",
)
CHAIN = "top_k=40,temperature=0.8"


def addresses(servers):
    return tuple(each.address for each in servers)


def cli(*words):
    command = [sys.executable, "-m", "playground", *map(str, words)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    return result.returncode, result.stderr.splitlines()


def largest_gap(first, second):
    return max(
        np.abs(one.trace.model.probabilities - other.trace.model.probabilities).max()
        for one, other in zip(first, second, strict=True)
    )


def assert_same_insides(remote, engine):
    def numbers(source):
        place = Place(tuple(source.info.vocabulary.encode_continuation("The capital of France is")))
        guesses = layers_at(source, place, None, NEVER)[1]
        heads = [*attention_at(source, place, NEVER).by_layer.values()]
        return np.exp([each.top[0][1] for each in guesses]), np.array(heads)

    for theirs, ours in zip(numbers(remote), numbers(engine), strict=True):
        assert theirs == pytest.approx(ours, abs=0.01)


@not_under_wine("Wine 8 cannot list a process's connections")
def test_a_server_listens_on_loopback_only(servers):
    assert servers[0].listening() == [("127.0.0.1", servers[0].port)]


def test_two_servers_give_the_same_tokens_and_one_that_dies_is_told(servers, starter_path, engine):
    with closing(LiveEngine(load(starter_path, servers=addresses(servers)))) as remote:
        assert (remote.info.plan.machines, remote.info.plan.gpu_layers) == (2, 31)
        for each in servers:  # Each holds about half of the 270 MB.
            assert max(c.memory_info().rss for c in each.process.children()) > 130e6
        theirs, ours = run(remote, CHAIN, 8), run(engine, CHAIN, 8)
        assert ids(theirs) == ids(ours)
        assert largest_gap(theirs, ours) < 0.003
        assert_same_insides(remote, engine)
        servers[1].close()
        with pytest.raises(ModelLost, match="another machine went silent"):
            run(remote, CHAIN, 12)


def test_a_server_that_has_a_client_is_given_up(servers, tiny_path):
    with closing(load(tiny_path, servers=addresses(servers[:1]))) as first:
        with pytest.raises(ServerProblem, match="one program at a time"):
            load(tiny_path, servers=addresses(servers[:1]))
        assert len(first.logits((1, 9), (), NEVER)) == 300


def test_a_server_of_another_version_is_refused(tiny_path):
    def answer():
        with listener.accept()[0] as client:
            client.recv(1 + 8 + 24, socket.MSG_WAITALL)
            # HELLO's reply is its length, a version, flags and 24 bytes of capabilities.
            client.sendall((28).to_bytes(8, "little") + bytes([3, 0, 0, 0]) + bytes(24))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        (server := Thread(target=answer)).start()
        with pytest.raises(ServerProblem, match="another version"):
            load(tiny_path, servers=(f"127.0.0.1:{listener.getsockname()[1]}",))
        server.join()


def test_nothing_listening_and_a_port_in_use_end_with_one_line(tiny_path):
    address = f"127.0.0.1:{free_port()}"
    status, (line,) = cli("generate", "--model", tiny_path, "--rpc", address, "hi")
    assert (status, f"Nothing answers at {address}" in line) == (1, True)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, (line,) = cli("lend", "--port", taken.getsockname()[1])
    assert (status, "Cannot listen" in line) == (1, True)


def test_addresses_as_people_type_them():
    typed = " LocalHost , lab-2.example:9;\n127.0.0.1:50052"
    assert parse_servers(typed) == ("127.0.0.1:50052", "lab-2.example:9")
    for text in ("http://a", "a:0", "a:65536", "::1", "a:b", ":5"):
        with pytest.raises(UserError, match="not an address"):
            parse_servers(text)


@needs_lavapipe
@pytest.mark.parametrize("layers", [31, 12])
def test_vulkan_agrees_with_the_cpu(starter_path, engine, monkeypatch, layers):
    monkeypatch.setenv("VK_ICD_FILENAMES", str(LAVAPIPE))
    monkeypatch.setenv("GGML_VK_VISIBLE_DEVICES", "0")
    with closing(LiveEngine(load(starter_path, gpu_layers=layers, context=512))) as on_gpu:
        assert (on_gpu.info.plan.gpu[:8], on_gpu.info.plan.gpu_layers) == ("llvmpipe", layers)
        assert largest_gap(run(on_gpu, "greedy", 6), run(engine, "greedy", 6)) < 0.003
        assert_same_insides(on_gpu, engine)


@needs_lavapipe
@pytest.mark.parametrize("driver", [LAVAPIPE, "none.json"])
def test_a_software_driver_or_none_means_the_cpu(tiny_path, monkeypatch, driver):
    monkeypatch.setenv("VK_ICD_FILENAMES", str(driver))
    with closing(load(tiny_path, gpu_layers=3)) as model:
        assert (model.info.plan.devices, model.info.plan.gpu_has_failed) == ((), False)
