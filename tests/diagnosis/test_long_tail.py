"""Rarer kinds of incident, each beside the sound job that looks most like it."""

import pytest
from msgspec.structs import replace

from monitor.model.job import Queue, State, Style
from tests.support.builders import (
    T0,
    backing_off,
    current,
    ended,
    exited,
    job,
    leader,
    log,
    outcome,
    pod,
    raised,
    report,
    running,
    steps,
)

HEALTHY = ("healthy", None, None)
SUSPECTED_ERROR, SUSPECTED_WARNING = ("error", "suspected"), ("warning", "suspected")
MASTER, WORKER = leader(Style.PEERS), pod("worker")
PAIR = job(Style.PEERS, MASTER, WORKER)


@pytest.mark.parametrize(
    ("master_says", "worker_says", "cause"),
    [
        ([(120, "augmentations: flip, crop")], [], None),
        ([(20, "Entering the training loop")], [], None),
        ([(20, "seed is 7")], [], "launcher-stalled"),
        ([(120, "seed is 7")], [(125, "seed is 7")], "launcher-stalled"),
    ],
)
def test_a_slow_first_step_is_told_from_peers_that_never_met(master_says, worker_says, cause):
    logs = log(MASTER, [(12, "hello"), *master_says]), log(WORKER, [(12, "hello"), *worker_says])
    assert report(PAIR, *logs, at=1000).root_cause == cause


@pytest.mark.parametrize(
    ("admitted", "fields", "at", "found"),
    [
        (True, {}, 6000, {"pods-not-created": SUSPECTED_ERROR}),
        (True, {}, 5100, {}),
        (True, {"pods_elsewhere": True}, 6000, {}),
        (False, {}, 6000, {}),
    ],
)
def test_a_job_that_was_admitted_and_not_resumed(admitted, fields, at, found):
    queue = Queue("kueue", "team", admitted)
    whole = replace(PAIR, pods=(), state=State.QUEUED, queue=queue, admitted_at=T0 + 5000, **fields)
    assert current(report(whole, at=at)) == found


@pytest.mark.parametrize(
    ("detail", "culprit"),
    [
        ("Expected 4 threads to join the rendezvous, but not all of them arrived on time.", "j-worker-0"),
        ("All 4 threads joined the rendezvous, however the leader has not marked it as completed.", None),
    ],
)
def test_a_single_wait_names_the_culprit_of_a_stall_and_confirms_nothing(detail, culprit):
    wait = f"This thread has been waiting for `all reduce` for 10 seconds and may be stuck. {detail}"
    result = report(PAIR, log(MASTER, steps(20, 500)), log(WORKER, [(520, wait)]), at=1500)
    assert (outcome(result)[2], current(result)) == (culprit, {"training-stalled": SUSPECTED_ERROR})


def test_advice_to_raise_the_log_level_does_not_soften_an_error():
    dead = leader(Style.PEERS, ended(exited(1, 10, 61)))
    error = "RuntimeError: NCCL failed (run with NCCL_DEBUG=INFO for details): failed to extend /dev/shm/nccl-a1"
    assert report(job(Style.PEERS, dead), log(dead, raised(60, error)), at=200).root_cause == "shm-too-small"


@pytest.mark.parametrize(("start", "loop"), [(200, SUSPECTED_ERROR), (85, None)])
def test_a_launchers_unseen_failures_count_once_they_outlast_the_race(start, loop):
    launcher = leader(Style.LAUNCHER, backing_off(exited(1, start, start + 40), 3, "1m20s"))
    lines = [*steps(start + 5, start + 30), *raised(start + 39, "KeyError: 'label'")]
    result = report(job(Style.LAUNCHER, launcher, pod("worker")), log(launcher, lines), at=start + 60)
    assert current(result).get("crash-loop") == loop


UCX = "UCX  ERROR no active messages transport to <no debug data>"
NO_KUBELET = "Error from server: error dialing backend: dial tcp"


@pytest.mark.parametrize(
    ("lines", "culprit"),
    [
        ([f"j-worker-1: {UCX}"], "j-worker-1"),
        ([f"j-worker-1: {UCX}", f"j-worker-0: {UCX}"], None),
        ([f"{NO_KUBELET} 192.168.0.1:10250: connect: no route to host"], "j-worker-1"),
        ([f"{NO_KUBELET}: lookup node-worker-0 on 10.96.0.10:53: server misbehaving"], "j-worker-0"),
        ([f"{NO_KUBELET} 192.168.0.2:10250: i/o timeout"], None),
    ],
)
def test_a_worker_is_known_by_its_prefix_or_its_node(lines, culprit):
    launcher = leader(Style.LAUNCHER)
    workers = [pod("worker", n, node_ip=f"192.168.0.{min(n, 2)}") for n in range(4)]
    result = report(job(Style.LAUNCHER, launcher, *workers), log(launcher, [(200, line) for line in lines]), at=1500)
    assert (result.verdict, outcome(result)[2]) == ("failing", culprit)


@pytest.mark.parametrize(
    ("before", "after", "diverged"),
    [
        ("nll=2.31 kl=0.40", "nll=nan kl=nan", True),
        ("cost: 0.52, acc: 0.80", "cost: nan, acc: 0.10", True),
        ("| mse 0.52 | lr 0.001", "| mse nan | lr 0.001", True),
        ("nll=2.31 kl=0.40", "nll=2.31 kl=nan", False),
        ("xent=nan", "xent=nan", True),
        ("bleu=nan", "bleu=nan", False),
        ("val_mse=0.31", "val_mse=nan", False),
        ("reward_mean=1.50", "reward_mean=nan", False),
        ("loss=2.31 dice=0.40", "dice=nan", False),
    ],
)
def test_a_loss_by_another_name(before, after, diverged):
    lines = [(10 * n, f"step {n}/900 {before if n < 20 else after}") for n in range(2, 80)]
    found = current(report(PAIR, log(MASTER, lines), at=800))
    assert found == ({"loss-diverged": SUSPECTED_ERROR} if diverged else {})


@pytest.mark.parametrize(("submitter_ends", "verdict"), [(502, "failing"), (30, "unknown")])
def test_a_ray_head_that_dies_and_takes_the_submitters_stream_with_it(submitter_ends, verdict):
    submitter = leader(Style.RAY, ended(exited(0, 20, submitter_ends)))
    head = pod("head", status=running(505, 1, exited(139, 10, 500)))
    result = report(
        job(Style.RAY, submitter, head, pod("worker")), log(submitter, steps(25, submitter_ends - 5)), at=900
    )
    assert (result.verdict, current(result)["worker-lost"][1] == "suspected") == (verdict, verdict == "failing")


@pytest.mark.parametrize(("failed_at", "culprit"), [(302, "j-worker-0"), (700, None)])
def test_a_pod_whose_end_failed_the_job_is_blamed_although_the_others_step_on(failed_at, culprit):
    dead = pod("worker", status=ended(exited(137, 10, 300, "OOMKilled")))
    whole = job(Style.PEERS, MASTER, dead, state=State.FAILED, state_since=T0 + failed_at)
    assert outcome(report(whole, log(MASTER, steps(20, 790)), at=800))[2] == culprit


@pytest.mark.parametrize(
    ("line", "every", "gpus", "fell_back"),
    [
        ("No GPU/TPU found, falling back to CPU.", 100, 1, True),
        ("UserWarning: CUDA initialization: CUDA unknown error", 100, 1, True),
        ("GPU available: False, used: False", 10, 1, True),
        ("No GPU/TPU found, falling back to CPU.", 10, 1, False),
        ("GPU available: False, used: False", 100, 0, False),
        ("hello", 100, 1, False),
    ],
)
def test_a_pod_that_trains_on_its_cpu(line, every, gpus, fell_back):
    worker = pod("worker", gpus=gpus)
    logs = log(MASTER, steps(20, 900)), log(worker, [(12, line), *steps(20, 900, every)])
    result = report(job(Style.PEERS, MASTER, worker), *logs, at=905)
    assert outcome(result) == (("degraded", "gpu-unavailable", "j-worker-0") if fell_back else HEALTHY)


@pytest.mark.parametrize(
    ("ranks", "gpus", "flags", "idle"),
    [(2, 4, (), True), (8, 4, (), False), (2, 1, (), False), (2, 4, ("--device_map=auto",), False)],
)
def test_one_rank_in_each_pod_of_many_gpus(ranks, gpus, flags, idle):
    master, worker = (pod(role, gpus=gpus, command=("python", "fit.py", *flags)) for role in ("master", "worker"))
    joined = (15, f"All distributed processes registered. Starting with {ranks} processes")
    result = report(job(Style.PEERS, master, worker), log(master, [joined, *steps(20, 300)]), at=305)
    assert current(result) == ({"idle-resources": SUSPECTED_WARNING} if idle else {})
