"""An error in the log that is the manifest's fault, beside the same error where it is not."""

import pytest
from msgspec.structs import replace

from monitor.model.job import State, Style
from tests.support.builders import T0, ended, exited, job, leader, log, pod, raised, report

SEGFAULT = (
    "[j-worker-0:41   :0:41] Caught signal 11 (Segmentation fault: address not mapped to object at address (nil))"
)
NO_GPU = "RuntimeError: No CUDA GPUs are available"
WAITED = "torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. {}/{} clients joined."


def failed(style, lines, worker, gpus=0):
    first = leader(style, ended(exited(1, 10, 705)), gpus=gpus)
    result = report(job(style, first, worker, state=State.FAILED, state_since=T0 + 706), log(first, lines), at=720)
    return result.root_cause, result.findings[0].retry


@pytest.mark.parametrize(
    ("beside", "shm", "cause"),
    [
        ("[1.2] [j-worker-0:44 :0] mm_iface.c:821  UCX  ERROR mm_iface failed to set up", None, "shm-too-small"),
        (" 1 0x000000000009c1d4 uct_iface_open()  ???:0", None, "shm-too-small"),
        (" 1 0x000000000009c1d4 uct_iface_open()  ???:0", 8 << 30, "process-crashed"),
        (" 1 0x000000000009c1d4 my_kernel()  ???:0", None, "process-crashed"),
    ],
)
def test_a_segfault_in_ucx(beside, shm, cause):
    worker = pod("worker")
    worker = replace(worker, spec=replace(worker.spec, shm_bytes=shm))
    assert failed(Style.LAUNCHER, [(700, SEGFAULT), (700, beside)], worker)[0] == cause


@pytest.mark.parametrize(
    ("style", "leaders_gpus", "workers_gpus", "expected"),
    [
        (Style.PEERS, 0, 1, ("slots-exceed-resources", "no")),
        (Style.PEERS, 1, 1, ("gpu-unavailable", "elsewhere")),
        (Style.LAUNCHER, 0, 0, ("slots-exceed-resources", "no")),
        (Style.LAUNCHER, 1, 0, ("slots-exceed-resources", "no")),
        (Style.LAUNCHER, 0, 1, ("gpu-unavailable", "elsewhere")),  # the launcher only relays it
    ],
)
def test_no_gpu(style, leaders_gpus, workers_gpus, expected):
    assert failed(style, raised(700, NO_GPU), pod("worker", gpus=workers_gpus), leaders_gpus) == expected


@pytest.mark.parametrize(
    ("joined", "size", "gpus", "cause"),
    [
        (2, 3, 1, "world-size-mismatch"),
        (2, 4, 1, "world-size-mismatch"),
        (1, 2, 1, "rendezvous-failure"),
        (4, 8, 4, "rendezvous-failure"),
    ],
)
def test_a_rendezvous_that_timed_out(joined, size, gpus, cause):
    assert failed(Style.PEERS, raised(700, WAITED.format(joined, size)), pod("worker", gpus=gpus), gpus)[0] == cause


@pytest.mark.parametrize(("shm", "retry"), [(None, "no"), (8 << 30, "once")])
def test_a_loaders_bus_error_is_worth_a_retry_only_with_enough_shared_memory(shm, retry):
    line = (
        "ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm)."
    )
    worker = pod("worker")
    worker = replace(worker, spec=replace(worker.spec, shm_bytes=shm))
    assert failed(Style.LAUNCHER, [(700, line)], worker) == ("shm-too-small", retry)
