import pytest

from playground.llama.devices import Device
from playground.models.fitting import LoadOptions, TooLarge, fit, wants_gpu
from playground.models.summary import summarise
from tests.support.models import tiny_model

GB = 10**9
AUTOMATIC = LoadOptions()


def gpu(free, total=24, **fields):
    return Device("G", int(free * GB), total * GB, **fields)


@pytest.fixture
def big(tiny_path):
    """6.1 GB with a context of 4,096."""
    return summarise(tiny_path)._replace(size=4 * GB, layers=31, cache_bytes_per_token=500_000)


def test_the_context_fits_the_memory(big):
    assert big.trained_context == 131_072
    assert fit(big, AUTOMATIC, 64 * GB, []).context == 4096
    assert fit(big, AUTOMATIC, 5 * GB, []).context == 1024
    assert fit(big, LoadOptions(context=10**6), 99 * GB, []).context == 131_072
    with pytest.raises(TooLarge, match=r"needs about 4\.6 GB .* and 3\.0 GB is free"):
        fit(big, AUTOMATIC, 3 * GB, [])
    assert fit(big, LoadOptions(despite_memory=True), 3 * GB, []).gpu == ""


@pytest.mark.parametrize(
    ("asked", "devices", "layers", "names"),
    [
        (None, [gpu(24)], 32, "G"),
        (None, [gpu(3)], 14, "G"),
        (None, [gpu(0.1)], 0, ""),
        (0, [gpu(24)], 0, ""),
        (999, [gpu(24)], 32, "G"),
        (None, [gpu(24, is_integrated=True)], 0, ""),
        (8, [gpu(24, is_integrated=True)], 8, "G"),
        (8, [gpu(24, is_integrated=True), gpu(8)], 8, "G"),
    ],
)
def test_layers_go_where_they_fit_and_help(big, asked, devices, layers, names):
    plan = fit(big, LoadOptions(gpu_layers=asked), 9 * GB, devices)
    assert (plan.gpu_layers, plan.gpu) == (layers, names)


def test_the_starter_does_not_wait_for_a_gpu_unless_asked(starter_path, big):
    starter = summarise(starter_path)
    assert not wants_gpu(starter, AUTOMATIC)
    assert wants_gpu(starter, LoadOptions(gpu_layers=8))
    assert wants_gpu(big, AUTOMATIC)


def test_a_macs_memory_counts_once(big):
    model = big._replace(size=int(13.75 * GB))
    with pytest.raises(TooLarge, match=r"about 15\.9 GB .* and 6\.0 GB is free"):
        fit(model, LoadOptions(4096), 6 * GB, [gpu(11, has_own_memory=False)])
    assert fit(model, LoadOptions(4096), 7 * GB, [gpu(11)]).gpu_layers == 19


def test_what_the_old_model_frees_is_credited_where_it_was(big):
    old = fit(big, AUTOMATIC, 9 * GB, [gpu(8, 8)])
    new = fit(big, AUTOMATIC, 9 * GB, [gpu(1.9, 8)], old)
    assert (new.gpu_layers, new.needs_old_memory) == (32, True)
    assert not fit(big, AUTOMATIC, 9 * GB, [gpu(17)], old).needs_old_memory
    with pytest.raises(TooLarge):
        fit(big, LoadOptions(gpu_layers=0), GB, [], old)


def test_other_machines_hold_what_the_laptop_cannot(big):
    machines = [Device("", 4 * GB, 4 * GB, server=number) for number in range(2)]
    plan = fit(big, AUTOMATIC, GB // 2, machines)
    assert (plan.gpu_layers, plan.machines, plan.gpu, plan.context) == (32, 2, "", 4096)


@pytest.mark.parametrize("pattern", [[True, False], 2])
def test_layers_with_a_sliding_window_have_their_own_width(tmp_path, pattern):
    def edit(writer):
        writer.add_key_length(512)
        writer.add_value_length(512)
        writer.add_key_length_swa(256)
        writer.add_value_length_swa(128)
        writer.add_sliding_window_pattern(pattern)

    model = summarise(tiny_model(tmp_path / "m.gguf", "gemma4", edit=edit))
    assert model.cache_bytes_per_token == 2 * (256 + 128) + 2 * (512 + 512)
