"""Jobs that are over, or going round, with few or none of their pods left to say why."""

import msgspec
import pytest
from msgspec.structs import replace

from monitor.config import load_config
from monitor.engine import assess
from monitor.model.history import History, Signals
from monitor.model.job import Queue, State, Style, Traits
from monitor.model.report import Action
from monitor.policy.ledger import RECORD, VERSION, Ledger, Outcome, Remediation
from tests.support.builders import T0, current, ended, event, exited, job, leader, log, outcome, pod, report, steps


def over(style=Style.PEERS, reason="", message="", state=State.FAILED, **fields):
    whole = job(style, leader(style), state=state, state_since=T0 + 1000, state_reason=reason, state_message=message)
    return replace(whole, pods=(), **fields)


@pytest.mark.parametrize(
    ("reason", "message", "cause"),
    [
        ("ValidationFailed", "The RayJob spec is invalid", "invalid-spec"),
        ("TrainingRuntimeNotSupported", "unsupported runtime", "invalid-spec"),
        ("MPIJobEvicted", "1/2 workers are evicted", "worker-lost"),
        ("AppFailed", "Ray head pod not found.", "worker-lost"),
        ("PreRunningDeadlineExceeded", "The RayJob has passed the preRunningDeadlineSeconds", "deadline-exceeded"),
        ("TFJobFailed", "it was active longer than specified deadline", "deadline-exceeded"),
        ("SubmissionFailed", "context deadline exceeded", "unknown-failure"),
        ("BackoffLimitExceeded", "Job has reached the specified backoff limit", "unknown-failure"),
    ],
)
def test_the_status_may_say_why(reason, message, cause):
    assert list(current(report(over(reason=reason, message=message), at=1100))) == [cause]


@pytest.mark.parametrize(
    ("last_line", "cause"),
    [
        ("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB", "gpu-oom"),
        ("ModuleNotFoundError: No module named 'peft'", "dependency-error"),
        ("ValueError: the deadline must be a date", "user-code-error"),
    ],
)
def test_the_last_lines_that_a_status_quotes_are_read_like_a_log(last_line, cause):
    message = f'last available logs:\nTraceback (most recent call last):\n  File "t.py", line 1, in f\n{last_line}'
    result = assess(over(Style.RAY, "AppFailed", message), [], History(), Signals(), load_config(None), T0 + 1100)
    assert (list(current(result)), result.findings[0].evidence[0].text) == ([cause], last_line)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("runtime_env setup failed: pip could not install the requirements", "dependency-error"),
        ("Job supervisor actor could not be scheduled: no node fits", "unschedulable"),
        ("job j has failed because 1 replica failed", "unknown-failure"),
    ],
)
def test_so_is_a_status_of_one_line(message, cause):
    result = assess(over(Style.RAY, "AppFailed", message), [], History(), Signals(), load_config(None), T0 + 1100)
    assert list(current(result)) == [cause]


def test_a_job_that_failed_because_its_pods_were_refused():
    whole = over()
    whole = replace(whole, events=(event(whole.ref, "FailedCreatePod", "exceeded quota", 990),))
    assert report(whole, at=1100).root_cause == "pods-not-created"


def test_an_operator_that_deleted_the_dead_pod_says_why_it_died():
    submitter = leader(Style.RAY, ended(exited(1, 10, 999)))
    whole = job(Style.RAY, submitter, pod("head"), state=State.FAILED, state_since=T0 + 1000)
    said = "Deleted worker Pod ml/j-gpu-worker-x7k2p; Pod status: Failed; terminated: {ExitCode:137,Reason:OOMKilled}"
    whole = replace(whole, events=(event(whole.ref, "DeletedWorkerPod", said, 990, warning=False),))
    assert outcome(report(whole, at=1050)) == ("failing", "host-oom", "j-gpu-worker-x7k2p")
    running_on = replace(whole, state=State.ACTIVE, pods=(leader(Style.RAY), pod("head")))
    assert report(running_on, log(running_on.pods[0], steps(30, 1100)), at=1100).verdict == "healthy"


@pytest.mark.parametrize(
    ("why", "verdict", "cause"),
    [
        ("", "healthy", None),
        (" due to exceeding the maximum execution time", "failing", "deadline-exceeded"),
        (" due to exceeding the maximum number of re-queuing retries", "failing", "unschedulable"),
        (" due to AdmissionCheck in Rejected state: provisioning", "failing", "unschedulable"),
    ],
)
def test_a_job_that_kueue_gave_up_is_not_merely_suspended(why, verdict, cause):
    whole = over(message=f"The workload is deactivated{why}", state=State.SUSPENDED, queue=Queue("kueue"))
    assert outcome(report(whole, at=1100))[:2] == (verdict, cause)


@pytest.mark.parametrize(("at", "verdict"), [(1500, "degraded"), (3000, "failing")])
def test_a_cluster_that_is_kept_on_purpose_is_only_wasteful(at, verdict):
    whole = job(Style.RAY, pod("head"), state=State.SUCCEEDED, state_since=T0 + 1000, kept_for=1800)
    assert outcome(report(whole, at=at))[:2] == (verdict, "finished-not-released")


def test_restarts_of_the_whole_job_are_a_suspected_loop_until_an_attempt_lasts():
    master = replace(leader(Style.PEERS, created=600), statuses=(), phase="Pending")
    whole = job(Style.PEERS, master, traits=Traits(restarts_whole=True), restarts=6)
    assert current(report(whole, at=630)) == {"crash-loop": ("error", "suspected")}
    assert report(whole, at=800).verdict == "healthy"
    assert report(replace(whole, restarts=2), at=630).verdict == "healthy"


@pytest.mark.parametrize(("action", "state"), [(Action.TERMINATE, State.FAILED), (Action.SUSPEND, State.SUSPENDED)])
def test_a_job_that_we_stopped_keeps_the_reason_and_raises_no_alarm(action, state):
    whole = over(reason="DeadlineExceeded", state=state)
    remediation = Remediation("abcd", action, "a-rule", "gpu-oom", Outcome.SUCCEEDED, T0 + 999, T0 + 1010)
    record = msgspec.json.encode(Ledger(VERSION, whole.ref.uid, remediations=(remediation,))).decode()
    result = assess(
        replace(whole, annotations={RECORD: record}), [], History(), Signals(), load_config(None), T0 + 1100
    )
    assert (result.verdict, result.stopped_for, result.decision.action) == ("healthy", "gpu-oom", "none")
