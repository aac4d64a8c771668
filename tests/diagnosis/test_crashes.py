"""Crash loops, start-up races, and restarts that are neither."""

import pytest

from monitor.model.job import Elastic, Style, Traits
from monitor.model.objects import ObjectRef
from tests.support.builders import (
    backing_off,
    current,
    ended,
    event,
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
    unscheduled,
    waiting,
)

NO_HOST = "ssh: Could not resolve hostname j-worker-0.j.ml.svc: Name or service not known"
BUG = "KeyError: 'label'"
BATCH_JOB = ObjectRef("batch/v1", "Job", "ml", "j")


def racing(restarts, start, worker=None, at=None):
    launcher = leader(Style.LAUNCHER, backing_off(exited(255, start, start + 2), restarts))
    whole = job(Style.LAUNCHER, launcher, worker or pod("worker"))
    return report(whole, log(launcher, [(start + 1, NO_HOST)]), at=at or start + 10)


def test_failures_to_reach_a_peer_are_a_loop_only_if_the_latest_began_after_the_race():
    assert outcome(racing(3, 65)) == ("degraded", "peer-dns-failure", "j-worker-0")
    assert "crash-loop" in current(racing(4, 130))


def test_the_race_lasts_while_a_peer_is_starting():
    assert racing(6, 400, pod("worker", 0, waiting("ContainerCreating"))).verdict == "degraded"
    assert racing(6, 400, pod("worker", 0, running(380))).verdict == "degraded"


def test_a_peer_that_never_comes_up_is_itself_the_cause():
    result = racing(7, 650, unscheduled("worker"))
    assert outcome(result) == ("failing", "unschedulable", "j-worker-0")
    assert {finding.retry for finding in result.findings} == {"wait"}


def test_an_error_of_its_own_is_no_race():
    launcher = leader(Style.LAUNCHER, backing_off(exited(1, 30, 32), 2))
    assert (
        report(job(Style.LAUNCHER, launcher, pod("worker")), log(launcher, raised(31, BUG)), at=40).verdict == "failing"
    )


def test_one_failure_after_a_race_is_no_loop():
    launcher = leader(Style.LAUNCHER, backing_off(exited(1, 60, 300), 3))
    result = report(
        job(Style.LAUNCHER, launcher, pod("worker")), log(launcher, steps(70, 290) + raised(299, BUG)), at=310
    )
    assert outcome(result)[:2] == ("degraded", "user-code-error")


@pytest.mark.parametrize(("restarts", "verdict"), [(0, "degraded"), (1, "degraded"), (2, "failing")])
def test_the_third_failure_makes_a_loop(restarts, verdict):
    master = leader(Style.PEERS, backing_off(exited(1, 100, 110), restarts))
    assert report(job(Style.PEERS, master), log(master, raised(109, BUG)), at=115).verdict == verdict


def test_a_loop_stands_between_crashes_and_ends_with_a_step_or_a_longer_life():
    master = leader(Style.PEERS, running(300, 4, exited(1, 200, 220)))
    whole, before = job(Style.PEERS, master), log(master, raised(219, BUG), run=3)
    assert list(current(report(whole, before, log(master), at=310))) == ["user-code-error", "crash-loop"]
    assert report(whole, before, log(master, steps(305, 310, 5)), at=310).verdict == "healthy"
    assert report(whole, before, log(master), at=450).verdict == "healthy"


def test_restarts_spread_over_a_long_life_are_no_loop():
    master = leader(Style.PEERS, backing_off(exited(1, 500000, 500020), 9, delay="10s"))
    assert report(job(Style.PEERS, master), log(master, raised(500019, BUG)), at=500025).verdict == "degraded"


def test_a_loop_that_begins_after_a_long_life_is_told_by_the_kubelets_back_off():
    master = leader(Style.PEERS, backing_off(exited(1, 500000, 500020), 5, delay="1m20s"))
    assert "crash-loop" in current(report(job(Style.PEERS, master), log(master, raised(500019, BUG)), at=500025))


def test_slow_failures_before_any_step_are_a_loop():
    master = leader(Style.PEERS, backing_off(exited(1, 2800, 3700), 3, delay="10s"))
    lines = raised(
        3699, "torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 1/2 clients joined."
    )
    result = report(job(Style.PEERS, master, pod("worker")), log(master, lines), at=3705)
    assert list(current(result)) == ["rendezvous-failure", "crash-loop"]


@pytest.mark.parametrize("index", [0, None])
def test_a_loop_through_replaced_pods(index):
    pods = [
        pod("worker", index, ended(exited(1, at + 5, at + 10)), created=at, name=f"j-{at}", owner=BATCH_JOB)
        for at in (0, 20, 50)
    ]
    logs = [log(each, raised(at + 9, BUG)) for each, at in zip(pods, (0, 20, 50), strict=True)]
    assert report(job(Style.INDEPENDENT, *pods[:2]), *logs[:2], at=45).verdict == "degraded"
    assert list(current(report(job(Style.INDEPENDENT, *pods), *logs, at=70))) == ["user-code-error", "crash-loop"]


def test_pods_that_fail_together_are_one_failure():
    pods = [pod("worker", None, ended(exited(1, 5, 10)), name=f"j-{n}", owner=BATCH_JOB) for n in range(8)]
    assert "crash-loop" not in current(report(job(Style.PEERS, *pods), at=20))


def test_a_loop_through_restarts_of_the_whole_job():
    master = leader(Style.PEERS, ended(exited(1, 205, 215)), created=200, owner=BATCH_JOB)
    whole = job(Style.PEERS, master, traits=Traits(restarts_whole=True), restarts=4)
    assert "crash-loop" in current(report(whole, log(master, raised(214, BUG)), at=220))


@pytest.mark.parametrize(
    ("style", "role", "fields"),
    [
        (Style.PEERS, "evaluator", {}),
        (Style.PEERS, "worker", {"elastic": Elastic(1, 2)}),
        (Style.PEERS, "worker", {}),
        (Style.RAY, "worker", {}),
        (Style.INDEPENDENT, "worker", {}),
    ],
)
def test_a_pod_that_crashes_beside_a_job_that_trains_only_degrades_it(style, role, fields):
    first, crashing = leader(style), pod(role, 0, backing_off(exited(1, 970, 999), 7))
    logs = log(first, steps(30, 1000)), log(crashing, raised(998, BUG))
    assert report(job(style, first, crashing, **fields), *logs, at=1005).verdict == "degraded"


def test_a_ray_worker_that_crashes_does_not_fail_a_driver_that_lives_on():
    driver, worker = leader(Style.RAY), pod("worker", 0, backing_off(exited(137, 900, 990, "OOMKilled"), 7))
    lines = [(at, f"processed {at} rows") for at in range(30, 1000, 60)]
    assert report(job(Style.RAY, driver, worker), log(driver, lines), at=1005).verdict == "degraded"


def test_a_dead_peer_that_nothing_replaces_fails_the_job():
    master, worker = leader(Style.PEERS), pod("worker", 0, ended(exited(1, 10, 1002)))
    logs = log(master, steps(30, 1000)), log(worker, raised(1001, BUG))
    assert report(job(Style.PEERS, master, worker), *logs, at=1010).verdict == "degraded"
    assert outcome(report(job(Style.PEERS, master, worker), *logs, at=1200)) == (
        "failing",
        "user-code-error",
        "j-worker-0",
    )


def test_crashes_at_start_up_do_not_confirm_a_much_later_stall():
    master, worker = leader(Style.PEERS), pod("worker", 0, running(60, 3, exited(1, 30, 31)))
    before = log(worker, raised(30, "ValueError: host not found: Name or service not known"), run=2)
    result = report(job(Style.PEERS, master, worker), before, log(worker), at=5000)
    assert current(result) == {"launcher-stalled": ("error", "suspected")}


def test_runs_that_repeat_each_other_are_suspected_of_getting_nowhere():
    master = leader(Style.PEERS, running(4000, 4, exited(1, 3000, 3990)))
    logs = log(master, steps(3020, 3980) + raised(3989, BUG), run=3), log(master, steps(4020, 4300))
    assert current(report(job(Style.PEERS, master), *logs, at=4305)) == {
        "user-code-error": ("error", "suspected"),
        "no-progress-across-restarts": ("error", "suspected"),
    }
    resumed = log(master, steps(4020, 4300, first=60))
    assert report(job(Style.PEERS, master), logs[0], resumed, at=4305).verdict == "healthy"


def test_a_worker_that_cannot_start_its_sshd_is_the_cause_of_the_launchers_dns_failures():
    launcher = leader(Style.LAUNCHER, backing_off(exited(255, 300, 302), 5))
    worker = pod("worker", 0, backing_off(exited(1, 400, 401), 5))
    logs = log(launcher, [(301, NO_HOST)]), log(worker, [(400, "sshd: no hostkeys available -- exiting.")])
    assert outcome(report(job(Style.LAUNCHER, launcher, worker), *logs, at=450)) == (
        "failing",
        "ssh-failure",
        "j-worker-0",
    )


def test_a_loop_that_waits_on_a_slow_pull_is_only_suspected():
    worker = pod("worker", 0, waiting("ContainerCreating"))
    launcher = leader(Style.LAUNCHER, backing_off(exited(255, 700, 702), 7))
    whole = job(Style.LAUNCHER, launcher, worker, events=(event(worker, "Pulling", "Pulling image", 5, warning=False),))
    result = report(whole, log(launcher, [(701, NO_HOST)]), at=720)
    assert {(finding.confidence, finding.retry) for finding in result.findings} == {("suspected", "wait")}


def test_an_attempt_that_steps_towards_the_same_end_keeps_the_cause_of_the_last():
    master, worker = (pod(role, 0, running(1000, 5, exited(1, 700, 830))) for role in ("master", "worker"))
    oom = raised(822, "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB")
    logs = log(master, steps(720, 820), run=4), log(master, steps(1020, 1060)), log(worker, oom, run=4), log(worker)
    result = report(job(Style.PEERS, master, worker), *logs, at=1065)
    assert outcome(result) == ("failing", "gpu-oom", "j-worker-0")
    assert set(current(result).values()) == {("error", "suspected")}


SUSPECTED_ERROR, SUSPECTED_WARNING = ("error", "suspected"), ("warning", "suspected")


@pytest.mark.parametrize(("start", "loop"), [(200, SUSPECTED_ERROR), (85, None)])
def test_a_launchers_unseen_failures_count_once_they_outlast_the_race(start, loop):
    launcher = leader(Style.LAUNCHER, backing_off(exited(1, start, start + 40), 3, "1m20s"))
    lines = [*steps(start + 5, start + 30), *raised(start + 39, "KeyError: 'label'")]
    result = report(job(Style.LAUNCHER, launcher, pod("worker")), log(launcher, lines), at=start + 60)
    assert current(result).get("crash-loop") == loop
