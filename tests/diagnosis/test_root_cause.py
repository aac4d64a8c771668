"""The earliest specific cause across all pods, and the pod where it began."""

import pytest
from msgspec.structs import replace

from monitor.model.history import DepartedPod, History, NodeFailure, Signals, Span
from monitor.model.job import Elastic, State, Style
from monitor.model.objects import Condition, Container, Exit, PodSpec
from tests.support.builders import (
    MAIN,
    T0,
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
    repeated,
    report,
    running,
    steps,
    unscheduled,
)

TRAINED = steps(30, 1000)
PEER_GONE = (
    "RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.1.1]:4321"
)
TIMEOUT = "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600050 milliseconds before timing out."
ERRORS = {
    "gpu-oom": "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
    "gpu-fault": "RuntimeError: CUDA error: uncorrectable ECC error encountered",
    "gpu-unavailable": "RuntimeError: No CUDA GPUs are available",
    "cuda-error": "RuntimeError: CUDA error: an illegal memory access was encountered",
    "storage-failure": "OSError: [Errno 116] Stale file handle",
    "disk-full": "OSError: [Errno 28] No space left on device",
    "dependency-error": "ModuleNotFoundError: No module named 'flash_attn'",
    "user-code-error": "KeyError: 'label'",
    "shm-too-small": "RuntimeError: DataLoader worker (pid 77) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.",
}
every_error = pytest.mark.parametrize(("code", "line"), ERRORS.items())


def failed(style, *pods, at=1620, **fields):
    return job(style, *pods, state=State.FAILED, state_since=T0 + at, **fields)


def dead(role, index, at, code=1, reason="Error"):
    return pod(role, index, ended(exited(code, 10, at, reason)))


@every_error
@pytest.mark.parametrize(
    "echo", [(1001, PEER_GONE), (1003, PEER_GONE), (1602, TIMEOUT)], ids=["before", "after", "timeout"]
)
def test_the_pod_that_raised_is_named_and_not_its_victims(code, line, echo):
    master, victim, culprit = dead("master", 0, echo[0] + 2), dead("worker", 0, echo[0] + 2), dead("worker", 1, 1010)
    logs = log(master, [*TRAINED, echo]), log(victim, [echo]), log(culprit, raised(1002, line))
    result = report(failed(Style.PEERS, master, victim, culprit), *logs, at=1700)
    assert outcome(result) == ("failing", code, "j-worker-1")
    assert list(current(result)) == [code]
    assert line in result.findings[0].evidence[0].text


@every_error
def test_a_launcher_that_relays_an_error_points_to_the_host_in_front_of_it(code, line):
    launcher = dead("launcher", 0, 1010)
    lines = [(at, f"j-worker-1.j.ml.svc: {text}") for at, text in raised(1002, line)]
    whole = failed(Style.LAUNCHER, launcher, pod("worker", 0), pod("worker", 1), at=1011)
    assert outcome(report(whole, log(launcher, TRAINED + lines), at=1020)) == ("failing", code, "j-worker-1")


@every_error
@pytest.mark.parametrize("style", Style)
def test_a_crash_loop_has_the_cause_of_its_last_run(code, line, style):
    first = leader(style, backing_off(exited(1, 400, 420), 5))
    result = report(job(style, first, pod("worker")), log(first, raised(419, line)), at=500)
    # A Ray driver outlives its submitter, and another task needs neither; storage may come back.
    confidence = (
        "confirmed"
        if style in (Style.PEERS, Style.LAUNCHER) and code not in ("storage-failure", "disk-full")
        else "suspected"
    )
    assert (result.root_cause, current(result)["crash-loop"]) == (code, ("error", confidence))
    assert result.findings[0].retry == result.findings[1].retry


@every_error
@pytest.mark.parametrize("style", Style)
def test_no_error_fails_a_job_that_goes_on_stepping(code, line, style):
    first, worker = leader(style), pod("worker")
    lines = steps(30, 500) + raised(505, line) + steps(510, 1000, first=49)
    assert current(report(job(style, first, worker), log(first, lines), log(worker, raised(505, line)), at=1005)) == {}


@pytest.mark.parametrize(
    ("code", "reason", "cause"),
    [(137, "OOMKilled", "host-oom"), (139, "Error", "process-crashed"), (3, "Error", "unknown-failure")],
)
def test_a_silent_death_is_found_in_the_pods_status(code, reason, cause):
    master, worker = dead("master", 0, 1005), dead("worker", 1, 1003, code, reason)
    result = report(failed(Style.PEERS, master, worker), log(master, [*TRAINED, (1002, PEER_GONE)]), at=1700)
    assert outcome(result) == ("failing", cause, "j-worker-1")


def test_an_echo_alone_points_to_the_peer_that_it_names():
    master = dead("master", 0, 1005)
    whole = failed(Style.PEERS, master, pod("worker", 0), pod("worker", 1), at=1006)
    assert outcome(report(whole, log(master, [*TRAINED, (1002, PEER_GONE)]), at=1010)) == (
        "failing",
        "network-failure",
        "j-worker-1",
    )


def test_what_follows_a_timeout_is_not_its_cause():
    master, worker = dead("master", 0, 1610, 134), dead("worker", 0, 1615)
    logs = log(master, [*TRAINED, (1600, TIMEOUT)]), log(worker, raised(1603, "RuntimeError: the group is gone"))
    assert report(failed(Style.PEERS, master, worker), *logs, at=1700).root_cause == "collective-timeout"


def test_an_error_that_the_program_outlived_is_not_the_cause():
    master = dead("master", 0, 3000)
    lines = [*raised(30, ERRORS["dependency-error"]), (40, "using the slow kernels"), *raised(2999, ERRORS["gpu-oom"])]
    assert report(failed(Style.PEERS, master, at=3001), log(master, lines), at=3010).root_cause == "gpu-oom"


def test_a_bar_flushed_by_the_victims_crash_does_not_clear_the_culprit():
    master, worker = dead("master", 0, 1605), dead("worker", 0, 1003, 137, "OOMKilled")
    bar = "".join(f"\r {n}%|#| {n}/100 [00:{n:02}<01:00,  1.00it/s, loss=0.5]" for n in range(1, 50))
    result = report(failed(Style.PEERS, master, worker), log(master, [(1602, bar), (1602, TIMEOUT)]), at=1700)
    assert outcome(result) == ("failing", "host-oom", "j-worker-0")


def test_in_a_loop_the_pod_with_an_error_of_its_own_is_the_cause_whichever_crashed_last():
    master = leader(Style.PEERS, backing_off(exited(1, 890, 900), 6))
    worker = pod("worker", 0, backing_off(exited(1, 700, 760), 5))
    timed_out = "torch.distributed.DistNetworkError: The client socket has timed out after 60s while trying to connect to (j-master-0, 23456)."
    logs = log(master, raised(899, ERRORS["dependency-error"])), log(worker, raised(759, timed_out))
    assert outcome(report(job(Style.PEERS, master, worker), *logs, at=950)) == (
        "failing",
        "dependency-error",
        "j-master-0",
    )


def disrupted(reason, message="", **fields):
    condition = Condition("DisruptionTarget", True, reason, message, T0 + 1001)
    return pod("worker", 1, ended(exited(137, 10, 1003)), conditions=[condition], **fields)


@pytest.mark.parametrize(
    ("worker", "cause", "preempted"),
    [
        (disrupted("PreemptionByScheduler", deleted_at=T0 + 1001), "worker-lost", True),
        (disrupted("EvictionByEvictionAPI", deleted_at=T0 + 1001), "worker-lost", False),
        (disrupted("TerminationByKubelet", "The node was low on resource: memory."), "worker-lost", False),
        (disrupted("TerminationByKubelet", "The node was low on resource: ephemeral-storage."), "disk-full", False),
        (pod("worker", 1, conditions=[Condition("Ready", False, since=T0 + 1045)]), "worker-lost", False),
    ],
    ids=["preempted", "drained", "memory pressure", "disk pressure", "silent node"],
)
@pytest.mark.parametrize("style", [Style.LAUNCHER, Style.PEERS])
def test_a_pod_that_was_taken_away_is_the_cause(worker, cause, preempted, style):
    first = leader(style, command=("mpirun", "./train") if style is Style.LAUNCHER else None)
    result = report(job(style, first, worker), log(first, TRAINED), at=1700)
    assert (*outcome(result), result.preempted) == ("failing", cause, "j-worker-1", preempted)
    assert current(result)["training-stalled"] == ("error", "confirmed")


def test_an_elastic_job_that_trains_on_has_lost_nothing():
    master, worker = leader(Style.PEERS), disrupted("PreemptionByScheduler", deleted_at=T0 + 1001)
    whole = job(Style.PEERS, master, elastic=Elastic(1, 2))
    history = History(departed=(DepartedPod(worker, T0 + 1004),))
    assert report(whole, log(master, TRAINED), at=1300, history=history).verdict == "degraded"
    assert (
        report(whole, log(master, TRAINED + steps(1310, 1400, first=99)), at=1400, history=history).verdict == "healthy"
    )


def test_a_deleted_pods_last_words_still_explain_the_failure():
    worker = replace(dead("worker", 0, 1003), deleted_at=T0 + 1010)
    words = replace(log(worker, raised(1002, ERRORS["gpu-oom"])), read_at=T0 + 1004)
    history = History(departed=(DepartedPod(worker, T0 + 1011, (words,)),))
    assert outcome(report(failed(Style.PEERS, at=1009), at=9000, history=history)) == (
        "failing",
        "gpu-oom",
        "j-worker-0",
    )


def test_pods_removed_after_the_failure_are_not_its_cause():
    master, worker = dead("master", 0, 1005), pod("worker")
    events = (event(worker, "Killing", "Stopping container main", 1007, warning=False),)
    result = report(failed(Style.PEERS, master, at=1006, events=events), log(master, TRAINED), at=1100)
    assert outcome(result) == ("failing", "unknown-failure", "j-master-0")


def test_a_time_limit_is_the_cause_unless_the_job_had_already_broken():
    master = replace(dead("master", 0, 3603, 143), deleted_at=T0 + 3600)
    whole = failed(Style.PEERS, master, at=3600, state_reason="DeadlineExceeded")
    assert report(whole, log(master, [*steps(30, 3600), (3602, PEER_GONE)]), at=3610).root_cause == "deadline-exceeded"
    broken = report(whole, log(master, TRAINED + raised(1002, ERRORS["gpu-fault"])), at=3610)
    assert list(current(broken)) == ["gpu-fault", "deadline-exceeded"]


def test_what_we_ended_ourselves_is_no_new_failure():
    whole = failed(Style.PEERS, at=1620, state_reason="DeadlineExceeded")
    result = report(whole, at=1700, history=History(stopped_by_us=(Span(T0 + 1619, T0 + 1650),)))
    assert (result.verdict, result.phase, result.findings) == ("healthy", "failed", ())


def test_a_probe_that_kills_the_container_is_named():
    master = leader(Style.PEERS, backing_off(exited(137, 400, 460), 5))
    events = (event(master, "Killing", "Container main failed liveness probe, will be restarted", 430),)
    assert "probe" in report(job(Style.PEERS, master, events=events), at=500).findings[0].message


@pytest.mark.parametrize("reason", ["UnexpectedAdmissionError", "OutOfnvidia.com/gpu"])
@pytest.mark.parametrize("statuses", [(), (ended(Exit(137, "ContainerStatusUnknown")),)])
def test_a_node_that_turns_a_pod_away_is_the_cause(reason, statuses):
    worker = replace(pod("worker"), statuses=statuses, phase="Failed", reason=reason)
    result = report(job(Style.PEERS, leader(Style.PEERS), worker), at=700)
    assert (*outcome(result), result.findings[0].retry) == ("failing", "pod-setup-failed", "j-worker-0", "elsewhere")


def test_messages_hold_no_log_text():
    master = dead("master", 0, 30, 255)
    lines = repeated("ssh: Could not resolve hostname private-name.example: Name or service not known", 20, 29, 3)
    finding = report(failed(Style.LAUNCHER, master, pod("worker"), at=31), log(master, lines), at=40).findings[0]
    assert "private-name" in finding.evidence[0].text
    assert "private-name" not in finding.message + finding.help


@pytest.mark.parametrize(
    ("code", "others", "suspect"),
    [("gpu-fault", 1, True), ("cuda-error", 1, False), ("cuda-error", 2, True), ("user-code-error", 5, False)],
)
def test_a_node_is_suspect_when_several_jobs_failures_began_on_it(code, others, suspect):
    master = dead("master", 0, 1005)
    signals = Signals(node_failures=tuple(NodeFailure(master.node, "other", f"u{n}", code, T0) for n in range(others)))
    whole, lines = failed(Style.PEERS, master, at=1006), raised(1002, ERRORS[code])
    result, alone = (report(whole, log(master, lines), at=1010, signals=each) for each in (signals, None))
    assert current(result).get("suspect-node") == (("warning", "suspected") if suspect else None)
    assert result.findings[0] == alone.findings[0]


def test_other_jobs_failures_never_touch_a_healthy_job():
    master = leader(Style.PEERS, running())
    signals = Signals(
        node_failures=tuple(NodeFailure(master.node, "other", f"u{n}", "gpu-fault", T0) for n in range(9))
    )
    assert report(job(Style.PEERS, master), log(master, TRAINED), at=1005, signals=signals).findings == ()


def test_a_later_line_that_says_why_a_call_failed_is_the_cause():
    master = dead("master", 0, 1005)
    lines = raised(1001, "RuntimeError: [enforce fail at inline_container.cc:595] . unexpected pos 1 vs 2")
    lines += raised(1002, ERRORS["disk-full"])
    assert report(failed(Style.PEERS, master, at=1006), log(master, lines), at=1010).root_cause == "disk-full"


@pytest.mark.parametrize(
    ("last_line", "cause"), [("E the config has an invalid key", "user-code-error"), ("bye", "unknown-failure")]
)
def test_an_exit_after_a_message_that_we_do_not_know(last_line, cause):
    master = dead("master", 0, 30)
    finding = report(failed(Style.PEERS, master, at=31), log(master, [(29, last_line)]), at=40).findings[0]
    assert (finding.code, finding.retry, finding.evidence[0].text) == (cause, "once", last_line)


@pytest.mark.parametrize(("code", "severity"), [("gpu-fault", "error"), ("gpu-oom", "warning")])
def test_an_error_with_no_step_since_is_suspected_before_the_stall_limit(code, severity):
    master, worker = leader(Style.PEERS), pod("worker")
    logs = log(master, TRAINED), log(worker, raised(1002, ERRORS[code]))
    assert current(report(job(Style.PEERS, master, worker), *logs, at=1030)) == {}
    assert current(report(job(Style.PEERS, master, worker), *logs, at=1300)) == {code: (severity, "suspected")}


def test_a_submitter_is_not_to_blame_for_what_it_relays():
    submitter = dead("submitter", 0, 1010)
    lines = raised(1005, "ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.")
    whole = failed(Style.RAY, submitter, pod("head"), pod("worker"), at=1011)
    assert outcome(report(whole, log(submitter, lines), at=1020)) == ("failing", "process-crashed", None)


@pytest.mark.parametrize(
    ("code", "reason", "cause"), [(137, "OOMKilled", "host-oom"), (139, "Error", "process-crashed")]
)
def test_an_error_that_was_caught_at_the_start_does_not_explain_a_kill(code, reason, cause):
    master = dead("master", 0, 3000, code, reason)
    lines = [*raised(30, ERRORS["dependency-error"]), (45, "using the slow kernels")]
    assert report(failed(Style.PEERS, master, at=3001), log(master, lines), at=3010).root_cause == cause


def test_an_error_that_was_caught_before_training_began_does_not_explain_a_timeout():
    master = dead("master", 0, 1605)
    lines = [*raised(30, ERRORS["dependency-error"]), (60, "Starting training"), (1600, TIMEOUT)]
    assert report(failed(Style.PEERS, master), log(master, lines), at=1700).root_cause == "collective-timeout"


@pytest.mark.parametrize(
    ("said", "cause", "retry"),
    [
        ("The node was low on resource: memory.", "worker-lost", "yes"),
        ("The node was low on resource: ephemeral-storage.", "disk-full", "elsewhere"),
        ('Usage of EmptyDir volume "scratch" exceeds the limit "1Gi".', "disk-full", "no"),
        ('Usage of EmptyDir volume "dshm" exceeds the limit "1Gi".', "shm-too-small", "no"),
    ],
)
def test_an_evicted_worker_is_lost_even_if_it_exits_0(said, cause, retry):
    launcher = dead("launcher", 0, 1010)
    worker = pod("worker", 1, ended(exited(0, 10, 1003)), phase="Failed", reason="Evicted", message=said)
    result = report(failed(Style.LAUNCHER, launcher, worker, at=1011), log(launcher, TRAINED), at=1020)
    assert (*outcome(result), result.findings[0].retry) == ("failing", cause, "j-worker-1", retry)


def test_an_operator_that_tidies_an_evicted_pod_away_does_not_hide_the_eviction():
    master, old, new = leader(Style.PEERS), pod("worker"), pod("worker", 0, running(1020), created=1010)
    whole = job(Style.PEERS, master, new)
    tidied = event(whole.ref, "SuccessfulDeletePod", "Deleted pod: j-worker-0", 1008, warning=False)
    whole = replace(whole, events=(event(old, "Evicted", "The node was low on resource: memory.", 1001), tidied))
    assert outcome(report(whole, log(master, TRAINED), at=1700)) == ("failing", "worker-lost", "j-worker-0")


@pytest.mark.parametrize(("gpus", "cause"), [(1, "host-oom"), (0, "training-stalled")])
def test_a_second_container_counts_if_it_has_gpus_of_its_own(gpus, cause):
    spec = PodSpec((Container(MAIN, gpus=1), Container("rollouts", gpus=gpus)), MAIN, "Never")
    statuses = running(), ended(exited(137, 10, 1003, "OOMKilled"), name="rollouts")
    master = leader(Style.PEERS, spec=spec, statuses=statuses)
    assert report(job(Style.PEERS, master), log(master, TRAINED), at=1700).root_cause == cause


def test_a_stall_points_to_the_one_pod_that_finished_early():
    master = leader(Style.PEERS)
    result = report(job(Style.PEERS, master, pod("worker"), dead("worker", 1, 1003, 0)), log(master, TRAINED), at=1700)
    assert outcome(result) == ("failing", "training-stalled", "j-worker-1")
    assert result.findings[0].confidence == "suspected"


@pytest.mark.parametrize("style", [Style.PEERS, Style.LAUNCHER])
@pytest.mark.parametrize(
    "line",
    [
        "h:1:2 [0] transport/net_ib.cc:1192 NCCL WARN NET/IB : Got completion from peer 10.9.9.9<1> with error 12, opcode 0, len 0, vendor err 129",
        "h:1:2 [0] misc/socket.cc:484 NCCL WARN socketStartConnect: Connect to 10.9.9.9<4> failed : Software caused connection abort",
    ],
)
def test_a_transport_error_explains_the_hang_that_follows_and_no_other(style, line):
    first = leader(style)
    whole = job(style, first, pod("worker"))
    hung = report(whole, log(first, [*TRAINED, (1010, line)]), at=1700)
    assert (hung.root_cause, current(hung)["training-stalled"]) == ("network-failure", ("error", "suspected"))
    survived = report(whole, log(first, sorted([*TRAINED, (505, line)])), at=1700)
    assert current(survived) == {"training-stalled": ("error", "suspected")}


@pytest.mark.parametrize(("gain", "futile"), [(0, True), (50, False)])
@pytest.mark.parametrize("style", [Style.INDEPENDENT, Style.PEERS, Style.LAUNCHER])
def test_failed_pods_that_are_still_there_show_attempts_that_get_nowhere(style, gain, futile):
    spans = [(n * 1000, n * 1000 + 900) for n in range(4)]
    pods = [leader(style, ended(exited(1, a + 10, b)), created=a, name=f"j-{a}") for a, b in spans]
    logs = [
        log(each, [*steps(a + 20, b - 10, first=1 + n * gain), *raised(b - 1, ERRORS["user-code-error"])])
        for n, (each, (a, b)) in enumerate(zip(pods, spans, strict=True))
    ]
    assert ("no-progress-across-restarts" in current(report(job(style, *pods), *logs, at=3910))) == futile


def test_the_message_says_how_many_pods_have_the_same_error():
    pods = [dead("master", 0, 30), dead("worker", 0, 30), dead("worker", 1, 30)]
    logs = [log(each, raised(29, ERRORS["dependency-error"])) for each in pods]
    message = report(failed(Style.PEERS, *pods, at=31), *logs, at=40).findings[0].message
    assert message.endswith("(in the log of j-master-0 and 2 other pods)")


@pytest.mark.parametrize(
    ("code", "nodes", "suspect"), [("gpu-fault", "aaa", True), ("gpu-fault", "abc", False), ("gpu-oom", "aaa", False)]
)
def test_a_node_is_suspect_when_one_pod_after_another_fails_on_it(code, nodes, suspect):
    pods = [
        pod("task", 0, ended(exited(1, n * 100 + 10, n * 100 + 30)), created=n * 100, name=f"j-{n}", node=node)
        for n, node in enumerate(nodes)
    ]
    logs = [log(each, raised(n * 100 + 29, ERRORS[code])) for n, each in enumerate(pods)]
    result = report(failed(Style.INDEPENDENT, *pods, at=231), *logs, at=300)
    assert (result.root_cause, "suspect-node" in current(result)) == (code, suspect)


def test_a_pod_that_died_for_good_before_the_others_started_confirms_their_stall():
    master, worker = leader(Style.PEERS, running(60)), dead("worker", 0, 20)
    result = report(job(Style.PEERS, master, worker), log(worker, raised(19, ERRORS["dependency-error"])), at=900)
    assert set(current(result).values()) == {("error", "confirmed")}


def test_a_pod_that_keeps_failing_to_rejoin_does_not_hold_the_stall_off():
    master, worker = leader(Style.PEERS), pod("worker", 0, running(2900, 2, exited(1, 1010, 2880)))
    result = report(job(Style.PEERS, master, worker), log(master, TRAINED), at=3100)
    assert outcome(result) == ("failing", "gang-out-of-step", "j-worker-0")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("RuntimeError: failed to form a cluster", "unschedulable"), (ERRORS["dependency-error"], "dependency-error")],
)
def test_a_missing_peer_comes_before_an_exception_that_we_do_not_know(line, cause):
    master = leader(Style.PEERS, backing_off(exited(1, 800, 805), 6))
    assert (
        report(job(Style.PEERS, master, unscheduled("worker")), log(master, raised(804, line)), at=900).root_cause
        == cause
    )


@pytest.mark.parametrize(
    ("said", "at", "cause"),
    [
        ("Pod ephemeral local storage usage exceeds the total limit of containers 5Gi.", 1000, "disk-full"),
        ("Pod ephemeral local storage usage exceeds the total limit of containers 5Gi.", 1450, None),
        ("The node was low on resource: memory.", 1000, None),
    ],
)
def test_pods_that_outgrow_their_storage_one_after_another(said, at, cause):
    evicted = [
        pod("task", 0, ended(exited(137, t + 10, t + 280)), created=t, name=f"j-{t}", reason="Evicted", message=said)
        for t in (0, 300, 600)
    ]
    assert (
        report(job(Style.INDEPENDENT, *evicted, pod("task", 0, running(910), created=900)), at=at).root_cause == cause
    )
