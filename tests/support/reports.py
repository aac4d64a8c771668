"""Job reports as the engine would give them, for testing what shows them."""

from msgspec.structs import replace

from monitor.model.report import (
    Action,
    Culprit,
    Decision,
    Evidence,
    Finding,
    JobReport,
    Moment,
    Phase,
    Retry,
    Severity,
    Verdict,
)
from monitor.model.time import parse_time
from tests.support.rulings import PROOF

NOW = parse_time("2026-01-05T12:00:00Z")
MARKUP = '<img src=x onerror="window.hacked=1"></script><b>"\'\\&amp;'


def healthy_job(name="bert", now=NOW, **changes):
    report = JobReport(
        kind="PyTorchJob",
        namespace="nlp",
        name=name,
        uid=f"uid-{name}",
        verdict=Verdict.HEALTHY,
        phase=Phase.TRAINING,
        gpus=8,
        decision=Decision(reason="the job is not failing"),
        started_at=now - 7200,
        first_progress_at=now - 7080,
        last_progress_at=now - 2,
        step=14150,
        step_rate=2,
        holds_pods=True,
        timeline=(Moment(now - 7200, "started"), Moment(now - 7080, "first-step"), Moment(now - 2, "last-step")),
    )
    return replace(report, **changes)


def finding(code, severity=Severity.ERROR, **changes):
    proof = PROOF if severity is Severity.ERROR else None
    return replace(Finding(code, severity, f"the message of {code}", f"the help for {code}", proof=proof), **changes)


def failing_job(
    name="resnet", now=NOW, log="ssh: connect to host resnet-worker-1 port 22: Connection refused", **changes
):
    """An MPIJob whose 16 GPUs have been idle for half an hour."""
    cause = Finding(
        "ssh-failure",
        Severity.ERROR,
        "the launcher is refused by resnet-worker-1 on port 22",
        "the worker image must run sshd",
        Retry.ONCE,
        since=now - 1790,
        proof=PROOF,
        evidence=(Evidence("log resnet-launcher/launcher", now - 1790, log),),
    )
    stall = finding("launcher-stalled", proof=None, retry=Retry.YES, since=now - 1200)
    report = JobReport(
        kind="MPIJob",
        namespace="ml",
        name=name,
        uid=f"uid-{name}",
        verdict=Verdict.FAILING,
        phase=Phase.STARTING,
        gpus=16,
        root_cause=cause.code,
        culprit=Culprit("resnet-worker-1", "gpu-07"),
        findings=(cause, stall),
        decision=Decision(Action.RESTART, "retry-transient", "a retry may help", Action.RESTART),
        started_at=now - 1800,
        holds_pods=True,
        wasting_since=now - 1800,
        wasted_gpu_seconds=16 * 1800,
        team="vision",
        timeline=(
            Moment(now - 1860, "admitted"),
            Moment(now - 1800, "started"),
            Moment(now - 1790, "finding", cause.code),
        ),
    )
    return replace(report, **changes)


def degraded_job(name="notebook", now=NOW, **changes):
    warning = finding("idle-resources", Severity.WARNING, since=now - 7200)
    return healthy_job(name, now, verdict=Verdict.DEGRADED, root_cause=warning.code, findings=(warning,), **changes)
