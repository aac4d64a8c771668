"""The reasons and messages that Kubernetes, its autoscalers and the operators really give."""

import pytest
from msgspec.structs import replace

from monitor.model.job import State, Style
from monitor.model.objects import Condition, Exit
from tests.support.builders import T0, ended, event, exited, job, leader, log, outcome, pod, report, steps, waiting

MASTER = leader(Style.PEERS)
WORKER = pod("worker")
TAINT = "Taint manager: deleting due to NoExecute taint"


def taken(reason, message, status=None, **fields):
    """Its removal began at second 1000."""
    target = Condition("DisruptionTarget", True, reason, message, T0 + 1000)
    return pod("worker", 0, status or ended(exited(143, 10, 1003)), conditions=(target,), **fields)


def first_finding(*pods, events=()):
    whole = job(Style.PEERS, MASTER, *pods, events=events)
    return report(whole, log(MASTER, steps(20, 1000)), at=1700).findings[0]


def failed_without_pods(reason, message, *events):
    whole = job(Style.PEERS, MASTER, state=State.FAILED, state_since=T0 + 100, state_reason=reason)
    events = tuple(event(whole.ref, *each, 90) for each in events)
    return report(replace(whole, pods=(), state_message=message, events=events), at=200).findings[0]


@pytest.mark.parametrize(
    ("reason", "message"),
    [("TaintManagerEviction", "Cancelling deletion of Pod ml/j-worker-0"), ("NodeNotReady", "Node is not ready")],
)
def test_a_nodes_past_trouble_does_not_hide_a_preemption(reason, message):
    worker = taken("PreemptionByScheduler", "default-scheduler: preempting to accommodate a higher priority pod")
    worker = replace(worker, conditions=(*worker.conditions, Condition("Ready", False, "PodFailed", "", T0 + 1003)))
    found = first_finding(worker, events=(event(worker, reason, message, 100),))
    assert (found.message, found.since) == ("j-worker-0 was preempted", T0 + 1000)


@pytest.mark.parametrize(
    ("worker", "message"),
    [
        (taken("DeletionByTaintManager", TAINT), "j-worker-0 was evicted"),
        (
            taken("DeletionByPodGC", "PodGC: node no longer exists", WORKER.statuses[0], phase="Failed"),
            "the node of j-worker-0 stopped answering",
        ),
        (
            taken("TerminationByKubelet", "Pod was terminated in response to imminent node shutdown."),
            "the node of j-worker-0 was shut down",
        ),
    ],
)
def test_a_pod_that_trained_until_its_node_gave_it_up_is_lost(worker, message):
    found = first_finding(worker)
    assert (found.code, found.message) == ("worker-lost", message)


@pytest.mark.parametrize(
    ("reason", "message"),
    [
        ("ScaleDown", "the node of j-worker-0 was removed by the autoscaler"),
        ("Disrupted", "j-worker-0 was evicted"),
        ("DeviceTaintManagerEviction", "j-worker-0 was evicted"),
        ("TaintManagerEviction", "j-worker-0 was evicted"),
    ],
)
def test_events_say_who_took_a_pod_that_is_gone(reason, message):
    events = (event(WORKER, reason, "", 1000), event(WORKER, "Killing", "Stopping container main", 1001))
    assert first_finding(events=events).message == message


@pytest.mark.parametrize(
    ("message", "elsewhere"),
    [
        ('Container main exceeded its local ephemeral storage limit "1Gi". ', False),
        ("Pod ephemeral local storage usage exceeds the total limit of containers 1Gi. ", False),
        ('Usage of EmptyDir volume "scratch" exceeds the limit "1Gi". ', False),
        ("The node was low on resource: ephemeral-storage. ", True),
    ],
)
def test_another_node_does_not_help_a_pod_that_outgrew_its_own_storage_limit(message, elsewhere):
    found = first_finding(pod("worker", 0, ended(exited(137, 10, 1003)), reason="Evicted", message=message))
    assert (found.code, found.retry == "elsewhere") == ("disk-full", elsewhere)


@pytest.mark.parametrize("reason", ["TaintToleration", "SysctlForbidden", "PodOSNotSupported"])
def test_any_rejection_by_the_kubelet_is_a_failed_setup(reason):
    worker = pod("worker", 0, ended(Exit(137, "ContainerStatusUnknown")), reason=reason, message="Pod was rejected: no")
    assert report(job(Style.PEERS, MASTER, worker), at=700).root_cause == "pod-setup-failed"


def test_a_failed_post_start_hook_explains_the_kill():
    master = leader(Style.PEERS, ended(exited(137, 10, 42)))
    events = (event(master, "FailedPostStartHook", "PostStartHook failed", 12),)
    assert "postStart" in report(job(Style.PEERS, master, events=events), at=500).findings[0].message


@pytest.mark.parametrize(("reason", "waits"), [("SignatureValidationFailed", False), ("RegistryUnavailable", True)])
def test_the_runtimes_own_pull_errors(reason, waits):
    found = report(job(Style.PEERS, pod("worker", 0, waiting(reason))), at=700).findings[0]
    assert (found.code, found.retry == "wait") == ("image-pull-failed", waits)


def test_a_name_that_is_taken_is_why_no_pods_come():
    whole = replace(job(Style.LAUNCHER, leader(Style.LAUNCHER)), pods=())
    message = 'Resource "j" of Kind "Service" already exists and is not managed by MPIJob'
    found = report(replace(whole, events=(event(whole.ref, "ErrResourceExists", message, 1),)), at=100).findings[0]
    assert (found.code, found.evidence[0].text) == ("pods-not-created", f"ErrResourceExists: {message}")


def test_a_containers_error_that_the_operator_repeats_is_no_refusal():
    said = "Error pod j-master-0 container pytorch exitCode: 128 terminated message: failed to create containerd task"
    found = failed_without_pods("PyTorchJobFailed", "", ("StartError", said))
    assert (found.code, found.evidence[-1].text) == ("unknown-failure", f"StartError: {said}")


@pytest.mark.parametrize(
    ("reason", "message", "words"),
    [
        ("BackoffLimitExceeded/", "", "backoffLimit"),
        ("PyTorchJobFailed", "Job j has failed because it has reached the specified backoff limit", "backoffLimit"),
        ("BackoffLimitExceeded/OutOfcpu", "Job has reached the limit: Pod was rejected: no room", "a node refused"),
        ("BackoffLimitExceeded/Terminated", "Pod was terminated in response to imminent node shutdown.", "shut down"),
        ("JobDeleted", "The underlying TFJob was deleted externally", "was deleted"),
    ],
)
def test_an_operators_reason_for_a_failure(reason, message, words):
    assert words in failed_without_pods(reason, message).message


@pytest.mark.parametrize(("noticed_at", "blamed"), [(1100, True), (2000, False)])
def test_steps_before_a_heartbeat_timeout_do_not_clear_the_pod_that_went(noticed_at, blamed):
    master = leader(Style.PEERS, ended(exited(134, 10, noticed_at + 1)))
    worker = pod("worker", 0, ended(exited(9, 10, 1000)))
    lines = [*steps(20, noticed_at - 5), (noticed_at, "Polled an error from coordination service")]
    whole = job(Style.PEERS, master, worker, state=State.FAILED, state_since=T0 + noticed_at + 2)
    result = report(whole, log(master, lines), at=noticed_at + 10)
    assert (outcome(result) == ("failing", "unknown-failure", "j-worker-0")) is blamed


def test_a_finding_about_what_did_not_happen_quotes_a_status():
    whole = job(Style.PEERS, MASTER)
    (silent,) = report(whole, at=700).findings[0].evidence
    assert (silent.time, silent.text) == (T0 + 10, "Running, with an empty log")
    (ignored,) = report(replace(whole, pods=(), has_status=False), at=700).findings[0].evidence
    assert ignored.text == "no status"


@pytest.mark.parametrize(("style", "blocked"), [(Style.PEERS, True), (Style.INDEPENDENT, False)])
def test_a_refused_replacement_holds_up_only_a_job_that_needs_every_pod(style, blocked):
    whole = job(style, leader(style), pod("worker", 0, ended(exited(1, 10, 100))))
    whole = replace(whole, events=(event(whole.ref, "FailedCreate", "Error creating: exceeded quota", 1190),))
    assert ("pods-not-created" in [each.code for each in report(whole, at=1200).findings]) == blocked
