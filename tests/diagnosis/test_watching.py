"""What the daemon relies on from one diagnosis to the next: the history, and the logs to read."""

import sys

import msgspec
from msgspec.structs import replace

from monitor.diagnosis import diagnose, next_deadline, node_failures, plan_reads, remember, wants_usage, with_stop
from monitor.model.history import History, Signals
from monitor.model.job import ReportedProgress, Style
from monitor.model.objects import Condition
from monitor.model.settings import DetectSettings
from monitor.snapshot import encode_masked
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
    read,
    report,
    running,
    steps,
)

SETTINGS = DetectSettings()
BUG = "KeyError: 'label'"
MASTER = leader(Style.PEERS)
PEERS = job(Style.PEERS, MASTER, *(pod("worker", n) for n in range(3)))


class Watcher:
    """Does with each state of a job what the daemon does, and saves and loads its history in between."""

    def __init__(self):
        self.history, self.job, self.report = History(), None, None

    def see(self, whole, *logs, at):
        digests = read(whole, logs, at)
        self.history = remember(self.history, whole, digests, self.report, T0 + at, self.job)
        self.report = diagnose(whole, digests, self.history, Signals(), SETTINGS, T0 + at)
        saved = encode_masked(remember(self.history, whole, digests, self.report, T0 + at))
        self.history, self.job = msgspec.json.decode(saved, type=History), whole
        return self.report

    def see_attempt(self, start, lines, end, code=1, **fields):
        """A pod runs, fails, and is deleted."""
        live = leader(Style.PEERS, running(start + 5), created=start)
        first = self.see(job(Style.PEERS, live), log(live, lines[:2]), at=start + 30)
        dead = leader(Style.PEERS, ended(exited(code, start + 5, end)), created=start, **fields)
        last = self.see(job(Style.PEERS, dead), log(dead, lines), at=end + 1)
        self.see(replace(job(Style.PEERS, dead), pods=()), log(dead, lines), at=end + 5)
        return first, last


def test_a_loop_through_deleted_pods_is_remembered_and_keeps_its_age():
    watcher = Watcher()
    results = [
        watcher.see_attempt(start, [(start + 9, "hello")] * 2 + raised(start + 39, BUG), start + 40)[1]
        for start in range(0, 500, 100)
    ]
    assert [result.verdict for result in results] == ["degraded", "degraded", "failing", "failing", "failing"]
    assert list(current(results[-1])) == ["user-code-error", "crash-loop"]
    assert [finding.since for finding in results[-1].findings] == [finding.since for finding in results[2].findings]


def test_a_restart_of_ours_starts_clean():
    watcher = Watcher()
    for start in (0, 100, 200):
        watcher.see_attempt(start, [(start + 9, "hello")] * 2 + raised(start + 39, BUG), start + 40)
    watcher.history = with_stop(watcher.history, T0 + 280, T0 + 290)
    first, last = watcher.see_attempt(300, [(309, "hello")] * 2 + raised(339, BUG), 340)
    assert (first.verdict, last.verdict) == ("healthy", "degraded")


def test_pods_that_we_took_down_are_not_lost():
    watcher = Watcher()
    watcher.see(PEERS, log(MASTER, steps(30, 1000)), at=1000)
    watcher.history = with_stop(watcher.history, T0 + 1001, T0 + 1040)
    watcher.see(replace(PEERS, pods=tuple(replace(each, deleted_at=T0 + 1002) for each in PEERS.pods)), at=1003)
    assert watcher.see(replace(PEERS, pods=()), at=1300).findings == ()
    assert not any(attempt.failed for attempt in watcher.history.attempts)


def attempts(first_step, **fields):
    watcher = Watcher()
    for number, start in enumerate(range(0, 5000, 1000)):
        lines = steps(start + 10, start + 900, first=first_step(number)) + raised(start + 901, BUG)
        deleted = {"deleted_at": T0 + start + 900} if fields else {}
        result, _ = watcher.see_attempt(start, lines, start + 902, **fields, **deleted)
    return result


def test_attempts_that_never_pass_the_same_step():
    result = attempts(lambda number: 1)
    assert current(result) == dict.fromkeys(("user-code-error", "no-progress-across-restarts"), ("error", "confirmed"))
    assert (result.root_cause, result.findings[0].retry) == ("user-code-error", "no")


def test_attempts_that_get_further_are_healthy():
    assert attempts(lambda number: 1 + 50 * number).verdict == "healthy"


def test_preemptions_are_not_the_jobs_fault():
    assert (
        attempts(lambda number: 1, conditions=[Condition("DisruptionTarget", True, "PreemptionByScheduler")]).verdict
        == "healthy"
    )


def test_a_worker_that_vanishes_is_lost():
    watcher = Watcher()
    watcher.see(PEERS, log(MASTER, steps(30, 1000)), at=1000)
    smaller = replace(PEERS, pods=PEERS.pods[:-1])
    watcher.see(smaller, log(MASTER, steps(30, 1000)), at=1002)
    assert outcome(watcher.see(smaller, log(MASTER, steps(30, 1000)), at=1200)) == (
        "failing",
        "worker-lost",
        "j-worker-2",
    )


def test_the_history_is_bounded_keeps_the_culprit_and_holds_no_commands():
    watcher = Watcher()
    for start in range(0, 3000, 100):
        pods = [
            pod("worker", n, running(start + 5), created=start, command=("train", "--key=hunter2")) for n in range(30)
        ]
        pods[17] = pod("worker", 17, ended(exited(137, start + 5, start + 50, "OOMKilled")), created=start)
        whole = job(Style.PEERS, leader(Style.PEERS, running(start + 5), created=start), *pods)
        watcher.see(whole, at=start + 51)
        result = watcher.see(replace(whole, pods=()), at=start + 60)
    assert outcome(result) == ("failing", "host-oom", "j-worker-17")
    assert len(encode_masked(watcher.history)) < 40_000
    assert b"hunter2" not in encode_masked(watcher.history)


def test_a_node_failure_is_offered_to_other_jobs():
    watcher = Watcher()
    watcher.see_attempt(
        0, steps(10, 30) + raised(39, "RuntimeError: CUDA error: uncorrectable ECC error encountered"), 40
    )
    assert {(each.node, each.code) for each in node_failures(watcher.report, watcher.history)} == {
        ("node-master-0", "gpu-fault")
    }


def test_nothing_new_gives_the_same_history():
    digests, result = (
        read(PEERS, [log(MASTER, steps(30, 100))], 100),
        report(PEERS, log(MASTER, steps(30, 100)), at=100),
    )
    history = remember(History(), PEERS, digests, result, T0 + 100)
    assert remember(history, PEERS, digests, result, T0 + 105, PEERS) is history


def wanted(whole, digests, at):
    result = diagnose(whole, digests, History(), Signals(), SETTINGS, T0 + at)
    wants = plan_reads(whole, result, digests, SETTINGS, T0 + at)
    return [
        sorted(ref.pod + " (previous)" * ref.previous for ref in refs)
        for refs in (wants.follow, wants.tail, wants.whole)
    ]


def heard(of, lines, at, **options):
    return replace(log(of, lines, **options), read_at=T0 + at)


def test_a_healthy_job_is_followed_and_never_polled():
    assert wanted(PEERS, [], 20) == [["j-master-0", "j-worker-2"], [], []]
    assert wanted(PEERS, [heard(MASTER, steps(30, 9000), 9000)], 9500) == [["j-master-0"], [], []]


def test_the_pod_that_reports_the_steps_is_followed_too():
    assert wanted(PEERS, [heard(PEERS.pods[2], steps(30, 100), 100)], 100)[0] == ["j-master-0", "j-worker-1"]


def test_every_pod_is_read_afresh_when_the_limit_runs_out_and_then_left_in_peace():
    digests = [heard(MASTER, steps(30, 1000), 1000)]
    assert wanted(PEERS, digests, 1601)[1] == [each.name for each in PEERS.pods]
    assert wanted(PEERS, read(PEERS, [log(MASTER, steps(30, 1000))], 1602), 1700)[1:] == [[], []]


def test_a_tail_is_followed_by_the_whole_log_before_a_stall():
    assert wanted(PEERS, read(PEERS, [log(MASTER, steps(900, 1000), from_start=False)], 1602), 1603)[2] == [
        "j-master-0"
    ]


def test_a_dead_run_is_read_once():
    worker = pod("worker", 0, running(520, 1, exited(1, 10, 510)))
    whole, digests = job(Style.PEERS, MASTER, worker), [heard(MASTER, steps(30, 500), 500)]
    assert "j-worker-0 (previous)" in wanted(whole, digests, 521)[1]
    assert wanted(whole, [*digests, heard(worker, [], 522, run=0), heard(worker, [], 522)], 530)[1] == []
    crashed = pod("worker", 0, backing_off(exited(1, 10, 510), 0))
    assert wanted(job(Style.PEERS, MASTER, crashed), digests, 521)[1] == ["j-worker-0"]


def test_the_next_look_comes_no_later_than_the_stall_and_usage_is_wanted_only_then():
    before, after = (report(PEERS, log(MASTER, steps(30, 1000)), at=at) for at in (1590, 1601))
    assert next_deadline(PEERS, before, SETTINGS, T0 + 1590) == T0 + 1600
    assert (wants_usage(before), wants_usage(after)) == (False, True)


def calls_to_diagnose(pods):
    line = "RuntimeError: [pair.cc:534] Connection closed by peer [10.0.1.1]:4321"
    workers = [pod("worker", n, backing_off(exited(1, 400, 420), 5)) for n in range(pods)]
    whole, said = job(Style.PEERS, MASTER, *workers), log(workers[0], raised(419, line))
    digests = [replace(said, key=replace(said.key, pod_uid=each.uid), read_at=T0 + 500) for each in workers]
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        result = diagnose(whole, digests, History(), Signals(), SETTINGS, T0 + 500)
        plan_reads(whole, result, digests, SETTINGS, T0 + 500)
        remember(History(), replace(whole, pods=()), digests, result, T0 + 500, whole)
    finally:
        sys.setprofile(None)
    return len(calls)


def test_the_work_is_linear_in_the_pods():
    assert calls_to_diagnose(400) < 11 * calls_to_diagnose(40)


def test_the_pace_of_progress_in_a_status_is_learned():
    history = History()
    for value, at in enumerate((100, 500, 900)):
        whole = job(Style.PEERS, leader(Style.PEERS), reported_progress=ReportedProgress(value, T0 + at))
        history = remember(history, whole, [], report(whole, at=at + 5, history=history), T0 + at + 5)
    assert [report(whole, at=at, history=history).verdict for at in (2800, 3000)] == ["healthy", "failing"]
