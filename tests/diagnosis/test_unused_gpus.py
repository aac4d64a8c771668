"""Jobs that train on less than they hold."""

import pytest
from msgspec.structs import replace

from monitor.model.job import Style
from tests.support.builders import (
    current,
    job,
    leader,
    log,
    outcome,
    pod,
    report,
    steps,
)

HEALTHY = ("healthy", None, None)
SUSPECTED_ERROR, SUSPECTED_WARNING = ("error", "suspected"), ("warning", "suspected")
MASTER, WORKER = leader(Style.PEERS), pod("worker")
PAIR = job(Style.PEERS, MASTER, WORKER)


@pytest.mark.parametrize(
    ("line", "every", "gpus", "fell_back"),
    [
        ("No GPU/TPU found, falling back to CPU.", 100, 1, True),
        ("UserWarning: CUDA initialization: CUDA unknown error", 100, 1, True),
        ("GPU available: False, used: False", 10, 1, True),
        ("No GPU/TPU found, falling back to CPU.", 10, 1, False),
        ("GPU available: False, used: False", 100, 0, False),
        ("hello", 100, 1, False),
        ("GPU available: True (cuda), used: True\nGPU available: False, used: False", 10, 1, False),
        ("Created device /job:worker/task:0/device:GPU:0 with 900 MB\nfailed call to cuInit", 100, 1, False),
        ("Could not load dynamic library 'libnvinfer.so.7'", 100, 1, False),
    ],
)
def test_a_pod_that_trains_on_its_cpu(line, every, gpus, fell_back):
    worker = pod("worker", gpus=gpus)
    peer = pod("worker", 1)
    logs = log(peer, steps(20, 900)), log(worker, [*((12, text) for text in line.splitlines()), *steps(20, 900, every)])
    result = report(job(Style.PEERS, MASTER, worker, peer), *logs, at=905)
    assert outcome(result) == (("degraded", "gpu-unavailable", "j-worker-0") if fell_back else HEALTHY)


@pytest.mark.parametrize(
    ("ranks", "gpus", "flags", "idle"),
    [
        (2, 4, (), True),
        (8, 4, (), False),
        (2, 1, (), False),
        (2, 4, ("--device_map=auto",), False),
        (2, 4, ("recipes/70b.yaml",), False),
    ],
)
def test_one_rank_in_each_pod_of_many_gpus(ranks, gpus, flags, idle):
    master, worker = (pod(role, gpus=gpus, command=("python", "fit.py", *flags)) for role in ("master", "worker"))
    joined = (15, f"All distributed processes registered. Starting with {ranks} processes")
    result = report(job(Style.PEERS, master, worker), log(master, [joined, *steps(20, 300)]), at=305)
    assert current(result) == ({"idle-resources": SUSPECTED_WARNING} if idle else {})


def test_a_process_that_says_it_drives_several_gpus_leaves_none_idle():
    master, worker = (pod(role, gpus=4, command=("python", "fit.py")) for role in ("master", "worker"))
    lines = [(15, "All distributed processes registered. Starting with 2 processes"), (16, "Using 4 GPUs")]
    assert outcome(report(job(Style.PEERS, master, worker), log(master, [*lines, *steps(20, 300)]), at=305)) == HEALTHY


@pytest.mark.parametrize("resource", ["google.com/tpu", "habana.ai/gaudi", "aws.amazon.com/neuron"])
def test_a_trainer_on_another_accelerator_needs_no_gpu(resource):
    spec = replace(MASTER.spec, containers=(replace(MASTER.spec.containers[0], accelerator=resource),))
    master = replace(MASTER, spec=spec)
    lines = [(12, "GPU available: False, used: False"), *steps(20, 300)]
    assert outcome(report(job(Style.PEERS, master), log(master, lines), at=305)) == HEALTHY


def test_a_worker_that_reports_less_often_than_its_master_does_not_crawl():
    logs = log(MASTER, steps(20, 900)), log(WORKER, [(12, "failed call to cuInit"), *steps(20, 900, 100)])
    assert outcome(report(PAIR, *logs, at=905)) == HEALTHY


@pytest.mark.parametrize(
    ("hosts", "size", "idle"),
    [
        (["j-launcher-0"] * 3, 3, True),
        (["j-launcher-0"] * 12, 12, True),
        (["j-worker-0"] * 3, 3, True),
        (["j-worker-0", "j-worker-1", "j-worker-2"], 3, False),
        (["j-worker-0"], 3, False),
        (["j-launcher-0"] * 2, 2, False),
        (["elsewhere"] * 3, 3, False),
    ],
)
def test_ranks_that_leave_workers_out(hosts, size, idle):
    launcher = leader(Style.LAUNCHER)
    lines = [(15, f"Process {rank} of {size} is running on {host}") for rank, host in enumerate(hosts)]
    whole = job(Style.LAUNCHER, launcher, *(pod("worker", n) for n in range(3)))
    result = report(whole, log(launcher, [*lines, *steps(20, 300)]), at=305)
    assert current(result) == ({"idle-resources": SUSPECTED_WARNING} if idle else {})
