"""The pod where a failure began."""

import pytest

from monitor.model.job import State, Style
from tests.support.builders import (
    T0,
    current,
    ended,
    exited,
    job,
    leader,
    log,
    outcome,
    pod,
    report,
    running,
    steps,
)

SUSPECTED_ERROR, SUSPECTED_WARNING = ("error", "suspected"), ("warning", "suspected")
MASTER, WORKER = leader(Style.PEERS), pod("worker")
PAIR = job(Style.PEERS, MASTER, WORKER)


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


@pytest.mark.parametrize(("submitter_ends", "verdict"), [(502, "failing"), (30, "unknown")])
def test_a_ray_head_that_dies_and_takes_the_submitters_stream_with_it(submitter_ends, verdict):
    submitter = leader(Style.RAY, ended(exited(0, 20, submitter_ends)))
    head = pod("head", status=running(505, 1, exited(139, 10, 500)))
    result = report(
        job(Style.RAY, submitter, head, pod("worker")), log(submitter, steps(25, submitter_ends - 5)), at=900
    )
    assert (result.verdict, current(result)["worker-lost"][1]) == (verdict, "suspected")


@pytest.mark.parametrize(("failed_at", "culprit"), [(302, "j-worker-0"), (700, None)])
def test_a_pod_whose_end_failed_the_job_is_blamed_although_the_others_step_on(failed_at, culprit):
    dead = pod("worker", status=ended(exited(137, 10, 300, "OOMKilled")))
    whole = job(Style.PEERS, MASTER, dead, state=State.FAILED, state_since=T0 + failed_at)
    assert outcome(report(whole, log(MASTER, steps(20, 790)), at=800))[2] == culprit
